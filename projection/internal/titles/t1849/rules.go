// Package t1849 is what 1849 does differently from the other rail titles: a drawn
// order of companies, shares sold from the treasury, two gauges, companies that
// close and start again, and an earthquake.
package t1849

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
	"scrip/variants"
)

// state is 1849's own part of a position.
type state struct {
	queue   queue
	restack restack
	port    portMarker
	// swaps are the choices still to be made. A bankruptcy's sales may call for several.
	swaps []swap
	// askedIn and landingIn are the turns in which SMS was last declined or used.
	askedIn, landingIn int
	// lastLay is the hex of the latest tile.
	lastLay track.Hex
	// ruined is set from the earthquake until the next stock round.
	ruined bool
	// trainlessIn is a turn that a flaw of 18xx.games robs of its train step.
	trainlessIn int
	// broke is the players who have to borrow or leave, and loans is by player.
	broke [rail.MaxPlayers]bool
	loans [rail.MaxPlayers]int
}

func (s *state) Clone() rail.State {
	twin := *s
	twin.queue.order, twin.swaps = slices.Clone(s.queue.order), slices.Clone(s.swaps)
	return &twin
}

func stateOf(g *rail.Game) *state { return g.State.(*state) }

// Rules are the rules of 1849.
func Rules(switches variants.Rules) rail.Rules {
	r := rail.Standard()
	r.State = &state{}
	r.SetUp, r.Draw, r.StartPlaced = setUp, draw, queueTheRest
	r.MayStart, r.Started, r.BuysAgain = mayStart, started, afterStarting
	r.MaySell, r.Selling, r.Sold = hasOperated, beforeSale, afterSale
	r.Handover, r.KeepsOwnShare = handover, true
	r.PaysCompany = events.Treasury
	r.PayoutRises = func(c *rail.Company, revenue events.Money) bool { return revenue >= c.Price() }
	r.MayEnter = func(g *rail.Game, cell *rail.Cell) bool {
		return !cell.In(variants.LastPhaseZone|variants.EndsGameZone) || g.Phase().LastPhaseCellsOpen
	}
	r.Moved, r.RoundOpened = moved, openRound
	r.Turn = []*rail.Step{trackStep, tokenStep, rail.RunStep, rail.DividendStep, trainStep, issueStep, lastStep}
	if switches.On(variants.AcquiringStationTokens) {
		r.Turn = slices.Insert(r.Turn, slices.Index(r.Turn, trainStep), buyTokenStep)
	}
	r.Interrupts = []*rail.Step{drawStep, rail.ParStep, rail.HomeStep, swapStep, brokeStep, discardStep, landingStep}
	r.SideMoves = []*rail.Step{rail.BuyPrivateMoves, portMoves}
	r.UsefulUpgrades, r.TerrainEveryTile = true, true
	r.MayLay, r.TileCost, r.Laid = notInRuins, tileCost, laid
	r.Tokened, r.Runner = blockHomeless, addPortBonus
	r.TrainEvent, r.Bankrupt, r.Worth = quake, bankrupt, worth
	r.Explanations, r.Show, r.Score = explanations, show, score
	return r
}

func openRound(g *rail.Game) {
	s := stateOf(g)
	s.trainlessIn = 0
	if g.Round != view.StockRound {
		return
	}
	s.ruined, s.queue.resting, s.restack.opening = false, 0, g.TurnCount
	for _, c := range g.InOrder() {
		if c.TokensUsed == 0 {
			placeHome(g, c)
		}
	}
}

func moved(g *rail.Game, c *rail.Company) {
	switch {
	case c.Cell.In(variants.ClosesZone):
		closeDown(g, c)
	case c.Cell.In(variants.EndsGameZone):
		g.EndAfterTurn(c, c.String()+" reached the top of the chart")
	}
}

func hasOperated(g *rail.Game, sale rail.Sale) rail.Refusal {
	if !sale.Company.Operated {
		return g.Refuse(rail.TooEarly, "%v cannot be sold until it has operated.", sale.Company)
	}
	return nil
}

var trainStep = rail.TrainStep.WaitingIf(func(g *rail.Game) bool {
	return stateOf(g).trainlessIn != g.TurnCount && rail.TrainStep.Waits(g)
})

// lastStep also waits for as long as the company has the port marker to place.
var lastStep = rail.PrivatesOrPowerStep(variants.PortBonus)
