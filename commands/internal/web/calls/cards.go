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

// cards lays out the things on the table.
func (sc *scene) cards() (cards []Card) {
	s := sc.status
	for seat, p := range s.Players {
		card := playerCard(s, p)
		card.Colour = draw.SeatColour(seat)
		card.tag("you", p.Name == sc.me)
		if p.Name == sc.me {
			card.add("Private orders", strings.Join(sc.privateOrders(), "; "))
		}
		card.tag("bot", sc.table.botSeats()[p.Name] != "")
		cards = append(cards, card)
	}
	if s.Market != nil {
		return append(cards, stockCards(s)...)
	}
	companies, minors := companyCards(s)
	trains := trainCards(s)
	// They follow those that the bank sells now.
	trains = slices.Insert(trains, slices.IndexFunc(append(trains, Card{Idle: true}), func(c Card) bool { return c.Idle }), sc.usedTrainCards()...)
	switch s.Round {
	case view.AuctionRound:
		return slices.Concat(privateCards(s), cards, minors, companies, trains)
	case view.StockRound:
		return slices.Concat(cards, companies, minors, trains, privateCards(s))
	}
	return slices.Concat(cards, minors, companies, trains, privateCards(s))
}

// tableFacts are what concerns every player of a rail game.
func (sc *scene) tableFacts() []Fact {
	rail, ok := sc.game.Railway()
	if !ok {
		return nil
	}
	s, table := sc.status, Card{}
	table.add("Phase", s.Phase)
	if !s.EndlessBank {
		table.add("Bank", s.Currency.Format(s.Bank))
	}
	for _, phase := range rail.Phases() {
		if phase.Name == s.Phase {
			table.add("Train limit", prose.Grouped(phase.TrainLimit))
			table.add("Tiles up to", strings.Join(phase.Colours[max(0, len(phase.Colours)-1):], ""))
		}
	}
	table.addFacts(s.Facts)
	table.add("Still to operate", prose.Join(s.ToOperate, ", "))
	return table.Facts
}

func (c *Card) tag(word string, applies bool) {
	if applies {
		c.Tags = append(c.Tags, word)
	}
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
		Figure: s.Currency.Format(p.Cash), Means: s.Currency.Format(p.Cash), Active: p.Name == s.Mover && !s.Over,
	}
	card.tag("winner", slices.Contains(s.Winners, p.Name))
	card.add("Worth", s.Currency.Format(p.Worth))
	if s.Market != nil {
		card.About = words.Capitalised(p.Where)
		for i, stock := range s.Stocks {
			if held := p.Shares[string(stock.ID)]; held > 0 {
				card.Stakes = append(card.Stakes, Stake{Name: stock.Name, Size: prose.Grouped(held), Colour: draw.StockColour(i)})
			}
		}
	} else {
		addRailHoldings(&card, s, p)
	}
	if p.MarketPlayer != nil {
		p.Orders = p.BriefOrders
	}
	card.add("Orders", p.Orders)
	return card
}

func addRailHoldings(card *Card, s view.Status, p view.Player) {
	card.add("Certificates", fmt.Sprintf("%d/%d", p.Certificates, p.CertificateLimit))
	for _, c := range slices.Concat(s.Companies, s.Unstarted) {
		card.addStake(p, c, string(c.ID), c.Colour)
	}
	card.add("Privates", prose.Join(p.Privates, ", "))
	card.tag("priority", p.Name == s.Priority && !s.Over && s.Round != view.AuctionRound)
	card.addFacts(p.Facts)
}

// addStake gives the card a player's part of a company, if they have one.
func (c *Card) addStake(p view.Player, company view.Company, name, colour string) {
	if held := p.Shares[string(company.ID)]; held > 0 && isMinor(company) {
		c.Stakes = append(c.Stakes, Stake{Name: name, Colour: colour})
	} else if held > 0 {
		c.Stakes = append(c.Stakes, Stake{name, fmt.Sprintf("%d%%", held), colour, company.President != nil && *company.President == p.Name})
	}
}

// isMinor reports whether a company has one owner, and no shares to trade.
func isMinor(c view.Company) bool { return c.Unpriced || c.Share == 100 }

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

func companyCards(s view.Status) (companies, minors []Card) {
	for i, c := range slices.Concat(s.Companies, s.Unstarted) {
		card := Card{
			Kind: moves.KindCompany, ID: string(c.ID), Group: "Companies", Name: string(c.ID), About: c.Name,
			Figure: moneyIfAny(s, c.Price), Colour: c.Colour, Active: c.ID == s.Operating && !s.Over, Idle: i >= len(s.Companies),
		}
		if card.About == card.Name {
			card.About = ""
		}
		if !card.Idle {
			addCompanyState(&card, s, c)
		}
		if card.addFacts(c.Facts); !isMinor(c) {
			addHolders(&card, s, c)
			companies = append(companies, card)
			continue
		}
		if card.Group = "Minors"; c.President != nil {
			card.add("Owner", string(*c.President))
		}
		minors = append(minors, card)
	}
	return companies, minors
}

func addHolders(card *Card, s view.Status, c view.Company) {
	stake := func(name string, held events.Percent) {
		card.Stakes = append(card.Stakes, Stake{Name: name, Size: fmt.Sprintf("%d%%", held)})
	}
	for _, p := range s.Players {
		card.addStake(p, c, string(p.Name), "")
	}
	for _, other := range s.Companies {
		if held := other.Shares[c.ID]; held > 0 {
			stake(string(other.ID), held)
		}
	}
	if !card.Idle {
		for _, place := range slices.Sorted(maps.Keys(c.Unsold)) {
			stake(words.Capitalised(place.Label()), c.Unsold[place])
		}
	}
}

func addCompanyState(card *Card, s view.Status, c view.Company) {
	if c.Floated {
		card.Means = s.Currency.Format(c.Cash) + " · no train"
		if len(c.Trains) > 0 {
			card.Means = s.Currency.Format(c.Cash) + " · trains: " + prose.Join(c.Trains, ", ")
		}
		card.add("Treasury", s.Currency.Format(c.Cash))
		card.add("Trains", cmp.Or(prose.Join(c.Trains, ", "), "none"))
		if c.TokensLeft > 0 || !isMinor(c) {
			card.add("Tokens left", prose.Grouped(c.TokensLeft))
		}
	} else {
		card.add("Floated", "not yet")
	}
	switch {
	case c.ID == s.Operating && s.Revenue > 0:
		card.add("Has run for", s.Currency.Format(s.Revenue))
	case c.LastRun != nil && c.LastRun.PaidOut:
		card.add("Paid out", s.Currency.Format(c.LastRun.Revenue))
	case c.LastRun != nil:
		card.add("Withheld", moneyIfAny(s, c.LastRun.Revenue))
	}
	if c.Loans > 0 {
		card.add("Loans", prose.Grouped(c.Loans))
	}
	card.add("Privates", prose.Join(c.Privates, ", "))
	card.add("Par", moneyIfAny(s, c.Par))
}

// usedTrainCards are for the kinds of train that the bank is out of, and that another company could sell.
func (sc *scene) usedTrainCards() (cards []Card) {
	for _, o := range sc.offers() {
		buy, ok := o.Event.(*events.BuyTrain)
		if ok && !slices.ContainsFunc(sc.status.Trains, func(t view.TrainStock) bool { return t.Name == buy.Train }) &&
			!slices.ContainsFunc(cards, func(c Card) bool { return c.ID == string(buy.Train) }) {
			cards = append(cards, Card{Kind: moves.KindTrain, ID: string(buy.Train), Group: "Trains", Name: string(buy.Train) + " train", About: "The bank has none."})
		}
	}
	return cards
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
