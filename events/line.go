package events

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strconv"
	"time"

	"github.com/go-json-experiment/json/jsontext"
)

// The limits of the format, far above what any game needs.
const (
	// MaxLineBytes is the longest line, in UTF-8.
	MaxLineBytes = 1 << 20
	// maxDepth is how deeply arrays and objects may nest in a field.
	maxDepth = 32
)

// Hash is a SHA-256. A log writes it in lower-case hex.
type Hash [sha256.Size]byte

func (h Hash) String() string { return hex.EncodeToString(h[:]) }

// MarshalText implements encoding.TextMarshaler.
func (h Hash) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, h[:]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (h *Hash) UnmarshalText(text []byte) error { return unhex(h[:], text) }

// Source is the id of the action that an imported line came from.
type Source int64

// Seen is how much of the game the author of an aside had seen.
type Seen struct {
	// Lines counts the lines of the author's copy. An aside therefore counts
	// more than every aside that it could answer.
	Lines Seq `json:"lines"`
	// Move is the last move among them, undone or not; 1 if there was none.
	Move Seq `json:"move"`
}

// Line is an event in its place in a log. A line that is part of a log is never
// changed: Rechain makes a copy.
type Line struct {
	Seq Seq
	// Time is the author's stamp, in whole seconds and UTC.
	Time  time.Time
	By    Player
	Event Event
	// Seen is set on asides alone.
	Seen   Seen
	Source Source
	// Books is the digest of the books after a move.
	Books      string
	Prev, Hash Hash
	// Sig is the author's signature, in a postal game.
	Sig []byte

	// fields is the event's JSON as it was read or first written, without the
	// braces. Writing that, and not the Event, keeps the hash true whatever a
	// later version adds to the event's type.
	fields string
	// said is what AsideID returns.
	said *Hash
}

// AsideID names an aside wherever it stands: it is the hash of its line without
// seq and prev. For any other line it is zero.
func (l *Line) AsideID() Hash {
	if l.said == nil {
		return Hash{}
	}
	return *l.said
}

// NewLine puts an event on a line that has no place yet. The line has its own
// copy of the event. It refuses what Decode would not read back.
func NewLine(by Player, at time.Time, e Event) (*Line, error) {
	at = at.UTC().Truncate(time.Second)
	if year := at.Year(); year < 1 || year > 9999 {
		return nil, fmt.Errorf("the year %d cannot be written in a log", year)
	}
	fields, err := marshalFields(e)
	if err != nil {
		return nil, err
	}
	draft := Line{Seq: 1, Time: at, By: by, Event: e, fields: string(fields)}
	text := draft.Append(nil)
	if len(text) > MaxLineBytes-roomForPlace {
		return nil, errTooLong
	}
	return withDecoder(func(d *decoder) (*Line, error) { return d.line(text, nil) })
}

// roomForPlace is more than a line can grow by when it is chained and signed.
const roomForPlace = 512

// Chain places a new line after prev, or first if prev is nil, and hashes it.
func (l *Line) Chain(prev *Line) {
	l.Seq, l.Prev = 1, Hash{}
	if prev != nil {
		l.Seq, l.Prev = prev.Seq+1, prev.Hash
	}
	// Append writes valid JSON from fields that were read once, so split agrees.
	_, _ = withDecoder(func(d *decoder) (*Line, error) {
		err := d.split(l.Append(nil))
		d.sort()
		l.Hash, l.said = d.hashes(l.Event)
		return l, err
	})
}

// Rechain is a copy of an aside that follows prev. Its signature still holds.
func (l *Line) Rechain(prev *Line) *Line {
	if l.Prev == prev.Hash {
		return l
	}
	moved := *l
	moved.Chain(prev)
	return &moved
}

// Append adds the line's JSON to out, with no line ending.
func (l *Line) Append(out []byte) []byte {
	out = strconv.AppendInt(append(out, `{"seq":`...), int64(l.Seq), 10)
	out = append(l.Time.AppendFormat(append(out, `,"time":"`...), time.RFC3339), '"')
	out = appendText(out, `,"by":`, string(l.By))
	out = appendText(out, `,"type":`, string(l.Event.Type()))
	if len(l.fields) > 0 {
		out = append(append(out, ','), l.fields...)
	}
	if l.Seen != (Seen{}) {
		out = fmt.Appendf(out, `,"seen":{"lines":%d,"move":%d}`, l.Seen.Lines, l.Seen.Move)
	}
	if l.Source != 0 {
		out = strconv.AppendInt(append(out, `,"source":`...), int64(l.Source), 10)
	}
	out = appendText(out, `,"books":`, l.Books)
	if l.Prev != (Hash{}) {
		out = appendHex(out, `,"prev":"`, l.Prev[:])
	}
	out = appendHex(out, `,"hash":"`, l.Hash[:])
	if len(l.Sig) > 0 {
		out = appendHex(out, `,"sig":"`, l.Sig)
	}
	return append(out, '}')
}

// MarshalJSON implements json.Marshaler.
func (l *Line) MarshalJSON() ([]byte, error) { return l.Append(nil), nil }

// UnmarshalJSON implements json.Unmarshaler, as strictly as Decode.
func (l *Line) UnmarshalJSON(text []byte) error {
	read, err := Decode(text)
	if err == nil {
		*l = *read
	}
	return err
}

// appendText adds a member, unless its text is empty.
func appendText(out []byte, name, text string) []byte {
	if text == "" {
		return out
	}
	// The only error is for bytes that are not UTF-8, which it has replaced.
	out, _ = jsontext.AppendQuote(append(out, name...), text)
	return out
}

func appendHex(out []byte, name string, value []byte) []byte {
	return append(hex.AppendEncode(append(out, name...), value), '"')
}

// unhex fills dst from lower-case hex. Capitals are refused, because writing
// the line again would change them, and its hash with them.
func unhex(dst, text []byte) error {
	// Among hex digits, only the capitals lack this bit.
	lower := byte(0x20)
	for _, c := range text {
		lower &= c
	}
	if len(text) == 2*len(dst) && lower != 0 {
		if _, err := hex.Decode(dst, text); err == nil {
			return nil
		}
	}
	return fmt.Errorf("it must be %d lower-case hex digits", 2*len(dst))
}
