package t1856

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// port is the token that makes one hex worth more to one company.
type port struct {
	Placed  bool              `json:"placed"`
	Company rail.CompanyIndex `json:"company"`
	Hex     track.Hex         `json:"hex"`
}

// portMoves let the owner of its private place it at any point of its turn.
var portMoves = &rail.Step{
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, by events.Seat, e *events.Marker) (rail.Effect, rail.Refusal) {
		c, p, bonus, refused := parts.PlanMarker(g, by, e, variants.PortBonus)
		return rail.Then(func() { stateOf(g).Port = port{Placed: true, Company: c.Index, Hex: bonus.Hex} }, refused, func() {
			g.Narrate("Each route of %v to %s now earns %v more.", c, g.PlaceName(bonus.Hex), bonus.Amount)
			g.ClosePrivate(p)
		})
	})},
	Offer: func(g *rail.Game, o *rail.Offers) { parts.OfferMarkers(g, o, variants.PortBonus) },
}

// portBonus is what the port token adds to a company's routes now.
func portBonus(g *rail.Game, c *rail.Company) events.Money {
	if token := stateOf(g).Port; !token.Placed || token.Company != c.Index {
		return 0
	}
	for i := range g.Privates {
		if power := g.Privates[i].Power(variants.PortBonus); power != nil && (power.RemovedInPhase == "" || !g.Reached(power.RemovedInPhase)) {
			return power.Amount
		}
	}
	return 0
}
