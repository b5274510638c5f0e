package t1848

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

// These switches follow the published checklist to the letter.
const (
	forcedLoansCountApart variants.Flag = "forced_loans_count_apart"
	privatesFromPresident variants.Flag = "privates_from_president"
	privatesUpToFace      variants.Flag = "privates_up_to_face"
)

func addReadings(s *rail.Setup, r *rail.Rules) {
	if s.Switches.On(privatesFromPresident) {
		r.May.BuyPrivate.Add(fromPresident)
	}
	if s.Switches.On(privatesUpToFace) {
		r.On.SetUp.Add(capPrivates)
	}
}

func fromPresident(g *rail.Game, c *rail.Company, p *rail.Private) rail.Refusal {
	if g.PlayerOwning(p) != c.President {
		return g.Refuse(parts.NotForSale, "%v may buy privates only from its president, and %v is %s's.", c, p, g.Name(p.Owner))
	}
	return nil
}

func capPrivates(g *rail.Game) {
	for i := range g.Privates {
		if spec := *g.Privates[i].Spec; len(spec.CompanyPays) > 0 {
			spec.CompanyPays = []events.Money{min(spec.CompanyPays[0], spec.Price), min(spec.CompanyPays[1], spec.Price)}
			g.Privates[i].Spec = &spec
		}
	}
}
