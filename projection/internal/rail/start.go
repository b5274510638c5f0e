package rail

import (
	"cmp"
	"fmt"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/view"
	"scrip/variants"
)

const startReason books.Reason = "start position"

// scenario is a game that is being set up from a start position.
type scenario struct{ *Game }

func impossible(key, format string, args ...any) error {
	return &variants.Error{Key: "start." + key, Problem: fmt.Sprintf(format, args...)}
}

// place sets up a start position in place of the auction.
func (g scenario) place(p *variants.RailStart) error {
	g.Auction.Over, g.Number, g.Priority = true, p.Turn, p.First
	g.reachPhase(p.Phase)
	notify(g.Game, g.Rules.On.StartBegun, p)
	for _, lay := range p.Laid {
		if err := g.placeStartTile(lay); err != nil {
			return err
		}
	}
	for i := range p.Charters {
		if err := g.placeCompany(p, &p.Charters[i]); err != nil {
			return err
		}
	}
	for i := range p.Seats {
		if err := g.placePlayer(events.Seat(i), &p.Seats[i]); err != nil {
			return err
		}
	}
	for i := range g.Privates {
		g.Privates[i].Closed = g.Privates[i].Owner == books.Box
	}
	if err := g.retirePrivates(); err != nil {
		return err
	}
	if p.Bank != nil {
		g.books.Pay(books.Box, books.Bank, *p.Bank-g.books.Cash(books.Bank), startReason, books.NoStock)
	}
	if g.end = (ending{}); g.books.Cash(books.Bank) < 0 && g.Rules.BrokenBank != NeverBreaks {
		return impossible("bank", "the position holds more money than the bank has: say how much is left in it")
	}
	for _, complete := range g.Rules.On.StartPlaced {
		if err := complete(g.Game, p); err != nil {
			return err
		}
	}
	if p.Round == string(view.OperatingRound) {
		g.OpenSet(g.Phase().OperatingRounds)
	} else {
		g.Begin(StockRound)
	}
	return nil
}

// reachPhase leaves the bank as it is when a phase has begun: earlier trains sold
// out or rusted, and the train that starts it the next on sale.
func (g scenario) reachPhase(phase string) {
	g.setPhase(g.Spec.PhaseIndex(phase))
	first := g.Train(g.Phase().StartsWith)
	if first == nil {
		return
	}
	for card, spec := range g.Spec.Trains[:first.Card+1] {
		if spec.Stack != first.Spec.Stack {
			continue
		}
		g.Depot.sold |= 1 << card
		g.rustFor(spec.ID)
		if card < first.Card {
			g.Depot.Left[card] = 0
		}
	}
}

// retirePrivates leaves, in a phase that has closed the privates, only those that
// outlast that.
func (g scenario) retirePrivates() error {
	if !g.Happened(privatesClose) {
		return nil
	}
	dealt := slices.Clone(g.Privates)
	g.closePrivates()
	for i, p := range dealt {
		if !p.Closed && g.Privates[i].Closed {
			return impossible("phase", "%s, which %s is given, has closed by phase %s", p.ID, g.Name(p.Owner), g.Phase().ID)
		}
	}
	return nil
}

// setCash brings an account to an amount, out of the bank.
func (g scenario) setCash(a books.Account, cash *events.Money) {
	if cash == nil {
		return
	}
	if more := *cash - g.books.Cash(a); more >= 0 {
		g.books.Pay(books.Bank, a, more, startReason, books.NoStock)
	} else {
		g.books.Pay(a, books.Bank, -more, startReason, books.NoStock)
	}
}

func (g scenario) placePlayer(seat events.Seat, given *variants.RailSeat) error {
	key := "players." + g.Player(seat).String()
	for i := range g.Companies {
		c := &g.Companies[i]
		if err := g.dealShares(key+".shares", c, books.Of(seat), given.Shares[c.String()]); err != nil {
			return err
		}
	}
	g.setCash(books.Of(seat), given.Cash)
	return g.dealPrivates(key, books.Of(seat), given.Privates)
}

// dealShares brings an account's holding up to a part of a company.
func (g scenario) dealShares(key string, c *Company, to books.Account, part events.Percent) error {
	for g.Held(to, c) < part {
		cert := cmp.Or(c.Smallest(c.Capital.Unsold), c.Smallest(c.Account))
		if c.PresidentsCert() == nil {
			cert = c.Smallest(g.Pool())
		}
		if cert == nil || g.Held(to, c)+cert.Percent > part {
			return impossible(key, "%d%% of %v cannot be made up of the certificates that are left", part, c)
		}
		g.MoveCert(c, cert, to, startReason)
	}
	return nil
}

func (g scenario) dealPrivates(key string, to books.Account, ids []string) error {
	for _, id := range ids {
		p := g.Private(events.Private(id))
		if p == nil || !p.Unsold() {
			return impossible(key+".privates", "%s is not in this game, or has another owner", id)
		}
		p.Owner = to
	}
	return nil
}
