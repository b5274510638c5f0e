// Package t1854 is what 1854 does differently from the other rail titles: local
// railways that merge, options, share splits, tunnels and mail contracts.
package t1854

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/view"
	"scrip/variants"
)

// state is 1854's own part of a position.
type state struct {
	Options rail.PerPlayer[option] `json:"options"`
	Split   rail.CompanySet        `json:"split"`
	window  window
	// Mail names each company's contract, or is empty.
	Mail rail.PerCompany[string] `json:"mail"`
	// tunnels is how many were built in the turn tunnelsIn.
	tunnels, tunnelsIn int
	// Scrapped has a bit for each card of which the last was removed unsold.
	Scrapped uint64 `json:"scrapped"`
	unrun    skippedRun
}

func (s *state) Clone() rail.State { return new(*s) }

func stateOf(g *rail.Game) *state { return rail.StateOf[*state](g) }

func isMajor(c *rail.Company) bool  { return c.Spec.Kind == variants.MajorCompany }
func isLocal(c *rail.Company) bool  { return c.Spec.Kind == variants.LocalCompany }
func isPublic(c *rail.Company) bool { return c.Spec.Kind == variants.LocalPublicCompany }

// Rules are the rules of 1854.
func Rules(s *rail.Setup) (*rail.Rules, error) {
	r := parts.Standard()
	r.States.Add(&state{})
	r.Accounts = []string{"options"}
	r.On.SetUp.Add(setUp)
	r.On.StartBegun.Add(splitForStart)
	r.On.StartPlaced.Add(completeStart)
	r.Auction = rail.Bidding{PassStays: !s.Switches.On(variants.PassLeavesBidOff), Interlude: parts.OperatingInterlude}.Step()
	r.On.Awarded.Add(awarded)

	r.Stock = stockStep()
	r.StockMoves.Add(optionMoves)
	r.May.Start.Add(mayStart)
	r.May.Buy.Add(mayBuy)
	r.May.Sell.Add(maySell)
	r.On.PaidOut.Add(payOptions)
	r.On.Moved.Add(moved)

	r.On.RoundOpened.Add(openRound)
	r.On.RoundEnded.Add(endRound)
	r.On.TurnOpened.Add((*rail.Game).PlaceHome, collectMail)
	r.On.TurnEnded.Add(func(g *rail.Game, _ *rail.Company) { g.Reorder() })
	r.Turn = []*rail.Step{homeStep, buildStep, rail.TokenStep, runStep, parts.DividendStep, trainStep, mailStep}
	r.Interrupts.Add(formStep, answerStep, proposeStep)
	r.SideMoves = []*rail.Step{grazMoves, idleRunMoves}
	r.Adjust.TileCost.Add(tileCost)
	r.May.Token.Add(notOnPublicHome)
	r.Adjust.Runner.Add(addGrazBonus)

	r.Adjust.TrainLimit.Add(trainLimit)
	r.Adjust.MustBuy.Add(mustBuy)
	r.May.Run.Add(canRun)
	r.May.BuyTrain.Add(mayPurchase, parts.DealsAfterEvent)
	r.On.TrainBought.Add(trainBought)
	r.On.Rusting.Add(renew)

	r.Adjust.Worth.Add(worth)
	r.Explain(explanations)
	r.Adjust.Status.Add(show)
	r.Adjust.Phases.Add(showPhases)
	return r, nil
}

func setUp(g *rail.Game) {
	lineUpLots(g)
	setUpTrains(g)
	for i := range g.Companies {
		if c := &g.Companies[i]; isPublic(c) {
			c.PricedPer = max(1, c.Share/events.Percent(g.Switches.Number(variants.LocalPublicValueMultiple)))
		}
	}
}

func mayStart(g *rail.Game, by events.Seat, c *rail.Company) rail.Refusal {
	if !isMajor(c) {
		return g.Refuse(rail.CannotStart, "%v is not started with a par price: only the majors are.", c)
	}
	return noOpenOption(g, by)
}

func moved(g *rail.Game, c *rail.Company) {
	if c.Cell.In(variants.SplitZone) && isMajor(c) && !stateOf(g).Split.Has(c) {
		split(g, c)
	}
	if c.Cell.In(variants.TopZone) && g.Switches.On(variants.TopPriceEndsGame) {
		g.EndAfterRound(c.String() + " reached the top of the chart")
	}
}

func openRound(g *rail.Game) {
	if g.Round == view.StockRound {
		removeLastTrain(g)
	} else {
		openWindow(g)
	}
}

func endRound(g *rail.Game) {
	if g.Round == view.OperatingRound && g.Op.Number == g.Op.Of {
		openWindow(g)
	}
}
