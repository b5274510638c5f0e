package t1854

import (
	"fmt"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/view"
	"scrip/variants"
)

var explanations = map[events.Type]string{
	"option":      "As the turn's purchase, a player may take a 20% certificate of an unsplit major for the price of 10%. It counts as 10%, and bars other purchases.",
	"exercise":    "An option is paid off at the price first paid, as the turn's purchase.",
	"sell_option": "From the next stock round on, an optioned certificate may be sold for the price of 10%. All of it goes to the pool.",
	"merge":       "From phase 5, two locals whose owners agree may merge in a merger window. From phase 6 they have to.",
	"form":        "The owner of the lower-numbered local chooses the letter of the local public, and is its president. It gets the cash of both.",
	"tunnel":      "On top of its tile, a company may build one tunnel over a hex without a city, between two sides that have no track.",
	"buy_mail":    "A major or a local public may own one mail contract, which pays its treasury at the start of each turn.",
	"marker":      "P3's marker makes Graz worth more to its owner's companies until phase 5.",
	"payout":      "The bank pays each player their part, and the price moves right. A major that crosses the split line splits.",
	"buy_train": "Locals run plus trains, local publics renewed ones and majors the rest. A train bought from a company moves both markers. " +
		"A president may help with any compulsory train, up to its printed price.",
}

func show(g *rail.Game, s *view.Status) {
	if g.Switches.On(variants.TopPriceEndsGame) {
		s.Endings = append(s.Endings, g.NearZone(variants.TopZone)...)
	}
	state, money := stateOf(g), s.Currency.Format
	for i := range s.Companies {
		shown := &s.Companies[i]
		c := g.Company(shown.ID)
		if shown.Split = state.Split.Has(c); shown.Split {
			shown.Facts = append(shown.Facts, view.Fact{Name: "split", Value: "yes"})
		}
		if m := contract(g, state.Mail[c.Index]); m != nil {
			shown.Mail = m.ID
			shown.Facts = append(shown.Facts, view.Fact{Name: "mail", Value: money(mailIncomes(g, m)[g.PhaseIndex])})
		}
	}
	for i := range s.Privates {
		if lot := &s.Privates[i]; g.Company(events.Company(lot.ID)) != nil {
			lot.Power = "a local railway, with " + money(g.Company(events.Company(lot.ID)).Spec.Treasury)
		}
	}
	for i := range s.Players {
		if held, p := state.Options[i], s.Players[i].RailPlayer; held.Open {
			p.Option = g.Companies[held.Company].ID
			p.Facts = append(p.Facts, view.Fact{Name: "option", Value: fmt.Sprintf("%v, %s to pay", &g.Companies[held.Company], money(held.Paid))})
		}
	}
	for p, power := range g.Powers(variants.BonusMarker) {
		if markerLies(g, p, power) {
			s.Facts = append(s.Facts, view.Fact{Name: "marker", Value: fmt.Sprintf("%s more at %s, by %v", money(power.Amount), power.Hexes[0], p)})
		}
	}
}

func showPhases(g *rail.Game, phases []view.Phase) {
	for i := range phases {
		limit := fmt.Sprint(localTrainLimit(g, &g.Spec.Phases[i]))
		switch g.Spec.Phases[i].Mergers {
		case "":
		case forcedMergers:
			limit += ", must merge"
		default:
			limit += ", may merge"
		}
		phases[i].Facts = append(phases[i].Facts, view.Fact{Name: "local limit", Value: limit})
	}
	for i := range g.Spec.MailContracts {
		m := &g.Spec.MailContracts[i]
		for phase, income := range mailIncomes(g, m) {
			phases[phase].Facts = append(phases[phase].Facts, view.Fact{Name: m.ID + " mail", Value: g.Books().Currency().Format(income)})
		}
	}
}
