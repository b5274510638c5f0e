package t1880

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
)

// draftStep has each player take an investor once the privates are sold.
var draftStep = parts.Question{
	Word: "investor", Step: "investor", Task: "choose a foreign investor",
	Asked: func(g *rail.Game) bool {
		return !g.Auction.Over && g.FirstLot() == nil && drafter(g) != events.NoSeat && len(untaken(g)) > 0
	},
	Actor: func(g *rail.Game) rail.Actor { return rail.Actor{Seat: drafter(g)} },
	Choices: func(g *rail.Game) (choices []parts.Choice) {
		for _, c := range untaken(g) {
			home, _ := g.Map.FindHex(c.Spec.Home)
			choices = append(choices, parts.Choice{
				Answer: events.Reply(c.ID), About: "the " + c.Spec.Name + ", in " + g.PlaceName(home), Do: func() { takeInvestor(g, c) },
			})
		}
		return choices
	},
}.Interrupt()

func addInvestors(r *rail.Rules) {
	parts.MinorsApart(r)
	r.Interrupts.Add(draftStep, cashStep, replaceStep)
	r.On.SetUp.Add(func(g *rail.Game) {
		for _, c := range untaken(g) {
			g.PlaceHome(c)
		}
	})
	r.May.Start.Add(func(g *rail.Game, _ events.Seat, c *rail.Company) rail.Refusal {
		if c.IsMinor() {
			return g.Refuse(rail.CannotStart, "%v is an investor, and has no shares.", c)
		}
		return nil
	})
	r.On.Started.Add(takePartner)
	r.On.Ending.Add(windUp)
}

// drafter is the first player, as they sit, who has no investor.
func drafter(g *rail.Game) events.Seat {
	for _, p := range seating(g) {
		if investorOf(g, p.Seat) == nil {
			return p.Seat
		}
	}
	return events.NoSeat
}

func untaken(g *rail.Game) (list []*rail.Company) {
	for i := range g.Companies {
		if c := &g.Companies[i]; c.IsMinor() && !c.Started && !c.Closed {
			list = append(list, c)
		}
	}
	return list
}

// investorOf is a player's open investor, or nil.
func investorOf(g *rail.Game, seat events.Seat) *rail.Company {
	if owned := parts.MinorsOf(g, seat); len(owned) > 0 {
		return owned[0]
	}
	return nil
}

func takeInvestor(g *rail.Game, c *rail.Company) {
	by := drafter(g)
	g.Narrate("%v takes investor %v.", g.Player(by), c)
	parts.StartMinor(g, c, by)
	for _, company := range presidedBy(g, by) {
		takePartner(g, company)
	}
	if drafter(g) == events.NoSeat {
		removeUntaken(g)
	}
}

func removeUntaken(g *rail.Game) {
	for _, c := range untaken(g) {
		g.Narrate("Investor %v leaves the game.", c)
		parts.Dissolve(g, c)
	}
}

// partnerOf is the company of which an investor holds a share, or nil.
func partnerOf(g *rail.Game, investor *rail.Company) *rail.Company {
	for i := range g.Companies {
		if c := &g.Companies[i]; !c.IsMinor() && g.Held(investor.Account, c) > 0 {
			return c
		}
	}
	return nil
}

// takePartner gives a share of a new company to its president's investor, if that has none.
func takePartner(g *rail.Game, c *rail.Company) {
	if investor := investorOf(g, c.President); investor != nil && partnerOf(g, investor) == nil {
		givePartner(g, investor, c)
	}
}

func givePartner(g *rail.Game, investor, c *rail.Company) (given bool) {
	cert := c.Smallest(g.IPO())
	if cert != nil {
		g.Narrate("Investor %v gets %d%% of %v, which is its partner from now on.", investor, cert.Percent, c)
		g.MoveCert(c, cert, investor.Account, "investor's share")
	}
	return cert != nil
}

// investorsStopped reports whether the investors no longer build or run.
func investorsStopped(g *rail.Game) bool { return g.Reached(tablesOf(g).investors.StopIn) }

// ownersPart is what an investor's owner may take of its cash.
func ownersPart(g *rail.Game, c *rail.Company) events.Money {
	return g.Treasury(c) * tablesOf(g).investors.OwnerPercent / 100
}

func payOwner(g *rail.Game, c *rail.Company) {
	part := ownersPart(g, c)
	g.Narrate("Investor %v pays %v %v.", c, g.Player(c.President), part)
	g.Because("%d%% of the investor's %v, rounded down: %v", int(tablesOf(g).investors.OwnerPercent), g.Treasury(c), part)
	g.Pay(c.Account, books.Of(c.President), part, "investor's cash", c)
}

// windUp closes the investors as the game ends. After each, 18xx.games misses the next
// of those that have not merged, whether or not anybody took it.
func windUp(g *rail.Game) {
	missed := false
	for i := range g.Companies {
		switch c := &g.Companies[i]; {
		case !c.IsMinor() || c.Closed && c.Started:
		case missed || !c.Floated:
			missed = false
		default:
			payOwner(g, c)
			if partner := partnerOf(g, c); partner != nil {
				at := slices.IndexFunc(partner.Certs, func(cert rail.Cert) bool { return cert.Holder == c.Account })
				if at >= 0 {
					g.MoveCert(partner, &partner.Certs[at], books.Box, "closure")
				}
			}
			closeInvestor(g, c)
			missed = g.House.Quirks
		}
	}
}
