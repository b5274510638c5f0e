// Package t1854 is what 1854 does differently from the other rail titles: local
// railways that merge, options, share splits, tunnels and mail contracts.
package t1854

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/view"
	"scrip/variants"
)

// state is 1854's own part of a position.
type state struct {
	options [rail.MaxPlayers]option
	split   rail.CompanySet
	window  window
	// mail is each company's contract, or nil.
	mail [variants.MaxCompanies]*variants.MailContract
	// tunnels is how many were built in the turn tunnelsIn.
	tunnels, tunnelsIn int
	// scrapped has a bit for each card of which the last was removed unsold.
	scrapped uint64
}

func (s *state) Clone() rail.State { return new(*s) }

func stateOf(g *rail.Game) *state { return g.State.(*state) }

func isMajor(c *rail.Company) bool  { return c.Spec.Kind == variants.MajorCompany }
func isLocal(c *rail.Company) bool  { return c.Spec.Kind == variants.LocalCompany }
func isPublic(c *rail.Company) bool { return c.Spec.Kind == variants.LocalPublicCompany }

// Rules are the rules of 1854.
func Rules(switches variants.Rules) rail.Rules {
	r := rail.Standard()
	r.State, r.Accounts = &state{}, []string{"options"}
	r.SetUp, r.StartBegun, r.StartPlaced = setUp, splitForStart, completeStart
	r.Awarded, r.BidOffPassStays = awarded, !switches.On(variants.PassLeavesBidOff)
	r.AllPassed = func(g *rail.Game) { g.OpenSet(1) }
	r.Stock, r.StockMoves, r.PaidOut = stockStep(), []*rail.Step{optionMoves}, payOptions
	r.MayStart, r.MayBuy, r.MaySell = mayStart, mayBuy, maySell
	r.Moved, r.Worth = moved, worth
	r.RoundOpened, r.RoundEnds, r.TurnOpened, r.ReordersEachTurn = openRound, endRound, openTurn, true
	r.Turn = []*rail.Step{homeStep, buildStep, rail.TokenStep, rail.RunStep, dividendStep, trainStep, mailStep}
	r.Interrupts = append(r.Interrupts, formStep, answerStep, proposeStep)
	r.SideMoves = []*rail.Step{grazMoves}
	r.TileCost, r.MayToken, r.Runner = tileCost, notOnPublicHome, addGrazBonus
	r.TrainLimit, r.CanRun, r.MustBuy = trainLimit, canRun, mustBuy
	r.MayPurchase, r.Finance, r.RaisesFor, r.KeepPresidents = mayPurchase, helpWithAnyTrain, dearestWithinMeans, true
	r.TrainBought, r.Rusting = trainBought, renew
	r.Explanations, r.Show, r.ShowPhases, r.Score = explanations, show, showPhases, score
	return r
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
	if c.Cell.In(variants.SplitZone) && isMajor(c) && !stateOf(g).split.Has(c) {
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

func openTurn(g *rail.Game, c *rail.Company) {
	g.PlaceHome(c)
	collectMail(g, c)
}
