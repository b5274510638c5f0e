package turncode

import (
	"bytes"
	"html"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"scrip/events"
)

// maxCodes bounds the codes that are looked at in one text. A long thread quotes
// many, and the latest stand first.
const maxCodes = 1000

// Find reads the furthest code in the texts of one mail, which may be plain or
// HTML, quoted and wrapped. It gives nil if there is none. A code that is cut or
// changed is refused with an *events.Damage, unless a whole one goes as far.
func Find(texts ...[]byte) (*Turn, error) {
	var best found
	for _, text := range texts {
		for _, form := range forms(text) {
			for _, f := range codesIn(form) {
				if f.outranks(best) {
					best = f
				}
			}
		}
	}
	if best.body == "" {
		return nil, best.err
	}
	turn, err := unpack(best.last, best.body)
	if err == nil {
		turn.Page = pageOf(texts, best.last)
	}
	return turn, err
}

// found is a code in a text: its body if its checksum is right, or else its fault.
type found struct {
	// last is the line that it says it goes to, or 0 if that cannot be read.
	last events.Seq
	body string
	err  error
}

func (f found) outranks(best found) bool {
	return f.last > best.last || f.last == best.last && best.body == "" && (f.body != "" || best.err == nil)
}

var (
	tags      = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`</?[a-zA-Z][a-zA-Z0-9:]*(\s[^<>]*)?/?>`) })
	softBreak = strings.NewReplacer("=\r\n", "", "=\n", "")
)

// forms are a text with all taken out that wrapping and quoting may have put into
// a code. HTML has two: with its tags, where a link's address is, and without.
func forms(text []byte) [][]byte {
	all := [][]byte{unwrapped(text)}
	const longestPage = 4 << 20
	if len(text) <= longestPage && bytes.ContainsAny(text, "<&") {
		all = append(all, unwrapped([]byte(html.UnescapeString(string(tags().ReplaceAll(text, nil))))))
	}
	return all
}

func unwrapped(text []byte) []byte {
	return bytes.Map(func(r rune) rune {
		switch {
		case r < utf8.RuneSelf && r > ' ' && r != '>' && r != '|':
			return r
		case r < utf8.RuneSelf || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r):
			return -1
		}
		return '?'
	}, []byte(softBreak.Replace(string(text))))
}

// start matches a code of any version, as far as the number of its last line.
var start = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`scrip([1-9][0-9]?)\.([0-9]{1,9})`) })

func codesIn(text []byte) (all []found) {
	for _, at := range start().FindAllSubmatchIndex(text, maxCodes) {
		last, _ := strconv.Atoi(string(text[at[4]:at[5]]))
		f := found{last: events.Seq(last)}
		if version := text[at[2]:at[3]]; string(version) != "1" {
			f = found{err: damage(events.Newer, "the turn code is of version %s, and this scrip reads version 1; get a newer one", version)}
		} else {
			f.body, f.err = bodyOf(text[at[0]:], at[5]-at[0])
		}
		if !bytes.HasPrefix(text[at[5]:], []byte(".")) {
			// The number may have run on into the text after a code that was cut there.
			f.last = 0
		}
		all = append(all, f)
	}
	return all
}

// bodyOf checks the length and the checksum of the code with which text starts.
// Its last line's number ends at offset.
func bodyOf(text []byte, offset int) (string, error) {
	const again = "Copy all of it again, or ask for the whole log"
	rest, dotted := bytes.CutPrefix(text[offset:], []byte("."))
	digits := span(rest, 9, func(c byte) bool { return '0' <= c && c <= '9' })
	length, _ := strconv.Atoi(string(rest[:digits]))
	rest, dottedAgain := bytes.CutPrefix(rest[digits:], []byte("."))
	switch {
	case !dotted || !dottedAgain || length == 0:
		return "", damage(events.Torn, "the turn code is cut off or changed near its start. %s", again)
	case length > maxLength:
		return "", damage(events.Oversized, "the turn code is longer than the limit of %d characters", maxLength)
	}
	end := len(text) - len(rest) + length + 1
	if span(rest, length, isBase64) < length || len(text) < end+checksumDigits {
		return "", damage(events.Torn, "the turn code is cut off before its end. %s", again)
	}
	if string(text[end:end+checksumDigits]) != checksum(string(text[:end])) {
		return "", damage(events.Edited, "the turn code does not match its own checksum, so it was cut or changed on the way. %s", again)
	}
	return string(rest[:length]), nil
}

// span counts the bytes of a kind at the start of text, up to a limit.
func span(text []byte, limit int, is func(byte) bool) (n int) {
	for n < min(limit, len(text)) && is(text[n]) {
		n++
	}
	return n
}

func isBase64(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '-' || c == '_'
}

var link = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(https?://[^\s"'<>#]{1,200})#scrip1\.([0-9]{1,9})\.`)
})

// pageOf is the address before a code that goes to a given line, if it is a fit one.
func pageOf(texts [][]byte, last events.Seq) string {
	for _, text := range texts {
		for _, match := range link().FindAllSubmatch(text, maxCodes) {
			if page := string(match[1]); string(match[2]) == strconv.Itoa(int(last)) && IsPage(page) {
				return page
			}
		}
	}
	return ""
}
