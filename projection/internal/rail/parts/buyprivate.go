package parts

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
	"scrip/variants"
)

// NotForSale refuses the purchase of a private.
var NotForSale = refusal.NewRule("private-not-for-sale", "A private is bought from a player, in the phases and by the kind of buyer that the title allows.")

// BuyPrivateMoves let a company buy a private at any point of its turn.
var BuyPrivateMoves = &rail.Step{
	Handlers: []rail.Handler{rail.On(planBuyPrivate)},
	Offer: func(g *rail.Game, o *rail.Offers) {
		if !g.InTurn() {
			return
		}
		c := g.Operating()
		for i := range g.Privates {
			if p := &g.Privates[i]; ForSale(g, p) {
				least, most := p.Spec.CompanyPays[0], min(p.Spec.CompanyPays[1], g.Treasury(c))
				o.AddRange(c.President, &events.BuyPrivate{Company: c.ID, Private: p.ID, Price: least}, least, most, "from %s", g.Name(p.Owner))
			}
		}
	},
}

// PrivatesStep ends a turn, and waits if the company could still buy a private.
var PrivatesStep = &rail.Step{
	Name:  "privates",
	Task:  "buy a private or end its turn",
	Waits: func(g *rail.Game) bool { return CouldBuyPrivate(g, g.Operating()) },
	Pass:  rail.Optional,
}

// PrivatesOrPowerStep is PrivatesStep, but also waits while the company owns a
// private with an unused power of a type.
func PrivatesOrPowerStep(kind variants.PowerType) *rail.Step {
	step := PrivatesStep.WaitingIf(func(g *rail.Game) bool {
		return g.OwnPower(g.Operating(), kind) != nil || PrivatesStep.Waits(g)
	})
	step.Task = "buy or use a private, or end its turn"
	return step
}

// ForSale reports whether a player owns a private that may change hands.
func ForSale(g *rail.Game, p *rail.Private) bool {
	return len(p.Spec.CompanyPays) > 0 && !p.Retired && g.PlayerOwning(p) != events.NoSeat
}

// CouldBuyPrivate reports whether a company can pay the lowest price of any.
func CouldBuyPrivate(g *rail.Game, c *rail.Company) bool {
	if !g.Phase().CompaniesBuyPrivates {
		return false
	}
	for i := range g.Privates {
		if p := &g.Privates[i]; ForSale(g, p) && p.Spec.CompanyPays[0] <= g.Treasury(c) && mayBuyPrivate(g, c, p) == nil {
			return true
		}
	}
	return false
}

func mayBuyPrivate(g *rail.Game, c *rail.Company, p *rail.Private) rail.Refusal {
	for _, judge := range g.Rules.May.BuyPrivate {
		if refused := judge(g, c, p); refused != nil {
			return refused
		}
	}
	return nil
}

func planBuyPrivate(g *rail.Game, by events.Seat, e *events.BuyPrivate) (rail.Effect, rail.Refusal) {
	if e.Company == "" {
		return nil, nil
	}
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	switch p := g.Private(e.Private); {
	case !g.Phase().CompaniesBuyPrivates:
		return nil, g.Refuse(NotForSale, "Companies cannot buy privates in phase %s.", g.Phase().ID)
	case p == nil || !ForSale(g, p):
		return nil, g.Refuse(NotForSale, "No player has a private %s that a company may buy.", e.Private)
	case mayBuyPrivate(g, c, p) != nil:
		return nil, mayBuyPrivate(g, c, p)
	case e.Price < p.Spec.CompanyPays[0] || e.Price > p.Spec.CompanyPays[1]:
		return nil, g.Refuse(rail.BadPrice, "A company pays from %v to %v for %v.", p.Spec.CompanyPays[0], p.Spec.CompanyPays[1], p)
	case e.Price > g.Treasury(c):
		return nil, g.Refuse(game.TooLittle, "%v cannot pay %v for %v: it has %v.", c, e.Price, p, g.Treasury(c))
	default:
		return func() {
			seller := g.PlayerOwning(p)
			sellPrivate(g, p, c.Account, e.Price)
			g.Op.Turn.Acted = true
			for _, listen := range g.Rules.On.PrivateBought {
				listen(g, p, seller)
			}
		}, nil
	}
}

// sellPrivate hands a private from its owner to a buyer, for a price.
func sellPrivate(g *rail.Game, p *rail.Private, buyer books.Account, price events.Money) {
	g.Narrate("%s buys %v from %s for %v.", g.Name(buyer), p, g.Name(p.Owner), price)
	g.Pay(buyer, p.Owner, price, books.Reason("purchase of "+p.ID), g.CompanyOf(buyer))
	p.Owner = buyer
}
