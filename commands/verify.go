package commands

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/urfave/cli/v2"
	"golang.org/x/sync/errgroup"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
)

func init() {
	register(verb{usage: usage{
		name: "verify", group: auditing, args: "[FILE|FOLDER]...",
		summary: "check a log's chain, signatures, dice, rules and books",
		about: `It names the first bad line, or ends with a fingerprint that players can
compare. Many logs are checked at once, on all cores.`,
		examples: []string{"verify", "verify games/*.jsonl", "verify --dice", "verify --set win_target=50000"},
		flags: func() []cli.Flag {
			return []cli.Flag{
				&cli.BoolFlag{Name: "dice", Usage: "show how each throw was derived, and the spread of throws"},
				&cli.GenericFlag{Name: "set", Value: new(words.Repeated),
					Usage: "name the first line at which the ruling `KEY=VALUE` would matter (repeatable)"},
			}
		},
	}, at: true, run: verify})
}

// verdict is what verify found in one log.
type verdict struct {
	Game        string        `json:"game"`
	OK          bool          `json:"ok"`
	Lines       int           `json:"lines,omitzero"`
	Fingerprint string        `json:"fingerprint,omitzero"`
	Error       *complaint    `json:"error,omitzero"`
	Warnings    []string      `json:"warnings,omitempty"`
	Dice        *diceReport   `json:"dice,omitzero"`
	Ruling      *rulingReport `json:"ruling,omitzero"`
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
	return verdict{Game: path, OK: true, Lines: len(game.Lines()), Fingerprint: game.Fingerprint(), Warnings: game.Postal().Warnings}
}

func verify(c *call) error {
	paths := expandLogs(c.args)
	deeper := c.Bool("dice") || c.IsSet("set") || c.IsSet("at")
	if len(paths) > 1 && deeper {
		return words.Errorf("--at, --dice and --set look into one log at a time.").Try("help verify")
	}
	if len(paths) > 1 || len(paths) == 1 && paths[0] != c.args[0] && !deeper {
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
	if err == nil {
		game, err = c.upTo(game)
	}
	if err != nil {
		return err
	}
	found := verdictOn(paths[0], game, nil)
	if c.Bool("dice") {
		found.Dice = diceOf(game)
	}
	if c.IsSet("set") {
		if found.Ruling, err = rulingOf(game, words.Repeats(c.Context, "set")); err != nil {
			return err
		}
	}
	if c.json() {
		return c.out.JSON(found)
	}
	c.tellVerdict(game, found)
	return nil
}

func (c *call) tellVerdict(game *projection.Log, found verdict) {
	if found.Dice != nil {
		c.tellDice(game, found.Dice)
	}
	if found.Ruling != nil {
		c.tellRuling(found.Ruling)
	}
	tellWarnings(c.out, game)
	checked := "chain, dice, rules and books"
	if game.Header().Dice == events.Table {
		checked = "chain, rules and books"
	} else if game.Header().Postal {
		checked = "signatures, " + checked
	}
	c.out.Say("%s is sound: %s, with %s checked.", found.Game, prose.Count(found.Lines, "line"), checked)
	c.out.Say("Fingerprint: %s", found.Fingerprint)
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
		for _, warning := range v.Warnings {
			c.errs.Say("Warning: %s: %s", v.Game, warning)
		}
		if v.OK {
			t.Row(v.Game, prose.Grouped(v.Lines), v.Fingerprint)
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
		worst.Message = fmt.Sprintf("%s\n%d of %s failed.", strings.Join(bad, "\n"), len(bad), prose.Count(len(paths), "log"))
		return &fault{worst}
	}
	return nil
}
