package t1848

import (
	"fmt"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/bots"
	"scrip/projection/view"
)

var explanations = map[events.Type]string{
	"bid":    "There is no bidding: a turn buys any private at its present price, or lowers a price by 5.",
	"reduce": "A turn of the opening sale may lower any unsold private by 5, down to its lowest price.",
	"loan":   "The Bank of England lends 100, never repaid. The borrower's price falls two cells and the bank's rises one. In the first column a company goes into receivership.",
	"buy_train": "A company below the limit buys the bank's next train in either face. What it lacks for a compulsory one is met by forced loans, " +
		"each of which drops its price three cells.",
}

func show(g *rail.Game, s *view.Status) {
	money := s.Currency.Format
	for i := range s.Companies {
		if shown := &s.Companies[i]; shown.ID == bankOf(g).ID {
			shown.Loans = stateOf(g).Lent
		}
	}
	for i := range s.Privates {
		if shown := &s.Privates[i]; shown.Lot != nil {
			shown.Lot.Lowest = new(g.Private(shown.ID).Spec.LowestAuctionPrice)
		}
	}
	s.Endings = append(s.Endings, view.Fact{Name: "receiverships", Value: fmt.Sprintf("%d of the %d that end the game", stateOf(g).Failures, lastFailure)})
	s.Facts = append(s.Facts,
		view.Fact{Name: "Bank of England", Value: fmt.Sprintf("%d loans left, pays %s a round", loansLeft(g), money(bankPayout(g)))},
		view.Fact{Name: "receiverships", Value: fmt.Sprint(stateOf(g).Failures)})
}

func showPhases(g *rail.Game, phases []view.Phase) {
	for i, amount := range basePayouts(g) {
		phases[i].Facts = append(phases[i].Facts, view.Fact{Name: "Bank of England pays", Value: g.Books().Currency().Format(amount)})
	}
}

// climbing reports whether a company is so far up the chart that a bot heads for
// the top, and gives up no cell that it can keep.
func climbing(c *rail.Company) bool { return c.Price() >= climbsFrom }

// climbsFrom is where the chart's steps widen to 20.
const climbsFrom = 140

// Advice has a bot borrow when it must, or when one loan buys it a train. Late in
// the game a bold one borrows for as long as its price can bear it.
func Advice(g *rail.Game, style bots.Style, e events.Event, usual bots.Score) bots.Score {
	switch e := e.(type) {
	case *events.Reduce:
		return usual + bots.Fair/2
	case *events.Withhold:
		if climbing(g.Company(e.Company)) {
			return bots.Never
		}
	case *events.Loan:
		c := g.Company(e.Company)
		if climbing(c) && !g.MustBuy(c) {
			return bots.Never
		}
		lacks, bearable := g.CheapestTrain(c)-g.Treasury(c), c.Cell.Column > 2*voluntaryFall
		helps := g.MustBuy(c) || bearable && lacks <= g.Spec.BankOfEngland.LoanAmount && c.TrainCount() < g.TrainLimit(c)
		if g.Waiting() == trainStep && lacks > 0 && helps || style.Bold && bearable && g.Happened(comMayOperate) {
			return bots.Good
		}
		return bots.Never
	}
	return usual
}
