package t1849

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/view"
	"scrip/variants"
)

// delayed is the company that delay_ift keeps out of the first few places.
const delayed events.Company = "IFT"

const (
	delayedPast = 3
	// startingPurchases is the president's certificate and two more shares.
	startingPurchases = 3
)

// queue is the unstarted companies. Only the first can be started.
type queue struct {
	Drawn bool                `json:"drawn"`
	Order []rail.CompanyIndex `json:"order"`
	// Resting cannot start before the next stock round, and Homeless not while
	// every city that they could choose is full.
	Resting  rail.CompanySet `json:"resting"`
	Homeless rail.CompanySet `json:"homeless"`
	// Jammed is a flaw of 18xx.games, after which nothing can be started again.
	Jammed bool `json:"jammed"`
	// Starts counts the companies that have left it, and StartedAs numbers them.
	Starts    int                  `json:"starts"`
	StartedAs rail.PerCompany[int] `json:"started_as"`
}

// start takes a company out of the queue, as the latest to be started.
func (q *queue) start(c *rail.Company) {
	q.remove(c)
	q.Starts++
	q.StartedAs[c.Index] = q.Starts
}

func (q *queue) remove(c *rail.Company) {
	q.Order = slices.DeleteFunc(q.Order, func(i rail.CompanyIndex) bool { return i == c.Index })
}

// inPlay is how many companies this game has, and its certificate limit.
func inPlay(g *rail.Game) (companies, certLimit int) {
	if small := g.Spec.Option(string(variants.Reduced4PCorps)); g.Switches.On(variants.Reduced4PCorps) && small.Players == len(g.Players) {
		return min(small.Companies, len(g.Companies)), small.CertLimit
	}
	return min(cmp.Or(g.Seating.Companies, len(g.Companies)), len(g.Companies)), g.Seating.CertLimit
}

func setUp(g *rail.Game) {
	companies, certLimit := inPlay(g)
	for i := range g.Players {
		g.Players[i].CertLimit = certLimit
	}
	for card, spec := range g.Spec.Trains {
		if companies < len(g.Companies) && spec.CountWithFiveCompanies > 0 {
			g.Depot.Left[card] = spec.CountWithFiveCompanies
		}
	}
	if len(g.Spec.CompanyOrder) > 0 {
		lineUp(g, g.Spec.CompanyOrder)
	}
}

func undrawn(g *rail.Game) (ids []string) {
	for i := 0; !stateOf(g).Queue.Drawn && i < len(g.Companies); i++ {
		ids = append(ids, g.Companies[i].String())
	}
	return ids
}

var drawStep = parts.DrawStep("draw the order of the companies", undrawn, func(g *rail.Game, order []string) {
	order = slices.Clone(order)
	if i := slices.Index(order, string(delayed)); g.Switches.On(variants.DelayIFT) && i >= 0 && i < delayedPast && len(order) > delayedPast {
		order[i], order[delayedPast] = order[delayedPast], order[i]
		g.Narrate("%s changes places with %s.", delayed, order[i])
	}
	lineUp(g, order)
})

// lineUp makes the queue of the first companies of an order. The rest are out of the game.
func lineUp(g *rail.Game, order []string) {
	q := &stateOf(g).Queue
	companies, _ := inPlay(g)
	q.Drawn = true
	for i, id := range order {
		c := g.Company(events.Company(id))
		if i < companies || c.Started {
			q.Order = append(q.Order, c.Index)
			continue
		}
		g.Narrate("%v is out of this game.", c)
		g.Board.Release(c.Owner())
		g.Close(c)
	}
	for i := range g.Privates {
		if p := &g.Privates[i]; p.Power(variants.ComesWithPresidency) != nil && p.Company == "" {
			p.Company = events.Company(order[0])
		}
	}
}

// queueTheRest completes a start position: unless the variant fixes the order,
// its unstarted companies wait in the title's.
func queueTheRest(g *rail.Game, p *variants.RailStart) error {
	if !stateOf(g).Queue.Drawn {
		var started, others []string
		for i := range g.Companies {
			if c := &g.Companies[i]; c.Started {
				started = append(started, c.String())
			} else {
				others = append(others, c.String())
			}
		}
		lineUp(g, append(started, others...))
	}
	for _, i := range slices.Clone(stateOf(g).Queue.Order) {
		c := &g.Companies[i]
		if !c.Started {
			continue
		}
		stateOf(g).Queue.start(c)
		if c.TokensUsed == 0 && p.Round != string(view.StockRound) {
			placeHome(g, c)
		}
	}
	return nil
}

func mayStart(g *rail.Game, _ events.Seat, c *rail.Company) rail.Refusal {
	switch q := &stateOf(g).Queue; {
	case q.Jammed:
		return g.Refuse(rail.CannotStart, "Under site_quirks no company can be started once one has closed behind a company without a home.")
	case len(q.Order) == 0:
		return g.Refuse(rail.CannotStart, "%v cannot be started: the start position left it out of the queue of companies.", c)
	case q.Order[0] != c.Index:
		return g.Refuse(rail.CannotStart, "%v cannot be started before %v.", c, &g.Companies[q.Order[0]])
	case q.Homeless.Has(c) || !hasHome(g, c):
		return g.Refuse(rail.CannotStart, "%v cannot be started: every city that it could choose is full.", c)
	case q.Resting.Has(c):
		return g.Refuse(rail.CannotStart, "%v has to wait for the next stock round.", c)
	}
	return nil
}

// started takes the station fee. The company that comes with a private is paid
// for by the bank, and gets its home when the first stock round begins.
func started(g *rail.Game, c *rail.Company) {
	stateOf(g).Queue.start(c)
	if !g.Auction.Over {
		capital := c.Value(c.PresidentsCert().Percent, c.Par)
		g.Narrate("The bank pays %v %v for the president's certificate.", c, capital)
		g.Pay(books.Bank, c.Account, capital, "capital", c)
	}
	fee := min(c.Spec.TokenFee, g.Treasury(c))
	g.Narrate("%v pays %v for its stations.", c, fee)
	g.Pay(c.Account, books.Bank, fee, "station fee", c)
	if g.Auction.Over {
		placeHome(g, c)
	}
}

// afterStarting lets a new president buy two more shares in the same turn.
func afterStarting(g *rail.Game, c *rail.Company, _ events.Place) bool {
	turn := &g.Stock.Turn
	return turn.Started && turn.Shares.Has(c) && turn.Purchases < startingPurchases
}
