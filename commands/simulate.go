package commands

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/words"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves"
)

func init() {
	register(verb{usage: usage{
		name: "simulate", group: scripting, args: "[TITLE]",
		summary: "let bots play many games, and count who wins",
		about: `The bots change seats from game to game. A seed gives the same result for any
--jobs. "scrip variants" names each title's bots.`,
		examples: []string{"simulate stock-market --games 1000 --seed 1", "simulate --variant quick --players 3 --games 5 --save games"},
		flags: func() []cli.Flag {
			return append(variantFlags(), seedFlag(),
				&cli.StringFlag{Name: "games", Value: "100", Usage: "play `N` games (default: 100)"},
				&cli.StringFlag{Name: "players", Usage: "seat `N` players (default: 4)"},
				&cli.StringFlag{Name: "bots", Usage: "the `BOTS` that take the seats in turn, with commas between"},
				&cli.StringFlag{Name: "jobs", Usage: "play `N` games at once (default: one for each core)"},
				&cli.StringFlag{Name: "save", Usage: "keep each game's log in this `FOLDER`"})
		},
	}, run: simulate})
}

// positive reads a flag that counts from 1 to most, or gives otherwise if it is not set.
func (c *call) positive(flag string, otherwise, most int) (int, error) {
	if !c.IsSet(flag) {
		return otherwise, nil
	}
	n, err := number[int]("a number of "+flag, c.String(flag))
	if err == nil && (n < 1 || n > most) {
		err = words.Errorf("--%s must be from 1 to %s.", flag, prose.Grouped(most))
	}
	return n, err
}

func (c *call) simulation() (s projection.Simulation, err error) {
	order := newOrder{Context: c.Context, args: c.args}
	if s.Games, err = c.positive("games", 100, projection.MaxGames); err != nil {
		return s, err
	}
	if s.Jobs, err = c.positive("jobs", runtime.GOMAXPROCS(0), projection.MaxJobs); err != nil {
		return s, err
	}
	seats, err := c.positive("players", 0, projection.MaxGames)
	if err != nil {
		return s, err
	}
	if s.Header, err = order.sampleHeader(seats); err != nil {
		return s, err
	}
	if c.IsSet("bots") {
		for typed := range strings.SplitSeq(c.String("bots"), ",") {
			bot, err := botNamed(s.Header.Title, typed)
			if err != nil {
				return s, err
			}
			s.Bots = append(s.Bots, bot)
		}
	}
	s.Seed, err = order.seed()
	return s, err
}

func simulate(c *call) error {
	s, err := c.simulation()
	if err != nil {
		return withHint(err, "help simulate")
	}
	if c.IsSet("save") {
		if s.Save, err = saveInto(c.String("save"), s.Games); err != nil {
			return err
		}
	}
	// Games make much garbage and keep little, so collections would come every few
	// milliseconds and hold up all cores. Memory that is never touched spaces them out.
	defer runtime.KeepAlive(make([]byte, 32<<20))
	progress := screen.NewProgress(c.stderr, "Playing", s.Games)
	s.Progress = progress.Step
	results, err := projection.Simulate(c.Context.Context, s)
	if progress.Close(); err != nil {
		return err
	}
	if c.json() {
		return c.out.JSON(results)
	}
	c.out.Heading("%s, %d players, seed %d: %s, %s finished, %s.", titleLabel(s.Header.Title), len(s.Header.Players), s.Seed,
		prose.Count(results.Games, "game"), prose.Grouped(results.Finished), prose.Count(int(results.Moves), "move"))
	for _, t := range []*screen.Table{winsTable("Bot", results.Bots), winsTable("Seat", results.Seats), lengthsTable(results.Lengths)} {
		c.table(t)
	}
	c.out.Say("The median game has %s.", prose.Count(results.Median, "move"))
	return nil
}

// saveInto refuses a folder with logs in it, before any game is played.
func saveInto(folder string, games int) (func(int, *projection.Log) error, error) {
	if len(logsIn(folder)) > 0 {
		return nil, words.Errorf("%s holds logs already, and scrip never overwrites one. Name another folder.", folder)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, systemError(err)
	}
	digits := len(fmt.Sprint(games))
	return func(n int, game *projection.Log) error {
		return saves.WriteScratch(filepath.Join(folder, fmt.Sprintf("game-%0*d.jsonl", digits, n)), game)
	}, nil
}

func winsTable(of string, rows []projection.Wins) *screen.Table {
	t := screen.NewTable(screen.Left(of), screen.Right("Played"), screen.Right("Wins"), screen.Right("Rate"), screen.Right("95% interval"))
	for _, w := range rows {
		t.Row(w.Name, prose.Grouped(w.Played), fmt.Sprintf("%.1f", w.Wins), fmt.Sprintf("%.1f%%", 100*w.Rate), fmt.Sprintf("%.1f%% to %.1f%%", 100*w.Low, 100*w.High))
	}
	return t
}

func lengthsTable(buckets []projection.Bucket) *screen.Table {
	const longestBar = 40
	t := screen.NewTable(screen.Right("Moves"), screen.Right("Games"), screen.Left(""))
	if len(buckets) == 0 {
		return t
	}
	most := max(1, slices.MaxFunc(buckets, func(a, b projection.Bucket) int { return a.Games - b.Games }).Games)
	for _, b := range buckets {
		t.Row(prose.Grouped(b.From)+" to "+prose.Grouped(b.To), prose.Grouped(b.Games), strings.Repeat("#", (b.Games*longestBar+most-1)/most))
	}
	return t
}
