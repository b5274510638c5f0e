package site

import (
	"cmp"
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/view"
)

const (
	cgr events.Company = "CGR"
	// rightPrice is what the site asks for a bridge or a tunnel.
	rightPrice events.Money = 50
)

// The steps of 1856 at which the site spells a move in its own way.
const (
	mergerStep = "merger"
	debtStep   = "debt"
)

// rightNames are the site's descriptions of the rights.
var rightNames = map[string]string{"bridge": "Bridge Token", "tunnel": "Tunnel Token"}

// state1856 is what the site's actions need remembered of a game of 1856.
type state1856 struct {
	// taken counts the loans of the whole game, and loans has the numbers of each company's.
	taken int
	loans map[events.Company][]int
	// seeking are the companies whose destinations this turn will test.
	seeking []view.Company
}

func actions1856() ownActions {
	s := &state1856{loans: map[events.Company][]int{}}
	return ownActions{
		readers: readers{
			{"take_loan", byCompany}:    s.readLoan,
			{"payoff_loan", byCompany}:  s.readRepayment,
			{"pass", byCompany}:         readPassOrRescue,
			{"merge", byCompany}:        readAbsorption,
			{"special_buy", byCompany}:  readRight,
			{"remove_token", byCompany}: readRemoveToken,
			{"borrow_train", byCompany}: readBorrowTrain,
			{"bankrupt", byCompany}:     readEitherBankruptcy,
			{"bankrupt", byPlayer}:      readEitherBankruptcy,
		},
		write:     s.write,
		automatic: s.after,
		overdue:   lateInterest,
	}
}

func (s *state1856) write(t *table, e events.Event) (*action, error) {
	step := t.rail.Waiting().Step
	switch e := e.(type) {
	case *events.Loan:
		return action{Type: "take_loan", Loan: new(s.taken)}.by(e.Company, ""), nil
	case *events.Repay:
		if step == mergerStep {
			return action{Type: "pass"}.by(e.Company, ""), nil
		}
		return action{Type: "payoff_loan", Loan: new(append(s.owed(t, e.Company), 0)[0])}.by(e.Company, ""), nil
	case *events.Interest:
		return &action{Type: "log", Message: string(e.Company) + " pays its interest."}, nil
	case *events.Merge:
		return action{Type: "merge", Corporation: e.Company}.by(e.Company, ""), nil
	case *events.BuyRight:
		return action{Type: "special_buy", Description: rightNames[e.Right], Cost: new(rightPrice)}.by(e.Company, ""), nil
	case *events.RemoveToken:
		return action{Type: "remove_token", City: t.cityID(e.Hex, e.City), Slot: new(slotOf(t, e))}.by(e.Company, ""), nil
	case *events.BorrowTrain:
		return action{Type: "borrow_train", Train: t.nextTrain(trainToLend(t))}.by(e.Company, ""), nil
	case *events.Token:
		if e.Private != "" {
			return action{Type: "place_token", City: t.cityID(e.Hex, e.City), Slot: new(0), Tokener: e.Company}.by("", e.Private), nil
		}
	case *events.Bankrupt:
		if step == debtStep {
			return &action{Type: "bankrupt"}, nil
		}
	}
	return nil, nil
}

// owed lists the numbers of a company's loans. Those that it repaid without an action were the newest.
func (s *state1856) owed(t *table, id events.Company) []int {
	for _, c := range t.log.Status().Companies {
		if c.ID == id {
			return s.loans[id][:min(c.Loans, len(s.loans[id]))]
		}
	}
	return nil
}

func (s *state1856) readLoan(t *table, a *action, who entity) (events.Event, error) {
	loan, err := need("loan", a.Loan)
	if err == nil && loan != s.taken {
		err = misfit("The next loan is number %d, not %d.", s.taken, loan)
	}
	s.loans[who.company] = append(s.owed(t, who.company), s.taken)
	s.taken++
	return &events.Loan{Company: who.company}, err
}

func (s *state1856) readRepayment(t *table, a *action, who entity) (events.Event, error) {
	loan, err := need("loan", a.Loan)
	owed := s.owed(t, who.company)
	switch {
	case err != nil:
		return nil, err
	case t.rail.Waiting().Step == mergerStep:
		return nil, misfit("As the CGR forms, a company in debt either passes, to be rescued, or merges.")
	case !slices.Contains(owed, loan):
		return nil, misfit("%s has no loan number %d.", who.company, loan)
	}
	s.loans[who.company] = slices.DeleteFunc(owed, func(number int) bool { return number == loan })
	return &events.Repay{Company: who.company}, nil
}

func readPassOrRescue(t *table, a *action, who entity) (events.Event, error) {
	if t.rail.Waiting().Step == mergerStep {
		return &events.Repay{Company: who.company}, nil
	}
	return readPass(t, a, who)
}

func readAbsorption(t *table, a *action, who entity) (events.Event, error) {
	if a.Corporation != who.company {
		return nil, misfit("%s can merge only itself, not %.40q.", who.company, a.Corporation)
	}
	t.dropGoneTrains()
	for i := range t.trains {
		if t.trains[i].owner == who.company {
			t.trains[i].owner = cgr
		}
	}
	return &events.Merge{Company: who.company, With: cgr}, nil
}

func readRight(_ *table, a *action, who entity) (events.Event, error) {
	cost, err := need("cost", a.Cost)
	if err == nil && cost != rightPrice {
		err = misfit("A right costs %d, not %d.", rightPrice, cost)
	}
	for id, name := range rightNames {
		if strings.EqualFold(a.Description, name) {
			return &events.BuyRight{Company: who.company, Right: id}, err
		}
	}
	return nil, misfit("There is no %.40q to buy.", a.Description)
}

// slotOf is the slot that holds a token which is to be removed, or -1.
func slotOf(t *table, e *events.RemoveToken) int {
	return slices.Index(t.rail.OnHex(e.Hex).Stops[e.City].Slots, view.Slot{Company: e.Company})
}

func readRemoveToken(t *table, a *action, who entity) (events.Event, error) {
	hex, stop, err := t.city(a.City)
	slot, missing := need("slot", a.Slot)
	if err := cmp.Or(err, missing); err != nil {
		return nil, err
	}
	removal := &events.RemoveToken{Company: who.company, Hex: hex, City: stop}
	if slot < 0 || slot != slotOf(t, removal) {
		return nil, misfit("Slot %d of %s holds no token of %s.", slot, a.City, who.company)
	}
	return removal, nil
}

func trainToLend(t *table) events.Train { return t.parts.Trains[len(t.parts.Trains)-1].ID }

func readBorrowTrain(t *table, a *action, who entity) (events.Event, error) {
	face := trainToLend(t)
	if next := t.nextTrain(face); a.Train != next {
		return nil, misfit("The train to borrow is %s, not %.40q.", next, a.Train)
	}
	t.lent = append(t.lent, a.Train)
	t.moveTrain(train{id: a.Train, face: face}, who.company)
	return &events.BorrowTrain{Company: who.company}, nil
}

// readEitherBankruptcy takes a player's over a debt, and a company's over a train.
func readEitherBankruptcy(t *table, a *action, who entity) (events.Event, error) {
	waiting := t.rail.Waiting()
	if (waiting.Step == debtStep) != (a.EntityType == byPlayer) {
		return nil, misfit("A player goes bankrupt over a debt, and a company over a train.")
	}
	return &events.Bankrupt{Company: cmp.Or(who.company, waiting.Operating)}, nil
}

// lateInterest is the payment that the site leaves until after a company's next action.
func lateInterest(t *table) events.Event {
	if !slices.Contains([]string{"trains", "loans", "privates"}, t.rail.Waiting().Step) {
		return nil
	}
	for _, move := range t.log.Moves() {
		if interest, ok := move.Event.(*events.Interest); ok {
			return interest
		}
	}
	return nil
}

// after keeps the ids true to a move, and lists the test of destinations that follows each track step.
func (s *state1856) after(t *table, before view.Waiting) (due []action) {
	now := t.rail.Waiting()
	if before.Step == mergerStep {
		numberCGR(t)
	}
	if now.Step != "run" {
		// A borrowed train is named only in its run.
		t.trains = slices.DeleteFunc(t.trains, func(x train) bool { return slices.Contains(t.lent, x.id) })
	}
	lines := t.log.Lines()
	_, stopped := lines[len(lines)-1].Event.(*events.EndGame)
	if atTrack(before) && now.Progress != before.Progress && !stopped {
		due = append(due, *action{Type: "destination_connection", Corporations: s.arrived(t)}.by(before.Operating, ""))
	}
	if atTrack(now) {
		status := t.log.Status()
		s.seeking = slices.Concat(status.Companies, status.Unstarted)
	}
	return due
}

func atTrack(w view.Waiting) bool { return w.Operating != "" && w.Progress.Steps == 0 }

// arrived lists the companies that have now joined their destinations, in the title's order.
func (s *state1856) arrived(t *table) []events.Company {
	ids := []events.Company{}
	for _, spec := range t.parts.Companies {
		if slices.ContainsFunc(s.seeking, func(c view.Company) bool {
			d := c.Destination
			return c.ID == spec.ID && d != nil && slices.ContainsFunc(d.To, func(to events.Hex) bool { return t.rail.Linked(d.From, to) })
		}) {
			ids = append(ids, spec.ID)
		}
	}
	return ids
}

// numberCGR gives a CGR of twenty shares the site's numbers: 0 to 8, and then 20 to 29.
func numberCGR(t *table) {
	const usual, firstAdded = 9, 20
	numbers := make([]int, len(t.rail.Certificates(cgr)))
	for i := range numbers {
		if numbers[i] = i; i >= usual {
			numbers[i] += firstAdded - usual
		}
	}
	t.numbers[cgr] = numbers
}
