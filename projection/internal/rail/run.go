package rail

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail/track"
	"scrip/projection/refusal"
	"scrip/variants"
)

var (
	badRoute = refusal.NewRule("bad-route", "A route is one unbroken line within the train's reach, through one of the company's stations. It uses no track twice, passes no blocked city, and earns what its stops are worth.")
	notBest  = refusal.NewRule("not-the-best-run", "Under best_run = \"required\", a company has to run for as much as it can.")
)

// RunStep runs the trains.
var RunStep = &Step{
	Name: "run",
	Task: "run its trains",
	Waits: func(g *Game) bool {
		c := g.Operating()
		return slices.ContainsFunc(c.Trains, func(t *Train) bool { return g.CanRun(c, t) }) && g.Board.HasRoute(c.Owner(), true)
	},
	Handlers: []Handler{On(planRun)},
	Offer: func(g *Game, o *Offers) {
		c := g.Operating()
		best := o.lastRuns().Best(g.Board, g.runner(c))
		o.Add(&events.Run{Company: c.ID, Routes: track.Routes(best)}, "the best run, for %v; any other may be named by its stops", track.Total(best))
		if len(best) > 0 && !g.House.BestRun {
			o.Add(&events.Run{Company: c.ID}, "leave the trains idle")
		}
	},
}

// HasRun reports whether one of a company's trains can get from a station to the next stop.
func (g *Game) HasRun(c *Company) bool { return g.Board.CanRun(g.runner(c)) }

func (g *Game) runner(c *Company) *track.Runner {
	r := &track.Runner{Owner: c.Owner(), Trains: make([]*variants.Train, 0, len(c.Trains))}
	for _, t := range c.Trains {
		if g.CanRun(c, t) {
			r.Trains = append(r.Trains, t.Spec)
		}
	}
	for _, correct := range g.Rules.Adjust.Runner {
		correct(g, c, r)
	}
	return r
}

func (g *Game) refuseRoute(c *Company, fault track.Fault) Refusal {
	if fault.Train == "" {
		return g.Refuse(badRoute, "%v cannot run that: %v.", c, fault).Try("routes")
	}
	return g.Refuse(badRoute, "%v cannot run %s train that way: %v.", c, WithArticle(fault.Train), fault).Try("routes")
}

func planRun(g *Game, by events.Seat, e *events.Run) (Effect, Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	revenue, fault := g.Board.Check(g.runner(c), e.Routes)
	if fault.Reason != track.OK {
		return nil, g.refuseRoute(c, fault)
	}
	return func() {
		g.Op.Turn.Revenue, g.Op.Turn.routes = revenue, slices.Concat(e.Routes)
		if g.books.Narrating() {
			g.narrateRun(c, e.Routes)
		}
		if len(e.Routes) > 0 {
			g.closeTiedPrivates(c, variants.ClosesOnFirstRun)
		}
		g.CloseStep()
	}, nil
}

func (g *Game) narrateRun(c *Company, routes []events.Route) {
	runs, _ := g.Board.Price(g.runner(c), routes)
	for _, run := range runs {
		stops := ""
		for _, call := range run.Calls {
			if call.Counted {
				stops += g.books.Currency().Sprintf(", %s %v", g.Map.Hex(call.Hex).ID, call.Value)
			}
		}
		for _, extra := range run.Extras {
			stops += g.books.Currency().Sprintf(", %s %v", extra.Name, extra.Amount)
			run.SetBonus -= extra.Amount
		}
		if run.SetBonus > 0 {
			stops += g.books.Currency().Sprintf(", bonus %v", run.SetBonus)
		}
		if run.Customs > 0 {
			stops += g.books.Currency().Sprintf(", customs %v", -run.Customs)
		}
		g.Narrate("%v's %s train earns %v:%s.", c, run.Train, run.Revenue, stops[1:])
	}
}

// Audit refuses less than the best run, where the house rules ask for it. It is
// apart from Apply because it searches, and the fold never does.
func (g *Game) Audit(act game.Act) error {
	run, ok := act.Event.(*events.Run)
	if !ok || !g.House.BestRun {
		return nil
	}
	if _, refused := g.planAct(act); refused != nil {
		return nil // for Apply to refuse
	}
	c, revenue := g.Operating(), run.Revenue()
	if best, _ := g.Board.Best(g.runner(c)); track.Total(best) > revenue {
		return g.Refuse(notBest, "%v can run for %v, so it may not run for %v.", c, track.Total(best), revenue).Try("run")
	}
	return nil
}
