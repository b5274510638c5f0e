package commands

import (
	"slices"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection/view"
)

func init() {
	railMove(usage{
		name: "buy", args: "COMPANY [ipo|pool|treasury]",
		summary: "buy a share; also a private or a train",
		about: `A share comes from the IPO or the treasury if one lies there, and otherwise from
the pool. In the auction, buy takes a lot at its price. Elsewhere "buy CS 80" is
short for buy-private, and "buy 3" for buy-train.`,
		examples: []string{"buy PRR", "buy PRR pool", "buy SV"},
	}, parseRailBuy)
	railMove(usage{
		name: "par", args: "COMPANY PRICE",
		summary:  "start a company, and buy its president's certificate",
		examples: []string{"par PRR 67"},
	}, parsePar)
	railMove(usage{
		name: "buy-private", args: "PRIVATE PRICE",
		summary:  "buy a private from the player who owns it",
		about:    "In an operating round the company buys it. In a stock round of 1830, you do.",
		examples: []string{"buy-private CS 80"},
	}, parseBuyPrivate)
	railMove(usage{
		name: "exchange", args: "PRIVATE [ipo|pool]",
		summary:  "swap a private for a share, at any time",
		examples: []string{"exchange MH", "exchange MH pool"},
	}, parseExchange)
}

// parseRailBuy tells from the round and the name what is being bought.
func parseRailBuy(t *railTyped) (events.Event, error) {
	switch {
	case t.keyword("train"):
		return parseBuyTrain(t)
	case t.keyword("private") && t.status.Round != view.AuctionRound:
		return parseBuyPrivate(t)
	case len(t.args) == 0:
		return nil, t.misused()
	}
	_, notPrivate := t.private(t.args[0])
	_, notTrain := t.train(t.args[0])
	_, priced, notPrice := t.price(1)
	priced = priced && notPrice == nil
	switch round := t.status.Round; {
	case notPrivate == nil && round == view.AuctionRound && !priced:
		id, err := t.private(t.args[0])
		return &events.Bid{Private: id, Price: t.lotPrice(id)}, err
	case notPrivate == nil && round == view.AuctionRound:
		return parseBid(t)
	case notTrain == nil:
		return parseBuyTrain(t)
	case notPrivate == nil && (priced || round == view.OperatingRound):
		return parseBuyPrivate(t)
	}
	return parseBuyShare(t)
}

func parseBuyShare(t *railTyped) (events.Event, error) {
	t.keyword("from")
	if len(t.args) == 2 && t.args[1] == "1" {
		t.args = t.args[:1]
	}
	if err := t.counted(t.args, 1, 2); err != nil {
		return nil, err
	}
	id, err := companyNamed(t.game, t.args[0])
	if err != nil {
		return nil, err
	}
	if _, priced, err := t.price(1); priced && err == nil {
		if t.company(id).President == nil {
			return parsePar(t)
		}
		return nil, words.Errorf("Shares are bought one at a time, at the price that the rules set.").Try("buy " + events.Quote(string(id)))
	}
	from, err := t.source(id, 1)
	return &events.BuyShare{Company: id, From: from, Percent: t.rail.OnOffer(id, from)}, err
}

// source reads the place that a share comes from or, if the argument is left
// out, takes the first place that has one.
func (t *railTyped) source(id events.Company, arg int) (events.Place, error) {
	if arg < len(t.args) {
		return words.Match("place", t.args[arg], unsoldPlaces)
	}
	unsold := t.company(id).Unsold
	return unsoldPlaces[max(0, slices.IndexFunc(unsoldPlaces, func(p events.Place) bool { return unsold[p] > 0 }))], nil
}

func parsePar(t *railTyped) (events.Event, error) {
	if err := t.counted(t.args, 2, 2); err != nil {
		return nil, err
	}
	id, err := companyNamed(t.game, t.args[0])
	if err != nil {
		return nil, err
	}
	price, _, err := t.price(1)
	return &events.Par{Company: id, Price: price}, err
}

func parseBuyPrivate(t *railTyped) (events.Event, error) {
	if len(t.args) != 2 {
		return nil, words.Errorf("Name the private and the price that its owner agrees to.").Try("moves buy-private")
	}
	id, err := t.private(t.args[0])
	if err != nil {
		return nil, err
	}
	price, _, err := t.price(1)
	return &events.BuyPrivate{Company: t.status.Operating, Private: id, Price: price}, err
}

func parseExchange(t *railTyped) (events.Event, error) {
	if err := t.counted(t.args, 1, 2); err != nil {
		return nil, err
	}
	id, err := t.private(t.args[0])
	if err != nil {
		return nil, err
	}
	t.madeBy(t.rail.UserOf(id))
	if len(t.args) == 1 {
		if found := legal(t, func(e *events.Exchange) bool { return e.Private == id }); len(found) > 0 {
			return found[0], nil
		}
	}
	from, err := t.source("", 1)
	return &events.Exchange{Private: id, From: from}, err
}
