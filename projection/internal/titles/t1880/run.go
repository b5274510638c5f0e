package t1880

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// The powers that serve every company of a private's owner as it runs.
const (
	freeFerries variants.PowerType = "free_ferries"
	stopBonus   variants.PowerType = "stop_bonus"
)

var runStep = rail.RunStep.WaitingIf(func(g *rail.Game) bool {
	if c := g.Operating(); c.IsMinor() {
		return leased(g) != nil && g.Board.HasRoute(c.Owner(), true)
	}
	return rail.RunStep.Waits(g)
})

func addRuns(r *rail.Rules) {
	r.Adjust.Runner.Add(leaseTrain, addRouteBonuses, addPowers)
	r.On.Played.Add(addChartBonus)
}

// leased is the train that the investors run for nothing, or nil.
func leased(g *rail.Game) *rail.Train {
	if investorsStopped(g) {
		return nil
	}
	return nextTrain(g)
}

func leaseTrain(g *rail.Game, c *rail.Company, r *track.Runner) {
	if !c.IsMinor() {
		return
	}
	if t := leased(g); t != nil {
		r.Trains = append(r.Trains, t.Spec)
	}
}

func addRouteBonuses(g *rail.Game, _ *rail.Company, r *track.Runner) {
	for _, bonus := range tablesOf(g).building.RouteBonuses {
		extra := track.Extra{Name: bonus.Name, Amount: bonus.Amount}
		for _, id := range bonus.Hexes {
			h, _ := g.Map.FindHex(id)
			extra.Needs = append(extra.Needs, []track.Hex{h})
		}
		r.Extras = append(r.Extras, extra)
	}
}

func addPowers(g *rail.Game, c *rail.Company, r *track.Runner) {
	for p, power := range g.Powers(freeFerries) {
		r.FreeCustoms = r.FreeCustoms || g.Serves(p, power, c)
	}
	for p, power := range g.Powers(stopBonus) {
		for _, id := range power.Hexes {
			switch h, _ := g.Map.FindHex(id); {
			case !g.Serves(p, power, c):
			case g.House.Quirks && overlooked(g, r, h, power.Amount):
				r.Extras = append(r.Extras, track.Extra{Name: p.String(), Needs: [][]track.Hex{{h}}, Amount: power.Amount, Unsought: true})
			default:
				r.Bonuses = append(r.Bonuses, track.Bonus{Hex: h, Amount: power.Amount})
			}
		}
	}
}

// overlooked reports whether 18xx.games could miss a bonus on a hex. It picks an express's stops by
// their printed values, which matters where another stop is worth more than this one only without the bonus.
func overlooked(g *rail.Game, r *track.Runner, bonus track.Hex, amount events.Money) bool {
	if len(g.Board.Stops(bonus)) == 0 || !slices.ContainsFunc(r.Trains, func(t *variants.Train) bool { return t.Counts == variants.CountsBestStops }) {
		return false
	}
	printed := g.Board.Value(track.City{Hex: bonus})
	for h := range g.Map.Hexes() {
		if h == bonus || g.Board.Colour(h) == variants.White {
			continue
		}
		for stop := range g.Board.Stops(h) {
			if value := g.Board.Value(track.City{Hex: h, Stop: stop}); printed <= value && value < printed+amount {
				return true
			}
		}
	}
	return false
}

// addChartBonus follows every run, even one without a route.
func addChartBonus(g *rail.Game, e events.Event) {
	if _, ran := e.(*events.Run); !ran {
		return
	}
	if c := g.Operating(); c.Cell != nil && c.Cell.Bonus > 0 {
		g.Op.Turn.Revenue += c.Cell.Bonus
		g.Narrate("%v's place on the chart adds %v, for %v in all.", c, c.Cell.Bonus, g.Op.Turn.Revenue)
	}
}

// dividendStep lets an investor keep all that it earns.
func dividendStep() *rail.Step {
	step := *parts.DividendStep
	step.Skip = func(g *rail.Game) {
		c := g.Operating()
		if !c.IsMinor() {
			g.Withhold(c)
		} else if revenue := g.NoteRun(c, false); revenue > 0 {
			g.Narrate("Investor %v keeps %v.", c, revenue)
			g.Because("an investor keeps all that it earns: %v", revenue)
			g.Pay(books.Bank, c.Account, revenue, "revenue withheld", c)
		}
	}
	return &step
}
