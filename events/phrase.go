package events

import (
	"fmt"
	"strings"
)

// phrase joins a verb and its arguments into a line, quoting where needed.
func phrase(verb string, args ...any) string {
	words := []string{verb}
	for _, arg := range args {
		words = append(words, Quote(fmt.Sprint(arg)))
	}
	return strings.Join(words, " ")
}

// with is the tail of a move that uses a private's power, if it uses one.
func with(p Private) string {
	if p == "" {
		return ""
	}
	return phrase(" with", p)
}
