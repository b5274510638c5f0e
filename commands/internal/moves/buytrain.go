package moves

import (
	"slices"
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection/view"
)

var _ = declareRail(words.Usage{
	Name: "buy-train", Syntax: "TRAIN [PRICE] [from COMPANY|pool] [trade TRAIN] [with PRIVATE]",
	Summary: "buy a train from the bank or from another company",
	About: `A PRICE is needed only for another company's train. If the company has to buy
and cannot pay, its president makes up the rest, selling shares first if need be.`,
	Examples: []string{"buy-train 2", "buy-train 3 150 from NYC", "buy-train D trade 4"},
}, parseBuyTrain)

func parseBuyTrain(t *railInput) (events.Event, error) {
	e, from, err := t.trainDeal()
	if err != nil {
		return nil, err
	}
	price, priced, err := t.price(1)
	if e.Price = price; err != nil || priced && from != "" {
		return e, err
	}
	// The source or the price was left out, so take it from a purchase that is legal.
	for _, m := range t.game.Moves() {
		offer, ok := m.Event.(*events.BuyTrain)
		if !ok || m.Range != nil || from != "" && offer.Discarded != e.Discarded || priced && offer.Price != price {
			continue
		}
		if offer.Train == e.Train && offer.Seller == e.Seller && offer.TradeIn == e.TradeIn && offer.Private == e.Private {
			return offer, nil
		}
	}
	switch {
	case priced:
	case e.Seller != "":
		return nil, words.Errorf("Name the price that %s agrees to.", e.Seller).Try("moves buy-train")
	default:
		e.Price, e.Discarded = t.rail.BankPrice(e), e.Discarded || from == "" && t.onlyDiscarded(e.Train)
	}
	return e, nil
}

// trainDeal reads all of a purchase but its price, and says what followed "from".
func (t *railInput) trainDeal() (e *events.BuyTrain, from string, err error) {
	e = &events.BuyTrain{Company: t.status.Operating}
	from, old := strings.ToLower(t.clause("from")), t.clause("trade")
	if e.Private, err = t.power(); err != nil {
		return nil, "", err
	}
	t.keyword("for")
	if err := t.Counted(t.args, 1, 2); err != nil {
		return nil, "", err
	}
	e.Train, err = t.train(t.args[0])
	if err == nil && old != "" {
		e.TradeIn, err = t.train(old)
	}
	if e.Discarded = from == "pool"; err == nil && from != "" && from != "bank" && !e.Discarded {
		e.Seller, err = CompanyNamed(t.game, from)
	}
	return e, from, err
}

func (t *railInput) onlyDiscarded(name events.Train) bool {
	onSale := func(discarded bool) bool {
		return slices.ContainsFunc(t.status.Trains, func(s view.TrainStock) bool { return s.Name == name && s.OnSale && s.Discarded == discarded })
	}
	return onSale(true) && !onSale(false)
}
