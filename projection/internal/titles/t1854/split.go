package t1854

import (
	"math/bits"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
)

const splitReason books.Reason = "share split"

// split halves a major's certificates, pays the players for what they lose, and
// issues new ones to the company.
func split(g *rail.Game, c *rail.Company) {
	s, after := stateOf(g), g.Spec.ShareSplit.CertificatesAfter
	s.Split.Add(c)
	g.Narrate("%v splits: each certificate is halved, and the company gets new ones to sell.", c)
	var lost [rail.MaxPlayers]events.Percent
	for i := range c.Certs {
		cert := &c.Certs[i]
		seat, loss := g.Books().Seat(cert.Holder), cert.Percent-after[i]
		if cert.Pledged {
			g.Narrate("%v's option becomes an ordinary share.", g.Player(seat))
			closeOption(g, seat, cert.Holder, splitReason)
		} else if seat != events.NoSeat {
			lost[seat] += loss
		}
		g.Books().Give(cert.Holder, books.Box, c.Stock(), events.Shares(loss), splitReason)
		cert.Percent = after[i]
	}
	for _, percent := range after[len(c.Certs):] {
		c.Certs = append(c.Certs, rail.Cert{Percent: percent})
		g.MoveCert(c, &c.Certs[len(c.Certs)-1], c.Account, splitReason)
	}
	c.Share, c.HoldingLimit = slices.Min(after), g.Seating.MaxHoldingAfterSplit
	limits := g.Seating.CertLimitBySplits
	limit := limits[min(bits.OnesCount64(uint64(s.Split)), len(limits)-1)]
	for i := range g.Players {
		p := &g.Players[i]
		if due := c.Value(lost[i], c.Price()); due > 0 {
			g.Narrate("%v gets %v for the %d%% lost.", p, due, lost[i])
			g.Because("%v loses %d%%, at %v for each %d%%: %v", p, lost[i], c.Price(), c.PricedPer, due)
			g.Pay(books.Bank, books.Of(p.Seat), due, splitReason, c)
		}
		p.CertLimit = limit
	}
	g.Narrate("The certificate limit is now %d.", limit)
}
