package calls

import (
	"slices"

	"scrip/events"
	"scrip/projection/view"
)

// orderForms give the standing orders of a rail title that make sense in this round.
func (s *scene) orderForms() (forms []Form) {
	if s.status.Rail == nil || s.game.Halted() {
		return nil
	}
	add := func(kind, title, about string, fields ...Field) {
		forms = append(forms, Form{
			ID: "order-" + kind, Call: "play", Group: orderForms, Title: title, About: about,
			Move: "order " + kind, Fields: append(fields, s.whoField()...), Submit: "Give the order",
		})
	}
	if s.status.Round != view.OperatingRound {
		add("pass", "Pass for me", "It stops when somebody does something that concerns you.")
	}
	var lots []events.Private
	for _, p := range s.status.Privates {
		if p.Lot != nil {
			lots = append(lots, p.ID)
		}
	}
	if len(lots) > 0 {
		add("bid", "Bid for me", "It bids on a lot, or buys it, up to a limit.",
			pick("Lot", lots), Field{Kind: numberField, Label: "Limit", Word: gap, Required: true})
	}
	var companies []events.Company
	for _, c := range s.status.Companies {
		companies = append(companies, c.ID)
	}
	if s.status.Round == view.StockRound && len(companies) > 0 {
		add("buy", "Buy for me", "It buys a share each turn until the company floats.", pick("Company", companies))
	}
	if slices.ContainsFunc(s.status.Players, func(p view.Player) bool { return p.Orders != "" && s.actsFor(p.Name) }) {
		add("none", "Cancel orders", "")
		forms[len(forms)-1].Submit = "Cancel them"
	}
	return forms
}

// pick is a field that gives one of some names as a word.
func pick[T ~string](label string, names []T) Field {
	return Field{Kind: selectField, Label: label, Word: gap, Value: string(names[0]), Options: optionsOf(names), Required: true}
}
