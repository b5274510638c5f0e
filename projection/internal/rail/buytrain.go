package rail

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
	"scrip/variants"
)

// The rules on buying trains.
var (
	NotOnSale  = refusal.NewRule("train-not-on-sale", "A train is bought from the bank when its turn has come, from the discards, or from another company that owns it.")
	BadPrice   = refusal.NewRule("bad-price", "The bank sells at the printed price, and a deal between two parties has to stay within the title's range.")
	TrainLimit = refusal.NewRule("train-limit", "A company at the train limit may not buy another, unless it trades one in.")
)

// Purchase is a train that a company is about to buy.
type Purchase struct {
	Buyer *Company
	Train *Train
	Price events.Money
	// Seller is nil for the bank, which sells a new train unless Discarded is set.
	Seller    *Company
	Discarded bool
	TradeIn   *Train
	// Private is the one whose discount is used, or nil.
	Private *Private
}

// Finance checks how a purchase is paid for. Its effect, if it has one, raises the
// money; if that closes the company, the train is not bought.
type Finance func(*Game, Purchase) (Effect, Refusal)

// Plan checks the purchase of a train that is paid for in this way.
func (finance Finance) Plan(g *Game, by events.Seat, e *events.BuyTrain) (Effect, Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	p := Purchase{Buyer: c, Train: g.Train(e.Train), Price: e.Price, Discarded: e.Discarded}
	switch {
	case p.Train == nil:
		refused = g.Refuse(game.UnknownName, "This game has no train %q.", e.Train)
	case e.Seller != "":
		refused = p.fromCompany(g, e)
	default:
		refused = p.fromBank(g, e)
	}
	if refused != nil {
		return nil, refused
	}
	if p.TradeIn == nil && !p.Train.Extra && c.TrainCount() >= g.TrainLimit(c) {
		return nil, g.Refuse(TrainLimit, "%v has %d trains, and the limit is %d.", c, c.TrainCount(), g.TrainLimit(c))
	}
	if refused := check(g, g.Rules.May.BuyTrain, p); refused != nil {
		return nil, refused
	}
	raise, refused := finance(g, p)
	if refused != nil {
		return nil, refused
	}
	return func() {
		if raise != nil {
			raise()
		}
		if c.Floated {
			p.complete(g)
		}
	}, nil
}

func (p *Purchase) fromCompany(g *Game, e *events.BuyTrain) Refusal {
	p.Seller = g.Company(e.Seller)
	// 18xx.games does not stop the resale of an extra train, and one real game has it.
	resold := p.Train.Extra && !g.House.Quirks
	switch {
	case p.Seller == nil || p.Seller == p.Buyer || !slices.Contains(p.Seller.Trains, p.Train) || resold:
		return g.Refuse(NotOnSale, "%s has no %v train to sell to %v.", e.Seller, p.Train, p.Buyer)
	case e.Discarded || e.TradeIn != "" || e.Private != "":
		return g.Refuse(NotOnSale, "Only the bank gives discounts and sells discards.")
	case e.Price < 1:
		return g.Refuse(BadPrice, "A train from another company costs at least %v.", events.Money(1))
	}
	return g.MayResell(p.Seller, p.Train)
}

// MayResell checks that the title lets a company sell a train that it owns.
func (g *Game) MayResell(seller *Company, t *Train) Refusal {
	return checkFor(g, g.Rules.May.Resell, seller, t)
}

func (p *Purchase) fromBank(g *Game, e *events.BuyTrain) Refusal {
	switch t := p.Train; {
	case e.Discarded && !slices.Contains(g.Depot.Discards, t):
		return g.Refuse(NotOnSale, "No %v train lies among the discards.", t)
	case !e.Discarded && !g.OnSale(t.Card):
		return g.Refuse(NotOnSale, "The bank has no new %v train on sale now.", t)
	}
	if e.TradeIn != "" {
		_, ok := p.Train.Spec.TradeIn[e.TradeIn]
		if p.TradeIn = g.Train(e.TradeIn); !ok || !slices.Contains(p.Buyer.Trains, p.TradeIn) {
			return g.Refuse(NotOnSale, "%v has no %s train that it could trade in for %s.", p.Buyer, e.TradeIn, WithArticle(p.Train.Name))
		}
	}
	if e.Private != "" {
		private, power, refused := g.Power(e.Private, p.Buyer, variants.TrainDiscount)
		if refused != nil {
			return refused
		}
		if _, given := g.discount(power, p.Train); !given {
			return g.Refuse(NoPower, "%v gives no discount on %s train.", private, WithArticle(p.Train.Name))
		}
		p.Private = private
	}
	if price := g.BankPrice(e); e.Price != price && (!g.Rules.BankTakesLess || e.Price < 1 || e.Price > price) {
		return g.Refuse(BadPrice, "That %v train costs %v, not %v.", p.Train, price, e.Price)
	}
	return nil
}

// account says how the price came about.
func (p Purchase) account(g *Game) string {
	money := g.books.Currency()
	switch {
	case p.Seller != nil:
		return money.Sprintf("%v and %v agreed on %v", p.Buyer, p.Seller, p.Price)
	case p.TradeIn != nil:
		return money.Sprintf("%v less %v for the %v traded in: %v", p.Train.Price, p.Train.Price-p.Price, p.TradeIn, p.Price)
	case p.Price < p.Train.Price:
		return money.Sprintf("%v less a discount of %v: %v", p.Train.Price, p.Train.Price-p.Price, p.Price)
	}
	return money.Sprintf("the bank sells %s train for %v", WithArticle(p.Train.Name), p.Price)
}

func (p Purchase) complete(g *Game) {
	c, payee, from := p.Buyer, books.Bank, "the bank"
	if p.Discarded {
		from = "the pool"
	}
	if p.Seller != nil {
		payee, from = p.Seller.Account, p.Seller.String()
		p.Seller.Trains = without(p.Seller.Trains, p.Train)
	}
	g.Narrate("%v buys %s train from %s for %v.", c, WithArticle(p.Train.Name), from, p.Price)
	if g.books.Narrating() {
		g.Because("%s", p.account(g))
	}
	g.Pay(c.Account, payee, p.Price, books.Reason(p.Train.Name+" train"), c)
	if p.TradeIn != nil {
		g.Narrate("%v trades in %s train.", c, WithArticle(p.TradeIn.Name))
		g.Discard(c, p.TradeIn)
	}
	if p.Private != nil {
		g.UsePower(p.Private)
	}
	c.Trains = append(c.Trains, p.Train)
	g.closeTiedPrivates(c, variants.ClosesOnFirstTrain)
	g.Op.Turn.Acted = true
	switch {
	case p.Discarded:
		g.Depot.Discards = without(g.Depot.Discards, p.Train)
	case p.Seller == nil:
		g.TakeCard(p.Train.Card)
	}
	notify(g, g.Rules.On.TrainBought, p)
}

// BankPrice is what the bank asks for a train, after the discounts that a purchase names.
func (g *Game) BankPrice(e *events.BuyTrain) events.Money {
	t := g.Train(e.Train)
	if t == nil {
		return 0
	}
	price := t.Price - t.Spec.TradeIn[e.TradeIn]
	if p := g.Private(e.Private); p != nil && p.Power(variants.TrainDiscount) != nil {
		off, _ := g.discount(p.Power(variants.TrainDiscount), t)
		price -= off
	}
	return max(price, 0)
}

// discount is what a power takes off a train, and whether it is good for that train at all.
func (g *Game) discount(power *variants.Power, t *Train) (off events.Money, given bool) {
	if given = power.Train == t.Name; given {
		off = power.Amount
	}
	off = adjust(g, g.Rules.Adjust.Discount, t, off)
	return off, given || off > 0
}
