// Package t18lummer is what 18Lummer does differently from 1830.
package t18lummer

import (
	"cmp"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/projection/internal/titles/t1830"
	"scrip/projection/view"
	"scrip/variants"
)

// withCake puts the cake in the game.
const withCake variants.Flag = "cake"

// cakeEvent is set off by the train that brings it.
const cakeEvent = "cake"

// state is 18Lummer's own part of a position.
type state struct {
	// CakeRound is the operating round that has the cake, counted over the whole game. It is 0 until that is known.
	CakeRound int `json:"cake_round"`
	// trainsBought counts those of the present turn.
	trainsBought int
}

func (s *state) Clone() rail.State { return new(*s) }

func stateOf(g *rail.Game) *state { return rail.StateOf[*state](g) }

// Rules are the rules of 18Lummer.
func Rules(s *rail.Setup) (*rail.Rules, error) {
	r, err := t1830.Rules(s)
	if err != nil {
		return nil, err
	}
	r.States.Add(&state{})
	return r, cmp.Or(limitTrains(s, r), addCake(s, r))
}

// limitTrains closes the trains step once a company has bought all that a turn allows.
func limitTrains(s *rail.Setup, r *rail.Rules) error {
	const key = "trains_per_turn"
	var most int
	err := s.Spec.Table(key, &most)
	if err == nil && most < 1 {
		err = &variants.Error{Key: key, Problem: "must be at least 1"}
	}
	r.On.TurnOpened.Add(func(g *rail.Game, _ *rail.Company) { stateOf(g).trainsBought = 0 })
	r.On.TrainBought.Add(func(g *rail.Game, p rail.Purchase) {
		if stateOf(g).trainsBought++; stateOf(g).trainsBought >= most {
			g.Narrate("%v may buy no more trains in this turn.", p.Buyer)
			g.CloseStep()
		}
	})
	return err
}

// cake makes the stop on a hex worth more for one operating round.
type cake struct {
	Hex    events.Hex   `toml:"hex"`
	Amount events.Money `toml:"amount"`
}

func addCake(s *rail.Setup, r *rail.Rules) error {
	var c cake
	err := s.Spec.Table("cake", &c)
	h, onMap := s.Map.FindHex(c.Hex)
	if err != nil || !onMap || !s.Switches.On(withCake) {
		return err
	}
	r.On.TrainEvent.Add(func(g *rail.Game, event string) {
		if event == cakeEvent {
			stateOf(g).CakeRound = g.Op.Opened + 1
			g.Narrate("There will be cake: %s is worth %v more in the next operating round.", g.PlaceName(h), c.Amount)
		}
	})
	r.Adjust.Runner.Add(func(g *rail.Game, _ *rail.Company, runner *track.Runner) {
		if cakeIsServed(g) {
			runner.Bonuses = append(runner.Bonuses, track.Bonus{Hex: h, Amount: c.Amount})
		}
	})
	r.Adjust.Status.Add(c.show)
	return nil
}

func cakeIsServed(g *rail.Game) bool {
	return g.In(rail.OperatingRound) && stateOf(g).CakeRound == g.Op.Opened
}

func (c cake) show(g *rail.Game, s *view.Status) {
	when := "this"
	if stateOf(g).CakeRound > g.Op.Opened {
		when = "the next"
	} else if !cakeIsServed(g) {
		return
	}
	if !s.Over {
		text := g.Books().Currency().Sprintf("%v more at %s in %s operating round", c.Amount, c.Hex, when)
		s.Facts = append(s.Facts, view.Fact{Name: "cake", Value: text})
	}
}
