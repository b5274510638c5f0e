package events

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"fmt"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

var (
	errTooLong = fmt.Errorf("it is longer than the limit of %d bytes for a line", MaxLineBytes)
	errEmpty   = errors.New("it must be left out when it is empty")
	strictly   = json.RejectUnknownMembers(true)
)

// Decode reads one line and checks it against its own hash. Spacing and the
// order of keys are free; anything unknown or doubled is refused. The error is a
// *Damage whose Line is for the caller to fill in. The line keeps no part of text.
func Decode(text []byte) (*Line, error) {
	return withDecoder(func(d *decoder) (*Line, error) { return d.decode(text, nil) })
}

// Reader decodes the lines of one log. Many of its moves are alike, and those
// share one event, which is decoded once. The zero Reader is ready for use.
type Reader struct {
	decoder decoder
	moves   earlierMoves
}

// earlierMoves has the first line with each move, by its fields and type.
type earlierMoves map[string]*Line

// Decode is the package's Decode.
func (r *Reader) Decode(text []byte) (*Line, error) {
	if r.moves == nil {
		r.moves = make(earlierMoves, 256)
	}
	return r.decoder.decode(text, r.moves)
}

func (d *decoder) decode(text []byte, earlier earlierMoves) (*Line, error) {
	if len(text) > MaxLineBytes {
		return nil, &Damage{Kind: Oversized, Reason: errTooLong.Error()}
	}
	line, err := d.line(text, earlier)
	if err != nil {
		return nil, asDamage(err)
	}
	var hash Hash
	if hash, line.said = d.hashes(line.Event); hash != line.Hash {
		return nil, Damaged(line, Edited, "it does not match its own hash, so it was changed after it was written")
	}
	return line, nil
}

// line reads all of a line but for its hashes, and leaves the members sorted.
func (d *decoder) line(text []byte, earlier earlierMoves) (*Line, error) {
	if err := d.split(text); err != nil {
		return nil, err
	}
	if err := d.checkFormat(); err != nil {
		return nil, err
	}
	line := new(Line)
	var kind []byte
	d.scratch = append(d.scratch[:0], '{')
	for i := range d.members {
		m := &d.members[i]
		known, err := line.set(m)
		switch {
		case err != nil:
			return nil, fmt.Errorf("its field %s is wrong: %w", m.name, err)
		case string(m.name) == `"type"`:
			kind = m.value
		case !known:
			d.scratch = appendMember(d.scratch, m.name, m.written)
		}
	}
	d.scratch = append(d.scratch, '}')
	if doubled := d.sort(); doubled != nil {
		return nil, fmt.Errorf("it has the field %.40s twice", doubled)
	}
	if line.Seq == 0 || line.Time.IsZero() {
		return nil, errors.New(`it lacks "seq" or "time", which every line of a log has`)
	}
	return line, d.fill(line, kind, earlier)
}

// fill gives a line the event whose fields lie in scratch.
func (d *decoder) fill(line *Line, kind []byte, earlier earlierMoves) (err error) {
	size := len(d.scratch)
	d.scratch = append(d.scratch, kind...)
	if like := earlier[string(d.scratch)]; like != nil {
		line.Event, line.fields = like.Event, like.fields
		return nil
	}
	key := string(d.scratch)
	line.fields = key[1 : size-1]
	if line.Event, err = unmarshalEvent(kind, d.scratch[:size]); err == nil && earlier != nil && !IsAside(line.Event) {
		earlier[key] = line
	}
	return err
}

// checkFormat looks at the version first, since a newer one may change all else.
func (d *decoder) checkFormat() error {
	for _, m := range d.members {
		if string(m.name) != `"format"` {
			continue
		}
		if version, _ := whole(m.value); version > Format {
			return &Damage{Kind: Newer, Reason: fmt.Sprintf(
				"the log is in format %d, and this scrip reads format %d; install a newer version", version, Format)}
		}
	}
	return nil
}

// set takes a member that belongs to the line and not to its event. It accepts
// only what Append would write back the same.
func (l *Line) set(m *member) (known bool, err error) {
	switch string(m.name) {
	case `"seq"`:
		l.Seq, err = positive[Seq](m.value)
	case `"time"`:
		l.Time, err = stamp(m.value)
	case `"by"`:
		l.By, err = nonEmpty[Player](m.value)
	case `"seen"`:
		l.Seen, err = seen(m.value)
	case `"source"`:
		l.Source, err = positive[Source](m.value)
	case `"books"`:
		l.Books, err = nonEmpty[string](m.value)
	case `"prev"`:
		if err = unhex(l.Prev[:], unquoted(m.value)); err == nil && l.Prev == (Hash{}) {
			err = errEmpty
		}
	case `"hash"`:
		err = unhex(l.Hash[:], unquoted(m.value))
	case `"sig"`:
		l.Sig = make([]byte, ed25519.SignatureSize)
		err = unhex(l.Sig, unquoted(m.value))
	default:
		return false, nil
	}
	return true, err
}

// unquoted is what stands between the quotes of a string, and nil for any other value.
func unquoted(value []byte) []byte {
	if len(value) == 0 || value[0] != '"' {
		return nil
	}
	return value[1 : len(value)-1]
}

func positive[T Seq | Source](value []byte) (T, error) {
	n, err := whole(value)
	if err == nil && n < 1 {
		err = errors.New("it must be 1 or more")
	}
	return T(n), err
}

func nonEmpty[T ~string](value []byte) (T, error) {
	// A value is valid JSON by now, so a string without an escape is what it seems.
	if text := unquoted(value); len(text) > 0 && bytes.IndexByte(text, '\\') < 0 {
		return T(text), nil
	}
	var room [64]byte
	text, err := jsontext.AppendUnquote(room[:0], value)
	if err != nil || len(text) == 0 {
		return "", errors.New("it must be text, and not empty")
	}
	return T(text), nil
}

func stamp(value []byte) (time.Time, error) {
	const example = "2030-01-31T18:00:00Z"
	var at time.Time
	if text := unquoted(value); len(text) != len(example) || text[len(text)-1] != 'Z' || text[13] != ':' || at.UnmarshalText(text) != nil {
		return at, errors.New("it must be written like " + example)
	}
	return at, nil
}

func seen(value []byte) (s Seen, err error) {
	if json.Unmarshal(value, &s, strictly) != nil || s.Move < 1 || s.Lines < s.Move {
		return s, errors.New(`it must be like {"lines":12,"move":10}`)
	}
	return s, nil
}

// unmarshalEvent makes an event from the value of "type" and its other fields.
func unmarshalEvent(kind, object []byte) (Event, error) {
	if kind == nil {
		return nil, errors.New(`it has no "type"`)
	}
	create, ok := blank[Type(unquoted(kind))]
	if !ok {
		return nil, &Damage{Kind: Newer, Reason: fmt.Sprintf("its type %.40s is unknown; a newer scrip may know it", kind)}
	}
	e := create()
	if len(object) == len("{}") {
		return e, nil
	}
	err := json.Unmarshal(object, e, strictly)
	wrong, ok := errors.AsType[*json.SemanticError](err)
	switch {
	case !ok:
		return e, err
	case errors.Is(err, json.ErrUnknownName):
		return nil, &Damage{Kind: Newer, Reason: fmt.Sprintf(
			"a %s has no field %.40q; a newer scrip may know it", kind, wrong.JSONPointer.LastToken())}
	case wrong.Err != nil:
		return nil, fmt.Errorf("its field %.40q is wrong: %w", wrong.JSONPointer.LastToken(), wrong.Err)
	}
	return nil, fmt.Errorf("its field %.40q holds the wrong kind of value", wrong.JSONPointer.LastToken())
}

// marshalFields is an event's JSON without the braces.
func marshalFields(e Event) ([]byte, error) {
	object, err := json.Marshal(e, json.Deterministic(true))
	if err != nil {
		return nil, err
	}
	return object[1 : len(object)-1], nil
}
