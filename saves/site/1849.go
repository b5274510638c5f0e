package site

import (
	"fmt"
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/view"
)

// The texts of 1849's choices.
const (
	chooseSMS     = "Close SMS"
	chooseNoSMS   = "Pass"
	chooseSingles = "Two 10% certs"
	chooseDouble  = "One 20% cert"
	chooseLoan    = "Take L.500 loan"
	chooseToLeave = "Leave game"
	// chooseLicence is followed by the price, which the site does not read.
	chooseLicence = "Buy E-Token for L."
)

func actions1849() ownActions {
	return ownActions{
		readers: readers{
			{"pass", byCompany}:        readCompanyPass,
			{"choose", byCompany}:      readCompanyChoice,
			{"choose", byPlayer}:       readPlayerChoice,
			{"buy_token", byCompany}:   readBuyToken,
			{"take_loan", byCompany}:   readBond,
			{"payoff_loan", byCompany}: readBond,
			{"payoff_debt", byPlayer}:  readOverdraft,
		},
		write: write1849,
	}
}

func write1849(t *table, e events.Event) (*action, error) {
	switch e := e.(type) {
	case *events.Use:
		return choice(chooseSMS).by(e.Company, ""), nil
	case *events.Pass:
		if asksAboutSMS(t) {
			return choice(chooseNoSMS).by(e.Company, ""), nil
		}
	case *events.Swap:
		if e.Double {
			return choice(chooseDouble), nil
		}
		return choice(chooseSingles), nil
	case *events.Borrow:
		return choice(chooseLoan), nil
	case *events.Leave:
		return choice(chooseToLeave), nil
	case *events.BuyToken:
		return writeBuyToken(t, e)
	case *events.Loan:
		return action{Type: "take_loan", Loan: new(0)}.by(e.Company, ""), nil
	case *events.Repay:
		return action{Type: "payoff_loan", Loan: new(0)}.by(e.Company, ""), nil
	case *events.Interest:
		return &action{Type: "payoff_debt"}, nil
	case *events.BuyRight:
		return writeLicence(t, e), nil
	case *events.Bankrupt:
		if t.rail.Waiting().Step == debtStep {
			return nil, cannotExport("18xx.games has no way on for a president who cannot pay the interest of %s.", e.Company)
		}
	}
	return nil, nil
}

func choice(text string) *action { return &action{Type: "choose", Choice: word(text)} }

// asksAboutSMS reports whether the game waits for the one pass that the site
// records as a choice.
func asksAboutSMS(t *table) bool { return t.rail.Waiting().Step == "SMS" }

func readCompanyPass(t *table, a *action, who entity) (events.Event, error) {
	if asksAboutSMS(t) {
		return nil, misfit("The game waits for the choice of %q or %q.", chooseSMS, chooseNoSMS)
	}
	return readPass(t, a, who)
}

func readCompanyChoice(t *table, a *action, who entity) (events.Event, error) {
	switch {
	case a.Choice.text == chooseSMS:
		return &events.Use{Company: who.company, Private: "SMS"}, nil
	case strings.HasPrefix(a.Choice.text, chooseLicence):
		return &events.BuyRight{Company: who.company, Right: "electric"}, nil
	case a.Choice.text == chooseNoSMS && asksAboutSMS(t):
		return readPass(t, a, who)
	}
	return nil, misfit("%s has no choice %.40q now.", who.company, a.Choice.text)
}

func readPlayerChoice(t *table, a *action, who entity) (events.Event, error) {
	switch a.Choice.text {
	case chooseLoan:
		return &events.Borrow{}, nil
	case chooseToLeave:
		return &events.Leave{}, nil
	case chooseSingles, chooseDouble:
		// The action does not say which company is changing hands.
		for _, move := range t.log.Moves() {
			if swap, ok := move.Event.(*events.Swap); ok {
				return &events.Swap{Company: swap.Company, Double: a.Choice.text == chooseDouble}, nil
			}
		}
	}
	return nil, misfit("%s has no choice %.40q now.", t.name(who.seat), a.Choice.text)
}

func readBuyToken(t *table, a *action, who entity) (events.Event, error) {
	hex, stop, err := t.city(a.City)
	if err != nil {
		return nil, err
	}
	slot, err := need("slot", a.Slot)
	if err != nil {
		return nil, err
	}
	slots := t.rail.OnHex(hex).Stops[stop].Slots
	if slot < 0 || slot >= len(slots) || slots[slot].Company == "" {
		return nil, misfit("Slot %d of %s holds no station.", slot, a.City)
	}
	price, err := need("price", a.Price)
	return &events.BuyToken{Company: who.company, Hex: hex, Seller: slots[slot].Company, Price: price}, err
}

func writeBuyToken(t *table, e *events.BuyToken) (*action, error) {
	for stop, city := range t.rail.OnHex(e.Hex).Stops {
		if slot := slices.Index(city.Slots, view.Slot{Company: e.Seller}); slot >= 0 {
			return action{Type: "buy_token", City: t.cityID(e.Hex, stop), Slot: &slot, Price: &e.Price}.by(e.Company, ""), nil
		}
	}
	return nil, misfit("%s has no station on %s.", e.Seller, e.Hex)
}

// readBond takes a bond or its repayment. Every bond has the number 0.
func readBond(_ *table, a *action, who entity) (events.Event, error) {
	number, err := need("loan", a.Loan)
	if err == nil && number != 0 {
		err = misfit("A bond has the number 0, not %d.", number)
	}
	if a.Type == "take_loan" {
		return &events.Loan{Company: who.company}, err
	}
	return &events.Repay{Company: who.company}, err
}

func readOverdraft(t *table, _ *action, _ entity) (events.Event, error) {
	return &events.Interest{Company: t.rail.Waiting().Operating}, nil
}

func writeLicence(t *table, e *events.BuyRight) *action {
	var price events.Money
	for _, move := range t.log.Moves() {
		if move.Event.Type() == e.Type() {
			price = move.Cost
		}
	}
	return choice(fmt.Sprintf("%s%d", chooseLicence, price)).by(e.Company, "")
}
