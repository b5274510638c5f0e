// Package t1849 is what 1849 does differently from the other rail titles: a drawn
// order of companies, shares sold from the treasury, two gauges, companies that
// close and start again, and an earthquake.
package t1849

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
	"scrip/variants"
)

// state is 1849's own part of a position.
type state struct {
	Queue   queue      `json:"queue"`
	Restack restack    `json:"restack"`
	Port    portMarker `json:"port"`
	// askedIn and landingIn are the turns in which SMS was last declined or used.
	askedIn, landingIn int
	// lastLay is the hex of the latest tile.
	lastLay track.Hex
	// Ruined is set from the earthquake until the next stock round.
	Ruined bool `json:"ruined"`
	// trainlessIn is a turn that a flaw of 18xx.games robs of its train step.
	trainlessIn int
	// broke is the players who have to borrow or leave, and Loans is by player.
	broke [rail.MaxPlayers]bool
	Loans rail.PerPlayer[int] `json:"loans"`
	// Promised is what each player has borrowed, and has yet to be paid.
	Promised rail.PerPlayer[events.Money] `json:"promised"`
	// Licensed is the companies that may buy electric trains, and LicenceSold is set once any has been.
	Licensed    rail.CompanySet `json:"licensed"`
	LicenceSold bool            `json:"licence_sold"`
}

func (s *state) Clone() rail.State {
	twin := *s
	twin.Queue.Order = slices.Clone(s.Queue.Order)
	return &twin
}

func stateOf(g *rail.Game) *state { return rail.StateOf[*state](g) }

// Rules are the rules of 1849.
func Rules(s *rail.Setup) (*rail.Rules, error) {
	r := parts.Standard()
	r.States.Add(&state{})
	r.On.SetUp.Add(setUp)
	r.On.StartPlaced.Add(queueTheRest)

	r.May.Start.Add(mayStart)
	r.On.Started.Add(started)
	r.BuysAgain, r.KeepsOwnShare, r.PaysCompany = afterStarting, true, events.Treasury
	if s.Switches.On(buyBeforeSelling) {
		r.SaleOrder = rail.SellBeforeOrAfter
	}
	r.May.Sell.Add(parts.HasOperated)
	r.On.Selling.Add(beforeSale)
	r.On.Sold.Add(afterSale)
	swapStep := parts.Swaps{HeirPicks: s.Switches.On(variants.HeirPicksSwap)}.Add(r)
	r.May.Enter.Add(func(g *rail.Game, _ *rail.Company, cell *rail.Cell) bool {
		return !cell.In(variants.LastPhaseZone|variants.EndsGameZone) || g.Phase().LastPhaseCellsOpen
	})
	r.On.Moved.Add(moved)

	r.On.RoundOpened.Add(openRound)
	r.Turn = []*rail.Step{trackStep, tokenStep, rail.RunStep, parts.Dividends{RisesAtPrice: true}.Step(), trainStep, parts.Issuing{InFirstTurn: s.Switches.On(issueInFirstTurn)}.Step(), lastStep}
	if s.Switches.On(variants.AcquiringStationTokens) {
		r.Turn = slices.Insert(r.Turn, r.StepIndex(trainStep.Name), buyTokenStep)
	}
	r.Interrupts = []*rail.Step{drawStep, rail.ParStep, rail.HomeStep, swapStep, brokeStep, discardStep, landingStep}
	r.SideMoves = []*rail.Step{parts.BuyPrivateMoves, portMoves}

	r.UsefulUpgrades = true
	r.May.Lay.Add(notInRuins)
	r.Adjust.ClosedBy.Add(markRuins)
	r.Adjust.Terrain.Add(everyTile)
	r.Adjust.TileCost.Add(tileCost)
	r.On.Laid.Add(laid)
	r.On.Tokened.Add(blockHomeless)
	r.Adjust.Runner.Add(addPortBonus)
	r.On.TrainEvent.Add(quake)

	r.Adjust.Worth.Add(worth)
	r.Explain(explanations)
	r.Adjust.Status.Add(show)
	return r, addOptions(s, r)
}

// addOptions adds the two options that have figures of their own.
func addOptions(s *rail.Setup, r *rail.Rules) (err error) {
	if s.Switches.On(bondsOption) {
		err = addBonds(s, r)
	} else {
		r.On.StartPlaced.Add(placeNoBonds)
	}
	if err == nil && s.Switches.On(electricOption) {
		err = addElectric(s, r)
	}
	return err
}

func openRound(g *rail.Game) {
	s := stateOf(g)
	s.trainlessIn = 0
	if g.Round != view.StockRound {
		return
	}
	s.Ruined, s.Queue.Resting, s.Restack.opening = false, 0, g.TurnCount
	payPromised(g)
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

var trainStep = parts.Trains{Bankrupt: bankrupt}.Step().WaitingIf(func(g *rail.Game) bool {
	return stateOf(g).trainlessIn != g.TurnCount && parts.TrainStep.Waits(g)
})

// lastStep also waits for as long as the company has the port marker to place.
var lastStep = parts.PrivatesOrPowerStep(variants.PortBonus)
