package parts

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
)

// Issuing lets a company that has operated before issue or redeem its own shares, once a turn.
type Issuing struct {
	// RedeemsUpTo, if set, lets it redeem several shares at once, as long as its
	// treasury then holds no more than this. Otherwise it redeems one certificate.
	RedeemsUpTo events.Percent
	// InFirstTurn waives the condition that it has operated.
	InFirstTurn bool
}

// Step is the step of the turn in which it does so.
func (i Issuing) Step() *rail.Step {
	task := "issue shares, redeem one or pass"
	if i.RedeemsUpTo > 0 {
		task = "issue shares, redeem some or pass"
	}
	return &rail.Step{
		Name:     "issue",
		Task:     task,
		Waits:    i.waits,
		Handlers: []rail.Handler{rail.On(planIssue), rail.On(i.planRedeem)},
		Pass:     rail.Optional,
		Offer:    offerOwnShares,
	}
}

func (i Issuing) waits(g *rail.Game) bool {
	c := g.Operating()
	unsold, pooled := c.Smallest(c.Account), c.Smallest(g.Pool())
	return (c.Operated || i.InFirstTurn) && (unsold != nil && g.Held(g.Pool(), c)+unsold.Percent <= c.PoolLimit ||
		pooled != nil && g.SharePrice(c, pooled) <= g.Treasury(c) && i.hasRoom(g, c, pooled.Percent))
}

func (i Issuing) hasRoom(g *rail.Game, c *rail.Company, part events.Percent) bool {
	return i.RedeemsUpTo == 0 || g.Held(c.Account, c)+part <= i.RedeemsUpTo
}

func offerOwnShares(g *rail.Game, o *rail.Offers) {
	c := g.Operating()
	for part := c.Share; part <= g.Held(c.Account, c); part += c.Share {
		o.Add(&events.Issue{Company: c.ID, Percent: part}, "for %v", c.Value(part, c.Price()))
	}
	for part := c.Share; part <= g.Held(g.Pool(), c); part += c.Share {
		o.Add(&events.Redeem{Company: c.ID, Percent: part}, "%d%% for %v", part, c.Value(part, c.Price()))
	}
}

func planIssue(g *rail.Game, by events.Seat, e *events.Issue) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	held, pooled := g.Held(c.Account, c), g.Held(g.Pool(), c)
	lot := c.Singles(c.Account, min(max(e.Percent, 0), held))
	if e.Percent == held {
		lot = c.Ordinary(c.Account)
	}
	switch {
	case c.Double(c.Account) == nil && (e.Percent <= 0 || e.Percent > held || e.Percent%c.Share != 0):
		return nil, g.Refuse(rail.NotHeld, "%v cannot issue %d%%: its treasury holds %d%%, in shares of %d%%.", c, e.Percent, held, c.Share)
	case e.Percent <= 0 || e.Percent != held && e.Percent != c.Share*events.Percent(len(lot)):
		return nil, g.Refuse(rail.NotHeld, "%v cannot issue %d%% of its %d%%: the double certificate goes only with all the rest.", c, e.Percent, held)
	case pooled+e.Percent > c.PoolLimit:
		return nil, g.Refuse(rail.PoolFull, "The pool holds %d%% of %v, so %d%% more would be over its limit of %d%%.", pooled, c, e.Percent, c.PoolLimit)
	}
	return func() {
		proceeds := c.Value(e.Percent, c.Price())
		g.Narrate("%v issues %d%% for %v.", c, e.Percent, proceeds)
		g.Because("%d%% at %v for each %d%%: %v", e.Percent, c.Price(), c.PricedPer, proceeds)
		g.Pay(books.Bank, c.Account, proceeds, "share issue", c)
		for _, cert := range lot {
			g.MoveCert(c, cert, g.Pool(), "share issue")
		}
		g.CloseStep()
		g.MoveMarker(c, rail.CertificateSold, int(e.Percent/c.Share))
	}, nil
}

// redeemed is the certificates that make up a part of a company which it redeems.
func (i Issuing) redeemed(g *rail.Game, c *rail.Company, part events.Percent) ([]*rail.Cert, rail.Refusal) {
	if i.RedeemsUpTo == 0 {
		cert, refused := g.Offered(c, events.Pool, part)
		return []*rail.Cert{cert}, refused
	}
	certs := c.Singles(g.Pool(), max(part, 0))
	switch {
	case part <= 0 || part != c.Share*events.Percent(len(certs)):
		return nil, g.Refuse(rail.NotHeld, "%v cannot redeem %d%%: the pool holds %d%%, in shares of %d%%.", c, part, g.Held(g.Pool(), c), c.Share)
	case !i.hasRoom(g, c, part):
		return nil, g.Refuse(rail.HoldingLimit, "%v may hold at most %d%% of its own shares.", c, i.RedeemsUpTo)
	}
	return certs, nil
}

func (i Issuing) planRedeem(g *rail.Game, by events.Seat, e *events.Redeem) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	certs, refused := i.redeemed(g, c, e.Percent)
	if refused != nil {
		return nil, refused
	}
	price := c.Value(e.Percent, c.Price())
	if price > g.Treasury(c) {
		return nil, g.Refuse(game.TooLittle, "%v cannot pay %v for %d%% of its shares: it has %v.", c, price, e.Percent, g.Treasury(c))
	}
	return func() {
		g.Narrate("%v redeems %d%% for %v.", c, e.Percent, price)
		g.Because("%d%% at %v for each %d%%: %v", e.Percent, c.Price(), c.PricedPer, price)
		g.Pay(c.Account, books.Bank, price, "share redeemed", c)
		for _, cert := range certs {
			g.MoveCert(c, cert, c.Account, "share redeemed")
		}
		g.CloseStep()
	}, nil
}
