// Package t1880 is what 1880 does differently from the other rail titles.
//
// Its operating rounds follow each other without end, and a stock round breaks
// into one whenever the bank runs out of a type of train. The foreign investors
// are minors, each of which merges into a company, its partner.
package t1880

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
)

// Rules are the rules of 1880.
func Rules(s *rail.Setup) (*rail.Rules, error) {
	box, err := readTables(s)
	if err != nil {
		return nil, err
	}
	r := parts.Standard()
	r.States.Add(&state{box: box})
	r.BrokenBank, r.ScrapDiscards = rail.NeverBreaks, true
	r.Interrupts = []*rail.Step{rail.HomeStep, rail.DiscardStep}
	r.SideMoves = nil
	r.Turn = []*rail.Step{rail.TrackStep, rail.TokenStep, runStep, dividendStep(), trainStep(), mergerTest}

	addAuction(r)
	addFounding(r)
	addShares(r, box)
	addDebts(r)
	addInvestors(r)
	addBuilding(r)
	addRuns(r)
	addTrains(r, s.House.Quirks)
	addCourse(r)
	addPrivates(r)
	r.On.StartBegun.Add(beginStart)
	r.On.StartPlaced.Add(completeStart)
	r.Adjust.Status.Add(show)
	r.Adjust.Phases.Add(showPhases)
	r.Explain(explanations)
	return r, nil
}

// state is what a game of 1880 remembers.
type state struct {
	Charters rail.PerCompany[charter]     `json:"charters"`
	Debts    rail.PerPlayer[events.Money] `json:"debts"`
	// Marker has the company that holds the train marker, if one does.
	Marker rail.CompanySet `json:"train_marker"`
	// TurnsLeft counts the turns that it has yet to finish, once the end has begun.
	TurnsLeft int `json:"turns_left"`
	// Interrupted is set once a stock round has broken into this operating round.
	Interrupted bool `json:"interrupted"`
	// BoughtNew and DeclinedPermit are what the operating company has done in this turn.
	BoughtNew      bool `json:"bought_new_train"`
	DeclinedPermit bool `json:"declined_permit"`

	// No round opens while any of these is under way, so a position need not hold them.
	auction   auction
	founding  founding
	merger    merger
	offerCash bool

	box *tables
}

// charter is what a company is given as it is started.
type charter struct {
	// Slot counts from 1, among the companies of one par price.
	Slot int `json:"slot"`
	// Permits has a letter for each of its building permits.
	Permits       string `json:"permits"`
	SecondCapital bool   `json:"second_capital"`
	// Strays has a bit for each certificate that a flaw of 18xx.games holds back for good.
	Strays int `json:"strays"`
}

func (s *state) Clone() rail.State { return new(*s) }

func stateOf(g *rail.Game) *state { return rail.StateOf[*state](g) }

func tablesOf(g *rail.Game) *tables { return stateOf(g).box }

func charterOf(g *rail.Game, c *rail.Company) *charter { return &stateOf(g).Charters[c.Index] }

// started lists the companies that have a par price, in operating order.
func started(g *rail.Game) (list []*rail.Company) {
	for _, c := range g.InOrder() {
		if !c.IsMinor() {
			list = append(list, c)
		}
	}
	return list
}

// presidedBy lists those of them whose president a player is.
func presidedBy(g *rail.Game, seat events.Seat) (list []*rail.Company) {
	for _, c := range started(g) {
		if c.President == seat {
			list = append(list, c)
		}
	}
	return list
}
