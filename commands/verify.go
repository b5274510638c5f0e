package commands

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"scrip/commands/internal/screen"
	"scrip/events"
	"scrip/projection"
)

func init() {
	register(verb{usage: usage{
		name: "verify", group: auditing, args: "[FILE|FOLDER]...",
		summary: "check a log's chain, signatures, dice, rules and books",
		about: `It names the first bad line, or ends with a fingerprint that players can
compare. Many logs are checked at once, on all cores.`,
		examples: []string{"verify", "verify games/*.jsonl"},
	}, run: verify})
}

// verdict is what verify found in one log.
type verdict struct {
	Game        string     `json:"game"`
	OK          bool       `json:"ok"`
	Lines       int        `json:"lines,omitzero"`
	Fingerprint string     `json:"fingerprint,omitzero"`
	Error       *complaint `json:"error,omitzero"`
}

func audit(path string) (*projection.Log, error) {
	game, err := openLog(path)
	if err != nil {
		return nil, err
	}
	return game, game.Audit()
}

func verdictOn(path string, game *projection.Log, err error) verdict {
	if err != nil {
		return verdict{Game: path, Error: new(complaintOf(err))}
	}
	return verdict{Game: path, OK: true, Lines: len(game.Lines()), Fingerprint: game.Fingerprint()}
}

func verify(c *call) error {
	paths := expandLogs(c.args)
	if len(paths) > 1 || len(paths) == 1 && paths[0] != c.args[0] {
		return verifyMany(c, paths)
	}
	if len(paths) == 0 {
		path, err := c.path()
		if err != nil {
			return err
		}
		paths = []string{path}
	}
	game, err := audit(paths[0])
	if err != nil {
		return err
	}
	found := verdictOn(paths[0], game, nil)
	if c.json() {
		return c.out.JSON(found)
	}
	checked := "chain, dice, rules and books"
	if game.Header().Dice == events.Table {
		checked = "chain, rules and books"
	} else if game.Header().Postal {
		checked = "signatures, " + checked
	}
	c.out.Say("%s is sound: %s, with %s checked.", found.Game, count(found.Lines, "line"), checked)
	c.out.Say("Fingerprint: %s", found.Fingerprint)
	return nil
}

// expandLogs replaces each folder by its logs, and each pattern by its matches,
// which Windows shells leave to the program.
func expandLogs(args []string) (paths []string) {
	for _, arg := range args {
		var found []string
		if info, err := os.Stat(arg); err != nil {
			found, _ = filepath.Glob(arg)
		} else if info.IsDir() {
			found = logsIn(arg)
		}
		if len(found) == 0 {
			found = []string{arg}
		}
		paths = append(paths, found...)
	}
	return paths
}

func verifyMany(c *call, paths []string) error {
	verdicts := make([]verdict, len(paths))
	progress := screen.NewProgress(c.stderr, "Verifying", len(paths))
	var work errgroup.Group
	work.SetLimit(runtime.GOMAXPROCS(0))
	for i, path := range paths {
		work.Go(func() error {
			defer progress.Step()
			game, err := audit(path)
			verdicts[i] = verdictOn(path, game, err)
			return nil
		})
	}
	_ = work.Wait() // A bad log is a verdict, and stops no other.
	progress.Close()

	var bad []string
	var worst complaint
	t := screen.NewTable(screen.Left("Log"), screen.Right("Lines"), screen.Left("Fingerprint").Whole())
	for _, v := range verdicts {
		if v.OK {
			t.Row(v.Game, grouped(v.Lines), v.Fingerprint)
			continue
		}
		t.Row(v.Game, "", "BAD")
		bad = append(bad, v.Game+": "+strings.TrimPrefix(v.Error.Message, v.Game+": "))
		if v.Error.Exit > worst.Exit {
			worst = complaint{Exit: v.Error.Exit, Code: v.Error.Code}
		}
	}
	if !c.json() {
		c.out.Table(t)
	} else if err := c.out.JSON(verdicts); err != nil {
		return err
	}
	if len(bad) > 0 {
		worst.Message = fmt.Sprintf("%s\n%d of %s failed.", strings.Join(bad, "\n"), len(bad), count(len(paths), "log"))
		return &fault{worst}
	}
	return nil
}
