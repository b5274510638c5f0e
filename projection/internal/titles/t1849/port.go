package t1849

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// portMarker is CNM's bonus, for one company at one port.
type portMarker struct {
	Company rail.CompanyIndex `json:"company"`
	Bonus   track.Bonus       `json:"bonus"`
}

// portMoves let the owner of CNM place its marker at any point of its turn.
var portMoves = &rail.Step{
	Handlers: []rail.Handler{rail.On(func(g *rail.Game, by events.Seat, e *events.Marker) (rail.Effect, rail.Refusal) {
		if g.Waiting() == landingStep {
			return nil, nil
		}
		c, p, bonus, refused := parts.PlanMarker(g, by, e, variants.PortBonus)
		return rail.Then(func() { stateOf(g).Port = portMarker{c.Index, bonus} }, refused, func() {
			g.Narrate("%s is now worth %v more to %v.", g.PlaceName(bonus.Hex), bonus.Amount, c)
			g.ClosePrivate(p)
		})
	})},
	Offer: func(g *rail.Game, o *rail.Offers) { parts.OfferMarkers(g, o, variants.PortBonus) },
}

func addPortBonus(g *rail.Game, c *rail.Company, r *track.Runner) {
	if port := stateOf(g).Port; port.Company == c.Index && port.Bonus.Amount > 0 {
		r.Bonuses = []track.Bonus{port.Bonus}
	}
}
