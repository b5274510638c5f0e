package mail

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"regexp"
	"strconv"
	"strings"

	"github.com/emersion/go-message"

	"scrip/events"
	"scrip/events/textfile"
)

// MaxBytes is the size of the largest file that is read, above what mail servers carry.
const MaxBytes = 64 << 20

// The other limits on such a file.
const (
	maxDepth  = 16
	maxParts  = 2000
	maxHeader = 256 << 10
)

const saveAgain = "Save the whole message as an .eml file, or save its attachment, and receive that"

// Saved is what one mail holds: its logs, unchecked, or why it cannot be read.
// It may hold neither.
type Saved struct {
	Logs [][]byte
	// Texts are its plain and HTML parts, in which a turn code may stand. If it has
	// no log, it may be no mail either, so the whole of it is a text too.
	Texts [][]byte
	// Err is an *events.Damage.
	Err error
}

// Read takes apart a file that somebody was sent: a log itself, a saved mail, or
// a mailbox of several. A damaged mail spoils only its own entry. The error is
// the reader's, or an *events.Damage for a file that is past a limit.
func Read(r io.Reader) ([]Saved, error) {
	data, err := textfile.ReadAll(r, MaxBytes)
	if errors.Is(err, textfile.ErrTooLarge) {
		return nil, damage(events.Oversized, "it is larger than the limit of %d MiB; of a mailbox, the latest mail is enough", MaxBytes>>20)
	} else if err != nil {
		return nil, err
	}
	text := bytes.TrimLeft(data, blank)
	if len(text) == 0 || text[0] == '{' {
		return []Saved{{Logs: [][]byte{data}}}, nil
	}
	var all []Saved
	parts := 0
	for _, one := range messages(withoutEmlx(textfile.WithLineFeeds(text))) {
		s := search{earlier: parts}
		if err := s.message(bytes.NewReader(one), 0); err != nil {
			s.Saved = Saved{Texts: s.Texts, Err: s.explain(err)}
		}
		if len(s.Logs) == 0 {
			// A link or a line of a chat, with its colon, reads as a header.
			s.Texts = append(s.Texts, one)
		}
		if parts += max(1, s.parts); parts > maxParts {
			return nil, tooManyParts()
		}
		all = append(all, s.Saved)
	}
	return all, nil
}

// Logs finds the logs in all the mails that Read can read. It finds at least
// one, or returns an *events.Damage or the reader's error. It does not check them.
func Logs(r io.Reader) (logs [][]byte, err error) {
	all, err := Read(r)
	for _, saved := range all {
		logs, err = append(logs, saved.Logs...), cmp.Or(err, saved.Err)
	}
	if len(logs) > 0 {
		return logs, nil
	}
	return nil, cmp.Or(err, damage(events.Missing, "it is no log, and no mail with a log attached. %s", saveAgain))
}

func tooManyParts() error {
	return damage(events.Oversized, "the mail has more than %d parts, or nests them more than %d deep", maxParts, maxDepth)
}

// withoutEmlx takes off what Apple Mail keeps around a message: its length on a
// line before, and a property list after. The length is not used, since it is
// wrong once the line ends have been changed.
func withoutEmlx(text []byte) []byte {
	first, rest, _ := bytes.Cut(text, []byte("\n"))
	if _, err := strconv.ParseUint(string(bytes.TrimSpace(first)), 10, 64); err != nil {
		return text
	}
	if end := bytes.LastIndex(rest, []byte("<?xml")); end >= 0 && bytes.Contains(rest[end:], []byte("<plist")) {
		rest = rest[:end]
	}
	return rest
}

func damage(kind events.Fault, format string, args ...any) error {
	return &events.Damage{Kind: kind, Reason: fmt.Sprintf(format, args...)}
}

const blank = " \t\r\n"

// messages splits an mbox at its "From " lines, and leaves a lone message whole.
func messages(text []byte) [][]byte {
	if !bytes.HasPrefix(text, []byte("From ")) {
		return [][]byte{text}
	}
	// Not every program escapes a "From " in the text, so a time must follow it.
	// One message past the limit is enough to be refused.
	starts := regexp.MustCompile(`\nFrom \S+ .*\d:\d\d.*\n[\w-]+:`).FindAllIndex(text, maxParts)
	var all [][]byte
	from := 0
	for _, start := range append(starts, []int{len(text) - 1}) {
		_, saved, _ := bytes.Cut(text[from:start[0]+1], []byte("\n"))
		all, from = append(all, saved), start[0]+1
	}
	return all
}

// search is a walk through the parts of a mail.
type search struct {
	Saved
	// parts counts this mail's, and earlier those of the mails before it in the file.
	parts, earlier int
}

func (s *search) explain(err error) error {
	switch {
	case errors.Is(err, events.ErrBadLog):
		return err
	case errors.Is(err, multipart.ErrMessageTooLarge):
		return damage(events.Oversized, "a part of the mail has a header of more than 10,000 lines or 10 MiB")
	case s.parts == 0:
		return damage(events.Malformed, "it is neither a log nor a mail. %s", saveAgain)
	case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) || strings.HasSuffix(err.Error(), "EOF"):
		return damage(events.Torn, "the mail is cut off before its end. %s", saveAgain)
	}
	return damage(events.Malformed, "the mail is damaged (%.80s). %s", err, saveAgain)
}

func (s *search) message(r io.Reader, depth int) error {
	entity, err := message.ReadWithOptions(r, &message.ReadOptions{MaxHeaderBytes: maxHeader})
	if !readable(err) {
		return err
	}
	return s.part(entity, depth)
}

// readable lets pass a part in some other character set: a log is in Unicode
// whatever a mail program calls it, and no other text is needed.
func readable(err error) bool {
	return err == nil || message.IsUnknownCharset(err) || message.IsUnknownEncoding(err)
}

func (s *search) part(e *message.Entity, depth int) error {
	if s.parts++; s.earlier+s.parts > maxParts || depth > maxDepth {
		return tooManyParts()
	}
	kind, params, _ := e.Header.ContentType()
	if strings.HasPrefix(kind, "multipart/") {
		// Unlike go-message's reader, this one bounds the header of each part.
		return s.each(multipart.NewReader(e.Body, params["boundary"]), depth+1)
	}
	_, disposition, _ := e.Header.ContentDisposition()
	name := strings.ToLower(disposition["filename"] + "/" + params["name"] + "/")
	if kind == "message/rfc822" || kind == "message/global" || strings.Contains(name, ".eml/") {
		return s.message(e.Body, depth+1)
	}
	if e.Header.Has("X-Apple-Content-Length") && strings.Contains(name, ".jsonl/") {
		return damage(events.Missing, "Apple Mail keeps this mail's attachment in another file. %s", saveAgain)
	}
	data, err := io.ReadAll(e.Body)
	// The name counts too, so that a log with a bad first line is reported as that.
	if strings.Contains(name, ".jsonl/") || startsAsLog(data) {
		s.Logs = append(s.Logs, data)
	} else if strings.HasPrefix(kind, "text/") {
		// A code has a checksum of its own, so a damaged text is kept as far as it goes.
		s.Texts = append(s.Texts, data)
		return nil
	}
	return err
}

func (s *search) each(parts *multipart.Reader, depth int) error {
	for {
		raw, err := parts.NextRawPart()
		if errors.Is(err, io.EOF) && errors.Unwrap(err) == nil {
			return nil
		} else if err != nil {
			return err
		}
		part, err := message.New(message.HeaderFromMap(raw.Header), raw)
		if !readable(err) {
			return err
		}
		if err := s.part(part, depth); err != nil {
			return err
		}
	}
}

// startsAsLog knows a log whatever it has been renamed to. Line 1 of a newer
// version may not decode, so only its outline is looked for.
func startsAsLog(data []byte) bool {
	start, _ := textfile.Head(bytes.NewReader(data), events.MaxLineBytes)
	first, _, _ := bytes.Cut(bytes.TrimLeft(start, blank), []byte("\n"))
	return bytes.HasPrefix(first, []byte("{")) && bytes.Contains(first, []byte(`"nonce"`)) && bytes.Contains(first, []byte(`"seq"`))
}
