package events

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

// This file is a short cut through the lines that scrip itself writes. They are compact:
// no spacing, no escapes, valid UTF-8, and whole numbers of up to 15 digits. At anything
// else it gives up, and leaves the whole line to the JSON library, which alone refuses one.

// maxCompactDigits keeps a number below MaxNumber.
const maxCompactDigits = 15

// splitCompact is split for a compact line, and reports whether it is one.
func (d *decoder) splitCompact(text []byte) bool {
	d.members, d.sorted = d.members[:0], d.sorted[:0]
	if len(text) == 0 || text[0] != '{' {
		return false
	}
	rest, ok := d.compactMembers(text, 0)
	return ok && len(rest) == 0
}

// compactMembers adds the members of the object that text begins with, and returns what follows it.
func (d *decoder) compactMembers(text []byte, depth int) (rest []byte, ok bool) {
	for opener := byte('{'); len(text) > 0 && text[0] == opener; opener = ',' {
		end := 1 + compactString(text[1:])
		if end == 1 || end == len(text) || text[end] != ':' {
			return nil, false
		}
		written, value := d.compactValue(text[end+1:], depth)
		if value == nil {
			return nil, false
		}
		d.members = append(d.members, member{name: text[1:end], value: value, written: written})
		text = text[end+1+len(written):]
	}
	return bytes.CutPrefix(text, []byte("}"))
}

// compactValue returns the value that text begins with, as written and in RFC 8785 form, or nils.
func (d *decoder) compactValue(text []byte, depth int) (written, value []byte) {
	length := 0
	switch {
	case len(text) == 0 || depth >= maxDepth:
	case text[0] == '"':
		length = compactString(text)
	case text[0] == '[':
		return d.compactArray(text, depth+1)
	case text[0] == '{':
		return d.compactObject(text, depth+1)
	default:
		length = compactWord(text)
	}
	if length == 0 {
		return nil, nil
	}
	return text[:length], text[:length]
}

func (d *decoder) compactArray(text []byte, depth int) (written, value []byte) {
	if bytes.HasPrefix(text, []byte("[]")) {
		return text[:2], text[:2]
	}
	items, end := make([][]byte, 0, 8), 0
	for opener := byte('['); end < len(text) && text[end] == opener; opener = ',' {
		written, item := d.compactValue(text[end+1:], depth)
		if item == nil {
			return nil, nil
		}
		items, end = append(items, item), end+1+len(written)
	}
	if end == len(text) || text[end] != ']' {
		return nil, nil
	}
	if written = text[:end+1]; bytes.IndexByte(written, '{') < 0 {
		return written, written
	}
	start, opener := len(d.sorted), byte('[')
	for _, item := range items {
		d.sorted, opener = append(append(d.sorted, opener), item...), ','
	}
	d.sorted = append(d.sorted, ']')
	return written, d.sorted[start:]
}

func (d *decoder) compactObject(text []byte, depth int) (written, value []byte) {
	outer := len(d.members)
	rest, ok := d.compactMembers(text, depth)
	if !ok {
		return nil, nil
	}
	members := d.members[outer:]
	d.members = d.members[:outer]
	slices.SortFunc(members, func(a, b member) int { return bytes.Compare(unquoted(a.name), unquoted(b.name)) })
	start, opener := len(d.sorted), byte('{')
	for i, m := range members {
		// Beyond ASCII, the order of names is not that of their bytes.
		if i > 0 && bytes.Equal(m.name, members[i-1].name) || slices.ContainsFunc(m.name, func(c byte) bool { return c >= utf8.RuneSelf }) {
			return nil, nil
		}
		d.sorted, opener = append(append(append(append(d.sorted, opener), m.name...), ':'), m.value...), ','
	}
	d.sorted = append(d.sorted, '}')
	return text[:len(text)-len(rest)], d.sorted[start:]
}

// compactString is the length of the string that text begins with, quotes included, or 0.
func compactString(text []byte) int {
	if len(text) == 0 || text[0] != '"' {
		return 0
	}
	end := 1
	for end < len(text) && plainASCII[text[end]] {
		end++
	}
	ascii := end
	for end < len(text) && (plainASCII[text[end]] || text[end] >= utf8.RuneSelf) {
		end++
	}
	if end == len(text) || text[end] != '"' || end > ascii && !utf8.Valid(text[ascii:end]) {
		return 0
	}
	return end + 1
}

// plainASCII marks the characters of one byte that stand for themselves in a string.
var plainASCII = func() (plain [256]bool) {
	for c := ' '; c < utf8.RuneSelf; c++ {
		plain[c] = c != '"' && c != '\\'
	}
	return plain
}()

// compactWord is the length of the number, true or false that text begins with, or 0.
func compactWord(text []byte) int {
	for _, word := range [...]string{"0", "true", "false"} {
		if text[0] == word[0] && bytes.HasPrefix(text, []byte(word)) {
			return len(word)
		}
	}
	digits := bytes.TrimPrefix(text, []byte("-"))
	n := 0
	for n < len(digits) && '0' <= digits[n] && digits[n] <= '9' {
		n++
	}
	if n == 0 || n > maxCompactDigits || digits[0] == '0' {
		return 0
	}
	return len(text) - len(digits) + n
}
