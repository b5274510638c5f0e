package t1849

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
)

// issueStep lets a company that has operated before issue or redeem, once.
var issueStep = &rail.Step{
	Name: "issue",
	Task: "issue shares, redeem one or pass",
	Waits: func(g *rail.Game) bool {
		c := g.Operating()
		unsold, pooled := c.Smallest(c.Account), c.Smallest(g.Pool())
		return c.Operated && (unsold != nil && g.Held(g.Pool(), c)+unsold.Percent <= c.PoolLimit ||
			pooled != nil && g.SharePrice(c, pooled) <= g.Treasury(c))
	},
	Handlers: []rail.Handler{rail.On(planIssue), rail.On(planRedeem)},
	Pass:     rail.Optional,
	Offer: func(g *rail.Game, o *rail.Offers) {
		c := g.Operating()
		for part := c.Share; part <= g.Held(c.Account, c); part += c.Share {
			o.Add(&events.Issue{Company: c.ID, Percent: part}, "for %v", c.Value(part, c.Price()))
		}
		if cert := c.Smallest(g.Pool()); cert != nil {
			o.Add(&events.Redeem{Company: c.ID, Percent: cert.Percent}, "%d%% for %v", cert.Percent, g.SharePrice(c, cert))
		}
	},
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
	case e.Percent <= 0 || e.Percent != held && e.Percent != c.Share*events.Percent(len(lot)):
		return nil, g.Refuse(rail.NotHeld, "%v cannot issue %d%% of its %d%%: the double certificate goes only with all the rest.", c, e.Percent, held)
	case pooled+e.Percent > c.PoolLimit:
		return nil, g.Refuse(rail.PoolFull, "The pool holds %d%% of %v, so %d%% more would be over its limit of %d%%.", pooled, c, e.Percent, c.PoolLimit)
	}
	return func() {
		proceeds := c.Value(e.Percent, c.Price())
		g.Narrate("%v issues %d%% for %v.", c, e.Percent, proceeds)
		g.Pay(books.Bank, c.Account, proceeds, "share issue", c)
		for _, cert := range lot {
			g.MoveCert(c, cert, g.Pool(), "share issue")
		}
		g.CloseStep()
		g.MoveMarker(c, rail.CertificateSold, int(e.Percent/c.Share))
	}, nil
}

func planRedeem(g *rail.Game, by events.Seat, e *events.Redeem) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	cert, refused := g.Offered(c, events.Pool, e.Percent)
	if refused != nil {
		return nil, refused
	}
	price := g.SharePrice(c, cert)
	if price > g.Treasury(c) {
		return nil, g.Refuse(game.TooLittle, "%v cannot pay %v for its share: it has %v.", c, price, g.Treasury(c))
	}
	return func() {
		g.Narrate("%v redeems %d%% for %v.", c, cert.Percent, price)
		g.Pay(c.Account, books.Bank, price, "share redeemed", c)
		g.MoveCert(c, cert, c.Account, "share redeemed")
		g.CloseStep()
	}, nil
}
