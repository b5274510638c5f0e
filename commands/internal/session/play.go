package session

import (
	"cmp"
	"errors"
	"time"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
)

// Played is a game with the lines that have just been added to it.
type Played struct {
	Game    *projection.Log
	Entries []projection.Entry
	// Private is set if the words gave a private order, which may have added no line.
	Private *projection.Ordered
}

// Play reads the words of a move, plays it and saves it. As names the mover, or
// is "". An undo, a cut, a vote and a note are played in the same way.
func (s *Session) Play(as string, line []string) (Played, error) {
	played, err := s.append(func(game *projection.Log, at time.Time) ([]projection.Entry, error) {
		entry, err := s.ApplyWords(game, at, as, line)
		return []projection.Entry{entry}, err
	})
	if errors.Is(err, errPrivateOrder) {
		return s.givePrivate(as, line)
	}
	return played, err
}

// append is Update for a change that says which lines it added.
func (s *Session) append(add func(*projection.Log, time.Time) ([]projection.Entry, error)) (p Played, err error) {
	p.Game, err = s.Update(func(game *projection.Log, at time.Time) (err error) {
		p.Entries, err = add(game, at)
		return err
	})
	return p, err
}

// ApplyWords reads the words of a move, and plays it on a game in memory.
func (d *Device) ApplyWords(game *projection.Log, at time.Time, as string, line []string) (entry projection.Entry, err error) {
	by, event, err := moves.Parse(game, as, line)
	understood := err == nil
	if understood {
		entry, err = d.Apply(game, at, by, event)
	}
	// Without its --as, the same words would be another player's move.
	if err == nil || by != "" && by != cmp.Or(d.Me(game), game.Status().Mover) {
		return entry, err
	}
	if understood {
		spelled, _ := words.Split(event.Words(), nil)
		err = WithFreshHint(err, spelled)
	}
	return entry, WithFreshHint(err, line)
}

// Apply plays an event on a game in memory, signed if the game is postal. Every
// move that a player makes passes through here.
func (d *Device) Apply(game *projection.Log, at time.Time, by events.Player, event events.Event) (projection.Entry, error) {
	if _, private := event.(moves.PrivateOrder); private {
		return projection.Entry{}, errPrivateOrder
	}
	key, err := d.keyFor(game)
	if err != nil {
		return projection.Entry{}, err
	}
	if err := game.BotsAgree(d.Bots, by, event); err != nil {
		return projection.Entry{}, err
	}
	return game.Play(projection.Submission{By: by, Event: event, Time: at, Key: key})
}

// Against is the device as it plays against bots, which may be none.
func (d *Device) Against(bots map[events.Player]string) *Device {
	seated := *d
	seated.Bots = bots
	return &seated
}

// keyFor is nil for a game whose lines are not signed.
func (d *Device) keyFor(game *projection.Log) (*events.Key, error) {
	if !game.Header().Postal {
		return nil, nil
	}
	return d.Saves.Key()
}

// Result is a new line with the position and the moves after it, as --json shows it.
type Result struct {
	Narration
	State State        `json:"state"`
	Moves []ListedMove `json:"moves"`
}

// ResultOf describes a line that has just been played.
func (d *Device) ResultOf(game *projection.Log, entry projection.Entry) Result {
	return Result{Narrate(entry), d.StateOf(game), Listed(OffersTo(game, d.Me(game)))}
}
