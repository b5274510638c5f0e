// Package textfile reads text as people's programs save it: with or without a
// byte order mark, and with any line endings. Logs, variants, scripts, mails and
// imported games all come in through it.
package textfile

import (
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrTooLarge is ReadAll's error for a text that is past its limit.
var ErrTooLarge = errors.New("the text is too large")

// Decoded is a file's text as UTF-8, whether it was saved as that, with a byte
// order mark or as UTF-16.
func Decoded(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Head reads the first n bytes of the Decoded text, or all of a shorter one.
func Head(r io.Reader, n int) ([]byte, error) {
	return io.ReadAll(io.LimitReader(Decoded(r), int64(n)))
}

// ReadAll reads the Decoded text, and gives up once it has more than limit bytes.
func ReadAll(r io.Reader, limit int) ([]byte, error) {
	text, err := Head(r, limit+1)
	if err == nil && len(text) > limit {
		return nil, ErrTooLarge
	}
	return text, err
}

// WithLineFeeds makes every line end an LF, in place: a file that passed through
// several programs may mix them.
func WithLineFeeds(text []byte) []byte {
	kept, afterCR := text[:0], false
	for _, b := range text {
		switch {
		case b == '\r':
			kept = append(kept, '\n')
		case b != '\n' || !afterCR:
			kept = append(kept, b)
		}
		afterCR = b == '\r'
	}
	return kept
}
