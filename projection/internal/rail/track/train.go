package track

import (
	"slices"

	"scrip/events"
	"scrip/variants"
)

// traits are what a title's table [track.trains] adds to a train.
type traits struct {
	// ExtraTowns is how many towns it may visit on top of its reach.
	ExtraTowns int `toml:"extra_towns"`
	// CityMultiplier multiplies what it earns at the Multiplied hexes or, if there
	// are none, at every stop but a town.
	CityMultiplier events.Money `toml:"city_multiplier"`
	Multiplied     []events.Hex `toml:"multiplied"`
	// AnyEnds lets a train that counts its best stops leave out its ends.
	AnyEnds bool `toml:"any_ends"`
	// StandardOnly keeps it off narrow gauge.
	StandardOnly bool `toml:"standard_only"`
	// Pullman runs no route, and earns one stop of another train again.
	Pullman bool `toml:"pullman"`
}

// train is a train with all that its title says about how it runs.
type train struct {
	*variants.Train
	traits
	termini []events.Hex
}

func (m *Map) train(spec *variants.Train) train {
	return train{Train: spec, traits: m.features.Trains[spec.ID], termini: m.rail.Termini(spec)}
}

// shuttle reports whether it runs between a station and a terminus, and earns only those.
func (t *train) shuttle() bool { return t.Counts == variants.CountsEnds }

// express reports whether it runs any distance, and earns its best stops.
func (t *train) express() bool { return t.Counts == variants.CountsBestStops }

// skips reports whether it passes stops that it does not count.
func (t *train) skips() bool { return t.shuttle() || t.express() }

// limited reports whether its reach limits the length of its route.
func (t *train) limited() bool { return t.Reach != variants.Unlimited && !t.skips() }

// length returns how much of its reach a route uses.
func (t *train) length(cities, towns, changes, edges int) int {
	switch t.Counts {
	case variants.CountsCities:
		return cities + max(0, changes-t.FreeGaugeChanges)
	case variants.CountsHexEdges, variants.CountsNarrowHexEdges:
		return edges
	}
	return cities + max(0, towns-t.ExtraTowns)
}

// barredBy says what keeps it off the track of a leg, if anything does.
func (t *train) barredBy(l *leg) Reason {
	switch {
	case l.has(variants.Express) && !t.express():
		return ExpressOnly
	case t.StandardOnly && l.has(variants.Narrow):
		return TooNarrow
	}
	return OK
}

// isTerminus reports whether a shuttle may run to a hex.
func (b *Board) isTerminus(h Hex, t *train) bool {
	return slices.Contains(t.termini, b.Map.hexes[h].ID)
}

// multiplies reports whether a train's multiplier applies at a stop.
func (b *Board) multiplies(c City, t *train) bool {
	return t.CityMultiplier > 0 && b.stop(c).Kind != variants.Town && (len(t.Multiplied) == 0 || slices.Contains(t.Multiplied, b.Map.hexes[c.Hex].ID))
}

// worth returns what a stop pays one of a company's trains.
func (b *Board) worth(c City, r *Runner, t *train) events.Money {
	stop, value := b.stop(c), b.Value(c)
	if t.Diesel && stop.Diesel > 0 {
		value = stop.Diesel
	}
	if b.multiplies(c, t) {
		value *= t.CityMultiplier
	}
	for _, bonus := range r.Bonuses {
		if bonus.Hex == c.Hex {
			value += bonus.Amount
		}
	}
	return value
}
