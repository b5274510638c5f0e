package variants

import (
	"regexp"
	"strings"
	"sync"
)

// A rail title in full has about 1,000 keys.
const (
	maxKeys     = 5000
	maxKeyBytes = 512
)

var stringsAndComments = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)"""(\\.|[^\\])*?("{3,5}|\\?$)|'''.*?('{3,5}|$)|"(\\.|[^"\\\n])*"?|'[^'\n]*'?|#[^\n]*`)
})

// outline is TOML without its comments, and with filler for its strings.
func outline(text string) string {
	return stringsAndComments().ReplaceAllStringFunc(text, func(found string) string {
		if found[0] == '#' {
			return ""
		}
		return strings.Repeat("x", len(found))
	})
}

// checkShape bounds a text before the TOML parser sees it. The parser keeps the
// whole path of every key, so a small file could otherwise fill the memory.
func checkShape(text string) error {
	var open, dots, keys, word int
	inValue := false
	for _, b := range []byte(outline(text)) {
		if b == '=' || b == ']' && !inValue {
			if keys++; keys > maxKeys {
				return invalid("", "a variant file has at most %d keys", maxKeys)
			} else if word > maxKeyBytes {
				return invalid("", "a key has at most %d bytes", maxKeyBytes)
			}
		}
		switch word++; b {
		case '[', '{':
			open, word = open+1, 0
		case ']', '}':
			open, word = max(open-1, 0), 0
		case '.':
			dots++
		case '=', ',', '\n':
			dots, word = 0, 0
			inValue = b != '\n' || open > 0
		}
		if open+dots > maxDepth {
			return invalid("", "lists, tables and keys are nested at most %d deep", maxDepth)
		}
	}
	return nil
}
