package calls

import (
	"slices"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/projection/view"
)

// orderForms give the standing orders of a rail title that make sense in this round.
func (s *scene) orderForms() (forms []Form) {
	if s.status.Rail == nil || s.game.Halted() {
		return nil
	}
	public := slices.ContainsFunc(s.status.Players, func(p view.Player) bool { return len(p.OrdersInForce) > 0 && s.actsFor(p.Name) })
	private := len(s.privateOrders()) > 0
	add := func(kind, title, about string, fields ...Field) {
		forms = append(forms, Form{
			ID: "order-" + kind, Call: "play", Group: orderForms, Title: title, About: about,
			Move: "order " + kind, Fields: slices.Concat(s.whoField(), fields, s.orderFlags(public || private)), Submit: "Give the order",
		})
	}
	if s.status.Round != view.OperatingRound {
		add("pass", "Pass for me", "It stops when somebody does something that concerns you.",
			Field{Kind: checkField, Label: "Pass to the end of the round, whatever the others do", Word: "--always"})
	}
	lots, started, presided := s.orderSubjects()
	if len(lots) > 0 {
		add("bid", "Bid for me", "It bids on a lot, or buys it, up to a limit.",
			pick("Lot", lots), Field{Kind: numberField, Label: "Limit", Word: gap, Required: true})
	}
	if s.status.Round == view.StockRound && len(started) > 0 {
		add("buy", "Buy for me", "It buys a share each turn.", append([]Field{pick("Company", started)}, buyingFields...)...)
	}
	if len(presided) > 0 {
		add("repeat", "Repeat a company's turn", "From its next turn on, the company lays and buys nothing, runs the same routes, and pays out or withholds as it did. "+
			"The order stops at a new phase or president, or when a route is lost or a train must be bought.", pick("Company", presided))
	}
	if public || private {
		cancel := Form{ID: "order-none", Call: "play", Group: orderForms, Title: "Cancel orders", Move: "order none", Fields: s.whoField(), Submit: "Cancel them"}
		if !public {
			cancel.Move += " --private" // This leaves no line for the others to wonder at.
		}
		forms = append(forms, cancel)
	}
	return forms
}

var buyingFields = []Field{
	{Kind: numberField, Label: "Until I hold (%)", About: "If this is empty, it buys until the company floats.", Word: "--to=" + gap, Min: 1, Max: 100},
	{Kind: selectField, Label: "From", Word: "--from=" + gap, Options: []Option{
		{Label: "the unsold shares"}, {Value: string(events.FromPool), Label: "the pool"}, {Value: string(events.FromCheapest), Label: "whichever is cheaper"},
	}},
	{Kind: checkField, Label: "Then pass for me", Word: "--then=pass"},
}

// orderFlags are the fields that every order has.
func (s *scene) orderFlags(hasOthers bool) (fields []Field) {
	if hasOthers {
		fields = append(fields, Field{Kind: checkField, Label: "Keep my earlier orders", About: "They are tried in the order given.", Word: "--also"})
	}
	if s.keepsPrivateOrders() {
		fields = append(fields, Field{Kind: checkField, Label: "Keep it out of the log", About: session.PrivateOrderWarning, Word: "--private"})
	}
	return fields
}

// orderSubjects are what an order can name. Presided are the floated companies of the people at this screen.
func (s *scene) orderSubjects() (lots []events.Private, started, presided []events.Company) {
	for _, p := range s.status.Privates {
		if p.Lot != nil {
			lots = append(lots, p.ID)
		}
	}
	for _, c := range s.status.Companies {
		if len(c.Unsold) > 0 {
			started = append(started, c.ID)
		}
		if c.Floated && c.President != nil && s.actsFor(*c.President) {
			presided = append(presided, c.ID)
		}
	}
	return lots, started, presided
}

// pick is a field that gives one of some names as a word.
func pick[T ~string](label string, names []T) Field {
	return Field{Kind: selectField, Label: label, Word: gap, Value: string(names[0]), Options: optionsOf(names), Required: true}
}

// keepsPrivateOrders is false on a phone, where opening a link signs nothing, so that they would never move.
func (s *scene) keepsPrivateOrders() bool { return s.me != "" && s.trial == nil && !s.desk.onPhone }

func (s *scene) privateOrders() []string {
	if !s.keepsPrivateOrders() || s.past {
		return nil
	}
	return s.desk.Device.PrivateOrders(s.game)
}

// isPrivateOrder reports whether a call's move is an order that this desk can keep out of the log.
func (d *Desk) isPrivateOrder(t *table, r Request) bool {
	_, event, _ := parse(t.game, r) // Playing it says what is wrong with it.
	_, private := event.(moves.PrivateOrder)
	return private && r.Trial == nil && !d.onPhone
}

// givePrivateOrder keeps an order on this device, and makes any move that it has at once.
func (d *Desk) givePrivateOrder(t *table, r Request) (Answer, error) {
	as, line, err := wordsOf(t.game, r)
	if err != nil {
		return Answer{}, err
	} else if isStale(t.game, r) {
		return Answer{}, errStale
	}
	played, err := t.Play(as, line)
	if err != nil {
		return Answer{}, err
	}
	answer := d.answerWith(t, played)
	answer.Said = append(answer.Said, played.Private.Notes...)
	return answer, nil
}
