package calls

import (
	"slices"
	"strings"
	"time"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
)

// play makes a move, and the bots' moves after it. All are saved before any is shown.
func (d *Desk) play(r Request) (Answer, error) {
	t, err := d.open(r.Game)
	if err != nil {
		return Answer{}, err
	}
	if d.isPrivateOrder(t, r) {
		return d.givePrivateOrder(t, r)
	}
	if r.Trial != nil {
		return d.playInTrial(t, r)
	}
	return d.update(t, r, func(game *projection.Log, at time.Time) error {
		by, event, err := parse(game, r)
		if err == nil {
			_, err = d.Device.Against(t.botSeats()).Apply(game, at, by, event)
		}
		return err
	})
}

// update adds to a log under its lock, unless the game has moved on since the page saw it.
func (d *Desk) update(t *table, r Request, change func(game *projection.Log, at time.Time) error) (Answer, error) {
	before := 0
	game, err := t.Update(func(game *projection.Log, at time.Time) error {
		if before = len(game.Lines()); isStale(game, r) {
			return errStale
		}
		if err := d.maySign(game); err != nil {
			return err
		}
		err := change(game, at)
		if err == nil && t.bots != nil {
			_, err = t.bots.Play(game, at)
		}
		return err
	})
	if err != nil {
		return Answer{}, err
	}
	t.saved(game)
	return d.sceneOf(t).told(linesAfter(game, before)), nil
}

// isStale reports whether a call was made on another state of the log. The version is the
// better test, and lets an undo be asked for from an earlier line.
func isStale(game *projection.Log, r Request) bool {
	if r.Version != "" {
		return r.Version != game.Fingerprint()
	}
	return r.After != nil && int(*r.After) != len(game.Lines())
}

// parse reads a call's move as the command line would.
func parse(game *projection.Log, r Request) (events.Player, events.Event, error) {
	as, line, err := wordsOf(game, r)
	if err != nil {
		return "", nil, err
	}
	return moves.Parse(game, as, line)
}

// wordsOf gives a call's move as it would be typed. Of the words from a form's fields, only
// those that name a flag of the move are flags, so a note may start with a dash.
func wordsOf(game *projection.Log, r Request) (as string, line []string, err error) {
	as, line, err = moves.SplitLine(r.Move, game.Header().Players, nil)
	if err != nil {
		return "", nil, err
	}
	if len(line) > 0 && len(r.Words) > 0 {
		move, err := moves.Find(game.Header().Title, strings.ToLower(line[0]))
		if err != nil {
			return "", nil, err
		}
		arguments := []string{"--"}
		for _, word := range r.Words {
			name, _, _ := strings.Cut(word, "=")
			if name == "--as" || slices.ContainsFunc(move.Flags, func(f words.Flag) bool { return "--"+f.Name == name }) {
				line = append(line, word)
			} else {
				arguments = append(arguments, word)
			}
		}
		line = append(line, arguments...)
	}
	return as, line, nil
}
