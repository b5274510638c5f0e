package commands

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/textfile"
)

func outputFlag(about string) cli.Flag {
	return &cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: about}
}

// writeOutput writes the file that -o names; "-" is stdout. So that a slip of the
// hand cannot cost a log or a key, it replaces only a file that has one of the
// extensions given, and is no log.
func (c *call) writeOutput(file string, data []byte, extensions ...string) error {
	if file == "-" {
		c.out.File(data)
		return nil
	}
	extension := strings.ToLower(filepath.Ext(file))
	old, err := os.Stat(file)
	if taken := err == nil && old.Size() > 0; extension == ".jsonl" || taken && (!slices.Contains(extensions, extension) || holdsLog(file)) {
		return words.Errorf("That would overwrite %s, or pass for a log. Give it a new name that ends in %s.", file, extensions[0]).
			Try("help " + c.name)
	}
	if err := os.WriteFile(file, data, 0o666); err != nil {
		return systemError(err)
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
