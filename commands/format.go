package commands

import (
	"strings"

	"scrip/events"
)

// grouped writes a number with thousands separators.
func grouped[T ~int | ~int64](n T) string { return events.Currency{}.Format(events.Money(n)) }

// count writes "1 move" or "1,200 moves".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return grouped(n) + " " + noun
}

// ifAny writes a figure, or nothing for 0.
func ifAny[T ~int | ~int64](n T) string {
	if n == 0 {
		return ""
	}
	return grouped(n)
}

// capitalised starts a sentence with text that begins in ASCII, as ours does.
func capitalised(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func sentence(text string) string {
	if text == "" {
		return ""
	}
	return capitalised(strings.TrimSuffix(text, ".")) + "."
}
