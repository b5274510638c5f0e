package commands

import (
	"strings"

	"scrip/events/prose"
)

// ifAny writes a figure, or nothing for 0.
func ifAny[T ~int | ~int64](n T) string {
	if n == 0 {
		return ""
	}
	return prose.Grouped(n)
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
