package t1889

import (
	"slices"

	"scrip/projection/internal/rail"
	"scrip/variants"
)

// usePlainPrivates swaps the privates for the beginner game's: one a player,
// with no powers, and not for sale to companies.
func usePlainPrivates(g *rail.Game) {
	dealt := g.Spec.Option(string(variants.BeginnerGame)).Privates[:len(g.Players)]
	g.Privates = nil
	for _, usual := range g.Spec.Privates {
		if i := slices.IndexFunc(dealt, func(d variants.DealtPrivate) bool { return d.ID == usual.ID }); i >= 0 {
			g.AddPrivate(&variants.Private{ID: usual.ID, Name: usual.Name, Price: dealt[i].Price, Income: dealt[i].Income})
		}
	}
}
