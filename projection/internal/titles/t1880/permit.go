package t1880

import (
	"cmp"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// permitOf is the permit that a power gives.
func permitOf(g *rail.Game, power *variants.Power) string {
	return tablesOf(g).phases[max(0, g.Spec.PhaseIndex(power.Phase))].Permit
}

const permitName rail.StepName = "permit"

// permitStep stops each turn in which the extra permit would let the company build. The move itself is a side move.
var permitStep = &rail.Step{
	Name: permitName, Task: "use the extra building permit or pass", PassMeans: "do without the permit for now",
	Waits: func(g *rail.Game) bool {
		if !g.InTurn() {
			return false
		}
		c := g.Operating()
		p, power := ownedWith(g, extraPermit)
		return p != nil && g.PlayerOwning(p) == c.President && permitOf(g, power) == phaseOf(g).Permit &&
			!c.IsMinor() && !mayBuild(g, c) && !stateOf(g).DeclinedPermit && !g.Past(trainsName)
	},
	Pass: func(g *rail.Game) (rail.Effect, rail.Refusal) {
		return func() { stateOf(g).DeclinedPermit, g.Op.Turn.Acted = true, true }, nil
	},
}

func planPermit(g *rail.Game, by events.Seat, e *events.Assign) (rail.Effect, rail.Refusal) {
	p, power := ownedWith(g, extraPermit)
	if p == nil || p.ID != e.Private {
		return nil, g.Refuse(rail.NoPower, "%s has nothing to give a company now.", e.Private)
	}
	operating, notNow := inOwnTurn(g, by, p)
	c, unknown := g.FindCompany(e.Company)
	if refused := cmp.Or(notNow, unknown); refused != nil {
		return nil, refused
	}
	charter, permit := charterOf(g, c), permitOf(g, power)
	switch has := allows(charter.Permits, permit); {
	case allows(charterOf(g, operating).Permits, permit):
		return nil, g.Refuse(rail.NoPower, "%v is used in the turn of a company that lacks the permit %s, and %v has it.", p, permit, operating)
	case !c.Floated || c.IsMinor() || !g.House.Quirks && (has || c.President != by):
		return nil, g.Refuse(rail.NoPower, "%v serves a floated company of %v's that lacks the permit %s, and %v is none.", p, g.Player(by), permit, c)
	}
	return func() {
		g.Narrate("%v gives %v the permit %s.", p, c, permit)
		if !allows(charter.Permits, permit) {
			charter.Permits += permit
		}
		p.Used, g.Op.Turn.Acted = true, true
	}, nil
}
