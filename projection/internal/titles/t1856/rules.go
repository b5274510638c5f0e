// Package t1856 is what 1856 does differently from the other rail titles: capital
// that depends on the trains sold, destinations, loans, and the Canadian
// Government Railway, which the code calls the national.
package t1856

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
)

// state is 1856's own part of a position.
type state struct {
	*tables `json:"-"`
	// Charters is by company.
	Charters rail.PerCompany[charter] `json:"charters"`
	// RightsTaken counts, for each kind of right, those that are no longer on sale.
	RightsTaken [maxRights]int `json:"rights_taken"`
	Port        port           `json:"port"`
	// TokenUsed is set once the private's free token has been placed.
	TokenUsed bool `json:"free_token_used"`
	// Unpaid is set while the national's president has half of the president's
	// certificate still to pay for, and UnpaidBy is that president.
	Unpaid   bool        `json:"president_unpaid"`
	UnpaidBy events.Seat `json:"president_unpaid_by"`

	turn turn
	// operated lists the companies that have begun a turn in this round. Clones share it.
	operated []rail.CompanyIndex
	// closing is set once a power has been used that closes its private with the round.
	closing bool
	merger  merger
}

// charter is what 1856 notes of one company.
type charter struct {
	Capital capital `json:"capital"`
	// Arrived is set once it has joined its destination.
	Arrived bool `json:"arrived"`
	// Escrow is what the bank holds for it until then.
	Escrow events.Money `json:"escrow"`
	// Rights is by kind of right.
	Rights [maxRights]bool `json:"rights"`
}

// turn is what the operating company has done that the kernel does not note.
type turn struct {
	borrowed, repaid bool
	// interestPaid is set once interest has been collected, and ran if a route earned anything before that.
	interestPaid, ran bool
	// soldForDebt is set by the first sale towards the president's present debt.
	soldForDebt bool
	// lent is the train that the national has borrowed, or nil.
	lent *rail.Train
}

func (s *state) Clone() rail.State { return new(*s) }

func stateOf(g *rail.Game) *state { return rail.StateOf[*state](g) }

func charterOf(g *rail.Game, c *rail.Company) *charter { return &stateOf(g).Charters[c.Index] }

// Rules are the rules of 1856.
func Rules(s *rail.Setup) (*rail.Rules, error) {
	figures, err := readTables(s)
	r := parts.Standard()
	r.States.Add(&state{tables: figures})
	r.Accounts = []string{"unpaid"}
	r.On.SetUp.Add(setTerms)
	r.On.StartBegun.Add(prepareStart)
	r.On.StartPlaced.Add(completeStart)

	r.Stock = stockStep()
	r.SaleOrder, r.OneSaleATurn, r.PaysCompany = rail.SellBeforeOrAfter, true, events.Pool
	r.May.Start.Add(mayStart)
	r.May.Buy.Add(mayBuy)
	r.May.Sell.Add(keepsOneBought)
	r.Adjust.Drops.Add(func(_ *rail.Game, sale rail.Sale, _ int) int { return int(sale.Percent / 10) })
	r.On.SharePaid.Add(noteEscrow)
	r.On.NewPresident.Add(forgiveUnpaidHalf)
	r.May.Enter.Add(nationalNeverCloses)
	r.On.Moved.Add(closeAtTheFoot)

	r.Turn = []*rail.Step{
		trackStep, destinationStep, tokenStep, borrowStep, rail.RunStep, interestStep, dividendStep, trainStep, loanStep, lastStep,
	}
	parts.PowerTiles(r)
	r.Interrupts = []*rail.Step{debtStep, rail.ParStep, rail.HomeStep, surplusTokenStep, surplusTrainStep, discardStep}
	r.SideMoves = []*rail.Step{loanMoves, privateMoves, rightMoves, portMoves, freeTokenMoves}
	r.UsefulUpgrades = true
	r.On.RoundOpened.Add(openRound)
	r.On.TurnOpened.Add(openTurn, (*rail.Game).PlaceHome)
	r.On.Played.Add(afterMove)
	r.On.RoundEnded.Add(closeUsedPrivate)
	r.On.PrivateBought.Add(grantRight)
	r.Adjust.Runner.Add(addBonuses)

	r.Adjust.TrainLimit.Add(trainLimit)
	r.Adjust.MustBuy.Add(mustBuy)
	r.May.Suffice.Add(mayOwn)
	r.May.BuyTrain.Add(mayBuyTrain)
	r.On.TrainEvent.Add(callInLoans)
	r.On.TrainBought.Add(trainBought)

	r.Adjust.Worth.Add(figures.loans.LessPenalty)
	r.Explain(explanations)
	r.Describe(parts.PlaceToken, "places a token on %s")
	r.Adjust.Status.Add(show)
	r.Adjust.Marks.Add(marks)
	return r, err
}

func openRound(g *rail.Game) {
	stateOf(g).operated = nil
	setTerms(g)
}

func openTurn(g *rail.Game, c *rail.Company) {
	s := stateOf(g)
	s.turn, s.operated = turn{}, append(slices.Clip(s.operated), c.Index)
}

// afterMove does what follows any move of a turn, before a step is skipped.
func afterMove(g *rail.Game, _ events.Event) {
	s, c := stateOf(g), g.Operating()
	if !c.Floated || !g.InTurn() && !g.In(mergerRound) || g.Next() == events.NoSeat && !g.House.Quirks {
		return
	}
	if g.Past(rail.RunStep.Name) {
		collectInterest(g)
	}
	if g.Past(trainStep.Name) {
		returnTrain(g)
		repayExcess(g, c)
	}
	if s.merger.due {
		s.merger.due = false
		g.Interrupt(mergerRound)
	}
}
