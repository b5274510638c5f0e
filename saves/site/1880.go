package site

import (
	"slices"
	"strconv"
	"strings"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// The privates of 1880 that have actions of their own.
const woosong, rocket events.Private = "P0", "P7"

// The questions of 1880 whose answers the site spells in its own way.
const (
	askInvestor   events.Question = "investor"
	askSlot       events.Question = "slot"
	askPresidency events.Question = "presidency"
	askCash       events.Question = "cash"
	askToken      events.Question = "token"
)

// state1880 is what the site's actions need remembered of a game of 1880.
type state1880 struct {
	// par is the company that waits for its slot. The site has one action for both.
	par *events.Par
	// tested has, for each investor in play, the latest operating round in which it took its merger test.
	tested map[events.Company]int
	// cashable is set while P0 is open.
	cashable bool
}

func actions1880() ownActions {
	s := &state1880{tested: map[events.Company]int{}}
	return ownActions{
		readers: readers{
			{"bid", byPlayer}:                s.readBidOrInvestor,
			{"par", byPlayer}:                s.readParAndSlot,
			{"choose", byPlayer}:             readCharterChoice,
			{"choose", byCompany}:            readMergerChoice,
			{"choose", byPrivate}:            readCashIn,
			{"assign", byPrivate}:            readAssign,
			{"purchase_train", byPrivate}:    readFreeTrain,
			{"payoff_player_debt", byPlayer}: func(*table, *action, entity) (events.Event, error) { return &events.Repay{}, nil },
			{"run_routes", byCompany}:        s.readAnyRun,
		},
		write:     s.write,
		automatic: s.after,
	}
}

func (s *state1880) write(t *table, e events.Event) (*action, error) {
	switch e := e.(type) {
	case *events.Par:
		s.par = e
		return &action{}, nil
	case *events.Choose:
		return s.writeChoice(t, e), nil
	case *events.Repay:
		return &action{Type: "payoff_player_debt"}, nil
	case *events.Assign:
		return action{Type: "assign", Target: string(e.Company), TargetType: string(byCompany)}.by("", e.Private), nil
	case *events.Use:
		if e.Company == "" {
			return action{Type: "choose", Choice: word("Receive Woosong Railway payment")}.by("", e.Private), nil
		}
		return action{Type: "purchase_train"}.by("", e.Private), nil
	case *events.Run:
		defer s.lease(t, e.Company)()
		return t.writeRun(e)
	}
	return nil, nil
}

func (s *state1880) writeChoice(t *table, e *events.Choose) *action {
	a, waiting := action{Type: "choose", Choice: word(e.Answer)}, t.rail.Waiting()
	// The rules have accepted the answer, so where it has to be a number it is one.
	n, _ := strconv.Atoi(string(e.Answer))
	switch e.Question {
	case askInvestor:
		a = action{Type: "bid", Minor: word(e.Answer), Price: new(events.Money(0))}
	case askSlot:
		par := s.starting(t)
		a = action{Type: "par", Corporation: par.Company, SharePrice: t.parCell(par.Price), Slot: new(n - 1)}
	case askPresidency:
		a.Choice = number(n)
	case askCash:
		a.Choice = word(cashChoice(t, e.Answer))
	case askToken:
		a.Choice = word(strings.ToUpper(string(e.Answer[:1])) + string(e.Answer[1:]))
	}
	return a.by(waiting.Company, "")
}

// cashChoice is the site's text for an answer about the operating investor's cash.
func cashChoice(t *table, answer events.Reply) string {
	status := t.log.Status()
	investor := status.Companies[slices.IndexFunc(status.Companies, func(c view.Company) bool { return c.ID == status.Operating })]
	if answer == "treasury" {
		return status.Currency.Format(investor.Cash) + " to the corporation's treasury"
	}
	return status.Currency.Format(investor.Cash/5) + " to the owner"
}

// starting is the company that is asked for its slot: the one just parred, or else the one that a private brings.
func (s *state1880) starting(t *table) events.Par {
	if s.par != nil {
		return *s.par
	}
	for _, private := range t.parts.Privates {
		for _, power := range private.Powers {
			if power.Par != 0 {
				return events.Par{Company: power.Company, Price: power.Par}
			}
		}
	}
	return events.Par{}
}

func (s *state1880) readBidOrInvestor(t *table, a *action, who entity) (events.Event, error) {
	switch {
	case a.Minor == scalar{}:
		return readBid(t, a, who)
	case a.Price != nil && *a.Price != 0:
		return nil, misfit("An investor costs nothing.")
	}
	s.tested[events.Company(a.Minor.text)] = 0
	return &events.Choose{Question: askInvestor, Answer: events.Reply(a.Minor.text)}, nil
}

func (s *state1880) readParAndSlot(t *table, a *action, who entity) (events.Event, error) {
	par, err := readPar(t, a, who)
	if err != nil {
		return nil, err
	}
	s.par = nil
	if given := s.starting(t); t.rail.Waiting().Step != string(askSlot) {
		_, err = t.log.Play(projection.Submission{By: t.name(who.seat), Event: par, Time: t.now, Source: a.ID})
	} else if *par.(*events.Par) != given {
		err = misfit("%s has to be started, at %s.", given.Company, t.log.Currency().Format(given.Price))
	}
	if err != nil {
		return nil, err
	}
	slot, err := need("slot", a.Slot)
	return &events.Choose{Question: askSlot, Answer: events.Reply(strconv.Itoa(slot + 1))}, err
}

func readCharterChoice(_ *table, a *action, _ entity) (events.Event, error) {
	if !a.Choice.quoted {
		return &events.Choose{Question: askPresidency, Answer: events.Reply(a.Choice.text)}, nil
	}
	return &events.Choose{Question: "permits", Answer: events.Reply(a.Choice.text)}, nil
}

func readMergerChoice(t *table, a *action, who entity) (events.Event, error) {
	switch waiting := t.rail.Waiting(); {
	case waiting.Company != who.company:
		return nil, misfit("%s has no choice to make now.", who.company)
	case waiting.Step != "merger cash":
		return &events.Choose{Question: askToken, Answer: events.Reply(strings.ToLower(a.Choice.text))}, nil
	case strings.Contains(a.Choice.text, "treasury"):
		return &events.Choose{Question: askCash, Answer: "treasury"}, nil
	}
	return &events.Choose{Question: askCash, Answer: "owner"}, nil
}

func readCashIn(_ *table, _ *action, who entity) (events.Event, error) {
	return &events.Use{Private: who.private}, nil
}

// nextFace is the bank's next new train.
func nextFace(t *table) events.Train {
	for _, card := range t.parts.Trains {
		if _, taken := t.rail.Card(card.ID); taken < card.Count || card.Count < 0 {
			return card.ID
		}
	}
	return ""
}

// handNext notes that a company gets the bank's next train without buying it.
func handNext(t *table, to events.Company) {
	face := nextFace(t)
	t.moveTrain(train{id: t.nextTrain(face), face: face}, to)
}

func readFreeTrain(t *table, _ *action, who entity) (events.Event, error) {
	operating := t.rail.Waiting().Operating
	if operating == "" {
		return nil, misfit("No company is operating.")
	}
	handNext(t, operating)
	return &events.Use{Company: operating, Private: who.private}, nil
}

func readAssign(t *table, a *action, who entity) (events.Event, error) {
	if a.TargetType != string(byCompany) {
		return nil, misfit("%s is assigned to a corporation, not to a %.40q.", who.private, a.TargetType)
	}
	if who.private == rocket {
		handNext(t, events.Company(a.Target))
	}
	return &events.Assign{Private: who.private, Company: events.Company(a.Target)}, nil
}

// lease lends an investor the id of the bank's next train, until its result is called.
func (s *state1880) lease(t *table, company events.Company) (giveBack func()) {
	owned := len(t.trains)
	if _, investor := s.tested[company]; investor {
		handNext(t, company)
	}
	return func() { t.trains = t.trains[:owned] }
}

func (s *state1880) readAnyRun(t *table, a *action, who entity) (events.Event, error) {
	defer s.lease(t, who.company)()
	return readRun(t, a, who)
}

// after keeps the ids true to a move, and lists the merger tests and the forced closing of P0 that it led to.
func (s *state1880) after(t *table, before view.Waiting) []action {
	if before.Step == "permits" {
		renumberHeldBack(t)
	}
	due := s.mergerTests(t)
	was := s.cashable
	if s.cashable = t.rail.UserOf(woosong) != events.NoSeat; !was || s.cashable || before.Private == woosong {
		return due
	}
	closing := *action{Type: "choose", Choice: word("")}.by("", woosong)
	if t.rail.Waiting().Operating == "" {
		return append(due, closing)
	}
	return slices.Insert(due, 0, closing)
}

// renumberHeldBack gives the held-back certificates the last numbers, whatever was struck out before them.
func renumberHeldBack(t *table) {
	for _, c := range t.parts.Companies {
		certs := t.rail.Certificates(c.ID)
		if t.numbers[c.ID] != nil || !slices.ContainsFunc(certs, func(cert view.Certificate) bool { return cert.Pledged }) {
			continue
		}
		numbers := make([]int, len(certs))
		for _, cert := range certs {
			if numbers[cert.Index] = cert.Index; cert.Pledged {
				numbers[cert.Index] += len(t.parts.Certificates) - len(certs)
			}
		}
		t.numbers[c.ID] = numbers
	}
}

// mergerTests lists the tests that investors have taken since the last move, at the ends of their turns.
func (s *state1880) mergerTests(t *table) (due []action) {
	now := t.rail.Waiting()
	for round := s.earliestUntested(now.OperatingRounds); round <= now.OperatingRounds; round++ {
		for _, c := range t.parts.Companies {
			if last, inPlay := s.tested[c.ID]; !inPlay || last >= round || round == now.OperatingRounds && yetToTest(t, c.ID) {
				continue
			}
			s.tested[c.ID] = round
			test := action{Type: "pass", Entity: word(c.ID), EntityType: byMinor}
			if merging := now.Operating == c.ID && strings.HasPrefix(now.Step, "merger"); merging || t.rail.President(c.ID) == events.NoSeat && !over(t.log) {
				test.Type = "destination_connection"
				delete(s.tested, c.ID)
			}
			due = append(due, test)
		}
	}
	return due
}

func (s *state1880) earliestUntested(latest int) int {
	earliest := latest + 1
	for _, last := range s.tested {
		earliest = min(earliest, last+1)
	}
	return earliest
}

// yetToTest reports whether an investor has yet to reach the end of its turn in this round.
func yetToTest(t *table, investor events.Company) bool {
	status := t.log.Status()
	return !status.Over && (slices.Contains(status.ToOperate, investor) || status.Operating == investor && !strings.HasPrefix(status.Step, "merger"))
}
