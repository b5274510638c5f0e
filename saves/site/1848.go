package site

import (
	"scrip/events"
	"scrip/projection/view"
)

const (
	bankOfEngland    events.Company = "BOE"
	sydney, adelaide events.Hex     = "F17", "G6"
)

func actions1848() ownActions {
	return ownActions{
		readers: readers{
			{"assign", byPlayer}:     readReduce,
			{"take_loan", byCompany}: readLoan,
		},
		write:     write1848,
		automatic: new(automatic1848).after,
	}
}

func readReduce(_ *table, a *action, _ entity) (events.Event, error) {
	if a.TargetType != "company" {
		return nil, misfit("A player lowers the price of a private, not of a %.40q.", a.TargetType)
	}
	return &events.Reduce{Private: events.Private(a.Target)}, nil
}

// nextLoan is the lowest number not yet given out. Forced loans use numbers up too.
func nextLoan(t *table) (lent int) {
	for _, c := range t.log.Status().Companies {
		if c.ID == bankOfEngland {
			lent = c.Loans
		}
	}
	return lent
}

func readLoan(t *table, a *action, who entity) (events.Event, error) {
	loan, err := need("loan", a.Loan)
	if next := nextLoan(t); err == nil && loan != next {
		err = misfit("The next loan is number %d, not %d.", next, loan)
	}
	return &events.Loan{Company: who.company}, err
}

func write1848(t *table, e events.Event) (*action, error) {
	switch e := e.(type) {
	case *events.Reduce:
		return &action{Type: "assign", Target: string(e.Private), TargetType: "company"}, nil
	case *events.Loan:
		return action{Type: "take_loan", Loan: new(nextLoan(t))}.by(e.Company, ""), nil
	case *events.Pass:
		if t.rail.Waiting().Step == "last loan" {
			return nil, cannotExport("18xx.games does not let %s decline a last loan.", e.Company)
		}
	}
	return nil, nil
}

// automatic1848 remembers whether the site has recorded the link that COM waits for.
type automatic1848 struct{ linked bool }

// after lists that link once it is made, and the Bank of England's dividend for
// each operating round that has begun.
func (s *automatic1848) after(t *table, before view.Waiting) (due []action) {
	if !s.linked && before.Operating != "" && t.rail.Linked(sydney, adelaide) {
		s.linked = true
		due = append(due, *action{Type: "destination_connection"}.by(before.Operating, ""))
	}
	for range t.rail.Waiting().OperatingRounds - before.OperatingRounds {
		due = append(due, *action{Type: "dividend", Kind: "payout"}.by(bankOfEngland, ""))
	}
	return due
}
