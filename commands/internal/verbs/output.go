package verbs

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/textfile"
)

// OutputFlag is -o, with its line of help.
func OutputFlag(about string) words.Flag {
	return words.Flag{Name: "output", Aliases: []string{"o"}, About: about}
}

// WriteOutput writes the file that -o names; "-" is stdout. So that a slip of the
// hand cannot cost a log or a key, it replaces only a file that has one of the
// extensions given, and is no log.
func (c *Call) WriteOutput(file string, data []byte, extensions ...string) error {
	if file == "-" {
		c.Out.File(data)
		return nil
	}
	extension := strings.ToLower(filepath.Ext(file))
	old, err := os.Stat(file)
	if taken := err == nil && old.Size() > 0; extension == ".jsonl" || taken && (!slices.Contains(extensions, extension) || holdsLog(file)) {
		return words.Errorf("That would overwrite %s, or pass for a log. Give it a new name that ends in %s.", file, extensions[0]).
			Try("help " + c.Name)
	}
	if err := os.WriteFile(file, data, 0o666); err != nil {
		return session.SystemError(err)
	}
	return nil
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
