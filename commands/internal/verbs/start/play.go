package start

import (
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
)

var playVerb = &verbs.Verb{Usage: words.Usage{
	Name: "play", Group: words.Starting,
	Summary: "play at a prompt, round one keyboard or against bots",
	About: `The prompt takes every command without "scrip" in front, and "Bob: job diver"
for a move out of turn. Tab completes a word from the legal moves, and the arrow
keys bring back earlier lines. Each move is saved at once. Leave with quit or Ctrl-D, and
come back whenever you like. Against bots, undo takes back your own last move and
theirs after it. "scrip variants" names the bots.`,
	Examples: []string{"play", "play --bot Bob --bot Cy=random"},
	Flags:    []words.Flag{botFlag, verbs.SeedFlag},
}, Run: play}

var botFlag = words.Flag{Name: "bot", Commas: true, Kind: words.List, Aliases: []string{"bots"}, About: "let a bot take a seat: `PLAYER[=BOT]` (repeatable)"}

// prompt is a game being played at the prompt.
type prompt struct {
	*verbs.Call
	game *session.Session
	bots *session.Bots
}

func play(c *verbs.Call) error {
	if c.Out.AtPrompt {
		return words.Errorf("This is the prompt already.").Try("moves")
	}
	s, err := c.Game()
	if err != nil {
		return err
	}
	game, err := s.Open()
	if err != nil {
		return err
	}
	seed, err := verbs.Seed(c)
	if err != nil {
		return err
	}
	bots, err := session.NewBots(game, c.StringSlice("bot"), session.SeedOr(seed))
	if err != nil {
		return words.WithHint(err, "help play")
	}
	c.Out.AtPrompt, c.Errs.AtPrompt, c.Bots = true, true, bots.Styles
	if warning := bots.Blindness(game); warning != "" {
		c.Errs.Paragraph("Warning: %s", warning)
		_ = c.Errs.Flush() // The game can be played even if nobody hears of it.
	}
	if !c.JSON() {
		c.Out.Paragraph("Type a move, or status, moves, help or quit. Each move is saved in %s.", s.Name)
		c.Out.Blank()
		c.ShowNext(game)
	}
	return (&prompt{c, s, bots}).loop(screen.NewPrompt(c.In, c.Out))
}

func (p *prompt) loop(keyboard *screen.Prompt) error {
	for {
		game, err := p.letBotsMove()
		if err != nil {
			return err
		}
		status := game.Status()
		if status.Over && len(p.Bots) == len(status.Players) {
			return nil
		}
		if !p.JSON() {
			p.Out.Blank()
		}
		keyboard.CompleteWith(func(before string) []string { return p.candidates(game, before) })
		text, err := keyboard.Read(cmp.Or(string(status.Mover), "game over") + "> ")
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return words.Errorf("The input cannot be read: %v.", err)
		}
		as, line, err := moves.SplitLine(text, game.Header().Players, p.Verbs.Names())
		if len(line) > 0 && slices.Contains([]string{"quit", "exit", "q"}, strings.ToLower(line[0])) {
			return nil
		} else if len(line) > 0 {
			err = p.run(game, as, line)
		}
		if err != nil && p.cannotGoOn(line, err) {
			return err
		} else if err != nil {
			p.ShowProblem(session.ProblemOf(err), p.JSON())
		}
		_, _ = p.Out.Flush(), p.Errs.Flush() // A failure sticks, and ends the next Read.
	}
}

// run runs a typed line as a command on the prompt's log.
func (p *prompt) run(game *projection.Log, as string, line []string) error {
	switch name := strings.ToLower(line[0]); {
	case name == "?":
		line = []string{"moves"}
	case name == "undo" && len(line) == 1:
		line = p.bots.UndoLine(game)
	case !moves.Exists(name):
		expandHome(line)
	}
	flags := []string{"--game=" + p.game.Name}
	if as = cmp.Or(as, p.String("as")); as != "" {
		flags = append(flags, "--as="+as)
	}
	if p.JSON() {
		flags = append(flags, "--json")
	}
	return p.Dispatch(p.Console, append(flags, line...))
}

// candidates lists the words that may follow the start of a line.
func (p *prompt) candidates(game *projection.Log, before string) (found []string) {
	_, line, _ := moves.SplitLine(before, game.Header().Players, p.Verbs.Names()) // What cannot be read has no words yet.
	if len(line) == 0 {
		return append(p.Verbs.Complete(game, nil, nil), "quit")
	}
	if v := p.Verbs.Named(line[0]); v != nil {
		for _, word := range p.Verbs.Complete(game, v, line[1:]) {
			if strings.ContainsAny(word, ` "'\#`) {
				word = events.Quote(word)
			}
			found = append(found, word)
		}
	}
	return found
}

// cannotGoOn reports whether an error ends the prompt: a move could not be saved, or
// the log no longer opens. Trouble with any other file does not.
func (p *prompt) cannotGoOn(line []string, err error) bool {
	if session.ProblemOf(err).Exit < session.ExitBadLog {
		return false
	}
	_, err = p.game.Open()
	return err != nil || moves.Exists(strings.ToLower(line[0]))
}

// expandHome replaces the ~ that starts a path, as a shell would.
func expandHome(line []string) {
	home, err := os.UserHomeDir()
	for i, word := range line {
		flag, path := "", word
		if name, value, found := strings.Cut(word, "="); found && words.IsFlag(word) {
			flag, path = name+"=", value
		}
		if rest, found := strings.CutPrefix(path, "~"); found && err == nil && (rest == "" || os.IsPathSeparator(rest[0])) {
			line[i] = flag + home + rest
		}
	}
}

// letBotsMove plays until a person is next, and returns the game as it then is.
func (p *prompt) letBotsMove() (*projection.Log, error) {
	played, err := p.game.LetBotsMove(p.bots)
	if err != nil || len(played.Entries) == 0 {
		return played.Game, err
	}
	for _, entry := range played.Entries {
		if !p.JSON() {
			tables.Narrate(p.Out, entry)
		} else if err := p.Out.JSON(session.Narrate(entry)); err != nil {
			return nil, err
		}
	}
	if !p.JSON() {
		p.Out.Blank()
		status := played.Game.Status()
		tables.FinalScores(p.Out, status)
		p.ShowNextOf(played.Game, status)
	}
	return played.Game, nil
}
