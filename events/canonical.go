package events

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
)

// member is a name and a value of a line's object, both in RFC 8785 form.
type member struct {
	name, value []byte
	// written is the value as it stood.
	written []byte
}

// rank stands for a member in sorting. It holds the first letters of the member's name
// above its index, so that ranks sort as plain numbers.
type rank uint64

// indexBits is the room for an index in a rank. A line is too short for more members.
const indexBits = 24

func rankOf(name []byte, index int) rank {
	r := rank(index)
	for i, shift := 1, 56; i < len(name) && shift >= indexBits; i, shift = i+1, shift-8 {
		r |= rank(name[i]) << shift
	}
	return r
}

func (r rank) index() int { return int(r & (1<<indexBits - 1)) }

// decoder takes lines apart. It is reused, so that a line costs few allocations.
type decoder struct {
	in      bytes.Buffer
	tokens  jsontext.Decoder
	members []member
	order   []rank
	scratch []byte
}

var decoders = sync.Pool{New: func() any { return new(decoder) }}

func withDecoder[T any](use func(*decoder) (T, error)) (T, error) {
	d := decoders.Get().(*decoder)
	defer decoders.Put(d)
	return use(d)
}

// split lists the members of the JSON object that is the whole of text. They
// point into text where they are canonical already, as nearly all are.
func (d *decoder) split(text []byte) error {
	d.members = d.members[:0]
	d.in = *bytes.NewBuffer(text)
	// Doubled names are found more cheaply once the members are sorted, and in
	// nested objects by canonical.
	d.tokens.Reset(&d.in, jsontext.AllowDuplicateNames(true))
	first, err := d.tokens.ReadToken()
	if err != nil {
		return err
	}
	if first.Kind() != '{' {
		return errors.New("it is not a JSON object")
	}
	// A string without an escape has only one way to be written.
	escapes := bytes.IndexByte(text, '\\') >= 0
	for d.tokens.PeekKind() != '}' {
		d.members = append(d.members, member{})
		m := &d.members[len(d.members)-1]
		if m.name, err = d.next(text); err != nil {
			return err
		}
		if m.written, err = d.next(text); err != nil {
			return err
		}
		if m.value = m.written; escapes || m.value[0] != '"' {
			if err := m.canonicalize(); err != nil {
				return err
			}
		}
	}
	if _, err := d.tokens.ReadToken(); err != nil {
		return err
	}
	if len(bytes.TrimSpace(text[d.tokens.InputOffset():])) > 0 {
		return errors.New("more text follows its closing brace; each line must end in LF or CRLF")
	}
	return nil
}

// next reads a name or a value, as it stands in text.
func (d *decoder) next(text []byte) ([]byte, error) {
	raw, err := d.tokens.ReadValue()
	end := int(d.tokens.InputOffset())
	return text[end-len(raw) : end], err
}

func (m *member) canonicalize() (err error) {
	if bytes.IndexByte(m.name, '\\') >= 0 {
		if m.name, err = canonical(m.name); err != nil {
			return err
		}
	}
	m.value, err = canonical(m.value)
	return err
}

// sort finds the members' RFC 8785 order, which for the ASCII names of a line
// is the order of their bytes. It returns a name that stands twice, if any does.
func (d *decoder) sort() (doubled []byte) {
	d.order = d.order[:0]
	for i := range d.members {
		d.order = append(d.order, rankOf(d.members[i].name, i))
	}
	slices.Sort(d.order)
	for i := 1; i < len(d.order); i++ {
		if d.order[i]>>indexBits == d.order[i-1]>>indexBits {
			return d.sortByWholeNames()
		}
	}
	return nil
}

// sortByWholeNames is sort for members of which some begin alike.
func (d *decoder) sortByWholeNames() (doubled []byte) {
	slices.SortFunc(d.order, func(a, b rank) int {
		// Any sort has to compare two equal names with each other.
		name := d.members[a.index()].name
		order := bytes.Compare(name, d.members[b.index()].name)
		if order == 0 && a != b {
			doubled = name
		}
		return order
	})
	return doubled
}

// hashes are the sorted members' hash as a line, and their id if e is an aside.
func (d *decoder) hashes(e Event) (line Hash, aside *Hash) {
	if IsAside(e) {
		aside = new(d.sum(false))
	}
	return d.sum(true), aside
}

func (d *decoder) sum(withPlace bool) Hash {
	d.scratch = append(d.scratch[:0], '{')
	for _, r := range d.order {
		m := &d.members[r.index()]
		switch string(m.name) {
		case `"hash"`, `"sig"`:
			continue
		case `"seq"`, `"prev"`:
			if !withPlace {
				continue
			}
		}
		d.scratch = appendMember(d.scratch, m.name, m.value)
	}
	d.scratch = append(d.scratch, '}')
	return sha256.Sum256(d.scratch)
}

// appendMember adds to an object that has been opened and not yet closed.
func appendMember(object, name, value []byte) []byte {
	if len(object) > 1 {
		object = append(object, ',')
	}
	return append(append(append(object, name...), ':'), value...)
}

// canonical is a valid JSON value in RFC 8785 form.
func canonical(value []byte) ([]byte, error) {
	plain, err := inspect(value)
	if plain || err != nil {
		return value, err
	}
	sorted := jsontext.Value(value).Clone()
	err = sorted.Canonicalize()
	return sorted, err
}

// inspect holds a valid JSON value to the limits on numbers and nesting. It is
// plain if it has no object, escape or spacing, and so only one way to write it.
func inspect(value []byte) (plain bool, err error) {
	plain = true
	for i, depth := 0, 0; i < len(value); i++ {
		switch c := value[i]; {
		case c == '"':
			for i++; value[i] != '"'; i++ {
				if value[i] == '\\' {
					plain = false
					i++
				}
			}
		case c == '[' || c == '{':
			plain = plain && c == '['
			if depth++; depth > maxDepth {
				return false, fmt.Errorf("it nests more than %d deep", maxDepth)
			}
		case c == ']' || c == '}':
			depth--
		case c <= ' ':
			plain = false
		case c == '-' || '0' <= c && c <= '9':
			start := i
			for i+1 < len(value) && !endsNumber(value[i+1]) {
				i++
			}
			if _, err := whole(value[start : i+1]); err != nil {
				return false, err
			}
		}
	}
	return plain, nil
}

func endsNumber(c byte) bool { return c <= ' ' || c == ',' || c == ']' || c == '}' }

// whole reads a number of a log.
func whole(text []byte) (int64, error) {
	n, err := strconv.ParseInt(string(text), 10, 64)
	if err != nil || n > MaxNumber || n < -MaxNumber || string(text) == "-0" {
		return 0, fmt.Errorf("%.40s is not a whole number in plain digits, below 2^53", text)
	}
	return n, nil
}
