package track

import (
	"reflect"
	"slices"

	"scrip/variants"
)

// withExtrasAsBonuses is a runner to whom each fixed sum for calling at one place is
// a bonus at that place. It earns the same on every route, and is quicker to search for.
func (b *Board) withExtrasAsBonuses(r *Runner) *Runner {
	if len(r.Extras) == 0 || slices.ContainsFunc(r.Trains, func(spec *variants.Train) bool { return new(b.Map.train(spec)).skips() }) {
		return r
	}
	plain := *r
	plain.Extras, plain.Bonuses = nil, slices.Clone(r.Bonuses)
	for _, x := range r.Extras {
		if len(x.Needs) != 1 || !b.onePlace(x.Needs[0]) || !reflect.DeepEqual(x, Extra{Name: x.Name, Needs: x.Needs, Amount: x.Amount}) {
			plain.Extras = append(plain.Extras, x)
			continue
		}
		for _, h := range x.Needs[0] {
			plain.Bonuses = append(plain.Bonuses, Bonus{Hex: h, Amount: x.Amount})
		}
	}
	return &plain
}

// withUnsoughtAsBonuses is a runner whose expresses do pick their stops with an eye to the
// Unsought sums for one place, or nil if it has none. No route earns it less, and it is quicker to search for.
func (b *Board) withUnsoughtAsBonuses(r *Runner) *Runner {
	i := slices.IndexFunc(r.Extras, func(x Extra) bool {
		return len(x.Needs) == 1 && b.onePlace(x.Needs[0]) && reflect.DeepEqual(x, Extra{Name: x.Name, Needs: x.Needs, Amount: x.Amount, Unsought: true})
	})
	if i < 0 {
		return nil
	}
	hopeful := *r
	hopeful.Extras, hopeful.Bonuses = slices.Concat(r.Extras[:i], r.Extras[i+1:]), slices.Clone(r.Bonuses)
	for _, h := range r.Extras[i].Needs[0] {
		hopeful.Bonuses = append(hopeful.Bonuses, Bonus{Hex: h, Amount: r.Extras[i].Amount})
	}
	return &hopeful
}

// onePlace reports whether a route can have only one stop on some hexes, each of which is named once.
func (b *Board) onePlace(hexes []Hex) bool {
	for i, h := range hexes {
		group := b.Map.hexes[h].group
		if len(b.Stops(h)) > 1 || i > 0 && (group == NoHex || group != b.Map.hexes[hexes[0]].group) || slices.Index(hexes, h) < i {
			return false
		}
	}
	return true
}
