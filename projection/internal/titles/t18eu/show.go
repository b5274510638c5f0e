package t18eu

import (
	"fmt"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/rail"
	"scrip/projection/view"
)

var explanations = map[events.Type]string{
	"bid":       "The chooser names a minor, with a bid or without. If nobody opens the bidding, its price falls until somebody buys it, or the chooser gets it free.",
	"par":       "The price of the president's certificate goes to the corporation, which pays for its tokens. Before phase 5, one of the founder's minors merges into it for a further share.",
	"buy_share": "A stock turn ends with one purchase, at the market price. The corporation gets the money for a share from its treasury, and the bank for one from the pool.",
	"exchange":  "A minor is swapped for a share of a corporation that it is connected to. For a share from the treasury, the corporation gets its cash and trains, and may replace its token.",
	"token":     "A token is free. It goes in a city that the corporation reaches, on its home, or in the place of the token of a minor that it takes over.",
	"run": "Each train runs one route through a station of its company, and towns do not count towards its reach. A route between two red areas earns a bonus. " +
		"A Pullman earns one city or red area of another train again.",
	"payout":   "The bank pays each player their part, and the treasury that of its own shares. The price rises if the payout is at least the price.",
	"issue":    "After its first turn a corporation may end a turn by selling shares from its treasury to the pool. Its price falls a row for each.",
	"redeem":   "After its first turn a corporation may end a turn by buying its own shares from the pool, at the market price.",
	"discard":  "A company over the train limit gives up trains without payment, as the turn ends. A Pullman may be given up before the trains step.",
	"bankrupt": "A president who cannot raise the price of a compulsory train loses everything and leaves the game. A corporation that nobody can take over closes.",
}

func (f *tables) addShow(r *rail.Rules) {
	r.Explain(explanations)
	r.Adjust.Status.Add(f.show)
	r.Adjust.Phases.Add(f.showPhases)
}

func (f *tables) show(g *rail.Game, s *view.Status) {
	for i := range s.Privates {
		lot := &s.Privates[i]
		h, _ := g.Map.FindHex(g.Company(events.Company(lot.ID)).Spec.Home)
		lot.Power = "a minor, at home in " + g.PlaceName(h)
	}
	for i := range s.Companies {
		if hexes := f.consentHexes(g, g.Company(s.Companies[i].ID)); len(hexes) > 0 {
			s.Companies[i].Facts = append(s.Companies[i].Facts, view.Fact{Name: "consent", Value: prose.Join(hexes, " ")})
		}
	}
	for i := range s.Players {
		if p := s.Players[i].RailPlayer; g.Players[i].Out {
			p.Facts = append(p.Facts, view.Fact{Name: "bankrupt", Value: "yes"})
		}
	}
	if exchangeIsDue(g) && !s.Over {
		when := "under way"
		if !inFinalExchange(g) {
			when = fmt.Sprintf("after this set, starting with %v", g.Player(exchanger(g)))
		}
		s.Facts = append(s.Facts, view.Fact{Name: "final exchange", Value: when})
	}
}

func (f *tables) showPhases(g *rail.Game, phases []view.Phase) {
	money := g.Books().Currency().Format
	for i := range phases {
		phases[i].Facts = append(phases[i].Facts, view.Fact{Name: "minor limit", Value: fmt.Sprint(int(f.minorLimit[i]))},
			view.Fact{Name: "red to red", Value: money(f.perToken[i]) + " a token"}, view.Fact{Name: "at most", Value: money(f.mostBonus[i])})
	}
}
