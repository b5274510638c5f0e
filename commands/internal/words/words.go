// Package words reads what people type: lines, flags among arguments, names in
// any letter case, and amounts. It knows no game. Every error is an *Error.
package words

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"scrip/events"
)

// Error is words that cannot be understood.
type Error struct {
	Message string
	// Hint is a command to try instead, without "scrip" in front.
	Hint string
}

// Errorf makes an Error.
func Errorf(format string, args ...any) *Error { return &Error{Message: fmt.Sprintf(format, args...)} }

// Try sets the command to try instead.
func (e *Error) Try(words string) *Error {
	e.Hint = words
	return e
}

func (e *Error) Error() string { return e.Message }

// WithHint gives words that were not understood a hint, unless they have one.
func WithHint(err error, hint string) error {
	if wrong, ok := errors.AsType[*Error](err); ok && wrong.Hint == "" {
		wrong.Hint = hint
	}
	return err
}

// Commas must group by three, so that "1,5" is not taken for 15.
var number = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:A?\$|[¥￥£€]|[Ll]\.)?(\d+|\d{1,3}(?:,\d{3})+)(?: ?[Gg])?$`)
})

// Number reads a count or an amount: 1000, 1,000, or $1,000 in the currency of
// any title. What says what the number is for, as "a price".
func Number[T ~int | ~int64](what, word string) (T, error) {
	match := number().FindStringSubmatch(word)
	if match == nil {
		return 0, Errorf("%q is not %s: type a whole number without a sign, such as 3 or 1,000.", clip(word), what)
	}
	n, err := strconv.ParseInt(strings.ReplaceAll(match[1], ",", ""), 10, 64)
	if err != nil || n > events.MaxNumber || int64(T(n)) != n {
		return 0, Errorf("%s is too large for %s: numbers end at %d.", clip(word), what, int64(events.MaxNumber))
	}
	return T(n), nil
}
