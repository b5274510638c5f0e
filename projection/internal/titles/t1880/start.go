package t1880

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

// startCharter is what a start position says of a company, beyond what all titles have.
type startCharter struct {
	Presidency events.Percent `toml:"presidency"`
	Permits    string         `toml:"permits"`
	Slot       int            `toml:"slot"`
}

// startKeys are the title's own keys of a start position.
type startKeys struct {
	charters map[events.Company]startCharter
	partners map[events.Company]events.Company
	debts    map[string]events.Money
	marker   events.Company
}

func readStart(g *rail.Game, p *variants.RailStart) (k startKeys, err error) {
	err = cmp.Or(p.Table(g.Spec, "charters", &k.charters), p.Table(g.Spec, "partners", &k.partners),
		p.Table(g.Spec, "debts", &k.debts), p.Table(g.Spec, "train_marker", &k.marker))
	return k, err
}

// beginStart shapes the companies before their shares are dealt. What is wrong is refused afterwards.
func beginStart(g *rail.Game, p *variants.RailStart) {
	keys, _ := readStart(g, p)
	for _, given := range p.Charters {
		c := g.Company(given.ID)
		if c.IsMinor() {
			if len(given.Placed) > 0 {
				g.ClearTokens(c)
				c.TokensUsed = 0
			}
			continue
		}
		size := keys.charters[c.ID].Presidency
		if slices.ContainsFunc(tablesOf(g).charters.Presidencies, func(p presidency) bool { return p.Percent == size }) {
			enlargePresidency(c, size)
		}
		holdsEnough := func(seat variants.RailSeat) bool { return seat.Shares[c.String()] >= phaseOf(g).Float }
		if given.Cash != nil || len(given.Trains)+len(given.Placed) > 0 || slices.ContainsFunc(p.Seats, holdsEnough) {
			c.Capital.FloatAt = 0
		}
	}
}

func completeStart(g *rail.Game, p *variants.RailStart) error {
	keys, err := readStart(g, p)
	if err != nil {
		return err
	}
	removeUntaken(g)
	for i := range g.Privates {
		g.Privates[i].Value = 0
	}
	if err := cmp.Or(keys.placePartners(g), keys.placeCharters(g), keys.placeDebts(g), keys.placeMarker(g)); err != nil {
		return err
	}
	for _, given := range p.Charters {
		if err := completeCompany(g, g.Company(given.ID), &given); err != nil {
			return err
		}
	}
	return nil
}

func completeCompany(g *rail.Game, c *rail.Company, given *variants.StartCompany) error {
	key := "start.companies." + c.String()
	switch {
	case given.Pool > 0:
		return parts.BadKey(key+".pool", "1880 has no pool")
	case len(given.Privates) > 0:
		return parts.BadKey(key+".privates", "only players own privates in 1880")
	case c.IsMinor() && (len(c.Trains) > 0 || investorOf(g, c.President) != c):
		return parts.BadKey(key, "an investor owns no train, and a player only one investor")
	case c.IsMinor():
		return nil
	}
	for i, cert := range c.Certs {
		if cert.Holder != g.IPO() && inSecondHalf(g, c, i) && !g.Happened(allSharesOnSale) {
			return parts.BadKey(key, "its last %d shares are not on sale in phase %s", tablesOf(g).charters.HeldBack, g.Phase().ID)
		}
	}
	holdBack(g, c)
	c.Capital.FloatAt = rail.NeverFloats
	if charter := charterOf(g, c); g.Happened(secondCapitalDue) && halfSold(g, c) {
		if charter.SecondCapital = true; given.Cash == nil {
			g.Pay(books.Bank, c.Account, c.Value(halfCapital, c.Par), "second capital", c)
		}
	}
	return nil
}

// hasPar reports whether a company has shares, and has been started.
func hasPar(c *rail.Company) bool { return c != nil && c.Started && !c.IsMinor() }

func (k startKeys) placePartners(g *rail.Game) error {
	for _, id := range slices.Sorted(maps.Keys(k.partners)) {
		investor, c := g.Company(id), g.Company(k.partners[id])
		if investor == nil || !investor.IsMinor() || !investor.Floated || !hasPar(c) || !givePartner(g, investor, c) {
			return parts.BadKey("start.partners."+string(id), "needs an investor that has an owner, and a started company with an unsold share")
		}
	}
	return nil
}

func (k startKeys) placeCharters(g *rail.Game) error {
	for _, id := range slices.Sorted(maps.Keys(k.charters)) {
		c, given, key := g.Company(id), k.charters[id], "start.charters."+string(id)
		switch {
		case !hasPar(c):
			return parts.BadKey(key, "%s is not a company that has been started", id)
		case given.Presidency != 0 && given.Presidency != c.Certs[0].Percent:
			return parts.BadKey(key+".presidency", "no president's certificate is of %d%%", given.Presidency)
		case given.Slot != 0 && !slices.Contains(freeSlots(g, c.Par), given.Slot):
			return parts.BadKey(key+".slot", "the free slots at %d are %s", c.Par, prose.List(freeSlots(g, c.Par), "and"))
		case strings.Trim(strings.ToUpper(given.Permits), allPermits(g)) != "":
			return parts.BadKey(key+".permits", "must be some of the letters that the phases need, as in %q", permitsFor(g, c)[0])
		}
		*charterOf(g, c) = charter{Slot: given.Slot, Permits: strings.ToUpper(given.Permits)}
	}
	for _, c := range started(g) {
		charter, choices := charterOf(g, c), permitsFor(g, c)
		useful := slices.IndexFunc(choices, func(permits string) bool { return allows(permits, phaseOf(g).Permit) })
		charter.Permits = cmp.Or(charter.Permits, choices[max(0, useful)])
		if free := freeSlots(g, c.Par); charter.Slot == 0 && len(free) == 0 {
			return parts.BadKey("start.companies."+c.String()+".par", "all the slots at %d are taken", c.Par)
		} else if charter.Slot == 0 {
			charter.Slot = free[0]
		}
	}
	return nil
}

func allPermits(g *rail.Game) (letters string) {
	for _, phase := range tablesOf(g).phases {
		letters += phase.Permit
	}
	return letters
}

func (k startKeys) placeDebts(g *rail.Game) error {
	for _, name := range slices.Sorted(maps.Keys(k.debts)) {
		seat := slices.IndexFunc(g.Players, func(p rail.Player) bool { return events.FoldName(p.String()) == events.FoldName(name) })
		if seat < 0 {
			return parts.BadKey("start.debts", "this game has no player %.40q", name)
		}
		stateOf(g).Debts[seat] = k.debts[name]
	}
	return nil
}

// placeMarker also begins the end, in a position whose bank has run out of the last train.
func (k startKeys) placeMarker(g *rail.Game) error {
	ending := g.Depot.Left[lastTrain(g).Card] == 0
	switch c := g.Company(k.marker); {
	case hasPar(c) && c.Floated:
		giveMarker(g, c)
	case k.marker != "":
		return parts.BadKey("start.train_marker", "%s is not a company that has floated", k.marker)
	case ending:
		return parts.BadKey("start.train_marker", "the bank has no more %v trains, so a company has to hold it", lastTrain(g))
	}
	if ending {
		stateOf(g).TurnsLeft = max(1, tablesOf(g).course.FinalTurns)
	}
	return nil
}
