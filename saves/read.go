package saves

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"scrip/events"
	"scrip/events/textfile"
	"scrip/projection"
)

// maxLogBytes is the size of the largest log, some 200,000 lines.
const maxLogBytes = 64 << 20

// Read opens a log and checks all that the log itself can show. Home.Open also
// checks it against what this machine has seen of the game.
func Read(path string) (*projection.Log, error) { return Machine{Store: Disk{}}.Read(path) }

// Read opens a log and checks all that the log itself can show, but for the
// signatures of lines that this machine has already accepted. Open also checks it
// against what this machine has seen of the game.
func (m Machine) Read(path string) (*projection.Log, error) {
	lines, err := m.readLines(path)
	checked, _ := m.acceptedLines(lines)
	log, err := fold(lines, err, checked)
	return log, inFile(path, err)
}

// Parse is Read for a log that is not in a file of its own.
func Parse(r io.Reader) (*projection.Log, error) { return Machine{}.Parse(r) }

// Parse is Read for a log that is not in a file of its own. Nor does it check the
// signatures of the lines with which one of the copies at hand starts too, so that
// the mails of a game do not each cost as much as the whole. A copy may be nil.
func (m Machine) Parse(r io.Reader, atHand ...*projection.Log) (*projection.Log, error) {
	lines, err := parseLines(r)
	checked, _ := m.acceptedLines(lines)
	for _, log := range atHand {
		if log != nil {
			checked = max(checked, sharedStart(lines, log.Lines()))
		}
	}
	return fold(lines, err, checked)
}

// sharedStart counts the lines with which two copies both start, signatures and all.
func sharedStart(a, b []*events.Line) (same events.Seq) {
	var x, y []byte
	for i := range min(len(a), len(b)) {
		if x, y = a[i].Append(x[:0]), b[i].Append(y[:0]); !bytes.Equal(x, y) {
			break
		}
		same++
	}
	return same
}

// fold prefers a fault in the lines that were read to the one that stopped the
// reading, so that the first bad line is named.
func fold(lines []*events.Line, stopped error, checked events.Seq) (*projection.Log, error) {
	if damage, ok := errors.AsType[*events.Damage](stopped); stopped != nil && (!ok || damage.Line <= 1) {
		return nil, stopped
	}
	log, err := projection.FoldChecked(lines, checked)
	if err == nil && stopped != nil {
		return nil, stopped
	}
	return log, err
}

// readLines returns the lines before a damaged one, along with the error.
func (m Machine) readLines(path string) ([]*events.Line, error) {
	file, err := m.openLog(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return parseLines(file)
}

func (m Machine) openLog(path string) (io.ReadCloser, error) {
	file, err := m.Store.Open(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, noLog()
	case err != nil && !errors.Is(err, events.ErrBadLog):
		return nil, failure{err}
	}
	return file, err
}

func parseLines(r io.Reader) (lines []*events.Line, err error) {
	limited := &io.LimitedReader{R: r, N: maxLogBytes + 1}
	scanner := bufio.NewScanner(textfile.Decoded(bufio.NewReaderSize(limited, 32<<10)))
	scanner.Buffer(nil, events.MaxLineBytes+len("\r\n"))
	scanner.Split(scanLines)
	var reader events.Reader
	for scanner.Scan() && limited.N > 0 {
		text := bytes.TrimSpace(scanner.Bytes())
		if len(text) == 0 {
			continue
		}
		line, err := reader.Decode(text)
		if err != nil {
			return lines, diagnose(err, events.Seq(len(lines)+1), bytes.Clone(text), scanner)
		}
		lines = append(lines, line)
	}
	switch err := scanner.Err(); {
	case limited.N == 0:
		return nil, tooLarge()
	case errors.Is(err, bufio.ErrTooLong):
		return lines, &events.Damage{Kind: events.Oversized, Line: events.Seq(len(lines) + 1),
			Reason: fmt.Sprintf("it is longer than the limit of %d bytes for a line", events.MaxLineBytes)}
	case err != nil:
		return nil, failed("cannot read the log: %w", err)
	}
	return lines, nil
}

// scanLines is bufio.ScanLines, but a CR alone also ends a line.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	advance, line, err = bufio.ScanLines(data, atEOF)
	searched := line
	if advance == 0 {
		searched = data
	}
	if end := bytes.IndexByte(searched, '\r'); end >= 0 {
		return end + 1, data[:end], nil
	}
	return advance, line, err
}

// diagnose numbers a line that could not be decoded, and tells a torn tail, which
// Repair can remove, from a line broken in the middle of the file.
func diagnose(err error, seq events.Seq, text []byte, rest *bufio.Scanner) error {
	damage, ok := errors.AsType[*events.Damage](err)
	if !ok {
		return err
	}
	damage.Line = seq
	if bytes.HasPrefix(text, []byte("<<<<<<<")) {
		damage.Reason = `git has marked a conflict here; put back either side, and take in the other with "scrip receive"`
	}
	if seq == 1 && text[0] != '{' && text[0] != '<' {
		damage.Reason = `it does not start with {, so this is no log; take in a saved mail with "scrip receive"`
	}
	if !isTorn(text) {
		return damage
	}
	damage.Kind, damage.Reason = events.Torn, `the log is cut off in the middle of this line; get a whole copy, or drop the torn line with "scrip repair"`
	for rest.Scan() {
		if len(bytes.TrimSpace(rest.Bytes())) > 0 {
			damage.Kind, damage.Reason = events.Malformed, "it breaks off before its end; a mail program or an editor may have wrapped it"
			break
		}
	}
	return damage
}

// isTorn reports whether text is only the start of a line. A cut may leave half
// a character after it, and a crash may leave zeros.
func isTorn(text []byte) bool {
	text = bytes.TrimRight(text, "\x00\uFFFD")
	if len(text) == 0 {
		return true
	}
	_, err := events.Decode(text)
	damage, ok := errors.AsType[*events.Damage](err)
	return ok && damage.Kind == events.Torn
}

func noLog() error { return &events.Damage{Kind: events.Missing, Reason: "there is no such log"} }

func tooLarge() error {
	return &events.Damage{Kind: events.Oversized, Reason: fmt.Sprintf("it is larger than the limit of %d MiB for a log", maxLogBytes>>20)}
}
