package t1880

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// The powers that a private's owner chooses to use.
const (
	// cashIn closes it for an amount as the stock round of a phase opens. In the last such phase it has to.
	cashIn variants.PowerType = "cash_in"
	// extraPermit gives one company the permit that a phase needs.
	extraPermit variants.PowerType = "extra_permit"
	// freeTrain closes it for the bank's next train. Once a phase has begun it has to.
	freeTrain variants.PowerType = "free_train"
)

func addPrivates(r *rail.Rules) {
	r.Interrupts.Add(cashInStep, forcedGiftStep, permitStep)
	r.SideMoves.Add(&rail.Step{Handlers: []rail.Handler{rail.On(planFreeTrain), rail.On(planPermit)}, Offer: offerPowers})
	r.On.RoundOpened.Add(offerCash)
}

// ownedWith is a private that a player owns, and its unused power of a type. Both are nil if there is none.
func ownedWith(g *rail.Game, kind variants.PowerType) (*rail.Private, *variants.Power) {
	for p, power := range g.Powers(kind) {
		if !p.Used && g.PlayerOwning(p) != events.NoSeat {
			return p, power
		}
	}
	return nil, nil
}

func ownerOf(g *rail.Game, kind variants.PowerType) rail.Actor {
	p, _ := ownedWith(g, kind)
	return rail.Actor{Seat: g.PlayerOwning(p), Private: p}
}

// inOwnTurn is the operating company, if it is a player's and is not waiting for anything outside its turn.
func inOwnTurn(g *rail.Game, by events.Seat, p *rail.Private) (*rail.Company, rail.Refusal) {
	c := g.Operating()
	if !g.InTurn() || c.IsMinor() || c.President != by || g.PlayerOwning(p) != by || !g.At(g.Waiting().Name) && g.Waiting().Name != permitName {
		return nil, g.Refuse(rail.NoPower, "%v is used by its owner, in the turn of a company of which they are president.", p)
	}
	return c, nil
}

func offerPowers(g *rail.Game, o *rail.Offers) {
	if !g.InTurn() {
		return
	}
	if p, _ := ownedWith(g, freeTrain); p != nil && nextTrain(g) != nil {
		o.Add(&events.Use{Company: g.Operating().ID, Private: p.ID}, "close it for a free %v train", nextTrain(g))
	}
	if p, power := ownedWith(g, extraPermit); p != nil {
		for _, c := range presidedBy(g, g.PlayerOwning(p)) {
			if permit := permitOf(g, power); !allows(charterOf(g, c).Permits, permit) {
				o.Add(&events.Assign{Private: p.ID, Company: c.ID}, "give it the permit %s", permit)
			}
		}
	}
}
