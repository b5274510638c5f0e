package t1880

import (
	"fmt"
	"strings"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/rail"
	"scrip/projection/view"
	"scrip/variants"
)

var explanations = map[events.Type]string{
	"bid": "The privates are sold one at a time. A bid is at least the price, and beats the last by 5. A player who passes is out, and the last one in pays their bid.",
	"par": "A company is started by choosing a par price, then a slot, the size of the president's certificate and the permits. It floats as a stock round ends.",
	"choose": "Each player takes one investor. A new company takes a free slot of its par price, and a larger presidency brings fewer permits. " +
		"In a merger the investor's owner decides on its cash, and the company's president on its token.",
	"buy_share":   "A stock turn ends with its one purchase, at the market price. Half of each company is held back until the first 3 train.",
	"sell_shares": "The bank pays the price less a fee for each share, and the shares go back to the IPO. The price falls, except under communism.",
	"repay":       "In a stock turn a player in debt may pay off as much as their cash allows, and may buy again once nothing is owed.",
	"lay":         "With the phase's permit a company lays a tile, or from phase B1 two on empty hexes. An investor lays one, and needs no permit.",
	"run": "Each train runs one route through a station of its company, and no track is used twice. Ferries cost a toll, and the chart may add a bonus. " +
		"An investor runs the bank's next train, and merges if its partner's track leads to it.",
	"buy_train": "A company has to own a train: its president makes up the price, with a loan if need be. " +
		"The buyer of a new train takes the train marker, and the last train of a type brings a stock round at once.",
	"pass": "A pass closes the one step that is waiting. When all players pass in a row, a stock round ends. " +
		"If the holder of the train marker buys no new train, the bank's next type leaves the game.",
	"use":    "P0 may be closed for cash as certain stock rounds open. P7 may be closed for the bank's next train, in the turn of one of its owner's companies.",
	"assign": "P5 gives one of its owner's companies the permit D. P7 has to give its train to one of them as phase B3 begins.",
}

func show(g *rail.Game, s *view.Status) {
	for i := range s.Players {
		p, debt := s.Players[i].RailPlayer, stateOf(g).Debts[i]
		if p.Amounts = (view.Amounts{"debt": debt}); debt > 0 {
			p.Facts = append(p.Facts, view.Fact{Name: "debt", Value: s.Currency.Format(debt)})
		}
	}
	for i := range s.Companies {
		if shown := &s.Companies[i]; g.Company(shown.ID).IsMinor() {
			showInvestor(g, shown)
		} else {
			showCharter(g, shown)
		}
	}
	for i := range s.Privates {
		s.Privates[i].Power = describePowers(g, g.Private(s.Privates[i].ID), s.Privates[i].Power)
	}
	s.Endings = append(s.Endings, nearEnd(g))
	if !s.Over {
		s.Facts = append(s.Facts, tableFacts(g)...)
	}
}

func showInvestor(g *rail.Game, shown *view.Company) {
	c := g.Company(shown.ID)
	shown.Shares = map[events.Company]events.Percent{}
	if partner := partnerOf(g, c); partner != nil {
		shown.Shares[partner.ID] = g.Held(c.Account, partner)
		shown.Facts = append(shown.Facts, view.Fact{Name: "partner", Value: partner.String()})
	}
}

func showCharter(g *rail.Game, shown *view.Company) {
	c := g.Company(shown.ID)
	charter := charterOf(g, c)
	shown.Facts = append(shown.Facts, view.Fact{Name: "permits", Value: charter.Permits}, view.Fact{Name: "slot", Value: fmt.Sprintf("%d/%d", c.Par, charter.Slot)})
	if size := c.Certs[0].Percent; size != tablesOf(g).charters.Presidencies[0].Percent {
		shown.Facts = append(shown.Facts, view.Fact{Name: "presidency", Value: fmt.Sprintf("%d%%", size)})
	}
	if c.Cell != nil && c.Cell.Bonus > 0 {
		shown.Facts = append(shown.Facts, view.Fact{Name: "bonus", Value: g.Books().Currency().Format(c.Cell.Bonus)})
	}
	if !charter.SecondCapital && g.Happened(secondCapitalDue) {
		shown.Facts = append(shown.Facts, view.Fact{Name: "half funded", Value: "yes"})
	}
}

func tableFacts(g *rail.Game) (facts []view.Fact) {
	add := func(name, value string) { facts = append(facts, view.Fact{Name: name, Value: value}) }
	s := stateOf(g)
	if lot := g.FirstLot(); lot != nil {
		var in []*rail.Player
		for _, p := range seating(g) {
			if s.auction.in[p.Seat] {
				in = append(in, p)
			}
		}
		add("still in for "+lot.String(), prose.Join(in, ", "))
	} else {
		add("seating", prose.Join(seating(g), ", "))
	}
	if f := s.founding; f.asks != "" {
		add("being started", g.Books().Currency().Sprintf("%v, at %v", &g.Companies[f.company], f.par))
	}
	if g.Round == view.StockRound {
		add("to float", fmt.Sprintf("the president alone needs %d%% as the round ends", phaseOf(g).Float))
	}
	if g.Round == view.StockRound && !g.Happened(allSharesOnSale) {
		add("held back", "the last "+prose.Count(s.box.charters.HeldBack, "share")+" of each company")
	}
	if g.Round == view.OperatingRound {
		for _, bonus := range s.box.building.RouteBonuses {
			add(bonus.Name, g.Books().Currency().Sprintf("%v more for a route that counts %s", bonus.Amount, prose.List(bonus.Hexes, "and")))
		}
	}
	if holder := markerHolder(g); holder != nil {
		add("train marker", holder.String())
	}
	if phaseOf(g).Communism {
		add("communism", "no price moves, and a president cannot sell in a stock round")
	}
	if s.TurnsLeft > 0 {
		add("ending", nearEnd(g).Value)
	}
	return facts
}

func nearEnd(g *rail.Game) view.Fact {
	if holder := markerHolder(g); holder != nil && stateOf(g).TurnsLeft > 0 {
		return view.Fact{Name: "the end is set", Value: fmt.Sprintf("%v has %s left to finish", holder, prose.Count(stateOf(g).TurnsLeft, "turn"))}
	}
	left := 0
	for _, count := range g.Depot.Left[:lastTrain(g).Card+1] {
		left += max(count, 0)
	}
	return view.Fact{Name: "trains", Value: fmt.Sprintf("the end begins when %d more have left the bank, up to the last %v", left, lastTrain(g))}
}

// describePowers puts the title's own powers before what the kernel has said of the others.
func describePowers(g *rail.Game, p *rail.Private, usual string) string {
	var texts, offers []string
	money := g.Books().Currency()
	for i := range p.Spec.Powers {
		switch power := &p.Spec.Powers[i]; {
		case p.Used:
		case power.Type == cashIn:
			offers = append(offers, money.Sprintf("%v in %s", power.Amount, power.Phase))
		case describePower(g, power) != "":
			texts = append(texts, describePower(g, power))
		}
	}
	if len(offers) > 0 {
		texts = append(texts, "closes in a stock round for "+prose.List(offers, "or"))
	}
	return strings.TrimSuffix(strings.Join(append(texts, usual), "; "), "; ")
}

func describePower(g *rail.Game, power *variants.Power) string {
	money := g.Books().Currency()
	switch power.Type {
	case freeFerries:
		return "its owner's companies pay no ferry toll"
	case stopBonus:
		return money.Sprintf("%v more at %s for its owner's companies", power.Amount, prose.Join(power.Hexes, " "))
	case extraPermit:
		return "gives one company the permit " + permitOf(g, power)
	case startsCompany:
		return money.Sprintf("starts %s at %v, with its presidency", power.Company, power.Par)
	case freeTrain:
		return "closes for the bank's next train, at the latest as phase " + power.Phase + " begins"
	}
	return ""
}

func showPhases(g *rail.Game, phases []view.Phase) {
	yes := map[bool]string{true: "yes"}
	for i, rules := range tablesOf(g).phases {
		phases[i].OperatingRounds = 0
		phases[i].Facts = append(phases[i].Facts,
			view.Fact{Name: "permit", Value: rules.Permit}, view.Fact{Name: "floats at", Value: fmt.Sprintf("%d%%", rules.Float)},
			view.Fact{Name: "two yellow", Value: yes[rules.TwoYellow]}, view.Fact{Name: "communism", Value: yes[rules.Communism]})
	}
}
