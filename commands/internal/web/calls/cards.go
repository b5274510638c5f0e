package calls

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/moves"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/view"
)

// kindPlayer is the kind of a player's card. No offer is put on one.
const kindPlayer moves.Kind = "player"

// cardsOf lays out the things on the table.
func cardsOf(s view.Status) (cards []Card) {
	for seat, p := range s.Players {
		card := playerCard(s, p)
		card.Colour = draw.SeatColour(seat)
		cards = append(cards, card)
	}
	if s.Market != nil {
		return append(cards, stockCards(s)...)
	}
	if s.Round == view.AuctionRound {
		return slices.Concat(privateCards(s), cards, companyCards(s), trainCards(s))
	}
	return slices.Concat(cards, companyCards(s), trainCards(s), privateCards(s))
}

// add gives the card a fact, unless its value is empty.
func (c *Card) add(name, value string) {
	if value != "" {
		c.Facts = append(c.Facts, Fact{name, value})
	}
}

func (c *Card) addFacts(facts []view.Fact) {
	for _, fact := range facts {
		c.add(words.Capitalised(fact.Name), fact.Value)
	}
}

func moneyIfAny(s view.Status, amount events.Money) string {
	if amount == 0 {
		return ""
	}
	return s.Currency.Format(amount)
}

func playerCard(s view.Status, p view.Player) Card {
	card := Card{
		Kind: kindPlayer, ID: string(p.Name), Group: "Players", Name: string(p.Name),
		Figure: s.Currency.Format(p.Cash), Active: p.Name == s.Mover && !s.Over,
	}
	if slices.Contains(s.Winners, p.Name) {
		card.add("Result", "winner")
	}
	card.add("Worth", s.Currency.Format(p.Worth))
	if s.Market != nil {
		card.add("Where", p.Where)
		for _, stock := range s.Stocks {
			if held := p.Shares[string(stock.ID)]; held > 0 {
				card.add(stock.Name, prose.Grouped(held))
			}
		}
	} else {
		addRailHoldings(&card, s, p)
	}
	card.add("Orders", p.Orders)
	return card
}

func addRailHoldings(card *Card, s view.Status, p view.Player) {
	card.add("Certificates", fmt.Sprintf("%d of %d", p.Certificates, p.CertificateLimit))
	var stakes []string
	for _, c := range slices.Concat(s.Companies, s.Unstarted) {
		if part := stake(p, c); part != "" {
			stakes = append(stakes, string(c.ID)+" "+part)
		}
	}
	card.add("Shares", strings.Join(stakes, ", "))
	card.add("Privates", prose.Join(p.Privates, ", "))
	if p.Name == s.Priority && !s.Over && s.Round != view.AuctionRound {
		card.add("Priority", "yes")
	}
	card.addFacts(p.Facts)
}

// stake is a player's part of a company, with a star for the president.
func stake(p view.Player, c view.Company) string {
	switch held := p.Shares[string(c.ID)]; {
	case held == 0:
		return ""
	case c.President != nil && *c.President == p.Name:
		return fmt.Sprintf("%d%%★", held)
	default:
		return fmt.Sprintf("%d%%", held)
	}
}

func stockCards(s view.Status) (cards []Card) {
	for i, stock := range s.Stocks {
		card := Card{
			Kind: moves.KindStock, ID: string(stock.ID), Group: "Stocks", Name: stock.Name,
			Figure: s.Currency.Format(stock.Price), Colour: draw.StockColour(i), Active: stock.ID == s.Offer,
		}
		card.add("Change", signed(s.Currency, stock.Change))
		card.add("Range", s.Currency.Sprintf("%v to %v", stock.Lowest, stock.Highest))
		card.add("Dividend", s.Currency.Format(stock.Dividend))
		cards = append(cards, card)
	}
	return cards
}

// signed writes a change with its sign, and nothing for no change.
func signed(currency events.Currency, change events.Money) string {
	switch {
	case change == 0:
		return ""
	case change > 0:
		return "+" + currency.Format(change)
	}
	return currency.Format(change)
}

func companyCards(s view.Status) (cards []Card) {
	for i, c := range slices.Concat(s.Companies, s.Unstarted) {
		card := Card{
			Kind: moves.KindCompany, ID: string(c.ID), Group: "Companies", Name: string(c.ID), About: c.Name,
			Figure: moneyIfAny(s, c.Price), Colour: c.Colour, Active: c.ID == s.Operating && !s.Over, Idle: i >= len(s.Companies),
		}
		if !card.Idle {
			addCompanyState(&card, s, c)
		}
		var holders []string
		for _, p := range s.Players {
			if part := stake(p, c); part != "" {
				holders = append(holders, string(p.Name)+" "+part)
			}
		}
		card.add("Held by", strings.Join(holders, ", "))
		card.addFacts(c.Facts)
		cards = append(cards, card)
	}
	return cards
}

func addCompanyState(card *Card, s view.Status, c view.Company) {
	if c.Floated {
		card.add("Treasury", s.Currency.Format(c.Cash))
		card.add("Trains", cmp.Or(prose.Join(c.Trains, ", "), "none"))
		card.add("Tokens left", prose.Grouped(c.TokensLeft))
	} else {
		card.add("Floated", "not yet")
	}
	switch {
	case c.ID == s.Operating && s.Revenue > 0:
		card.add("Has run for", s.Currency.Format(s.Revenue))
	case c.LastRun != nil && c.LastRun.PaidOut:
		card.add("Last paid out", s.Currency.Format(c.LastRun.Revenue))
	case c.LastRun != nil:
		card.add("Last withheld", moneyIfAny(s, c.LastRun.Revenue))
	}
	if c.Loans > 0 {
		card.add("Loans", prose.Grouped(c.Loans))
	}
	card.add("Privates", prose.Join(c.Privates, ", "))
	card.add("Par", moneyIfAny(s, c.Par))
	for _, place := range slices.Sorted(maps.Keys(c.Unsold)) {
		card.add("In the "+place.Label(), fmt.Sprintf("%d%%", c.Unsold[place]))
	}
}

// trainCards has one card for each kind of train that the bank holds, new or discarded.
func trainCards(s view.Status) (cards []Card) {
	for _, stock := range s.Trains {
		i := slices.IndexFunc(cards, func(c Card) bool { return c.ID == string(stock.Name) })
		if i < 0 {
			i = len(cards)
			cards = append(cards, Card{
				Kind: moves.KindTrain, ID: string(stock.Name), Group: "Trains", Name: string(stock.Name) + " train",
				Figure: s.Currency.Format(stock.Price), Idle: true,
			})
			cards[i].add("Rusted by", string(stock.RustedBy))
		}
		card := &cards[i]
		card.Idle = card.Idle && !stock.OnSale
		switch {
		case stock.Left == nil:
			card.add("Left", "no limit")
		case stock.Discarded:
			card.add("Discarded", prose.Grouped(*stock.Left))
		default:
			card.add("Left", prose.Grouped(*stock.Left))
		}
	}
	return cards
}

func privateCards(s view.Status) (cards []Card) {
	for _, p := range s.Privates {
		card := Card{
			Kind: moves.KindPrivate, ID: string(p.ID), Group: "Privates", Name: string(p.ID),
			About: strings.TrimSuffix(p.Name+": "+p.Power, ": "), Figure: moneyIfAny(s, p.Value),
		}
		if s.Round == view.AuctionRound {
			card.Group, card.Idle = "Lots", p.Lot == nil
		}
		card.add("Income", moneyIfAny(s, p.Income))
		card.add("Owner", p.Owner)
		if p.Lot != nil {
			addLot(&card, s, p)
		}
		cards = append(cards, card)
	}
	return cards
}

func addLot(card *Card, s view.Status, p view.Private) {
	if card.Figure = s.Currency.Format(p.Lot.Price); p.Lot.Price != p.Value {
		card.add("Value", moneyIfAny(s, p.Value))
	}
	if p.Lot.Lowest != nil {
		card.add("Lowest price", s.Currency.Format(*p.Lot.Lowest))
	}
	for _, bidder := range s.Players {
		if bid, ok := p.Lot.Bids[bidder.Name]; ok {
			card.add("Bid by "+string(bidder.Name), s.Currency.Format(bid))
		}
	}
}
