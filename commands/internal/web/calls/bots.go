package calls

import (
	"maps"
	"slices"

	"github.com/go-json-experiment/json"

	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
)

func (t *table) botSeats() BotSeats {
	if t.bots == nil {
		return nil
	}
	return t.bots.Styles
}

// seatingName is where a game's bots are kept. It goes by the game's id, since a file can be replaced.
func seatingName(game *projection.Log) string { return "bots/" + game.ID().String() }

func botsFor(game *projection.Log, seats BotSeats) (*session.Bots, error) {
	var typed []string
	for _, name := range slices.Sorted(maps.Keys(seats)) {
		typed = append(typed, string(name)+"="+seats[name])
	}
	return session.NewBots(game, typed, session.SeedOr(nil))
}

// SeatBots gives seats of the opened game to bots, which then make the moves that they owe.
func (d *Desk) SeatBots(bots *session.Bots) error {
	d.busy.Lock()
	defer d.busy.Unlock()
	t, err := d.open("")
	if err != nil {
		return err
	}
	return d.seat(t, bots)
}

// Tend lets the bots answer moves that were made elsewhere, such as in a terminal.
func (d *Desk) Tend() {
	d.busy.Lock()
	defer d.busy.Unlock()
	for name, t := range d.games {
		if len(t.botSeats()) > 0 {
			_, _ = d.open(name) // The page is told of a fault when it next asks.
		}
	}
}

func (d *Desk) seatBots(r Request) (Answer, error) {
	t, err := d.open(r.Game)
	if err != nil {
		return Answer{}, err
	}
	bots, err := botsFor(t.game, r.Bots)
	if err != nil {
		return Answer{}, err
	}
	before := len(t.game.Lines())
	if err := d.seat(t, bots); err != nil {
		return Answer{}, err
	}
	return d.sceneOf(t).told(linesAfter(t.game, before)), nil
}

func (d *Desk) seat(t *table, bots *session.Bots) error {
	seats, _ := json.Marshal(bots.Styles, json.Deterministic(true)) // Names cannot fail to be written.
	if err := d.Seating.Write(seatingName(t.game), seats, saves.Private); err != nil {
		return err
	}
	t.bots, t.botsOf = bots, t.game.ID()
	return d.letBotsMove(t)
}

// letBotsMove plays until a person is next. Bots that fail lose their seats, so that the game can still be looked at.
func (d *Desk) letBotsMove(t *table) error {
	if t.botsOf != t.game.ID() {
		t.bots, t.botsOf = d.seatedBots(t.game), t.game.ID()
	}
	if next := t.game.Next(); next == events.NoSeat || t.botSeats()[t.game.Header().Players[next]] == "" {
		return nil
	}
	played, err := t.LetBotsMove(t.bots)
	if err != nil {
		t.bots = nil
		return err
	}
	t.saved(played.Game)
	return nil
}

// seatedBots reads back a game's bots. It is nil if there are none that can play.
func (d *Desk) seatedBots(game *projection.Log) *session.Bots {
	file, err := d.Seating.Open(seatingName(game))
	if err != nil {
		return nil
	}
	defer file.Close()
	var seats BotSeats
	if json.UnmarshalRead(file, &seats) != nil {
		return nil
	}
	bots, _ := botsFor(game, seats)
	return bots
}
