package words

import (
	"strings"
	"time"
)

// Time reads a time in the form of RFC 3339. What names it for a message.
func Time(what, typed string) (time.Time, error) {
	t, err := time.Parse(time.RFC3339, strings.ToUpper(strings.TrimSpace(typed)))
	if err != nil {
		return t, Errorf("%s is %q, which is not a time such as 2030-01-31T18:00:00Z.", what, typed)
	}
	return t, nil
}

// Capitalised starts a sentence with text that begins in ASCII, as ours does.
func Capitalised(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// Sentence gives text a capital and a full stop.
func Sentence(text string) string {
	if text == "" {
		return ""
	}
	return Capitalised(strings.TrimSuffix(text, ".")) + "."
}
