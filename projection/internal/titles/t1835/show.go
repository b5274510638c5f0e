package t1835

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/view"
)

var explanations = map[events.Type]string{
	"bid":       "A lot of the start packet that is on offer is bought at its printed price. If everybody passes, one operating round is played.",
	"pass":      "A pass closes the one step that is waiting. A stock round ends when every player in a row has bought nothing.",
	"par":       "The first buyer of a major that has come on sale takes its president's certificate, at its fixed par.",
	"buy_share": "A stock turn allows one purchase: the IPO's next certificate at par, or any in the pool at the market price. A floated major gets what is paid for its IPO.",
	"sell_shares": "A major that has operated is sold in whole certificates. It falls one row at the turn's first sale, and all sales of the turn fetch the price from before that. " +
		"The largest holder is president.",
	"nationalise": "A player with more than half of a floated major may take one certificate of it from another player, who is paid one and a half times its value.",
	"swap":        "The outgoing president chooses between one large certificate and two small ones for the president's.",
	"form":        "From the first 4 train the owner of M2 may form the Prussian, whenever its window opens. At the 4+4 it is formed in any case.",
	"exchange":    "While the Prussian's window is open, a minor, BB or HB may join it for a reserved certificate. A minor brings its cash, trains and token.",
	"token":       "A token goes in a free slot of a city that the major reaches, and is paid for by the hex from its home. A private's token is free, and needs no connection.",
	"run": "Each train runs one route through a station of its company, and uses no track twice. A plus train adds as many towns as it has stops. " +
		"Crossing the Elbe in brown Hamburg costs a toll, which is listed as customs. A minor pays its owner half.",
	"payout": "The bank pays each holder their part, rounded up, and the pool's part to the major. What has joined the Prussian after earning in this round gets nothing.",
	"buy_train": "The bank sells its trains in order, and from phase 3 companies may trade them. A major has to own one: its president pays what is lacking for the train " +
		"chosen, and names it before selling shares for it.",
	"bankrupt": "A president who cannot raise the price of the cheapest train leaves the game. The bank lends the major the rest, which it repays from its earnings.",
}

func (t *tables) addShowing(r *rail.Rules) {
	r.Explain(explanations)
	r.Describe(parts.PlaceToken, "places a token on %s, and then closes")
	r.Describe(closesWhenBuilt, "closes once %s are built on")
	r.Adjust.Status.Add(t.showCompanies, t.showLots, showCertificates)
	r.Adjust.Phases.Add(t.showPhases)
}

func (t *tables) showCompanies(g *rail.Game, s *view.Status) {
	note := func(shown *view.Company, name, value string) {
		shown.Facts = append(shown.Facts, view.Fact{Name: name, Value: value})
	}
	for i := range s.Companies {
		shown, c := &s.Companies[i], g.Company(s.Companies[i].ID)
		shown.Unpriced = c.IsMinor()
		if debt := stateOf(g).Debts[c.Index]; debt > 0 {
			shown.Amounts = view.Amounts{"debt": debt}
			note(shown, "debt", s.Currency.Format(debt))
		}
		if kept := g.Held(reserve(g), c); kept > 0 {
			note(shown, "reserved", fmt.Sprintf("%d%%", kept))
		}
		if hasCaretaker(g, c) {
			note(shown, "has a caretaker", "yes")
		}
	}
	for i := range s.Unstarted {
		if c := g.Company(s.Unstarted[i].ID); c.IsMinor() {
			s.Unstarted[i].Unpriced = true
		} else if !t.isOnSale(g, c) {
			note(&s.Unstarted[i], "on sale after", t.awaited(g, c))
		}
	}
	if g.Round == view.StockRound {
		s.Facts = append(s.Facts, t.showIPO(g)...)
	}
}

// showIPO says what the IPO sells next, and what it still holds back.
func (t *tables) showIPO(g *rail.Game) (facts []view.Fact) {
	var next, later []string
	for i := range g.Companies {
		c := &g.Companies[i]
		cert, _ := g.OnOffer(c, events.IPO)
		if !c.Started && c.ID != t.prussian.Company {
			cert = c.PresidentsCert()
		}
		switch {
		case c.IsMinor() || cert == nil:
		case t.isOnSale(g, c):
			next = append(next, g.Books().Currency().Sprintf("%d%% of %v for %v", cert.Percent, c, c.Value(cert.Percent, c.Par)))
		default:
			later = append(later, c.String()+" after "+t.awaited(g, c))
		}
	}
	if len(next) > 0 {
		facts = append(facts, view.Fact{Name: "next in the IPO", Value: strings.Join(next, ", ")})
	}
	if len(later) > 0 {
		facts = append(facts, view.Fact{Name: "on sale later", Value: strings.Join(later, "; ")})
	}
	return facts
}

func (t *tables) showLots(g *rail.Game, s *view.Status) {
	prussian := t.thePrussian(g)
	for i := range s.Privates {
		shown := &s.Privates[i]
		notes := []string{shown.Power}
		switch c := g.Company(events.Company(shown.ID)); {
		case c == nil:
		case c.IsMinor():
			notes = append(notes, "a minor at "+string(c.Spec.Home)+", with "+s.Currency.Format(c.Spec.Treasury))
		default:
			notes = append(notes, "the president's certificate of "+c.String())
		}
		if number, joins := t.prussian.Reserved[string(shown.ID)]; joins {
			notes = append(notes, fmt.Sprintf("joins %v for %d%%", prussian, prussian.Certs[number].Percent))
		}
		if row := slices.IndexFunc(t.packet, func(row []events.Private) bool { return slices.Contains(row, shown.ID) }); shown.Lot != nil {
			notes = append(notes, fmt.Sprint("row ", row+1))
		}
		shown.Power = strings.Join(slices.DeleteFunc(notes, func(note string) bool { return note == "" }), "; ")
	}
	if offered := t.onOffer(g); len(offered) > 0 {
		s.Facts = append(s.Facts, view.Fact{Name: "on offer", Value: lotNames(offered, "and")})
	}
}

// showCertificates spells out each holding that has a large ordinary certificate in it, since its percentage does not tell.
func showCertificates(g *rail.Game, s *view.Status) {
	spell := func(c *rail.Company, holder books.Account) string {
		if c.Double(holder) == nil {
			return ""
		}
		var sizes []string
		for _, cert := range c.Certs {
			if cert.Holder == holder && cert.President {
				sizes = append(sizes, fmt.Sprintf("%d*", cert.Percent))
			} else if cert.Holder == holder {
				sizes = append(sizes, fmt.Sprint(cert.Percent))
			}
		}
		return strings.Join(sizes, "+")
	}
	for i := range s.Companies {
		c := g.Company(s.Companies[i].ID)
		for seat, p := range s.Players {
			if sizes := spell(c, books.Of(events.Seat(seat))); sizes != "" {
				p.Facts = append(p.Facts, view.Fact{Name: c.String() + " as", Value: sizes})
			}
		}
		if sizes := spell(c, g.Pool()); sizes != "" {
			s.Companies[i].Facts = append(s.Companies[i].Facts, view.Fact{Name: "pool as", Value: sizes})
		}
	}
	for seat, p := range s.Players {
		if g.Players[seat].Out {
			p.Facts = append(p.Facts, view.Fact{Name: "bankrupt", Value: "yes"})
		}
	}
}

func (t *tables) showPhases(g *rail.Game, phases []view.Phase) {
	for i := range phases {
		p := &phases[i]
		limit := func(own map[string]int) string { return strconv.Itoa(cmp.Or(own[p.Name], p.TrainLimit)) }
		minors, prussian := limit(t.minorLimits), ""
		for _, train := range g.Spec.Trains {
			if begins := g.Spec.PhaseIndex(string(train.ID)); begins >= 0 && begins <= i {
				if slices.Contains(train.Events, allJoin) {
					minors = "all join"
				}
				if slices.Contains(train.Events, mayForm) {
					prussian = limit(t.prussianLimits)
				}
			}
		}
		tiles := "1"
		if slices.Contains(t.twoYellowIn, p.Name) {
			tiles = "2"
		}
		p.Facts = append(p.Facts, view.Fact{Name: "minor limit", Value: minors},
			view.Fact{Name: string(t.prussian.Company) + " limit", Value: prussian}, view.Fact{Name: "major's tiles", Value: tiles})
	}
}
