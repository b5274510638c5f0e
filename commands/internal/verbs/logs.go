package verbs

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves"
)

// LogsIn lists the logs in a folder. One that cannot be read has none.
func LogsIn(folder string) (names []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && name[0] != '.' && strings.HasSuffix(strings.ToLower(name), ".jsonl") {
			names = append(names, filepath.Join(folder, name))
		}
	}
	return names
}

// Path is the log to use: the one named, or the only one here.
func (c *Call) Path() (string, error) {
	if path := c.String("game"); path != "" {
		return path, nil
	}
	switch found := LogsIn("."); len(found) {
	case 0:
		return "", session.ErrNoGame
	case 1:
		return found[0], nil
	default:
		return "", words.Errorf("There are several games here: %s. Choose one with -g, or set SCRIP_GAME.",
			prose.List(found, "and")).Try("-g " + events.Quote(found[0]) + " " + c.Name)
	}
}

// NewPath is the log to create: the one named, or game.jsonl.
func (c *Call) NewPath() string { return cmp.Or(c.String("game"), "game.jsonl") }

// PathBeside is the player's own log, when other copies may lie beside it. Among
// several it is the one of the same game as theirs, if that is given.
func (c *Call) PathBeside(copies []string, theirs *projection.Log) (string, error) {
	own := slices.DeleteFunc(LogsIn("."), func(path string) bool {
		return slices.ContainsFunc(copies, func(name string) bool { return sameFile(path, name) })
	})
	if len(own) > 1 && theirs != nil && c.String("game") == "" {
		own = slices.DeleteFunc(own, func(path string) bool {
			game, err := saves.Read(path)
			return err != nil || game.ID() != theirs.ID()
		})
	}
	if len(own) == 1 && c.String("game") == "" {
		return own[0], nil
	}
	return c.Path()
}

func sameFile(a, b string) bool {
	one, errA := os.Stat(a)
	other, errB := os.Stat(b)
	return cmp.Or(errA, errB) == nil && os.SameFile(one, other)
}

// WayTo says how to reach a log that commands would not find by themselves, or is "".
func (c *Call) WayTo(path string) string {
	named := os.Getenv("SCRIP_GAME")
	if named == path || named == "" && slices.Equal(LogsIn("."), []string{filepath.Clean(path)}) {
		return ""
	}
	return "Add " + c.Out.Requote("-g "+events.Quote(path)) + " to each command, or set SCRIP_GAME to that."
}

// PointTo shows WayTo, if there is anything to say.
func (c *Call) PointTo(path string) {
	if way := c.WayTo(path); way != "" {
		c.Out.Paragraph("%s", way)
	}
}
