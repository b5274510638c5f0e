package rail

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
	"scrip/projection/view"
	"scrip/variants"
)

// The rules on buying trains.
var (
	NotOnSale  = refusal.NewRule("train-not-on-sale", "A train is bought from the bank when its turn has come, from the discards, or from another company that owns it.")
	BadPrice   = refusal.NewRule("bad-price", "The bank sells at the printed price, and a deal between two parties has to stay within the title's range.")
	TrainLimit = refusal.NewRule("train-limit", "A company at the train limit may not buy another, unless it trades one in.")
	mustBuy    = refusal.NewRule("must-buy-train", "A company that has a route and no train has to buy one.")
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

// TrainStep buys trains, with the president's help if it has to.
var TrainStep = &Step{
	Name:     "trains",
	Task:     "buy a train",
	Asks:     trainTaskWithShortfall,
	Waits:    func(g *Game) bool { return g.MustBuy(g.Operating()) || g.couldBuyTrain(g.Operating()) },
	Handlers: []Handler{On(PlanBuyTrain), On(planForcedSale), On(planBankrupt)},
	Pass: func(g *Game) (Effect, No) {
		if c := g.Operating(); g.MustBuy(c) {
			return nil, g.Refuse(mustBuy, "%v has a route and no train, so it has to buy one.", c)
		}
		return g.CloseStep, nil
	},
	Offer: func(g *Game, o *Offers) {
		OfferTrains(g, o)
		if c := g.Operating(); g.MustBuy(c) {
			o.Sales(c.President)
			o.Add(&events.Bankrupt{Company: c.ID}, "give up: the train cannot be paid for")
		}
	},
}

// TrainTask says whether the operating company is free to buy no train.
func TrainTask(g *Game) string {
	if g.MustBuy(g.Operating()) {
		return "buy a compulsory train"
	}
	return "buy a train or pass"
}

func trainTaskWithShortfall(g *Game) string {
	c := g.Operating()
	if short := g.shortfall(c, g.CheapestTrain(c)); short > 0 && g.MustBuy(c) {
		return g.books.Currency().Sprintf("%s; with %v's cash it is %v short of the bank's cheapest", TrainTask(g), g.Player(c.President), short)
	}
	return TrainTask(g)
}

// MustBuy reports whether a company is obliged to buy a train.
func (g *Game) MustBuy(c *Company) bool {
	if g.Rules.MustBuy != nil {
		return g.Rules.MustBuy(g, c)
	}
	return c.TrainCount() == 0 && g.HasRoute(c) && g.CheapestTrain(c) > 0
}

// InBank reports whether the bank has a train for sale, new or discarded.
func (g *Game) InBank(t *Train) bool {
	return g.OnSale(t.Card) || slices.Contains(g.Depot.Discards, t)
}

// CheapestTrain is the price of the cheapest bank train that would meet a
// company's duty to own one, or 0 if there is none.
func (g *Game) CheapestTrain(c *Company) events.Money {
	var cheapest events.Money
	for _, t := range g.Trains {
		if (cheapest == 0 || t.Price < cheapest) && !t.Extra && g.InBank(t) && g.canRun(c, t) {
			cheapest = t.Price
		}
	}
	return cheapest
}

// OthersOwnTrains reports whether a company might buy a train from another.
func (g *Game) OthersOwnTrains(c *Company) bool {
	for i := range g.Companies {
		if other := &g.Companies[i]; other != c && len(other.Trains) > 0 {
			return true
		}
	}
	return false
}

// couldBuyTrain reports whether a company has the room and the money for a train.
func (g *Game) couldBuyTrain(c *Company) bool {
	cash := g.Treasury(c)
	if c.TrainCount() < g.TrainLimit(c) {
		if cash > 0 && g.OthersOwnTrains(c) {
			return true
		}
		if cheapest := g.CheapestTrain(c); cheapest > 0 && cash >= cheapest {
			return true
		}
	}
	return g.CouldTradeIn(c)
}

// CouldTradeIn reports whether a company can pay for a trade-in now on offer.
func (g *Game) CouldTradeIn(c *Company) bool {
	for _, t := range g.Trains {
		if len(t.Spec.TradeIn) == 0 || !g.OnSale(t.Card) {
			continue
		}
		for _, old := range c.Trains {
			if discount, ok := t.Spec.TradeIn[old.Name]; ok && t.Price-discount <= g.Treasury(c) {
				return true
			}
		}
	}
	return false
}

// PlanBuyTrain checks the purchase of a train.
func PlanBuyTrain(g *Game, by events.Seat, e *events.BuyTrain) (Effect, No) {
	c, no := g.Acting(by, e.Company)
	if no != nil {
		return nil, no
	}
	p := Purchase{Buyer: c, Train: g.Train(e.Train), Price: e.Price, Discarded: e.Discarded}
	switch {
	case p.Train == nil:
		no = g.Refuse(game.UnknownName, "This game has no train %q.", e.Train)
	case e.Seller != "":
		no = g.quoteCompany(&p, e)
	default:
		no = g.quoteBank(&p, e)
	}
	if no != nil {
		return nil, no
	}
	if p.TradeIn == nil && !p.Train.Extra && c.TrainCount() >= g.TrainLimit(c) {
		return nil, g.Refuse(TrainLimit, "%v has %d trains, and the limit is %d.", c, c.TrainCount(), g.TrainLimit(c))
	}
	if g.Rules.MayPurchase != nil {
		if no := g.Rules.MayPurchase(g, p); no != nil {
			return nil, no
		}
	}
	raise, no := g.Rules.Finance(g, p)
	if no != nil {
		return nil, no
	}
	return func() {
		if raise != nil {
			raise()
		}
		if c.Floated {
			g.buyTrain(p)
		}
	}, nil
}

func (g *Game) quoteCompany(p *Purchase, e *events.BuyTrain) No {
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
	return nil
}

func (g *Game) quoteBank(p *Purchase, e *events.BuyTrain) No {
	switch t := p.Train; {
	case e.Discarded && !slices.Contains(g.Depot.Discards, t):
		return g.Refuse(NotOnSale, "No %v train lies among the discards.", t)
	case !e.Discarded && !g.OnSale(t.Card):
		return g.Refuse(NotOnSale, "The bank has no new %v train on sale now.", t)
	}
	if e.TradeIn != "" {
		_, ok := p.Train.Spec.TradeIn[e.TradeIn]
		if p.TradeIn = g.Train(e.TradeIn); !ok || !slices.Contains(p.Buyer.Trains, p.TradeIn) {
			return g.Refuse(NotOnSale, "%v has no %s train that it could trade in for %s.", p.Buyer, e.TradeIn, A(p.Train.Name))
		}
	}
	if e.Private != "" {
		private, power, no := g.Power(e.Private, p.Buyer, variants.TrainDiscount)
		if no != nil {
			return no
		}
		if power.Train != p.Train.Name {
			return g.Refuse(NoPower, "%v gives a discount only on %s train.", private, A(power.Train))
		}
		p.Private = private
	}
	if price := g.BankPrice(e); e.Price != price {
		return g.Refuse(BadPrice, "That %v train costs %v, not %v.", p.Train, price, e.Price)
	}
	return nil
}

func (g *Game) buyTrain(p Purchase) {
	c, payee, from := p.Buyer, books.Bank, "the bank"
	if p.Seller != nil {
		payee, from = p.Seller.Account, p.Seller.String()
		p.Seller.Trains = without(p.Seller.Trains, p.Train)
	}
	g.Say("%v buys %s train from %s for %v.", c, A(p.Train.Name), from, p.Price)
	g.Pay(c.Account, payee, p.Price, books.Reason(p.Train.Name+" train"), c)
	if p.TradeIn != nil {
		g.Say("%v trades in %s train.", c, A(p.TradeIn.Name))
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
	tell(g, g.Rules.TrainBought, p)
}

// OfferTrains offers the operating company every train that it might buy.
func OfferTrains(g *Game, o *Offers) {
	c := g.Operating()
	defer o.idleTrainsLast(c, len(o.moves))
	for _, t := range g.Trains {
		offerBankTrain(o, &events.BuyTrain{Company: c.ID, Train: t.Name, Price: t.Price}, "new, from the bank")
		offerBankTrain(o, &events.BuyTrain{Company: c.ID, Train: t.Name, Price: t.Price, Discarded: true}, "from the discards")
		for _, old := range g.Trains {
			if discount, ok := t.Spec.TradeIn[old.Name]; ok {
				o.Add(&events.BuyTrain{Company: c.ID, Train: t.Name, Price: max(0, t.Price-discount), TradeIn: old.Name}, "trading in %s", A(old.Name))
			}
		}
	}
	for p, power := range g.Powers(variants.TrainDiscount) {
		if t := g.Train(power.Train); t != nil {
			o.Add(&events.BuyTrain{Company: c.ID, Train: t.Name, Price: max(0, t.Price-power.Amount), Private: p.ID}, "with the discount of %v", p)
		}
	}
	for i := range g.Companies {
		for j, t := range g.Companies[i].Trains {
			if seller := &g.Companies[i]; slices.Index(seller.Trains, t) == j {
				offerDeal(g, o, seller, t)
			}
		}
	}
}

// idleTrainsLast marks, among the purchases from an index on, those of a train
// that the buyer could not run, and puts them after the others.
func (o *Offers) idleTrainsLast(c *Company, from int) {
	var idle []view.Move
	usable := o.moves[:from]
	for _, move := range o.moves[from:] {
		if o.g.canRun(c, o.g.Train(move.Event.(*events.BuyTrain).Train)) {
			usable = append(usable, move)
			continue
		}
		move.About += "; it cannot run this train"
		idle = append(idle, move)
	}
	copy(o.moves[len(usable):], idle)
}

func offerBankTrain(o *Offers, e *events.BuyTrain, about string) {
	if lacks := e.Price - o.g.Treasury(o.g.Operating()); o.Add(e, "%s", about) && lacks > 0 {
		o.remark(", for %v more than the treasury holds", lacks)
	}
}

// offerDeal offers another company's train. The legal prices change only at a
// few figures, so those are tried, and each unbroken run of them is one offer.
func offerDeal(g *Game, o *Offers, seller *Company, t *Train) {
	c := g.Operating()
	cash, both := g.Treasury(c), g.Treasury(c)+g.Cash(c.President)
	bounds := []events.Money{1, cash + 1, t.Price, t.Price + 1, both + 1, max(1, both-g.Op.Turn.SalePrice+1)}
	slices.Sort(bounds)
	bounds = slices.Compact(bounds)
	deal := func(price events.Money) *events.BuyTrain {
		return &events.BuyTrain{Company: c.ID, Train: t.Name, Price: price, Seller: seller.ID}
	}
	legal := func(i int) bool {
		_, no := g.plan(c.President, deal(bounds[i]))
		return no == nil
	}
	for i := 0; i < len(bounds)-1; i++ {
		first := i
		for i < len(bounds)-1 && legal(i) {
			i++
		}
		if i > first {
			o.AddRange(c.President, deal(bounds[first]), bounds[first], bounds[i]-1, "from %v, if %v agrees", seller, g.Player(seller.President))
		}
	}
}

// BankPrice is what the bank asks for a train, after the discounts that a purchase names.
func (g *Game) BankPrice(e *events.BuyTrain) events.Money {
	t := g.Train(e.Train)
	if t == nil {
		return 0
	}
	price := t.Price - t.Spec.TradeIn[e.TradeIn]
	if p := g.Private(e.Private); p != nil && p.Power(variants.TrainDiscount) != nil {
		price -= p.Power(variants.TrainDiscount).Amount
	}
	return max(price, 0)
}
