// Package t1848 is what 1848 does differently from the other rail titles: a
// falling auction, the Bank of England with its loans, and receivership in place
// of bankruptcy.
package t1848

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// The events of the TOML's trains that these rules ask about.
const (
	loansAllowed  = "loans_allowed"
	secondTile    = "second_tile_lay"
	comMayOperate = "com_may_operate"
)

// state is 1848's own part of a position.
type state struct {
	bank    rail.CompanyIndex
	kCities []track.Hex // never changes
	// Lent counts all loans, and borrowedIn is the turn of the latest.
	Lent       int `json:"lent"`
	borrowedIn int
	// Forced counts those of each company's loans that were forced, where they count apart.
	Forced rail.PerCompany[int] `json:"forced_loans"`
	// Failures counts the receiverships, and FailedUnder those of each president.
	Failures    int                 `json:"failures"`
	FailedUnder rail.PerPlayer[int] `json:"failed_under"`
	flaws       flaws
}

// flaws is what site_quirks has to remember within an operating round.
type flaws struct {
	// firstTurn is the round's first, until whose first move no debt is noticed.
	firstTurn int
	// lastFailed is set if the last company of the order has failed, and soldAtEnd
	// by the one sale that a debtor then makes.
	lastFailed, soldAtEnd bool
	// discardsIn is a turn whose dividend step closed its company while discards were put off.
	discardsIn int
	// revenue was run by a company that failed before it paid out.
	revenue events.Money
}

func (s *state) Clone() rail.State { return new(*s) }

func stateOf(g *rail.Game) *state { return rail.StateOf[*state](g) }

// Rules are the rules of 1848.
func Rules(s *rail.Setup) (*rail.Rules, error) {
	r := parts.Standard()
	s.Chart.MoveLike(borrows, rail.Withholds)
	r.States.Add(&state{})
	r.On.SetUp.Add(setUp, keepUnusedPowers)
	r.On.StartPlaced.Add(countLoans)
	r.Auction = dutchAuction

	r.OneSaleATurn = true
	r.Adjust.Drops.Add(parts.OneDrop)
	r.On.Sold.Add(allowBuyingBack)
	r.May.Enter.Add(func(_ *rail.Game, _ *rail.Company, cell *rail.Cell) bool { return !cell.In(variants.BankZone) })
	r.On.Moved.Add(moved)

	r.On.RoundOpened.Add(openRound)
	r.On.OrderFixed.Add(payBankDividend)
	r.May.Operate.Add(takesTurn)
	r.On.TurnOpened.Add(openTurn)
	r.Turn = []*rail.Step{rail.TrackStep, rail.TokenStep, rail.RunStep, lastChanceStep, parts.DividendStep, trainStep, lastStep}
	r.Interrupts = []*rail.Step{rail.ParStep, rail.HomeStep, debtStep, tasmaniaStep, discardStep}
	r.SideMoves = []*rail.Step{parts.BuyPrivateMoves, loanMoves, powerLays}
	parts.TwoYellowTiles(r, func(g *rail.Game) bool { return g.Happened(secondTile) })
	r.Adjust.Runner.Add(func(g *rail.Game, _ *rail.Company, r *track.Runner) {
		r.Set, r.SetBonus = stateOf(g).kCities, g.Spec.KBonus
	})
	r.May.BuyTrain.Add(oneGhan, parts.DealsAfterEvent, parts.DealsAtFaceValue)
	r.On.TrainBought.Add(closeAfterPurchase)
	r.ScrapDiscards = true
	addReadings(s, r)

	r.Explain(explanations)
	r.Adjust.Status.Add(show)
	r.Adjust.Phases.Add(showPhases)
	return r, nil
}

func setUp(g *rail.Game) {
	openBank(g)
	for h := range g.Map.Hexes() {
		if hex := g.Map.Hex(h); hex.Label == "K" || hex.LabelFromGreen == "K" {
			stateOf(g).kCities = append(stateOf(g).kCities, h)
		}
	}
	for _, t := range g.Trains {
		t.Extra = t.Spec.Counts == variants.CountsGhan
	}
	if g.Switches.On(variants.Par60) {
		addParBelow(g)
	}
}

// addParBelow makes a par cell of the one under the cheapest.
func addParBelow(g *rail.Game) {
	cheapest := g.CheapestPar()
	if below := g.NextCell(nil, cheapest, rail.CertificateSold); below != cheapest && !below.In(variants.ClosesZone) {
		g.Chart.AddPar(below)
	}
}

func openRound(g *rail.Game) {
	stateOf(g).flaws = flaws{firstTurn: g.TurnCount + 1}
	for i := range g.Privates {
		g.Privates[i].Value = 0
	}
}

func moved(g *rail.Game, c *rail.Company) {
	switch {
	case c.Cell.In(variants.ClosesZone):
		fail(g, c)
	case c.Cell.In(variants.EndsGameZone):
		g.EndAfterSet(c.String() + " reached the top of the chart")
	}
}

// takesTurn keeps COM waiting until its two homes are linked, or phase 6.
func takesTurn(g *rail.Game, c *rail.Company) bool {
	if len(c.Spec.Homes) < 2 || c.Operated || g.Happened(comMayOperate) {
		return true
	}
	from, _ := g.Map.FindHex(c.Spec.Homes[0])
	to, _ := g.Map.FindHex(c.Spec.Homes[1])
	if g.Board.Linked(from, to) {
		return true
	}
	g.Narrate("%v does not operate until %s is linked to %s.", c, g.PlaceName(from), g.PlaceName(to))
	return false
}

func openTurn(g *rail.Game, c *rail.Company) {
	g.Op.Turn.Revenue, stateOf(g).flaws.revenue = stateOf(g).flaws.revenue, 0
	g.PlaceHome(c)
	if c.TokensUsed > 0 {
		return
	}
	for _, id := range c.Spec.Homes {
		if h, ok := g.Map.FindHex(id); ok && c.TokensLeft() > 0 {
			g.FreezeReach()
			g.PlaceToken(c, track.City{Hex: h})
		}
	}
}

// lastStep waits even for a company that has had this turn's loan.
var lastStep = &rail.Step{
	Name: "closing",
	Task: "end its turn",
	Pass: rail.Optional,
	Waits: func(g *rail.Game) bool {
		return creditworthy(g, g.Operating()) || parts.CouldBuyPrivate(g, g.Operating())
	},
}
