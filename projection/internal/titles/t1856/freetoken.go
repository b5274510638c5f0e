package t1856

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// freeToken is the private whose token a company has yet to place, with that power.
func freeToken(g *rail.Game, c *rail.Company) (*rail.Private, *variants.Power) {
	for p, power := range g.Powers(parts.PlaceToken) {
		if p.Owner == c.Account && !stateOf(g).TokenUsed {
			return p, power
		}
	}
	return nil, nil
}

func hasFreeToken(g *rail.Game, c *rail.Company) bool {
	p, power := freeToken(g, c)
	return p != nil && slices.ContainsFunc(power.Hexes, func(id events.Hex) bool {
		h, _ := g.Map.FindHex(id)
		_, there := g.Board.StationOn(h, c.Owner())
		return !there
	})
}

// freeTokenMoves place that token at any time from the track step's end until interest is collected.
var freeTokenMoves = &rail.Step{
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, by events.Seat, e *events.Token) (rail.Effect, rail.Refusal) {
		if e.Private == "" {
			return nil, nil
		}
		return planFreeToken(g, by, e)
	})},
	Offer: func(g *rail.Game, o *rail.Offers) {
		c := g.Operating()
		p, power := freeToken(g, c)
		if p == nil || !g.InTurn() {
			return
		}
		for _, id := range power.Hexes {
			h, _ := g.Map.FindHex(id)
			for city := range g.Board.Stops(h) {
				o.AddFor(c.President, &events.Token{Company: c.ID, Private: p.ID, Hex: id, City: city}, "in %s, by %v", g.PlaceName(h), p)
			}
		}
	},
}

// planFreeToken also takes the owner's ordinary token on that hex for a use of the power.
func planFreeToken(g *rail.Game, by events.Seat, e *events.Token) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	s, named := stateOf(g), e.Private != ""
	p, power := freeToken(g, c)
	h, _ := g.Map.FindHex(e.Hex)
	switch fits := p != nil && slices.Contains(power.Hexes, e.Hex); {
	case !named && (!fits || !g.Reach(c).Stop(track.City{Hex: h, Stop: e.City})):
		return nil, nil
	case !fits || named && e.Private != p.ID:
		return nil, g.Refuse(rail.NoPower, "%s has no token that %v could place on %s.", e.Private, c, e.Hex)
	case !g.Past(destinationStep.Name) || s.turn.interestPaid || g.Op.Turn.Tokened || c.TokensLeft() == 0:
		return nil, g.Refuse(rail.NoPower, "The token of %v is the turn's token, and is placed after the track step and before the run.", p)
	}
	do, refused := g.PlanToken(c, e, power.TokenCost)
	return rail.Then(func() {
		g.Narrate("The power of %v is used.", p)
		// 18xx.games leaves the private open if the company has used its own name.
		s.TokenUsed, s.closing = true, s.closing || named || !g.House.Quirks
	}, refused, do)
}

// closeUsedPrivate closes the private that has a tile and a token, at the end of
// the round in which either was used.
func closeUsedPrivate(g *rail.Game) {
	for p := range g.Powers(parts.PlaceToken) {
		if p.Used || stateOf(g).closing {
			g.ClosePrivate(p)
		}
	}
}
