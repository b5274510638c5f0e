package verbs

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/textfile"
	"scrip/saves"
)

// OutputFlag is -o, with its line of help.
func OutputFlag(about string) words.Flag {
	return words.Flag{Name: "output", Aliases: []string{"o"}, About: about}
}

// WriteOutput writes the file that -o names; "-" is stdout. So that a slip of the
// hand cannot cost a log or a key, it replaces only a file that has one of the
// extensions given, and is no log.
func (c *Call) WriteOutput(file string, data []byte, extensions ...string) error {
	return c.StreamOutput(file, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}, extensions...)
}

// StreamOutput is WriteOutput for a file that is too large to hold twice.
func (c *Call) StreamOutput(file string, fill func(io.Writer) error, extensions ...string) error {
	if file == "-" {
		return fill(asFile{c.Out})
	}
	extension := strings.ToLower(filepath.Ext(file))
	old, err := os.Stat(file)
	if taken := err == nil && old.Size() > 0; extension == ".jsonl" || taken && (!slices.Contains(extensions, extension) || holdsLog(file)) {
		return words.Errorf("That would overwrite %s, or pass for a log. Give it a new name that ends in %s.", file, extensions[0]).
			Try("help " + c.Name)
	}
	var disk saves.Disk
	linked := disk.HardLinked(file)
	if err := disk.Export(file, fill); err != nil {
		return session.SystemError(err)
	}
	if linked && !disk.HardLinked(file) {
		c.Errs.Paragraph("Warning: %s was a hard link. Its other name still has the old content.", file)
	}
	return nil
}

// asFile writes to a screen as to a file. A failure shows when the screen is flushed.
type asFile struct{ *screen.Screen }

func (f asFile) Write(data []byte) (int, error) {
	f.File(data)
	return len(data), nil
}

// holdsLog reports whether a file begins as a log does, whatever it is called.
func holdsLog(file string) bool {
	old, err := os.Open(file)
	if err != nil {
		return false
	}
	defer old.Close()
	start, _ := textfile.Head(old, events.MaxLineBytes)
	return bytes.HasPrefix(bytes.TrimSpace(start), []byte("{")) && bytes.Contains(start, []byte(`"nonce"`))
}
