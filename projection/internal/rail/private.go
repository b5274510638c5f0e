package rail

import (
	"iter"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/refusal"
	"scrip/variants"
)

// NoPower refuses the use of a private's power.
var NoPower = refusal.NewRule("no-such-power", "A private's power is used once, by the kind of owner and at the time that it names.")

// Private is a private company, or another lot of the auction.
type Private struct {
	ID   events.Private    `json:"-"`
	Spec *variants.Private `json:"-"`
	// Owner is the Box while it is unsold.
	Owner books.Account `json:"-"`
	// Price is what it costs in the auction, and Value what it scores.
	Price  events.Money `json:"price"`
	Value  events.Money `json:"value"`
	Income events.Money `json:"income"`
	// Used is set once its power is spent. A Retired private is one that stayed
	// open when the others closed, and can no longer be sold.
	Closed  bool `json:"-"`
	Used    bool `json:"used"`
	Retired bool `json:"retired"`
	// StaysUntilUsed keeps it open, without income, when the others close.
	StaysUntilUsed bool `json:"stays_until_used"`
	// Company is the one that its powers concern, if any.
	Company events.Company          `json:"company"`
	Bids    PerPlayer[events.Money] `json:"bids"`
	// Passed is who has passed in its bid-off since the last raise.
	Passed PerPlayer[bool] `json:"passed"`
}

func (p *Private) String() string { return string(p.ID) }

// Unsold reports whether it is still a lot of the auction.
func (p *Private) Unsold() bool { return p.Owner == books.Box && !p.Closed }

// Power is its power of a type, or nil.
func (p *Private) Power(kind variants.PowerType) *variants.Power {
	for i := range p.Spec.Powers {
		if p.Spec.Powers[i].Type == kind {
			return &p.Spec.Powers[i]
		}
	}
	return nil
}

// Private finds a private of this game by its id, or returns nil.
func (g *Game) Private(id events.Private) *Private {
	for i := range g.Privates {
		if g.Privates[i].ID == id {
			return &g.Privates[i]
		}
	}
	return nil
}

// privatesIn yields the open privates that an account owns.
func (g *Game) privatesIn(owner books.Account) iter.Seq[*Private] {
	return func(yield func(*Private) bool) {
		for i := range g.Privates {
			if p := &g.Privates[i]; p.Owner == owner && !p.Closed && !yield(p) {
				return
			}
		}
	}
}

// privatesOf yields the open privates that a player owns.
func (g *Game) privatesOf(seat events.Seat) iter.Seq[*Private] { return g.privatesIn(books.Of(seat)) }

// Powers yields each owned, open private that has a power of a type, with that power.
func (g *Game) Powers(kind variants.PowerType) iter.Seq2[*Private, *variants.Power] {
	return func(yield func(*Private, *variants.Power) bool) {
		for i := range g.Privates {
			p := &g.Privates[i]
			if p.Closed || p.Owner == books.Box {
				continue
			}
			if power := p.Power(kind); power != nil && !yield(p, power) {
				return
			}
		}
	}
}

// PlayerOwning is the player who owns a private, or NoSeat.
func (g *Game) PlayerOwning(p *Private) events.Seat { return g.books.Seat(p.Owner) }

// Serves reports whether a company may use a power: as the private's owner, or
// through its president, whichever the power asks for.
func (g *Game) Serves(p *Private, power *variants.Power, c *Company) bool {
	return !p.Closed && (power.Owner != "player" && p.Owner == c.Account ||
		power.Owner != "company" && c.President != events.NoSeat && g.PlayerOwning(p) == c.President)
}

// Power finds an unused power that a company may use.
func (g *Game) Power(id events.Private, c *Company, kind variants.PowerType) (*Private, *variants.Power, Refusal) {
	if p := g.Private(id); p != nil && !p.Used {
		if power := p.Power(kind); power != nil && g.Serves(p, power, c) {
			return p, power, nil
		}
	}
	return nil, nil, g.Refuse(NoPower, "%s has no such power that %v could use now.", id, c)
}

// OwnPower is an open private of a company's own with an unused power of a type, or nil.
func (g *Game) OwnPower(c *Company, kind variants.PowerType) *Private {
	for p := range g.privatesIn(c.Account) {
		if !p.Used && p.Power(kind) != nil {
			return p
		}
	}
	return nil
}

// UsePower spends a private's power. One that has outlasted the others then closes.
func (g *Game) UsePower(p *Private) {
	if p.Used = true; p.Retired {
		g.ClosePrivate(p)
	}
}

// ClosePrivate takes a private out of the game.
func (g *Game) ClosePrivate(p *Private) {
	g.Narrate("%v closes.", p)
	p.Closed, p.Owner = true, books.Box
}

// closeTiedPrivates closes those that end with a company's first train or run.
func (g *Game) closeTiedPrivates(c *Company, kind variants.PowerType) {
	for p := range g.Powers(kind) {
		if p.Company == c.ID {
			g.ClosePrivate(p)
		}
	}
}

func (g *Game) closePrivates() {
	for i := range g.Privates {
		switch p := &g.Privates[i]; {
		case p.Closed:
		case p.Power(variants.NeverCloses) != nil && g.PlayerOwning(p) != events.NoSeat:
			p.Retired = true
		case p.StaysUntilUsed && !p.Used:
			p.Retired, p.Income = true, 0
		default:
			g.ClosePrivate(p)
		}
	}
}

// income is what a private pays now.
func (g *Game) income(p *Private) events.Money {
	if power := p.Power(variants.IncomeChange); power != nil && g.Reached(power.Phase) && g.PlayerOwning(p) != events.NoSeat {
		return power.Amount
	}
	return p.Income
}

// PayPrivates pays each owned private's income.
func (g *Game) PayPrivates() {
	for i := range g.Privates {
		if p := &g.Privates[i]; p.Owner != books.Box && g.income(p) > 0 {
			why := books.Reason("private's income")
			if g.books.Narrating() {
				why = books.Reason("income of " + p.ID)
				g.Narrate("%v pays %s %v.", p, g.Name(p.Owner), g.income(p))
				g.Because("%s owns %v, which pays %v in each operating round", g.Name(p.Owner), p, g.income(p))
			}
			g.Pay(books.Bank, p.Owner, g.income(p), why, nil)
		}
	}
}

// giveShares hands over the share or the presidency that comes with a private.
func (g *Game) giveShares(p *Private, to events.Seat) {
	for _, power := range p.Spec.Powers {
		c := g.Company(p.Company)
		if c == nil || power.Type != variants.ComesWithShare && power.Type != variants.ComesWithPresidency {
			continue
		}
		cert := &c.Certs[power.Certificate]
		if cert.Holder != c.Capital.Unsold {
			continue
		}
		g.Narrate("%v gets %d%% of %v with it.", g.Player(to), cert.Percent, c)
		cell := g.openPar(power.Par)
		if cert.President && cell == nil {
			c.President = to // who gets the certificate on setting its price
			continue
		}
		g.Deliver(to, c, cert, books.Reason("comes with "+p.ID))
		if cert.President {
			g.Start(c, cell)
		}
	}
}

// UserOf is the player who owns a private, or presides over the company that does.
func (g *Game) UserOf(p *Private) events.Seat {
	if c := g.CompanyOf(p.Owner); c != nil {
		return c.President
	}
	return g.PlayerOwning(p)
}
