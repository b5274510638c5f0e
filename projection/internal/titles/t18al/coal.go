package t18al

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
	"scrip/variants"
)

// addCoal gives SNAR its power: a token that makes one city worth more to its company.
func addCoal(r *rail.Rules) {
	r.SideMoves.Add(&rail.Step{Handlers: []rail.Handler{rail.On(planCoal)}, Offer: offerCoal})
	r.On.TrainBought.Add(removeCoal)
	r.On.StartPlaced.Add(placeCoal)
	r.Adjust.Runner.Add(func(g *rail.Game, c *rail.Company, runner *track.Runner) {
		if s := stateOf(g); s.HasCoal.Has(c) {
			runner.Bonuses = append(runner.Bonuses, s.Coal)
		}
	})
	r.Adjust.Status.Add(func(g *rail.Game, status *view.Status) {
		if s := stateOf(g); s.HasCoal != 0 {
			text := g.Books().Currency().Sprintf("%v more at %s", s.Coal.Amount, g.Map.Hex(s.Coal.Hex).ID)
			showOn(g, status, s.HasCoal, view.Fact{Name: "coal", Value: text})
		}
	})
	r.Describe(variants.BonusMarker, "places the coal token on one of %s")
	r.Explain(map[events.Type]string{
		"marker": "The company that owns the private may put the coal token on one of its cities that a train could run to. Each of its routes there then earns more.",
	})
}

// coalMove checks who places the token and on which hex. 18xx.games takes it at
// any moment of an operating round, and not only in its company's turn.
func coalMove(g *rail.Game, by events.Seat, e *events.Marker) (*rail.Company, *rail.Private, track.Bonus, rail.Refusal) {
	if p := g.Private(e.Private); p != nil && g.House.Quirks && g.In(rail.OperatingRound) {
		c, power := g.CompanyOf(p.Owner), p.Power(variants.BonusMarker)
		if c != nil && c.President == by && power != nil && !p.Used && slices.Contains(power.Hexes, e.Hex) {
			h, _ := g.Map.FindHex(e.Hex)
			return c, p, track.Bonus{Hex: h, Amount: power.Amount}, nil
		}
	}
	return parts.PlanMarker(g, by, e, variants.BonusMarker)
}

func planCoal(g *rail.Game, by events.Seat, e *events.Marker) (rail.Effect, rail.Refusal) {
	c, p, bonus, refused := coalMove(g, by, e)
	switch {
	case refused != nil:
		return nil, refused
	case coalIsOver(g):
		return nil, g.Refuse(rail.NoPower, "The coal token has left the game by phase %s.", g.Phase().ID)
	case !serves(g, c, bonus.Hex):
		return nil, g.Refuse(rail.NoPower, "%v has no train that could run to %s.", c, g.PlaceName(bonus.Hex))
	}
	return func() {
		g.Narrate("%v places the coal token: %s is now worth %v more to it.", c, g.PlaceName(bonus.Hex), bonus.Amount)
		stateOf(g).HasCoal.Add(c)
		stateOf(g).Coal = bonus
		g.UsePower(p)
	}, nil
}

// serves reports whether one of a company's trains could run a route with a hex's
// city in it. 18xx.games asks only for some train, and track to the city at any distance.
func serves(g *rail.Game, c *rail.Company, h track.Hex) bool {
	if g.Board.Colour(h) == variants.White || !g.Reach(c).Stop(track.City{Hex: h}) {
		return false
	}
	return slices.ContainsFunc(c.Trains, func(t *rail.Train) bool {
		return g.House.Quirks || g.Board.CanCallAt(h, c.Owner(), t.Spec)
	})
}

func offerCoal(g *rail.Game, o *rail.Offers) {
	for p, power := range g.Powers(variants.BonusMarker) {
		c := g.CompanyOf(p.Owner)
		if c == nil || p.Used {
			continue
		}
		for _, hex := range power.Hexes {
			h, _ := g.Map.FindHex(hex)
			o.AddFor(c.President, &events.Marker{Company: c.ID, Private: p.ID, Hex: hex}, "the coal token: %v more in %s", power.Amount, g.PlaceName(h))
		}
	}
}

// coalPower is the power that places the token, even if its private has closed. It is nil if a variant has none.
func coalPower(g *rail.Game) *variants.Power {
	for i := range g.Privates {
		if power := g.Privates[i].Power(variants.BonusMarker); power != nil {
			return power
		}
	}
	return nil
}

func coalIsOver(g *rail.Game) bool {
	power := coalPower(g)
	return power == nil || power.RemovedInPhase != "" && g.Reached(power.RemovedInPhase)
}

func removeCoal(g *rail.Game, _ rail.Purchase) {
	if s := stateOf(g); s.HasCoal != 0 && coalIsOver(g) {
		g.Narrate("The coal token is removed from %s.", g.PlaceName(s.Coal.Hex))
		s.HasCoal, s.Coal = 0, track.Bonus{}
	}
}

// placeCoal puts the token where a start position says.
func placeCoal(g *rail.Game, start *variants.RailStart) error {
	var given struct {
		Company events.Company `toml:"company"`
		Hex     events.Hex     `toml:"hex"`
	}
	if err := start.Table(g.Spec, "coal", &given); err != nil || given.Company == "" && given.Hex == "" {
		return err
	}
	impossible := func(problem string) error { return &variants.Error{Key: "start.coal", Problem: problem} }
	c := g.Company(given.Company)
	switch {
	case coalIsOver(g):
		return impossible("the coal token has left the game by this phase")
	case c == nil || !c.Floated || !slices.Contains(coalPower(g).Hexes, given.Hex):
		return impossible("needs a company that has floated, and a hex that the private's power names")
	}
	for p := range g.Powers(variants.BonusMarker) {
		if p.Used = true; p.Owner != c.Account {
			return impossible("the token comes with " + p.String() + ", which has another owner")
		}
	}
	h, _ := g.Map.FindHex(given.Hex)
	stateOf(g).HasCoal.Add(c)
	stateOf(g).Coal = track.Bonus{Hex: h, Amount: coalPower(g).Amount}
	return nil
}
