package audit

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events/prose"
	"scrip/projection"
)

var verifyVerb = &verbs.Verb{Usage: words.Usage{
	Name: "verify", Group: words.Auditing, Syntax: "[FILE|FOLDER]...",
	Summary: "check a log's chain, signatures, dice, rules and books",
	About: `It names the first bad line, or ends with a fingerprint that players can
compare. Many logs are checked at once, on all cores.`,
	Examples: []string{"verify", "verify games/*.jsonl", "verify --dice", "verify --set win_target=50000"},
	Flags: []words.Flag{
		{Name: "dice", Kind: words.Switch, About: "show how each throw was derived, and the spread of throws"},
		{Name: "set", Kind: words.List,
			About: "name the first line at which the ruling `KEY=VALUE` would matter (repeatable)"},
	},
}, At: true, Run: verify}

func audit(c *verbs.Call, path string) (*projection.Log, error) {
	game, err := c.Session(path).Open()
	if err != nil {
		return nil, err
	}
	if err := game.CheckSignatures(); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return game, game.Audit()
}

func verify(c *verbs.Call) error {
	paths := expandLogs(c.Args)
	deeper := c.Bool("dice") || c.IsSet("set") || c.IsSet("at")
	if len(paths) > 1 && deeper {
		return words.Errorf("--at, --dice and --set look into one log at a time.").Try("help verify")
	}
	if len(paths) > 1 || len(paths) == 1 && paths[0] != c.Args[0] && !deeper {
		return verifyMany(c, paths)
	}
	if len(paths) == 0 {
		path, err := c.Path()
		if err != nil {
			return err
		}
		paths = []string{path}
	}
	game, err := audit(c, paths[0])
	if err == nil {
		game, err = c.UpTo(game)
	}
	if err != nil {
		return err
	}
	found := session.VerdictOn(paths[0], game, nil)
	if c.Bool("dice") {
		found.Dice = session.DiceOf(game)
	}
	if c.IsSet("set") {
		if found.Ruling, err = session.RulingOf(game, c.StringSlice("set")); err != nil {
			return err
		}
	}
	if c.JSON() {
		return c.Out.JSON(found)
	}
	tables.Verdict(c.Out, game, found)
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
			found = verbs.LogsIn(arg)
		}
		if len(found) == 0 {
			found = []string{arg}
		}
		paths = append(paths, found...)
	}
	return paths
}

func verifyMany(c *verbs.Call, paths []string) error {
	verdicts := make([]session.Verdict, len(paths))
	progress := screen.NewProgress(c.Stderr, "Verifying", len(paths))
	var work errgroup.Group
	work.SetLimit(runtime.GOMAXPROCS(0))
	for i, path := range paths {
		work.Go(func() error {
			defer progress.Step()
			game, err := audit(c, path)
			verdicts[i] = session.VerdictOn(path, game, err)
			return nil
		})
	}
	_ = work.Wait() // A bad log is a verdict, and stops no other.
	progress.Close()

	var bad []string
	var worst session.Problem
	t := screen.NewTable(screen.Left("Log"), screen.Right("Lines"), screen.Left("Fingerprint").Whole())
	for _, v := range verdicts {
		for _, warning := range v.Warnings {
			c.Errs.Paragraph("Warning: %s: %s", v.Game, warning)
		}
		if v.OK {
			t.Row(v.Game, prose.Grouped(v.Lines), v.Fingerprint)
			continue
		}
		t.Row(v.Game, "", "BAD")
		bad = append(bad, v.Game+": "+strings.TrimPrefix(v.Error.Message, v.Game+": "))
		if v.Error.Exit > worst.Exit {
			worst = session.Problem{Exit: v.Error.Exit, Code: v.Error.Code}
		}
	}
	if !c.JSON() {
		c.Out.Table(t)
	} else if err := c.Out.JSON(verdicts); err != nil {
		return err
	}
	if len(bad) > 0 {
		worst.Message = fmt.Sprintf("%s\n%d of %s failed.", strings.Join(bad, "\n"), len(bad), prose.Count(len(paths), "log"))
		return &worst
	}
	return nil
}
