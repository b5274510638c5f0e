// Package screen is all that scrip shows in a terminal: sentences, tables, JSON
// and progress. Names and notes come from other people, so whatever is written
// to a Screen has its control and bidirectional characters spelled out.
package screen

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"os"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/term"

	"scrip/events"
)

// Width is the number of columns that tables and paragraphs fit.
const Width = 80

// Screen is a buffered output stream. A failed write is reported by Flush.
type Screen struct {
	out      *bufio.Writer
	stream   io.Writer
	terminal bool
	colour   bool
	// AtPrompt is set inside play, where commands are typed without "scrip".
	AtPrompt bool
	// Windows is set where commands are quoted for cmd.exe and PowerShell.
	Windows bool
	// partial is the start of a character that the next Write will finish.
	partial []byte
	// record takes the paragraphs and tables in place of out, if it is set.
	record func(Block)
}

// New makes a Screen that writes to w.
func New(w io.Writer) *Screen {
	terminal := isTerminal(w)
	return &Screen{out: bufio.NewWriter(w), stream: w, terminal: terminal, colour: terminal && wantsColour(), Windows: runtime.GOOS == "windows"}
}

// isTerminal reports whether a stream is a terminal.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// wantsColour is false without TERM, as in the Windows console, which would
// print the escape sequences.
func wantsColour() bool {
	kind := os.Getenv("TERM")
	return os.Getenv("NO_COLOR") == "" && kind != "" && kind != "dumb"
}

// Write implements io.Writer. Of the control characters, only line feeds pass.
func (s *Screen) Write(p []byte) (int, error) {
	text := string(s.partial) + string(p)
	end := len(text)
	for i := max(0, end-utf8.UTFMax); i < len(text); i++ {
		if !utf8.FullRuneInString(text[i:]) {
			end = i
			break
		}
	}
	s.partial = append(s.partial[:0], text[end:]...)
	_, err := s.out.WriteString(escape(text[:end], true))
	return len(p), err
}

// File writes the bytes of a file, such as a mail. They pass unchanged unless
// they would land on a terminal.
func (s *Screen) File(data []byte) {
	if s.terminal {
		s.Printf("%s", strings.ReplaceAll(string(data), "\r\n", "\n"))
		return
	}
	_, _ = s.out.Write(data)
}

// Printf is fmt.Printf.
func (s *Screen) Printf(format string, args ...any) { fmt.Fprintf(s, format, args...) }

// Line writes one line. A line feed in an argument cannot start a second.
func (s *Screen) Line(format string, args ...any) {
	_, _ = s.out.WriteString(Escape(fmt.Sprintf(format, args...)) + "\n")
}

// Blank writes an empty line.
func (s *Screen) Blank() { _ = s.out.WriteByte('\n') }

// Paragraph writes a paragraph. On a terminal it is wrapped; in a pipe it stays one
// line, for grep.
func (s *Screen) Paragraph(format string, args ...any) {
	text := Escape(fmt.Sprintf(format, args...))
	if s.record != nil {
		s.record(Block{Text: text})
		return
	}
	if s.terminal {
		text = Wrap(text, Width)
	}
	_, _ = s.out.WriteString(text + "\n")
}

// Heading is Paragraph, in bold where there is colour.
func (s *Screen) Heading(format string, args ...any) {
	if s.record != nil {
		s.record(Block{Text: Escape(fmt.Sprintf(format, args...)), Heading: true})
		return
	}
	if s.colour {
		_, _ = s.out.WriteString("\x1b[1m")
		defer func() { _, _ = s.out.WriteString("\x1b[0m") }()
	}
	s.Paragraph(format, args...)
}

// JSON writes a value as indented JSON.
func (s *Screen) JSON(value any) error { return s.json(value, jsontext.WithIndent("  ")) }

// JSONLine writes a value as one line of JSON.
func (s *Screen) JSONLine(value any) error { return s.json(value, jsontext.Multiline(false)) }

// JSONArray is JSON for a list that may be too long to hold.
func JSONArray[T any](s *Screen, items iter.Seq[T]) error {
	out := jsontext.NewEncoder(s, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	if err := out.WriteToken(jsontext.BeginArray); err != nil {
		return err
	}
	for item := range items {
		if err := json.MarshalEncode(out, item, json.Deterministic(true)); err != nil {
			return err
		}
	}
	return out.WriteToken(jsontext.EndArray)
}

func (s *Screen) json(value any, layout json.Options) error {
	data, err := json.Marshal(value, layout, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	_, err = s.Write(append(data, '\n'))
	return err
}

// Flush writes out what is buffered.
func (s *Screen) Flush() error { return s.out.Flush() }

// Escape makes text safe for one line of a terminal. It spells what is unsafe
// as \uXXXX, which inside a JSON string still means the same character.
func Escape(text string) string { return escape(text, false) }

func escape(text string, keepLines bool) string {
	unsafe := func(r rune) bool {
		if r < utf8.RuneSelf {
			return unicode.IsControl(r) && (r != '\n' || !keepLines)
		}
		return events.SteersTerminal(r)
	}
	if utf8.ValidString(text) && !strings.ContainsFunc(text, unsafe) {
		return text
	}
	var safe strings.Builder
	for _, r := range text {
		if unsafe(r) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}
