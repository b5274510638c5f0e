package t1856

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

// prepareStart comes before a start position is laid out. It lets each company own
// something, however little of it is sold. Unless it has full capital, completeStart pays it.
func prepareStart(g *rail.Game, p *variants.RailStart) {
	setTerms(g)
	// A wrong key is reported by completeStart.
	closed, _ := closedCompanies(g, p)
	for _, c := range closed {
		dissolve(g, c)
	}
	if shares, _ := nationalShares(g, p); shares == manyShares && g.Happened(nationalForms) {
		splitShares(g, national(g))
	}
	for _, given := range p.Charters {
		c := g.Company(given.ID)
		if isNational(g, c) {
			c.Capital = rail.Capital{Unsold: g.IPO()}
		} else if charterOf(g, c).Capital != full || len(given.Placed) > 0 {
			c.Capital.FloatAt = 0
		}
	}
}

// completeStart gives the companies of a start position the capital of its phase,
// and their loans. Once loans have ended, a national that is left out never forms.
func completeStart(g *rail.Game, p *variants.RailStart) error {
	_, wrongShares := nationalShares(g, p)
	_, wrongClosed := closedCompanies(g, p)
	if err := cmp.Or(wrongShares, wrongClosed, placeArrivals(g, p), placeRights(g, p), placePort(g, p)); err != nil {
		return err
	}
	for _, given := range p.Charters {
		c := g.Company(given.ID)
		if c.Loans = given.Loans; c.Loans > 0 && (!c.Operated || !lending(g)) {
			return parts.BadKey("start.companies."+c.String()+".loans", "only a company with tokens has loans, and none once they have been called in")
		}
		if !isNational(g, c) {
			payForSharesSold(g, c, given.Cash == nil)
		}
	}
	switch n := national(g); {
	case n.Started && !g.Happened(nationalForms):
		return parts.BadKey("start.companies."+n.String(), "it has not formed by phase %s", g.Phase().ID)
	case g.Happened(nationalForms):
		if n.Pegged = !slices.ContainsFunc(n.Trains, permanent); !n.Started {
			dissolve(g, n)
		}
		limitCertificates(g)
	}
	return nil
}

// payForSharesSold does what the sale of a company's shares from the IPO would have done.
func payForSharesSold(g *rail.Game, c *rail.Company, treasuryToo bool) {
	own := charterOf(g, c)
	finance(g, c, own.Capital)
	sold := 100 - g.Held(g.IPO(), c)
	if own.Capital == escrow {
		own.Escrow = c.Value(max(0, sold-stateOf(g).escrowAfter), c.Par)
	}
	if treasuryToo && own.Capital != full {
		g.Pay(books.Bank, c.Account, c.Value(sold, c.Par)-own.Escrow, "start position", c)
	}
}

// closedCompanies lists those that have left the game, and so keep no home.
func closedCompanies(g *rail.Game, p *variants.RailStart) (closed []*rail.Company, _ error) {
	var ids []events.Company
	if err := p.Table(g.Spec, "closed", &ids); err != nil {
		return nil, err
	}
	for _, id := range ids {
		c := g.Company(id)
		if c == nil || isNational(g, c) || slices.ContainsFunc(p.Charters, func(given variants.StartCompany) bool { return given.ID == id }) {
			return nil, parts.BadKey("start.closed", "it lists only companies that can be started, and are not in the position")
		}
		closed = append(closed, c)
	}
	return closed, nil
}

func nationalShares(g *rail.Game, p *variants.RailStart) (int, error) {
	shares := fewShares
	err := p.Table(g.Spec, "national_shares", &shares)
	if err == nil && shares != fewShares && shares != manyShares {
		err = parts.BadKey("start.national_shares", "it has to be 10 or 20")
	}
	return shares, err
}

// placeArrivals ends the escrow of the companies that have reached their destinations.
func placeArrivals(g *rail.Game, p *variants.RailStart) error {
	var arrived []events.Company
	if err := p.Table(g.Spec, "arrived", &arrived); err != nil {
		return err
	}
	for _, id := range arrived {
		if c := g.Company(id); c != nil {
			charterOf(g, c).Arrived = true
		}
	}
	return nil
}

// placeRights gives each right to the companies that are listed for it, and to the owner of its private.
func placeRights(g *rail.Game, p *variants.RailStart) error {
	s, holders := stateOf(g), map[string][]events.Company{}
	if err := p.Table(g.Spec, "rights", &holders); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(holders)) {
		kind := slices.IndexFunc(s.rights, func(r right) bool { return strings.EqualFold(r.ID, name) })
		if kind < 0 {
			return parts.BadKey("start.rights."+name, "this game has no such right")
		}
		for _, id := range holders[name] {
			c := g.Company(id)
			if c == nil || !c.Started || charterOf(g, c).Rights[kind] || s.soldOut(kind) {
				return parts.BadKey("start.rights."+name, "each holder is a company that has started, is listed once, and finds one left")
			}
			takeRight(g, c, kind)
		}
	}
	for i := range g.Privates {
		if private := &g.Privates[i]; g.CompanyOf(private.Owner) != nil {
			grantRight(g, private, events.NoSeat)
		}
	}
	return nil
}

// placePort puts the port token on the map, which its private cannot then do again.
func placePort(g *rail.Game, p *variants.RailStart) error {
	var given struct {
		Company events.Company `toml:"company"`
		Hex     events.Hex     `toml:"hex"`
	}
	if err := p.Table(g.Spec, "port", &given); err != nil || given.Company == "" && given.Hex == "" {
		return err
	}
	c := g.Company(given.Company)
	for i := range g.Privates {
		power := g.Privates[i].Power(variants.PortBonus)
		if power != nil && g.Privates[i].Closed && c != nil && c.Started && slices.Contains(power.Hexes, given.Hex) {
			h, _ := g.Map.FindHex(given.Hex)
			stateOf(g).Port = port{Placed: true, Company: c.Index, Hex: h}
			return nil
		}
	}
	return parts.BadKey("start.port", "it needs a company that has started and a hex with a port, and nobody may own the token's private")
}
