package t1835

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

const startReason books.Reason = "start position"

func charterIn(p *variants.RailStart, id events.Company) *variants.StartCompany {
	if i := slices.IndexFunc(p.Charters, func(c variants.StartCompany) bool { return c.ID == id }); i >= 0 {
		return &p.Charters[i]
	}
	return nil
}

// isIn reports whether a start position has a minor or a private in play.
func (j joiner) isIn(p *variants.RailStart) bool {
	return charterIn(p, j.minor) != nil || slices.ContainsFunc(p.Seats, func(s variants.RailSeat) bool { return slices.Contains(s.Privates, string(j.private)) })
}

// beginStart closes the minors that the position leaves out, and deals the ordinary
// certificates, which the kernel would take to be all of one size. If the Prussian has
// formed, all that is left out has joined it.
func (t *tables) beginStart(g *rail.Game, p *variants.RailStart) {
	stateOf(g).byHand = true
	for i := range g.Companies {
		if c := &g.Companies[i]; c.IsMinor() && charterIn(p, c.ID) == nil {
			closeMinor(g, c)
		}
	}
	for i := range p.Charters {
		given := &p.Charters[i]
		c := g.Company(given.ID)
		var out []*rail.Cert
		for _, j := range t.joiners {
			if c.ID == t.prussian.Company && !j.isIn(p) && j.cert != 0 {
				out = append(out, &c.Certs[j.cert])
			}
		}
		if !c.IsMinor() {
			deal(g, c, p, given, out)
		}
	}
}

// wanted is how much of a major each account is to get in ordinary certificates, but for
// a double one that the position names.
func wanted(g *rail.Game, c *rail.Company, p *variants.RailStart, given *variants.StartCompany) map[books.Account]events.Percent {
	parts, president := map[books.Account]events.Percent{g.Pool(): given.Pool}, books.Of(max(given.Seat, 0))
	for seat, held := range p.Seats {
		parts[books.Of(events.Seat(seat))] = held.Shares[c.String()]
	}
	for seat := range p.Seats {
		if holder := books.Of(events.Seat(seat)); parts[holder] > parts[president] {
			president = holder
		}
	}
	parts[president] -= c.PresidentsCert().Percent
	if given.DoubleSeat != events.NoSeat {
		parts[books.Of(given.DoubleSeat)] -= 2 * c.Share
	}
	return parts
}

// deal hands out some certificates and the first of the IPO, the large ones first.
func deal(g *rail.Game, c *rail.Company, p *variants.RailStart, given *variants.StartCompany, certs []*rail.Cert) {
	parts := wanted(g, c, p, given)
	var lacking events.Percent
	for _, part := range parts {
		lacking += part
	}
	for _, cert := range certs {
		lacking -= cert.Percent
	}
	for i := 1; i < len(c.Certs) && lacking > 0; i++ {
		if cert := &c.Certs[i]; cert.Holder == g.IPO() && (given.DoubleSeat == events.NoSeat || cert != c.Double(g.IPO())) {
			certs, lacking = append(certs, cert), lacking-cert.Percent
		}
	}
	slices.SortStableFunc(certs, func(a, b *rail.Cert) int { return int(b.Percent - a.Percent) })
	for _, cert := range certs {
		for holder := books.Of(0); holder <= g.Pool(); holder++ {
			if parts[holder] >= cert.Percent {
				parts[holder] -= cert.Percent
				g.MoveCert(c, cert, holder, startReason)
				break
			}
		}
	}
	if c.Capital.FloatAt == rail.NeverFloats {
		c.Capital.FloatAt = 0 // A Prussian that the position lists has formed.
	}
}

func (t *tables) completeStart(g *rail.Game, p *variants.RailStart) error {
	s := stateOf(g)
	s.byHand, s.FormedBy = false, max(0, t.thePrussian(g).President)
	for i := range g.Companies {
		if err := t.completeCompany(g, &g.Companies[i], charterIn(p, g.Companies[i].ID)); err != nil {
			return err
		}
	}
	closeBuiltOver(g)
	if err := t.checkJoiners(g); err != nil {
		return err
	}
	var debts map[events.Company]events.Money
	if err := p.Table(g.Spec, "debts", &debts); err != nil {
		return err
	}
	for id, debt := range debts {
		c := g.Company(id)
		if !c.Floated || c.IsMinor() {
			return parts.BadKey("start.debts", "only a major that has floated can be in debt")
		}
		s.Debts[c.Index] = debt
	}
	return nil
}

func (t *tables) completeCompany(g *rail.Game, c *rail.Company, given *variants.StartCompany) error {
	key, par := "start.companies."+c.String(), t.majors[c.ID].Par
	switch {
	case given == nil:
		c.Started = c.ID == t.prussian.Company && t.isOnSale(g, c)
	case given.Par != 0 && given.Par != par:
		return parts.BadKey(key+".par", "the par of %v is fixed, at %d", c, par)
	case !c.Floated && (given.Price != 0 || given.Cell != nil):
		return parts.BadKey(key+".price", "%v has no price until it floats", c)
	case c.IsMinor() && given.Cash == nil:
		g.Pay(books.Bank, c.Account, c.Spec.Treasury, startReason, c)
	}
	if c.Floated && c.TokensUsed == 0 {
		t.placeFirstTokens(g, c)
	}
	return nil
}

// placeFirstTokens gives its home token to a company for which the position lists none. The Prussian gets its founder's.
func (t *tables) placeFirstTokens(g *rail.Game, c *rail.Company) {
	if c.ID != t.prussian.Company {
		if !c.Spec.HomeAnyCity {
			g.PlaceHome(c)
		}
		return
	}
	home := g.Company(t.prussian.Founder).Spec
	h, _ := g.Map.FindHex(home.Home)
	if city, refused := g.FreeCity(c, &events.Token{Hex: home.Home, City: min(home.HomeCity, len(g.Board.Stops(h))-1)}); refused == nil {
		g.PlaceToken(c, city)
	}
}

func (t *tables) checkJoiners(g *rail.Game) error {
	prussian := t.thePrussian(g)
	for _, j := range t.joiners {
		switch outside := j.owner(g) != events.NoSeat; {
		case outside && (g.Happened(allJoin) || j.cert == 0 && (prussian.Floated || g.Happened(mustForm))):
			return parts.BadKey("start.phase", "%v has joined %v by then, or once it has formed", j, prussian)
		case !outside && prussian.Floated && prussian.Certs[j.cert].Holder == reserve(g):
			return parts.BadKey("start.companies."+prussian.String(), "%v is not in play, so somebody has to hold the %d%% that it was exchanged for",
				j, prussian.Certs[j.cert].Percent)
		}
	}
	return nil
}
