package track

import "scrip/events"

// CanRun reports whether one of a company's trains has a route from a station to
// the next stop. For a train that may end anywhere, every longer route holds one of those.
func (b *Board) CanRun(r *Runner) bool {
	w := walker{board: b, hexes: make([]Hex, 0, 16)}
	found := false
	legal := func(leg) bool {
		hexes := make([]events.Hex, len(w.hexes))
		for i, h := range w.hexes {
			hexes[i] = b.Map.Hex(h).ID
		}
		for _, train := range r.Trains {
			c := checker{board: b, runner: r}
			_, fault := c.read(events.Route{Train: train.ID, Legs: [][]events.Hex{hexes}}, nil)
			found = found || fault.Reason == OK && !b.Map.IsPullman(train.ID)
		}
		return !found
	}
	for _, t := range b.tokens {
		if t.Owner == r.Owner && !t.Reserved && !found {
			w.from(t.City, legal)
		}
	}
	return found
}
