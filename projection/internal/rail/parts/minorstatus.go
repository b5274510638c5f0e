package parts

import (
	"scrip/events/prose"
	"scrip/projection/internal/rail"
	"scrip/projection/view"
)

// MinorsApart keeps a title's minors apart from its shares. They count against no
// limit, and status lists them under their owners, with no price.
func MinorsApart(r *rail.Rules) {
	r.On.SetUp.Add(func(g *rail.Game) {
		for i := range g.Companies {
			if c := &g.Companies[i]; c.IsMinor() {
				c.CertWeight, c.HoldingLimit = 0, 100
			}
		}
	})
	r.Adjust.Status.Add(showMinorsApart)
}

func showMinorsApart(g *rail.Game, s *view.Status) {
	var owned rail.PerPlayer[[]string]
	for i := range s.Companies {
		if c := g.Company(s.Companies[i].ID); c.IsMinor() {
			s.Companies[i].Unpriced = true
			owned[c.President] = append(owned[c.President], c.String())
			delete(s.Players[c.President].Shares, c.String())
		}
	}
	for seat, p := range s.Players {
		if len(owned[seat]) > 0 {
			p.Facts = append(p.Facts, view.Fact{Name: "minors", Value: prose.Join(owned[seat], " ")})
		}
	}
}
