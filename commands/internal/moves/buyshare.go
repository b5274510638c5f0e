package moves

import (
	"slices"
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection/view"
)

var _ = declareRail(words.Usage{
	Name: "buy", Syntax: "COMPANY [ipo|pool|treasury] [double]",
	Summary: "buy a share; also a private or a train",
	About: `A share comes from the IPO or the treasury if one lies there, and otherwise from
the pool. In the auction, buy takes a lot at its price. Elsewhere "buy CS 80" is
short for buy-private, and "buy 3" for buy-train. "double" picks the larger
certificate from the pool, in a title that allows that.`,
	Examples: []string{"buy PRR", "buy PRR pool", "buy SV"},
}, parseRailBuy)

// parseRailBuy tells from the round and the name what is being bought.
func parseRailBuy(t *railInput) (events.Event, error) {
	switch {
	case t.keyword("train"):
		return parseBuyTrain(t)
	case t.keyword("private") && t.status.Round != view.AuctionRound:
		return parseBuyPrivate(t)
	case len(t.args) == 0:
		return nil, t.Misused()
	case t.takesFromPlayer():
		return parseNationalise(t)
	}
	_, notPrivate := t.private(t.args[0])
	_, notTrain := t.train(t.args[0])
	_, priced, notPrice := t.price(1)
	priced = priced && notPrice == nil
	_, notCompany := words.Exact("company", t.args[0], t.game.Stocks())
	switch round := t.status.Round; {
	case notPrivate == nil && round == view.AuctionRound && !priced:
		id, err := t.private(t.args[0])
		return &events.Bid{Private: id, Price: t.lotPrice(id)}, err
	case notPrivate == nil && round == view.AuctionRound:
		return parseBid(t)
	case notTrain == nil:
		return parseBuyTrain(t)
	case notCompany == nil && round == view.StockRound && notPrivate == nil && t.isSoldLot(t.args[0]):
	case notPrivate == nil && (priced || round == view.OperatingRound):
		return parseBuyPrivate(t)
	}
	return parseBuyShare(t)
}

// isSoldLot reports whether a name is that of a lot which is no open private, such as a company's own.
func (t *railInput) isSoldLot(name string) bool {
	return !slices.ContainsFunc(t.status.Privates, func(p view.Private) bool { return strings.EqualFold(p.Key(), name) })
}

func parseBuyShare(t *railInput) (events.Event, error) {
	t.keyword("from")
	double := t.keyword("double")
	if len(t.args) == 2 && t.args[1] == "1" {
		t.args = t.args[:1]
	}
	if err := t.Counted(t.args, 1, 2); err != nil {
		return nil, err
	}
	id, err := CompanyNamed(t.game, t.args[0])
	if err != nil {
		return nil, err
	}
	if _, priced, err := t.price(1); priced && err == nil {
		if t.company(id).President == nil {
			return parsePar(t)
		}
		return nil, words.Errorf("Shares are bought one at a time, at the price that the rules set.").Try("buy " + events.Quote(string(id)))
	}
	if c := t.company(id); len(t.args) == 1 && !double && t.hasFixedPar(c) && c.Unsold[events.IPO] == 100 {
		return parsePar(t)
	}
	from, err := t.source(id)
	if double && len(t.args) == 1 {
		from = events.Pool
	}
	if double {
		return &events.BuyShare{Company: id, From: from, Percent: 2 * t.company(id).Share, Double: true}, err
	}
	return &events.BuyShare{Company: id, From: from, Percent: t.rail.OnOffer(id, from)}, err
}

// source reads the place that a share comes from, which is the second argument.
// If that is left out, it takes the first place that has one.
func (t *railInput) source(id events.Company) (events.Place, error) {
	if len(t.args) > 1 {
		return words.Match("place", t.args[1], UnsoldPlaces)
	}
	unsold := t.company(id).Unsold
	return UnsoldPlaces[max(0, slices.IndexFunc(UnsoldPlaces, func(p events.Place) bool { return unsold[p] > 0 }))], nil
}
