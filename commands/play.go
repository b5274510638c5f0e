package commands

import (
	"cmp"
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
)

func init() {
	register(verb{usage: usage{
		name: "play", group: starting,
		summary: "play at a prompt, round one keyboard or against bots",
		about: `The prompt takes every command without "scrip" in front, and "Bob: job diver"
for a move out of turn. Each move is saved at once. Leave with quit or Ctrl-D, and
come back whenever you like. Against bots, undo takes back your own last move and
theirs after it. "scrip variants" names the bots.`,
		examples: []string{"play", "play --bot Bob --bot Cy=random"},
		flags: func() []cli.Flag {
			return []cli.Flag{
				&cli.StringSliceFlag{Name: "bot", Aliases: []string{"bots"}, Usage: "let a bot take a seat: `PLAYER[=BOT]` (repeatable)"},
				seedFlag(),
			}
		},
	}, run: play})
}

// session is a game being played at the prompt. It keeps no position of its
// own, so it sees what other programs add to the log.
type session struct {
	*call
	file   string
	chance *rand.Rand
}

func play(c *call) error {
	if c.prompting {
		return words.Errorf("This is the prompt already.").Try("moves")
	}
	game, err := c.open()
	if err != nil {
		return err
	}
	s := &session{call: c}
	if err := s.seat(game); err != nil {
		return err
	}
	c.prompting = true
	if !c.json() {
		c.out.Say("Type a move, or status, moves, help or quit. Each move is saved in %s.", s.file)
		c.out.Blank()
		c.whatNext(game)
	}
	return s.loop(screen.NewPrompt(c.in, c.out))
}

func (s *session) seat(game *projection.Log) (err error) {
	if s.file, err = s.path(); err != nil {
		return err
	}
	seed, err := newOrder{Context: s.Context}.seed()
	if err != nil {
		return err
	}
	s.chance, s.bots = rand.New(rand.NewPCG(uint64(seed), 0)), map[events.Player]string{}
	for _, list := range s.StringSlice("bot") {
		for seat := range strings.SplitSeq(list, ",") {
			typed, style, _ := strings.Cut(seat, "=")
			name, err := words.Match("player", typed, game.Header().Players)
			if err != nil {
				return withHint(err, "help play")
			}
			if s.bots[name], err = botNamed(game.Header().Title, style); err != nil {
				return withHint(err, "help play")
			}
		}
	}
	if len(s.bots) > 0 && game.Header().Postal {
		return words.Errorf("Bots cannot sign for a player of a postal game. Try them on a copy.").Try("fork")
	}
	return nil
}

// botNamed finds one of a title's bots, and for "" its default one.
func botNamed(title events.Title, typed string) (string, error) {
	styles := projection.BotNames(title)
	if typed == "" && len(styles) > 0 {
		return styles[0], nil
	}
	style, err := words.Match("bot", typed, styles)
	return style, withHint(err, "variants")
}

func (s *session) loop(prompt *screen.Prompt) error {
	for {
		game, err := s.letBotsMove()
		if err != nil {
			return err
		}
		status := game.Status()
		if status.Over && len(s.bots) == len(status.Players) {
			return nil
		}
		if !s.json() {
			s.out.Blank()
		}
		text, err := prompt.Read(cmp.Or(string(status.Mover), "game over") + "> ")
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return words.Errorf("The input cannot be read: %v.", err)
		}
		quit, err := s.obey(game, text)
		if quit || err != nil && complaintOf(err).Exit >= exitBadLog {
			return err
		}
		s.finish(err, s.json())
	}
}

// obey runs a typed line as a command on the session's log.
func (s *session) obey(game *projection.Log, text string) (quit bool, err error) {
	as, line, err := splitLine(text, game.Header().Players)
	if err != nil || len(line) == 0 {
		return false, err
	}
	switch name := strings.ToLower(line[0]); {
	case name == "quit" || name == "exit" || name == "q":
		return true, nil
	case name == "?":
		line = []string{"moves"}
	case name == "undo" && len(line) == 1 && len(s.bots) > 0:
		line = append(line, s.lastHumanLine(game)...)
	}
	flags := []string{"--game=" + s.file}
	if as = cmp.Or(as, s.String("as")); as != "" {
		flags = append(flags, "--as="+as)
	}
	if s.json() {
		flags = append(flags, "--json")
	}
	return false, s.dispatch(append(flags, line...))
}

// lastHumanLine is the argument of an undo that the bots cannot at once redo.
func (s *session) lastHumanLine(game *projection.Log) (args []string) {
	for entry := range game.Walk() {
		if line := entry.Line; entry.State == projection.Effective && line.Seq > 1 && s.bots[line.By] == "" && !events.IsAside(line.Event) {
			args = []string{prose.Grouped(line.Seq)}
		}
	}
	return args
}

func (s *session) botIsNext(game *projection.Log) bool {
	return game.Next() != events.NoSeat && s.bots[game.Header().Players[game.Next()]] != ""
}

// letBotsMove plays until a person is next, and returns the game as it then is.
func (s *session) letBotsMove() (*projection.Log, error) {
	// Far more than a game takes, but bots may be left in one that has no end.
	const most = 20_000
	game, err := openLog(s.file)
	if err != nil || !s.botIsNext(game) {
		return game, err
	}
	var played []projection.Entry
	game, err = s.update(func(game *projection.Log, at time.Time) error {
		for s.botIsNext(game) {
			if len(played) == most {
				return words.Errorf("The bots made %s and did not end the game, so none is kept. Give the game a target or a limit.",
					prose.Count(most, "move")).Try("rules")
			}
			entry, err := s.botMove(game, at)
			if err != nil {
				return err
			}
			played = append(played, entry)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return game, s.tellBots(game, played)
}

func (s *session) botMove(game *projection.Log, at time.Time) (projection.Entry, error) {
	by := game.Header().Players[game.Next()]
	event, err := game.BotMove(s.bots[by], s.chance)
	if err != nil {
		return projection.Entry{}, err
	}
	if roll, rolls := event.(*events.Roll); rolls && game.Header().Dice == events.Table {
		thrown := *roll
		thrown.Outcome = game.Draw().Seeded(events.Seed(s.chance.Int64()), 1)
		event = &thrown
	}
	return s.say(game, at, by, event)
}

func (s *session) tellBots(game *projection.Log, played []projection.Entry) error {
	for _, entry := range played {
		if !s.json() {
			narrate(s.out, entry)
		} else if err := s.out.JSON(toldOf(entry)); err != nil {
			return err
		}
	}
	if !s.json() {
		s.out.Blank()
		s.finalScores(game.Status())
		s.whatNext(game)
	}
	return nil
}
