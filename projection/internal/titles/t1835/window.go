package t1835

import (
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/refusal"
)

// The events of the trains that open a window.
const (
	mayForm  = "prussian_may_form"
	mustForm = "prussian_must_form"
	allJoin  = "all_join_prussian"
)

var cannotJoin = refusal.NewRule("cannot-join",
	"While the Prussian's window is open, each player in turn may exchange their own minors and privates for the certificates that are reserved for them.")

// windowStage is how far a window has come. It is 0 while none is open or due.
type windowStage int

const (
	// due waits for the discards that the purchase of a train has caused.
	due windowStage = iota + 1
	forming
	joining
)

// window is the time in which the Prussian forms and grows. It is nobody's turn.
type window struct {
	stage windowStage
	// asked counts the seats that have had their say on joining.
	asked int
}

// discardStep waits in any round, but not while a window is open.
var discardStep = rail.DiscardStep.WaitingIf(func(g *rail.Game) bool { return stateOf(g).window.stage < forming && g.Crowded(nil) != nil })

// callWindow follows a train's event.
func (t *tables) callWindow(g *rail.Game, event string) {
	if event == mayForm || event == allJoin || event == mustForm && !t.thePrussian(g).Floated {
		stateOf(g).window.stage = due
	}
}

func (t *tables) openDueWindow(g *rail.Game) {
	if stateOf(g).window.stage == due && g.Crowded(nil) == nil && !parts.SwapIsDue(g) {
		t.openWindow(g)
	}
}

func (t *tables) openWindowBetweenRounds(g *rail.Game) {
	if (g.Happened(mayForm) || g.Happened(mustForm)) && !g.Happened(allJoin) && !g.EndsWithThisRound() {
		t.openWindow(g)
	}
}

func (t *tables) openWindow(g *rail.Game) {
	w, prussian := &stateOf(g).window, t.thePrussian(g)
	*w = window{}
	canForm := !prussian.Floated && t.founder().owner(g) != events.NoSeat
	if canForm || prussian.Floated && slices.ContainsFunc(t.joiners, func(j joiner) bool { return j.owner(g) != events.NoSeat }) {
		g.Narrate("A window opens for %v.", prussian)
	}
	if canForm {
		if !g.Happened(mustForm) && !g.Happened(allJoin) {
			w.stage = forming
			return
		}
		t.form(g)
	}
	switch {
	case g.Happened(allJoin):
		t.joinAll(g)
	case prussian.Floated:
		t.askOn(g)
	}
}

// joinAll brings in all that is outside. What cannot join, for want of an owner or of the Prussian, closes.
func (t *tables) joinAll(g *rail.Game) {
	prussian := t.thePrussian(g)
	for _, j := range t.joiners {
		switch minor, private := g.Company(j.minor), g.Private(j.private); {
		case prussian.Floated && j.owner(g) != events.NoSeat:
			t.join(g, j)
		case minor != nil && !minor.Closed:
			g.Narrate("%v closes.", minor)
			closeMinor(g, minor)
		case private != nil && !private.Closed:
			g.ClosePrivate(private)
		}
	}
	g.SettlePresidency(prussian)
}

// askedSeat is the player whose say it is.
func askedSeat(g *rail.Game) events.Seat {
	s := stateOf(g)
	return (max(s.FormedBy, 0) + events.Seat(s.window.asked)) % events.Seat(len(g.Players))
}

// askOn goes round to the next player who owns something outside, or else ends the window.
func (t *tables) askOn(g *rail.Game) {
	w := &stateOf(g).window
	for w.stage = joining; w.asked < len(g.Players); w.asked++ {
		if len(t.outside(g, askedSeat(g))) > 0 {
			return
		}
	}
	*w = window{}
	g.SettlePresidency(t.thePrussian(g))
}

func (t *tables) formStep() *rail.Step {
	id := t.prussian.Company
	return &rail.Step{
		Name:      "form",
		Task:      "form " + string(id) + " or pass",
		Exclusive: true,
		Waits:     func(g *rail.Game) bool { return stateOf(g).window.stage == forming },
		Actor:     func(g *rail.Game) rail.Actor { return rail.Actor{Seat: t.founder().owner(g)} },
		Handlers: []rail.Handler{rail.On(func(g *rail.Game, _ events.Seat, e *events.Form) (rail.Effect, rail.Refusal) {
			if e.Company != id {
				return nil, g.Refuse(cannotJoin, "Only %s can be formed.", id)
			}
			return func() {
				t.form(g)
				t.askOn(g)
			}, nil
		})},
		Pass: func(g *rail.Game) (rail.Effect, rail.Refusal) {
			return func() { stateOf(g).window = window{} }, nil
		},
		PassMeans: "leave " + string(id) + " unformed for now",
		Offer: func(_ *rail.Game, o *rail.Offers) {
			o.Add(&events.Form{Company: id}, "exchange %v for the president's certificate; the others may then join", t.founder())
		},
	}
}

func (t *tables) joinStep() *rail.Step {
	id := t.prussian.Company
	return &rail.Step{
		Name: "join",
		Task: "exchange a minor or a private for a share of " + string(id) + ", or pass",
		ExactTask: func(g *rail.Game) string {
			var names []string
			for _, j := range t.outside(g, askedSeat(g)) {
				names = append(names, j.String())
			}
			return "exchange " + prose.List(names, "or") + " for a share of " + string(id) + ", or pass"
		},
		Exclusive: true,
		Waits:     func(g *rail.Game) bool { return stateOf(g).window.stage == joining },
		Actor:     func(g *rail.Game) rail.Actor { return rail.Actor{Seat: askedSeat(g)} },
		Handlers:  []rail.Handler{rail.On(t.planJoin)},
		Pass: func(g *rail.Game) (rail.Effect, rail.Refusal) {
			return func() {
				stateOf(g).window.asked++
				t.askOn(g)
			}, nil
		},
		PassMeans: "keep the rest out of " + string(id) + " for now",
		Offer: func(g *rail.Game, o *rail.Offers) {
			for _, j := range t.outside(g, askedSeat(g)) {
				o.Add(t.exchangeOf(j), "for %d%% of %s", t.thePrussian(g).Certs[j.cert].Percent, id)
			}
		},
	}
}

// exchangeOf is the move by which something joins. It names no place, since the certificate is reserved.
func (t *tables) exchangeOf(j joiner) *events.Exchange {
	if j.minor == "" {
		return &events.Exchange{Private: j.private}
	}
	return &events.Exchange{Minor: j.minor, For: t.prussian.Company}
}

func (t *tables) planJoin(g *rail.Game, by events.Seat, e *events.Exchange) (rail.Effect, rail.Refusal) {
	own := t.outside(g, by)
	i := slices.IndexFunc(own, func(j joiner) bool { return j.minor == e.Minor && j.private == e.Private })
	switch {
	case i < 0:
		return nil, g.Refuse(cannotJoin, "%v owns no %s%s that could join %s.", g.Player(by), e.Minor, e.Private, t.prussian.Company)
	case *e != *t.exchangeOf(own[i]):
		return nil, g.Refuse(cannotJoin, "%v is exchanged only for the certificate of %s that is reserved for it.", own[i], t.prussian.Company)
	}
	return func() {
		t.join(g, own[i])
		t.askOn(g)
	}, nil
}
