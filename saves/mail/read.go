package mail

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"regexp"
	"strings"

	"github.com/emersion/go-message"

	"scrip/events"
	"scrip/events/textfile"
)

// The limits on a saved mail, above what mail servers carry.
const (
	maxBytes  = 64 << 20
	maxDepth  = 16
	maxParts  = 2000
	maxHeader = 256 << 10
)

const saveAgain = "Save the whole message as an .eml file, or save its attachment, and receive that"

// Logs finds the logs in a file that somebody was sent: a log itself, a saved
// mail, or a mailbox of several. It finds at least one, or returns an
// *events.Damage or the reader's error. It does not check them.
func Logs(r io.Reader) ([][]byte, error) {
	data, err := textfile.ReadAll(r, maxBytes)
	if errors.Is(err, textfile.ErrTooLarge) {
		return nil, damage(events.Oversized, "it is larger than the limit of %d MiB; of a mailbox, the latest mail is enough", maxBytes>>20)
	} else if err != nil {
		return nil, err
	}
	text := bytes.TrimLeft(data, blank)
	if len(text) == 0 || text[0] == '{' {
		return [][]byte{data}, nil
	}
	var s search
	for _, saved := range messages(textfile.WithLineFeeds(text)) {
		if err := s.message(bytes.NewReader(saved), 0); err != nil {
			return nil, s.explain(err)
		}
	}
	if len(s.logs) == 0 {
		return nil, damage(events.Missing, "it is no log, and no mail with a log attached. %s", saveAgain)
	}
	return s.logs, nil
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
	logs  [][]byte
	parts int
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
	if s.parts++; s.parts > maxParts || depth > maxDepth {
		return damage(events.Oversized, "the mail has more than %d parts, or nests them more than %d deep", maxParts, maxDepth)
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
	data, err := io.ReadAll(e.Body)
	// The name counts too, so that a log with a bad first line is reported as that.
	if strings.Contains(name, ".jsonl/") || startsAsLog(data) {
		s.logs = append(s.logs, data)
	} else if strings.HasPrefix(kind, "text/") {
		// Nothing is lost with a mail's text.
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
