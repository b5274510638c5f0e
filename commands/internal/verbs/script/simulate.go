package script

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves"
)

var simulateVerb = &verbs.Verb{Usage: words.Usage{
	Name: "simulate", Group: words.Scripting, Syntax: "[TITLE]",
	Summary: "let bots play many games, and count who wins",
	About: `The bots change seats from game to game. A seed gives the same result for any
--jobs. "scrip variants" names each title's bots.`,
	Examples: []string{"simulate stock-market --games 1000 --seed 1", "simulate --variant quick --players 3 --games 5 --save games"},
	Flags: append(slices.Clip(verbs.VariantFlags), verbs.SeedFlag,
		words.Flag{Name: "games", About: "play `N` games (default: 100)"},
		words.Flag{Name: "players", About: "seat `N` players (default: 4)"},
		words.Flag{Name: "bots", Commas: true, About: "the `BOTS` that take the seats in turn, with commas between"},
		words.Flag{Name: "jobs", About: "play `N` games at once (default: one for each core)"},
		words.Flag{Name: "save", About: "keep each game's log in this `FOLDER`"}),
}, Run: simulate}

// positive reads a flag that counts from 1 to most, or gives otherwise if it is not set.
func positive(c *verbs.Call, flag string, otherwise, most int) (int, error) {
	if !c.IsSet(flag) {
		return otherwise, nil
	}
	n, err := words.Number[int]("a number of "+flag, c.String(flag))
	if err == nil && (n < 1 || n > most) {
		err = words.Errorf("--%s must be from 1 to %s.", flag, prose.Grouped(most))
	}
	return n, err
}

func simulation(c *verbs.Call) (s projection.Simulation, err error) {
	if s.Games, err = positive(c, "games", 100, projection.MaxGames); err != nil {
		return s, err
	}
	if s.Jobs, err = positive(c, "jobs", runtime.GOMAXPROCS(0), projection.MaxJobs); err != nil {
		return s, err
	}
	seats, err := positive(c, "players", 0, projection.MaxGames)
	if err != nil {
		return s, err
	}
	request, err := verbs.Request(c, c.Args, "", nil)
	if err != nil {
		return s, err
	}
	if s.Header, err = session.SampleHeader(request, seats); err != nil {
		return s, err
	}
	if c.IsSet("bots") {
		for typed := range strings.SplitSeq(c.String("bots"), ",") {
			bot, err := session.BotNamed(s.Header.Title, typed)
			if err != nil {
				return s, err
			}
			s.Bots = append(s.Bots, bot)
		}
	}
	seed, err := verbs.Seed(c)
	s.Seed = session.SeedOr(seed)
	return s, err
}

func simulate(c *verbs.Call) error {
	s, err := simulation(c)
	if err != nil {
		return words.WithHint(err, "help simulate")
	}
	if c.IsSet("save") {
		if s.Save, err = saveInto(c.String("save"), s.Games); err != nil {
			return err
		}
	}
	// Games make much garbage and keep little, so collections would come every few
	// milliseconds and hold up all cores. Memory that is never touched spaces them out.
	defer runtime.KeepAlive(make([]byte, 32<<20))
	progress := screen.NewProgress(c.Stderr, "Playing", s.Games)
	s.Progress = progress.Step
	results, err := projection.Simulate(c.Context.Context, s)
	if progress.Close(); err != nil {
		return err
	}
	if c.JSON() {
		return c.Out.JSON(results)
	}
	tables.Simulation(c.Out, s, results)
	return nil
}

// saveInto refuses a folder with logs in it, before any game is played.
func saveInto(folder string, games int) (func(int, *projection.Log) error, error) {
	if len(verbs.LogsIn(folder)) > 0 {
		return nil, words.Errorf("%s holds logs already, and scrip never overwrites one. Name another folder.", folder)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, session.SystemError(err)
	}
	digits := len(fmt.Sprint(games))
	return func(n int, game *projection.Log) error {
		return saves.WriteScratch(filepath.Join(folder, fmt.Sprintf("game-%0*d.jsonl", digits, n)), game)
	}, nil
}
