package draw

import (
	"maps"
	"reflect"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// railScene is a rail game's maps as they were last drawn. It lays out only the hexes that change.
type railScene struct {
	watch   projection.Watch
	colours liveries
	atlas   *atlas
	borders part
	key     []keyEntry
	// table is beside the map in a phase, and corner is the bottom right of both.
	phase  string
	table  part
	corner point
}

// update brings the scene up to a position, and reports whether that changed anything.
func (r *railScene) update(rail projection.Railway, s view.Status) (changed bool) {
	hexes := rail.ChangedHexes(&r.watch)
	if colours := liveriesOf(s); r.atlas == nil || !maps.Equal(colours, r.colours) {
		r.colours, r.atlas, changed = colours, newAtlas(rail.Board(), colours), true
		r.borders = r.atlas.borders()
	}
	for i, hex := range hexes {
		if !reflect.DeepEqual(r.atlas.hexes[i].Hex, &hex) {
			r.atlas.hexes[i], changed = drawHex(r.atlas.grid, &hex, r.colours), true
		}
	}
	if r.key == nil {
		r.key = railKey(rail)
	}
	if r.phase != s.Phase {
		r.table, r.corner = phaseTable(rail.Phases(), s.Phase, r.atlas.beside)
		r.phase, r.corner, changed = s.Phase, point{max(r.corner.x, r.atlas.corner.x, 600), max(r.corner.y, r.atlas.corner.y)}, true
	}
	return changed
}

// picture has every hex's ground, a run if there is one, the borders, every hex's top, and the keys.
func (r *railScene) picture(run *events.Run, currency events.Currency) Picture {
	a, corner := r.atlas, r.corner
	var routes part
	var legend []keyEntry
	if run != nil {
		routes, legend = a.drawRun(run), runKey(run, currency)
	}
	parts := append(make([]part, 0, 2*len(a.hexes)+7), a.headings)
	for i, h := range a.hexes {
		parts = append(parts, part{origin: a.centres[i], marks: h.ground})
	}
	parts = append(parts, routes, r.borders)
	for i, h := range a.hexes {
		parts = append(parts, part{origin: a.centres[i], marks: h.top})
	}
	parts = append(parts, r.table)
	for _, entries := range [][]keyEntry{legend, r.key} {
		if len(entries) > 0 {
			var key part
			key, corner.y = layKey(entries, point{margin, corner.y + 14}, corner.x)
			parts = append(parts, key)
		}
	}
	return newPicture(corner, parts)
}

// railMap draws the maps once.
func railMap(rail projection.Railway, s view.Status, run *events.Run) Picture {
	var scene railScene
	scene.update(rail, s)
	return scene.picture(run, s.Currency)
}
