package track

import (
	"slices"

	"scrip/variants"
)

// CanCallAt reports whether a company's train could run a route with a stop on a
// hex. For a train that may end anywhere, every such route holds one that begins
// at a station and goes no further than it has to.
func (b *Board) CanCallAt(h Hex, owner Owner, spec *variants.Train) bool {
	t, r := b.Map.train(spec), &Runner{Owner: owner}
	var leadsThere func(from City, legs []leg, used crossed) bool
	leadsThere = func(from City, legs []leg, used crossed) (found bool) {
		w := walker{board: b, used: used}
		w.from(from, func(l leg) bool {
			route := append(slices.Clip(legs), l)
			if _, fault := b.judge(r, &t, route, false, nil); fault.Reason == OK {
				found = l.from.Hex == h || l.to.Hex == h || leadsThere(l.to, route, w.used)
			}
			return !found
		})
		return found
	}
	return slices.ContainsFunc(b.Stations(owner), func(station City) bool { return leadsThere(station, nil, crossed{}) })
}
