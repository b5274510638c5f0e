// Package t1835 is what 1835 does differently from the other rail titles: the start
// packet, minors, certificates of three sizes, nationalising and the Prussian.
package t1835

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
)

// state is 1835's own part of a position.
type state struct {
	// OnSale is the majors of which it has been announced that they are on sale.
	OnSale rail.CompanySet `json:"on_sale"`
	// FormedBy is the player who formed the Prussian, and is asked first who joins it.
	FormedBy events.Seat `json:"prussian_formed_by"`
	// Debts are what the bank has lent for trains, after a bankruptcy.
	Debts rail.PerCompany[events.Money] `json:"debts"`

	// packetTurns counts the turns taken in the start rounds.
	packetTurns int
	// byHand is set while a start position that was written by hand is laid out.
	byHand bool
	window window
	round  roundState
	sales  turnSales
	// named is the train that the president is selling shares for. Its Train is empty if there is none.
	named events.BuyTrain
}

// roundState is what is remembered until the next round opens.
type roundState struct {
	// laid has a bit for each private whose tile has been laid, by its place in the game's list.
	laid uint64
	// earned is each player's part of the Prussian that has already earned as a minor or a private.
	earned rail.PerPlayer[events.Percent]
}

func (s *state) Clone() rail.State { return new(*s) }

func stateOf(g *rail.Game) *state { return rail.StateOf[*state](g) }

// Rules are the rules of 1835.
func Rules(s *rail.Setup) (*rail.Rules, error) {
	t, err := readTables(s)
	if err != nil {
		return nil, err
	}
	r := parts.Standard()
	r.States.Add(&state{})
	r.Accounts = []string{"reserved"}
	r.SideMoves, r.BrokenBank = nil, rail.EndsRound
	r.On.RoundOpened.Add(func(g *rail.Game) { stateOf(g).round = roundState{} })

	t.addMajors(r)
	t.addPacket(r)
	t.addStockRounds(r)
	t.addBuilding(s, r)
	t.addTrains(r)
	addDebts(r)
	t.addPrussian(r)
	swap := parts.Swaps{PassTakesDouble: true}.Add(r)
	r.Interrupts = []*rail.Step{swap, rail.HomeStep, discardStep, t.formStep(), t.joinStep()}
	r.On.Played.Add(func(g *rail.Game, _ events.Event) { t.afterMove(g) })

	r.On.StartBegun.Add(t.beginStart)
	r.On.StartPlaced.Add(t.completeStart)
	t.addShowing(r)
	return r, nil
}

// afterMove sees to all that a move of any kind may have brought about.
func (t *tables) afterMove(g *rail.Game) {
	promoteCaretakers(g)
	t.openDueWindow(g)
	t.announceSales(g)
	t.setCertLimits(g)
}
