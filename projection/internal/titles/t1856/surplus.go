package t1856

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/projection/refusal"
)

var badSurplus = refusal.NewRule("surplus", "The new national gives up one of two tokens on a hex, then tokens that were not homes down to its number, and then trains down to its limit.")

// shedding reports whether the new national is to be asked now. If the company
// that was operating has been absorbed, 18xx.games opens the next turn first.
func shedding(g *rail.Game) bool {
	return stateOf(g).merger.surplus && !g.In(mergerRound) && (!g.House.Quirks || g.InTurn() || g.RoundOver())
}

func nationalActor(g *rail.Game) rail.Actor { return national(g).Actor() }

// surplusTokens lists the cities of which the national has to give one up now.
func surplusTokens(g *rail.Game) []track.City {
	n := national(g)
	stations := g.Board.Stations(n.Owner())
	doubled := slices.DeleteFunc(slices.Clone(stations), func(city track.City) bool {
		return !slices.ContainsFunc(stations, func(other track.City) bool { return other.Hex == city.Hex && other != city })
	})
	if len(doubled) > 0 || len(stations) <= len(n.Spec.TokenCosts) {
		return doubled
	}
	return slices.DeleteFunc(stations, func(city track.City) bool { return slices.Contains(stateOf(g).merger.homes, city) })
}

var surplusTokenStep = &rail.Step{
	Name:      "remove token",
	Task:      "remove a token",
	Exclusive: true,
	Waits:     func(g *rail.Game) bool { return shedding(g) && len(surplusTokens(g)) > 0 },
	Actor:     nationalActor,
	Handlers:  []rail.Handler{rail.On(planRemoveToken)},
	Offer: func(g *rail.Game, o *rail.Offers) {
		for _, city := range surplusTokens(g) {
			o.Add(&events.RemoveToken{Company: national(g).ID, Hex: g.Map.Hex(city.Hex).ID, City: city.Stop}, "from %s", g.PlaceName(city.Hex))
		}
	},
}

func planRemoveToken(g *rail.Game, _ events.Seat, e *events.RemoveToken) (rail.Effect, rail.Refusal) {
	n := national(g)
	h, refused := g.FindHex(e.Hex)
	city := track.City{Hex: h, Stop: e.City}
	if refused == nil && (e.Company != n.ID || !slices.Contains(surplusTokens(g), city)) {
		refused = g.Refuse(badSurplus, "%v has no token in city %d of %s that it could give up now.", n, e.City, e.Hex)
	}
	return rail.Then(func() {
		g.Narrate("%v takes its token off %s.", n, g.PlaceName(h))
		g.Board.RemoveFrom(city, n.Owner())
	}, refused, func() { n.TokensUsed-- })
}

// surplusTrainStep lets the national discard trains that will rust, and has it come down to its limit.
var surplusTrainStep = &rail.Step{
	Name:      "surplus trains",
	Task:      "discard a train, or pass to keep the rest",
	ExactTask: surplusTask,
	Exclusive: true,
	Waits:     func(g *rail.Game) bool { return shedding(g) && hasSurplusTrains(g) },
	Actor:     nationalActor,
	Handlers:  []rail.Handler{rail.On(planSurplusTrain)},
	Pass: func(g *rail.Game) (rail.Effect, rail.Refusal) {
		if n := national(g); len(n.Trains) > g.TrainLimit(n) {
			return nil, g.Refuse(badSurplus, "%v has %d trains, and its limit is %d.", n, len(n.Trains), g.TrainLimit(n))
		}
		return func() { stateOf(g).merger.surplus = false }, nil
	},
	Offer: func(g *rail.Game, o *rail.Offers) {
		for _, t := range g.Trains {
			o.Add(&events.Discard{Company: national(g).ID, Train: t.Name}, "its limit is %d", g.TrainLimit(national(g)))
		}
	},
}

// surplusTask does not speak of passing while that would be refused.
func surplusTask(g *rail.Game) string {
	if n := national(g); len(n.Trains) > g.TrainLimit(n) {
		return "discard a train, being over its limit"
	}
	return ""
}

func hasSurplusTrains(g *rail.Game) bool {
	n := national(g)
	return len(n.Trains) > g.TrainLimit(n) || permanentTrains(n) < len(n.Trains)
}

func permanentTrains(c *rail.Company) int {
	return len(slices.DeleteFunc(slices.Clone(c.Trains), func(t *rail.Train) bool { return !permanent(t) }))
}

func planSurplusTrain(g *rail.Game, _ events.Seat, e *events.Discard) (rail.Effect, rail.Refusal) {
	switch n, t := national(g), g.Train(e.Train); {
	case e.Company != n.ID || !slices.Contains(n.Trains, t):
		return nil, g.Refuse(badSurplus, "%v has no %s train to discard.", n, e.Train)
	case permanent(t) && permanentTrains(n) <= g.TrainLimit(n):
		return nil, g.Refuse(badSurplus, "%v may discard a permanent train only while it has more than %d of them.", n, g.TrainLimit(n))
	default:
		return func() {
			g.Narrate("%v discards %s train.", n, rail.WithArticle(t.Name))
			g.Discard(n, t)
		}, nil
	}
}

// discardStep leaves the forming national to its own steps. After a purchase that
// has closed the trains step, the loans step comes first.
var discardStep = rail.DiscardStep.WaitingIf(func(g *rail.Game) bool {
	forming := g.In(mergerRound) || stateOf(g).merger.surplus && hasSurplusTrains(g)
	return rail.DiscardStep.Waits(g) && !forming && (!g.At(loanStepName) || !loanStep.Waits(g))
})
