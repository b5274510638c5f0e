package variants

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Separators must group by threes, or "1,5" would quietly become 15.
var amountForm = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^-?\p{Sc}?(\d+|\d+([,_]\d\d\d)+)$`)
})

// parseAmount reads a whole number, which may be written like "$50,000".
func parseAmount(key, text string) (int64, error) {
	digits := strings.Map(func(r rune) rune {
		if r == '-' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, text)
	if digits != text && !amountForm().MatchString(text) {
		return 0, invalid(key, "%q is not a whole number, such as 50000 or $50,000", clip(text))
	}
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return 0, invalid(key, "%q is not a whole number of up to 18 digits", clip(text))
	}
	return n, nil
}

const (
	day     = 24 * time.Hour
	week    = 7 * day
	maxSpan = 520 * week
)

var spanUnits = []struct {
	letter string
	length time.Duration
}{{"w", week}, {"d", day}, {"h", time.Hour}, {"m", time.Minute}, {"s", time.Second}}

// ParseSpan reads a length of time such as "90m", "3d" or "1w 2d". "0" is none.
// Key names the setting in an error.
func ParseSpan(key, text string) (time.Duration, error) {
	rest := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if rest == "0" || rest == "none" {
		return 0, nil
	}
	var span time.Duration
	for _, unit := range spanUnits {
		count, after, found := strings.Cut(rest, unit.letter)
		if n, err := strconv.ParseUint(count, 10, 63); found && err == nil {
			span += time.Duration(min(n, uint64(maxSpan/unit.length)+1)) * unit.length
			rest = after
		}
	}
	if rest != "" {
		return 0, invalid(key, `%q is not a length of time, such as "90m", "1h30m", "3d" or "2w"`, clip(text))
	}
	if span > maxSpan {
		return 0, &Error{Key: key, Problem: fmt.Sprintf("%q is too long", clip(text)), Nearest: formatSpan(maxSpan)}
	}
	return span, nil
}

// formatSpan writes a length of time in the greatest unit that divides it.
func formatSpan(span time.Duration) string {
	for _, unit := range spanUnits {
		if span > 0 && span%unit.length == 0 {
			return fmt.Sprint(int64(span/unit.length), unit.letter)
		}
	}
	return "0"
}
