package calls

import (
	"fmt"
	"slices"

	"scrip/commands/internal/moves"
	"scrip/events"
	"scrip/projection/view"
)

// FormGroup says where on the page a Form goes.
type FormGroup string

// The groups of forms.
const (
	turnForms  FormGroup = "turn"
	orderForms FormGroup = "orders"
	noteForms  FormGroup = "note"
	moreForms  FormGroup = "more"
)

// FieldKind is the kind of input that a Field is.
type FieldKind string

// The kinds of field.
const (
	textField   FieldKind = "text"
	numberField FieldKind = "number"
	selectField FieldKind = "select"
	checkField  FieldKind = "check"
)

// forms lists the moves that need more than a click or a number.
func (s *scene) forms() (forms []Form) {
	if s.past {
		return nil
	}
	if s.game.Header().Postal && s.me == "" {
		return s.seatForms()
	}
	if s.desk.inDoubt(s.game) {
		return []Form{s.vouchForm()}
	}
	if !s.status.Over {
		forms = slices.Concat(s.rollForms(), s.orderForms())
	}
	if s.trial != nil {
		return forms
	}
	forms = append(forms, Form{
		ID: "note", Call: "play", Group: noteForms, Title: "Note", About: "A note stays in the log, for everybody to read.", Move: "note", Submit: "Add note",
		Fields: append(s.whoField(), Field{Kind: textField, Label: "Text", Word: gap, Required: true}),
	})
	if !s.status.Over {
		forms = append(forms, s.agreementForms()...)
	}
	return forms
}

// whoField asks who speaks, if there are several people at this screen.
func (s *scene) whoField() []Field {
	people := slices.DeleteFunc(slices.Clone(s.game.Header().Players), func(p events.Player) bool { return !s.actsFor(p) })
	if s.game.Header().Postal || len(people) == 0 {
		return nil
	}
	who := people[max(0, slices.Index(people, s.status.Mover))]
	return []Field{{Kind: selectField, Label: "Player", Word: "--as=" + gap, Value: string(who), Options: optionsOf(people), Required: true}}
}

func optionsOf[T ~string](values []T) []Option {
	options := make([]Option, len(values))
	for i, value := range values {
		options[i] = Option{Value: string(value), Label: string(value)}
	}
	return options
}

// rollForms are for dice that are thrown at the table, and for a throw with orders.
func (s *scene) rollForms() (forms []Form) {
	i := slices.IndexFunc(s.allOffers(), func(o moves.Offer) bool { return o.Verb == "roll" && s.actsFor(o.By) })
	if i < 0 {
		return nil
	}
	var dice []Field
	if draw := s.game.Draw(); s.typesDice() {
		for n := range draw.Dice {
			dice = append(dice, Field{Kind: numberField, Label: fmt.Sprint("Die ", n+1), Word: gap, Min: 1, Max: int64(draw.Sides), Required: true})
		}
		for n, name := range draw.Shuffle {
			dice = append(dice, Field{Kind: selectField, Label: fmt.Sprint("Drawn ", n+1), Word: gap, Value: name, Options: optionsOf(draw.Shuffle), Required: true})
		}
		forms = append(forms, Form{ID: "roll", Call: "play", Group: turnForms, Title: "What came up at the table?", Move: "roll", Fields: dice, Submit: "Roll"})
	}
	if s.status.Market != nil {
		forms = append(forms, Form{
			ID: "roll-orders", Call: "play", Group: orderForms, Title: "Roll with orders", Move: "roll", Submit: "Roll with these orders",
			About:  "Orders decide for you after a throw, so that nobody has to wait. They replace your earlier ones, and hold until you change them.",
			Fields: slices.Concat(dice, throwOrderFields(s.status, s.throwOrders())),
		})
	}
	return forms
}

// throwOrders are the orders that the mover gave last.
func (s *scene) throwOrders() events.ThrowOrders {
	for _, line := range slices.Backward(s.game.Lines()) {
		if roll, ok := line.Event.(*events.Roll); ok && line.By == s.status.Mover && roll.Orders != nil && !s.story().lines[line.Seq-1].Struck {
			return *roll.Orders
		}
	}
	return events.ThrowOrders{}
}

func throwOrderFields(status view.Status, old events.ThrowOrders) []Field {
	on := map[bool]string{true: "true"}
	fields := []Field{
		{Kind: selectField, Label: "At a meeting", Word: "--meeting=" + gap, Value: string(old.Meeting), Options: []Option{
			{Value: "", Label: "ask me"}, {Value: string(events.Yes), Label: "go in"}, {Value: string(events.No), Label: "pass by"},
		}},
		// It is always sent, so that a form with nothing in it cancels the old orders.
		{Kind: numberField, Label: "Cash to keep when buying", Word: "--keep=" + gap, Value: fmt.Sprint(old.Keep), Required: true},
	}
	for _, stock := range status.Stocks {
		field := Field{
			Kind: numberField, Label: "Buy " + stock.Name + " up to", Word: fmt.Sprintf("--ceiling=%s=%s", stock.ID, gap),
			About: status.Currency.Sprintf("now %v, from %v to %v", stock.Price, stock.Lowest, stock.Highest),
		}
		if ceiling, ok := old.Ceilings[stock.ID]; ok {
			field.Value = fmt.Sprint(ceiling)
		}
		fields = append(fields, field)
	}
	fields = append(fields, Field{Kind: checkField, Label: "Ask me about any other purchase", Word: "--ask-buy", Value: on[old.AskBuy]})
	for _, stock := range status.Stocks {
		fields = append(fields, Field{
			Kind: checkField, Label: "Sell " + stock.Name + " for a fee", Word: "--fee-sell=" + string(stock.ID), Value: on[slices.Contains(old.FeeSell, stock.ID)],
		})
	}
	return fields
}

// agreementForms are for what the players decide outside the rules.
func (s *scene) agreementForms() []Form {
	about := "Use it only if everybody agrees."
	if s.game.Header().Postal {
		about = "It is a proposal, which all the others must accept."
	}
	accounts := optionsOf(s.game.Accounts()[1:]) // The first is the box.
	return []Form{{
		ID: "correct", Call: "play", Group: moreForms, Title: "Correct a mistake", About: about, Move: "correct", Submit: "Correct",
		Fields: append(s.whoField(),
			Field{Kind: selectField, Label: "From", Word: gap, Value: accounts[0].Value, Options: accounts, Required: true},
			Field{Kind: selectField, Label: "To", Word: gap, Value: accounts[0].Value, Options: accounts, Required: true},
			Field{Kind: numberField, Label: "Amount", Word: gap, Min: 1, Required: true},
			Field{Kind: selectField, Label: "Of", Word: gap, Options: append([]Option{{Label: "money"}}, optionsOf(s.game.Stocks())...)},
			Field{Kind: textField, Label: "Reason", Word: "--reason=" + gap, Required: true}),
	}, {
		ID: "end-game", Call: "play", Group: moreForms, Title: "End the game now", About: "The greatest worth wins. " + about,
		Move: "end-game", Fields: s.whoField(), Submit: "End the game",
	}}
}

// seatForms are for somebody whose key has no seat in a postal game.
func (s *scene) seatForms() []Form {
	who := func(players []events.Player) Field {
		return Field{Kind: selectField, Label: "You are", Word: "as=" + gap, Value: string(players[0]), Options: optionsOf(players), Required: true}
	}
	email := Field{Kind: textField, Label: "Your email address", About: "The others mail their turns to it. It goes in the log.", Word: "email=" + gap}
	absent := s.game.Absent()
	if len(absent) == 0 {
		return []Form{{
			ID: "take-seat", Call: "join", Group: moreForms, Title: "Take over a seat", Move: "take-seat", Submit: "Propose it",
			About:  "This is for a player whose key is lost for good, or who stands in for another. All the others must accept it.",
			Fields: []Field{who(s.game.Header().Players), email},
		}}
	}
	form := Form{
		ID: "join", Call: "join", Group: turnForms, Title: "Join the game", Move: "join", Submit: "Join",
		About: "Joining makes your key, if you have none. It signs your moves.", Fields: []Field{who(absent)},
	}
	if s.status.Market != nil {
		job := Field{Kind: selectField, Label: "Your first job", Word: "job=" + gap, Value: string(s.status.Board.Jobs[0].ID)}
		for _, j := range s.status.Board.Jobs {
			job.Options = append(job.Options, Option{Value: string(j.ID), Label: j.Name, About: "pays " + s.status.Currency.Format(j.Salary)})
		}
		form.Fields = append(form.Fields, job)
	}
	form.Fields = append(form.Fields, email)
	return []Form{form}
}
