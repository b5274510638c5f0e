package rail

import (
	"slices"
	"sort"

	"scrip/events"
	"scrip/projection/view"
	"scrip/variants"
)

// OfferTrains offers the operating company every train that it might buy.
func OfferTrains(g *Game, o *Offers) {
	c := g.Operating()
	defer o.idleTrainsLast(c, len(o.moves))
	for _, t := range g.Trains {
		if !g.InBank(t) {
			continue
		}
		offerBankTrain(o, &events.BuyTrain{Company: c.ID, Train: t.Name, Price: t.Price}, "new, from the bank")
		if slices.Contains(g.Depot.Discards, t) {
			offerBankTrain(o, &events.BuyTrain{Company: c.ID, Train: t.Name, Price: t.Price, Discarded: true}, "from the pool")
		}
		if len(t.Spec.TradeIn) == 0 {
			continue
		}
		for _, old := range g.Trains {
			if discount, ok := t.Spec.TradeIn[old.Name]; ok {
				o.Add(&events.BuyTrain{Company: c.ID, Train: t.Name, Price: max(0, t.Price-discount), TradeIn: old.Name}, "trading in %s", WithArticle(old.Name))
			}
		}
	}
	for p, power := range g.Powers(variants.TrainDiscount) {
		offerDiscounts(g, o, p, power)
	}
	for i := range g.Companies {
		for j, t := range g.Companies[i].Trains {
			if seller := &g.Companies[i]; seller != c && slices.Index(seller.Trains, t) == j && o.wantsDeals(c, seller) {
				offerDeal(g, o, seller, t)
			}
		}
	}
}

func offerDiscounts(g *Game, o *Offers, p *Private, power *variants.Power) {
	for _, t := range g.Trains {
		if off, given := g.discount(power, t); given {
			e := events.BuyTrain{Company: g.Operating().ID, Train: t.Name, Price: max(0, t.Price-off), Private: p.ID}
			o.Add(new(e), "with the discount of %v", p)
			e.Discarded = true
			o.Add(new(e), "from the pool, with the discount of %v", p)
		}
	}
}

// idleTrainsLast marks, among the purchases from an index on, those of a train
// that the buyer could not run, and puts them after the others.
func (o *Offers) idleTrainsLast(c *Company, from int) {
	var idle []view.Move
	usable := o.moves[:from]
	for _, move := range o.moves[from:] {
		if o.g.CanRun(c, o.g.Train(move.Event.(*events.BuyTrain).Train)) {
			usable = append(usable, move)
			continue
		}
		move.About += "; it cannot run this train"
		idle = append(idle, move)
	}
	copy(o.moves[len(usable):], idle)
}

func offerBankTrain(o *Offers, e *events.BuyTrain, about string) {
	if lacks := e.Price - o.g.Treasury(o.g.Operating()); o.AddOneOfMany(o.actor, e, "%s", about) && lacks > 0 {
		o.Remark(", for %v more than the treasury holds", lacks)
	}
}

// offerDeal offers another company's train. The legal prices change only at a
// few figures, so those are tried, and each unbroken run of them is one offer.
func offerDeal(g *Game, o *Offers, seller *Company, t *Train) {
	c := g.Operating()
	deal := func(price events.Money) *events.BuyTrain {
		return &events.BuyTrain{Company: c.ID, Train: t.Name, Price: price, Seller: seller.ID}
	}
	// Between its own companies, a bot names the price itself.
	if seller.President == c.President && o.leaveUnchecked(c.President, deal(1)) {
		return
	}
	cash, both := g.Treasury(c), g.Treasury(c)+g.Cash(c.President)
	bounds := []events.Money{1, cash + 1, t.Price, t.Price + 1, both + 1, max(1, both-g.Op.Turn.SalePrice+1)}
	slices.Sort(bounds)
	bounds = slices.Compact(bounds)
	tried := deal(0)
	legal := func(price events.Money) bool {
		tried.Price = price
		_, refused := g.plan(c.President, tried)
		return refused == nil
	}
	for i := 0; i < len(bounds)-1; i++ {
		first := i
		for i < len(bounds)-1 && legal(bounds[i]) {
			i++
		}
		if i > first {
			least, most := bounds[first], bounds[i]-1
			if !legal(most) {
				// What a president could raise by selling shares is none of those figures.
				most = least + events.Money(sort.Search(int(most-least), func(more int) bool { return !legal(least + events.Money(more) + 1) }))
			}
			o.AddRange(c.President, deal(least), least, most, "from %v, if %v agrees", seller, g.Player(seller.President))
		}
	}
}
