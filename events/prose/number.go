package prose

import (
	"strconv"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

var grouping = sync.OnceValue(func() *message.Printer { return message.NewPrinter(language.English) })

// Sprintf is fmt.Sprintf with thousands separators in its numbers.
func Sprintf(format string, args ...any) string { return grouping().Sprintf(format, args...) }

// Grouped writes a number with thousands separators.
func Grouped[N ~int | ~int64](n N) string {
	// Most figures need no separator, and tables are full of them.
	if n > -1000 && n < 1000 {
		return strconv.Itoa(int(n))
	}
	return grouping().Sprint(int64(n))
}

// Count writes "1 move" or "1,200 moves".
func Count[N ~int | ~int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Grouped(n) + " " + noun
}
