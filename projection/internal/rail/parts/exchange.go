package parts

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// ExchangeMoves let a player swap a private for a share, at any moment after the
// auction and in anybody's turn.
var ExchangeMoves = &rail.Step{
	Handlers: []rail.Handler{rail.On(planExchange)},
	Offer: func(g *rail.Game, o *rail.Offers) {
		for p, power := range g.Powers(variants.Exchange) {
			for _, from := range power.From {
				if owner := g.PlayerOwning(p); owner != events.NoSeat {
					o.AddFor(owner, &events.Exchange{Private: p.ID, From: from}, "for a share of %s", p.Company)
				}
			}
		}
	},
}

func planExchange(g *rail.Game, by events.Seat, e *events.Exchange) (rail.Effect, rail.Refusal) {
	p := g.Private(e.Private)
	switch {
	case e.Private == "":
		return nil, nil
	case e.Minor != "" || e.For != "":
		return nil, g.Refuse(rail.NoPower, "A private is exchanged alone, and for the share that its power names.")
	case p == nil || g.PlayerOwning(p) != by || p.Power(variants.Exchange) == nil:
		return nil, g.Refuse(rail.NoPower, "%v owns no private %s that can be exchanged.", g.Player(by), e.Private)
	case !g.Auction.Over:
		return nil, g.Refuse(rail.NoPower, "%v cannot be exchanged during the auction.", p)
	case !slices.Contains(p.Power(variants.Exchange).From, e.From):
		return nil, g.Refuse(rail.NoPower, "%v cannot be exchanged for a share from the %s.", p, e.From.Label())
	}
	c, refused := g.FindCompany(p.Company)
	if refused != nil {
		return nil, refused
	}
	cert, refused := g.OnOffer(c, e.From)
	if refused != nil {
		return nil, refused
	}
	if refused := g.MayHold(by, c, cert); refused != nil {
		return nil, refused
	}
	return func() {
		g.Narrate("%v exchanges %v for %d%% of %v from the %s.", g.Player(by), p, cert.Percent, c, e.From.Label())
		g.Deliver(by, c, cert, books.Reason("exchange of "+p.ID))
		g.ClosePrivate(p)
	}, nil
}
