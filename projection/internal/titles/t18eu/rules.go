// Package t18eu is what 18EU does differently from the other rail titles: an
// auction of minors, corporations that start by merging one, the final exchange,
// Pullmans and the bonus for a run between two red areas.
package t18eu

import (
	"maps"
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
)

// state is 18EU's own part of a position.
type state struct {
	// Exchanger is the player with whom the final exchange starts or goes on. If
	// there is none, that is whoever has priority.
	Exchanger events.Seat `json:"final_exchange_next"`
	// Closed lists the corporations that a bankruptcy has closed, the latest last.
	Closed []rail.CompanyIndex `json:"closed_before"`
	// Marked and Returned reproduce a flaw of recorded games: see mountain.go.
	Marked   map[track.Hex]markedCopy `json:"tile_costs"`
	Returned []markedCopy             `json:"returned_tile_costs"`

	sale   sale
	merger merger
}

func (s *state) Clone() rail.State {
	twin := *s
	twin.Closed, twin.Marked, twin.Returned = slices.Clone(s.Closed), maps.Clone(s.Marked), slices.Clone(s.Returned)
	return &twin
}

func stateOf(g *rail.Game) *state { return rail.StateOf[*state](g) }

// Rules are the rules of 18EU.
func Rules(s *rail.Setup) (*rail.Rules, error) {
	f, err := readTables(s)
	if err != nil {
		return nil, err
	}
	r := parts.Standard()
	r.States.Add(&state{Exchanger: events.NoSeat, Marked: map[track.Hex]markedCopy{}})
	r.On.SetUp.Add(f.setUp)
	r.On.StartBegun.Add(takeBackTrains, freeHomes)
	r.On.StartPlaced.Add(f.completeStart)
	r.NextRound = nextRound
	r.SideMoves = nil
	r.Interrupts = []*rail.Step{f.homeStep(), stockDiscardStep, minorTokenStep, finalExchangeStep}
	r.Turn = []*rail.Step{
		rail.TrackStep, rail.TokenStep, rail.RunStep, parts.Dividends{RisesAtPrice: true, Half: true}.Step(),
		pullmanStep, trainStep(), parts.Issuing{RedeemsUpTo: 100}.Step(), discardStep,
	}
	r.PaysCompany, r.OneSaleATurn, r.UsefulUpgrades = events.Treasury, true, true
	r.May.Sell.Add(hasOperated)

	parts.MinorsApart(r)
	f.addAuction(r)
	f.addFounding(r)
	addExchanges(r)
	f.addTrack(r)
	f.addMountains(s, r)
	f.addTrains(r)
	r.May.Suffice.Add(func(g *rail.Game, _ *rail.Company, t *rail.Train) bool { return !g.Map.IsPullman(t.Name) })
	f.addShow(r)
	return r, nil
}

// setUp hands the minors their trains, and makes each a lot of the auction.
func (f *tables) setUp(g *rail.Game) {
	// Whether a corporation has operated is all that decides if it can be sold.
	g.Auction.LiftedBan = true
	addExtraTrains(g)
	train := g.Train(f.Minors.Train)
	for i := range g.Companies {
		c := &g.Companies[i]
		if !c.IsMinor() {
			continue
		}
		f.addLot(g, c)
		if train != nil && g.Depot.Left[train.Card] != 0 {
			c.Trains = append(c.Trains, train)
			g.TakeCard(train.Card)
		}
	}
}

// nextRound has the minors operate before the first stock round.
func nextRound(g *rail.Game) {
	if g.Round == view.AuctionRound {
		g.OpenSet(g.Phase().OperatingRounds)
	} else {
		rail.UsualRounds(g)
	}
}

// hasOperated lets a corporation be sold from the trains step of its first turn on.
func hasOperated(g *rail.Game, sale rail.Sale) rail.Refusal {
	if g.InTurn() && sale.Company == g.Operating() {
		return nil
	}
	return parts.HasOperated(g, sale)
}
