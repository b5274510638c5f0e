package projection

import (
	"scrip/projection/internal/rail"
	"scrip/projection/view"
)

// Watch remembers a rail game's map and stock chart as they were last seen, so that a
// picture need draw only what has changed. Its zero value has seen nothing.
type Watch struct{ seen rail.Seen }

// ChangedHexes gives the hexes that may have changed since it was last called with
// this watch, by their places in Board. It may give some that have not.
func (r Railway) ChangedHexes(since *Watch) map[int]view.Hex {
	return r.game.Read().ChangedHexes(&since.seen)
}

// MarkersMoved reports whether the markers of Chart may have changed since it was last called with this watch.
func (r Railway) MarkersMoved(since *Watch) bool { return r.game.Read().MarkersMoved(&since.seen) }
