package session

import (
	"time"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves/mail"
	"scrip/variants"
)

// Seat is what a player types in taking a seat. Each part may be "".
type Seat struct{ As, Job, Email string }

// Join takes a seat in a postal game, and makes this device's key if it has none.
// The name may be left out when only one seat is free.
func (s *Session) Join(seat Seat) (Played, error) {
	return s.append(func(game *projection.Log, at time.Time) ([]projection.Entry, error) {
		return s.ApplyJoin(game, at, seat)
	})
}

// ApplyJoin is Join on a game in memory.
func (d *Device) ApplyJoin(game *projection.Log, at time.Time, seat Seat) ([]projection.Entry, error) {
	by, err := d.You(game, seat.As)
	switch free := game.Absent(); {
	case err != nil:
		return nil, err
	case by == "" && len(free) == 1:
		by = free[0]
	case by == "" && len(free) > 1:
		return nil, words.Errorf("Which player are you: %s?", prose.List(free, "or")).Try("join --as " + events.Quote(string(free[0])))
	}
	return d.join(game, at, by, seat)
}

func (d *Device) join(game *projection.Log, at time.Time, by events.Player, seat Seat) (entries []projection.Entry, err error) {
	email, err := seat.address()
	if err != nil {
		return nil, err
	}
	toPlay := []events.Event{&events.Join{Email: email}}
	if seat.Job != "" {
		if title := game.Header().Title; title != variants.StockMarket {
			return nil, words.Errorf("There are no jobs in %s. Leave out --job.", title)
		}
		job, err := moves.JobNamed(game, seat.Job)
		if err != nil {
			return nil, err
		}
		toPlay = append(toPlay, &events.Job{Job: job})
	}
	if game.Header().Postal {
		if _, err := d.Saves.MakeKey(); err != nil {
			return nil, err
		}
	}
	for _, event := range toPlay {
		entry, err := d.Apply(game, at, by, event)
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// JoinOffers are all that an invitee who has not joined can do: take their seat
// or, if by is "", any that is free. They have no Event.
func JoinOffers(game *projection.Log, by events.Player) (offers []moves.Offer) {
	for _, name := range game.Absent() {
		if by == "" || by == name {
			offers = append(offers, moves.Offer{By: name, Verb: "join", Words: "join", Line: moves.ScriptLine(name, "join"),
				About: "take this seat, if it is yours; add --email ADDRESS"})
		}
	}
	return offers
}

// TakeSeat proposes to hand a player's seat to this device's key.
func (s *Session) TakeSeat(seat Seat) (Played, error) {
	email, err := seat.address()
	if err != nil {
		return Played{}, err
	}
	return s.append(func(game *projection.Log, at time.Time) ([]projection.Entry, error) {
		by, err := moves.PlayerNamed(game, seat.As)
		if err != nil {
			return nil, err
		}
		key, err := s.Saves.MakeKey()
		if err != nil {
			return nil, err
		}
		entry, err := s.Apply(game, at, by, &events.Proposal{Key: key.Public(), Email: email})
		return []projection.Entry{entry}, err
	})
}

func (seat Seat) address() (string, error) {
	if seat.Email == "" {
		return "", nil
	}
	address, err := mail.ParseAddress(seat.Email)
	if err != nil {
		return "", words.Errorf("%v.", err)
	}
	return address, nil
}
