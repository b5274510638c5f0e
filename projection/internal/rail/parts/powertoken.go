package parts

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// PlaceToken is the power to place the turn's token on one of some hexes, reached or not.
const PlaceToken variants.PowerType = "place_token"

// PowerTokens lets a company use a PlaceToken power in its token step.
func PowerTokens(r *rail.Rules) {
	usual := r.Turn[r.StepIndex(rail.TokenStep.Name)]
	step := usual.WaitingIf(func(g *rail.Game) bool { return usual.Waits(g) || mightTokenByPower(g, g.Operating()) })
	step.Handlers = slices.Insert(slices.Clone(usual.Handlers), 0, rail.On(planPowerToken))
	step.Offer = func(g *rail.Game, o *rail.Offers) {
		usual.Offer(g, o)
		c := g.Operating()
		for p, power := range g.Powers(PlaceToken) {
			for _, city := range citiesOn(g, power.Hexes) {
				e := &events.Token{Company: c.ID, Private: p.ID, Hex: g.Map.Hex(city.Hex).ID, City: city.Stop}
				if o.Add(e, "in %s, by %v", g.PlaceName(city.Hex), p) {
					o.Costs(power.TokenCost)
				}
			}
		}
	}
	r.Replace(step)
	r.Describe(PlaceToken, "places a token on %s")
}

func citiesOn(g *rail.Game, hexes []events.Hex) (cities []track.City) {
	for _, id := range hexes {
		h, _ := g.Map.FindHex(id)
		for stop := range g.Board.Stops(h) {
			cities = append(cities, track.City{Hex: h, Stop: stop})
		}
	}
	return cities
}

// mightTokenByPower follows 18xx.games, which takes the next token of such a
// company to be free wherever it goes.
func mightTokenByPower(g *rail.Game, c *rail.Company) bool {
	p := g.OwnPower(c, PlaceToken)
	if p == nil || g.Op.Turn.Tokened || c.TokensLeft() == 0 {
		return false
	}
	room := false
	for _, city := range citiesOn(g, p.Power(PlaceToken).Hexes) {
		why := g.Board.Room(city, c.Owner())
		if why == track.AlreadyOnHex {
			return false
		}
		room = room || why == track.OK
	}
	return room || g.SeesSite(c)
}

func planPowerToken(g *rail.Game, by events.Seat, e *events.Token) (rail.Effect, rail.Refusal) {
	if e.Private == "" {
		return nil, nil
	}
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	p, power, refused := g.Power(e.Private, c, PlaceToken)
	if refused != nil {
		return nil, refused
	}
	if !slices.Contains(power.Hexes, e.Hex) {
		return nil, g.Refuse(rail.NoPower, "The token of %v goes only on %v.", p, power.Hexes)
	}
	do, refused := g.PlanToken(c, e, power.TokenCost)
	return rail.Then(func() {
		g.Narrate("The power of %v is used.", p)
		do()
	}, refused, func() { g.UsePower(p) })
}
