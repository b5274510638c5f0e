package screen

import (
	"regexp"
	"strings"
	"sync"
)

// Command writes the words of a command as they are to be typed here.
func (s *Screen) Command(words string) string {
	if s.AtPrompt {
		return words
	}
	return "scrip " + s.Requote(words)
}

// Requote changes the quotes of events.Quote into those of the shell at hand.
func (s *Screen) Requote(words string) string {
	if !s.Windows || s.AtPrompt {
		return words
	}
	return singleQuoted().ReplaceAllStringFunc(words, func(word string) string {
		before, text, _ := strings.Cut(strings.TrimSuffix(word, "'"), "'")
		text = strings.ReplaceAll(text, `'\''`, "'")
		// Backslashes are doubled only where a double quote follows them.
		text = backslashed().ReplaceAllString(text, `$1$1$2`)
		return before + `"` + strings.ReplaceAll(text, `"`, `\"`) + `"`
	})
}

var (
	singleQuoted = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(` '[^']*'(?:\\''[^']*')*`) })
	backslashed  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\\+)("|$)`) })
)
