package turncode

import (
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"

	"scrip/events"
)

// prefix starts every code, and names the version of its format.
const prefix = "scrip1."

// head is the first line of a code's text.
type head struct {
	Game events.Hash `json:"game"`
	// From is the sender, whom a copy that is too far behind is told to ask.
	From events.Player `json:"from,omitzero"`
	// After is the move that the lines follow, and Hash its hash. A whole game has neither.
	After events.Seq  `json:"after,omitzero"`
	Hash  events.Hash `json:"hash,omitzero"`
}

// Signatures, secrets and hashes are most of a turn, and cannot be compressed. So
// each run of 64 hex digits is taken out of the text, where a marker stays, and is
// carried as bytes after it. JSON can hold no such marker of its own.
const (
	marker     = 0x01
	chunkBytes = 32
)

func pack(h head, lines []*events.Line) (Code, error) {
	text, err := json.Marshal(h)
	if err != nil {
		return "", err
	}
	for _, line := range lines {
		if text = line.AppendLoose(append(text, '\n')); len(text) > maxUnpacked {
			return "", ErrTooLong
		}
	}
	code := seal(h.After+events.Seq(len(lines)), squeeze(text))
	if len(code) > maxLength {
		return "", ErrTooLong
	}
	return code, nil
}

// squeeze is a text compressed, and then the chunks that were taken out of it.
func squeeze(text []byte) []byte {
	var marked, chunks []byte
	for len(text) > 0 {
		digits := span(text, 2*chunkBytes, isHex)
		taken := max(digits, 1)
		if digits == 2*chunkBytes {
			chunks, _ = hex.AppendDecode(chunks, text[:digits])
			marked = append(marked, marker)
		} else {
			marked = append(marked, text[:taken]...)
		}
		text = text[taken:]
	}
	// Neither a valid level nor writing to memory can fail.
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestCompression)
	_, _ = w.Write(marked)
	_ = w.Close()
	return append(packed.Bytes(), chunks...)
}

func isHex(c byte) bool { return '0' <= c && c <= '9' || 'a' <= c && c <= 'f' }

// seal writes packed bytes as a code whose last line has a given number.
func seal(last events.Seq, packed []byte) Code {
	body := base64.RawURLEncoding.EncodeToString(packed)
	text := fmt.Sprintf("%s%d.%d.%s.", prefix, last, len(body), body)
	return Code(text + checksum(text))
}

const checksumDigits = 8

func checksum(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:checksumDigits/2])
}

// unpack reads the body of a code whose checksum is right.
func unpack(last events.Seq, body string) (*Turn, error) {
	packed, err := base64.RawURLEncoding.DecodeString(body)
	if err != nil {
		return nil, malformed()
	}
	text, err := expand(packed)
	if err != nil {
		return nil, err
	}
	first, lines, _ := bytes.Cut(text, []byte("\n"))
	var h head
	if json.Unmarshal(first, &h, json.RejectUnknownMembers(true)) != nil || h.After < 0 || h.After > last ||
		h.From != "" && events.CheckNames([]events.Player{h.From}) != nil {
		return nil, malformed()
	}
	if int(last-h.After) != bytes.Count(text, []byte("\n")) {
		return nil, malformed()
	}
	return &Turn{Game: h.Game, From: h.From, Last: last, after: h.After, hash: h.Hash, lines: lines}, nil
}

// expand is the reverse of squeeze.
func expand(packed []byte) ([]byte, error) {
	// flate reads no further than its own end from a reader of single bytes.
	chunks := bytes.NewBuffer(packed)
	marked, err := io.ReadAll(io.LimitReader(flate.NewReader(chunks), maxUnpacked+1))
	markers := bytes.Count(marked, []byte{marker})
	switch {
	case len(marked)+markers*(2*chunkBytes-1) > maxUnpacked:
		return nil, damage(events.Oversized, "the turn code unpacks to more than the limit of %d MiB", maxUnpacked>>20)
	case err != nil || chunks.Len() != markers*chunkBytes:
		return nil, malformed()
	}
	var text []byte
	for piece := range bytes.SplitSeq(marked, []byte{marker}) {
		text = hex.AppendEncode(append(text, piece...), chunks.Next(chunkBytes))
	}
	return text, nil
}

func damage(kind events.Fault, format string, args ...any) *events.Damage {
	return &events.Damage{Kind: kind, Reason: fmt.Sprintf(format, args...)}
}

func malformed() error {
	return damage(events.Malformed, "the turn code is not one that scrip writes. Ask for it again, or for the whole log")
}
