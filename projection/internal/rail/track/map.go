package track

import (
	"fmt"

	"scrip/events"
	"scrip/variants"
)

// Hex is a hex's place in the title's list.
type Hex int16

// Tile is a place in the title's list of tiles, which its tunnel pieces follow.
type Tile int16

// NoHex lies off the map, and NoTile on a hex that is as printed.
const (
	NoHex  Hex  = -1
	NoTile Tile = -1
)

// Setup holds the house rules that concern the map.
type Setup struct {
	// SiteQuirks splits the groups marked for it, lets a shuttle run on past its
	// station, and allows routes marked PastBlock.
	SiteQuirks bool
	// Option reports whether an optional rule is on. Nil: none is.
	Option func(id string) bool
}

// Map is a title's hexes and tiles, compiled.
type Map struct {
	rail     *variants.Rail
	features features
	quirks   bool
	hexes    []hexInfo
	tiles    []tileInfo
	hexByID  map[events.Hex]Hex

	replacements replacementLists
}

type hexInfo struct {
	*variants.Hex
	x, y    int
	printed face
	next    [6]Hex
	// group is the first hex of the group that its stops belong to, or NoHex.
	group                             Hex
	impassable, gaugeChange, mustJoin edges
	// fixed hexes take no ordinary tile.
	fixed bool
	hexFeatures
}

type tileInfo struct {
	*variants.Tile
	turned [6]face
	supply int
}

// NewMap compiles a title's components, which it keeps and does not change.
func NewMap(r *variants.Rail, setup Setup) (*Map, error) {
	m := &Map{rail: r, quirks: setup.SiteQuirks}
	m.replacements.in = map[situation][]Lay{}
	if err := r.Table("track", &m.features); err != nil {
		return nil, err
	}
	if err := m.compileHexes(); err != nil {
		return nil, err
	}
	m.joinHexes()
	m.tiles = make([]tileInfo, 0, len(r.Tiles)+len(r.Tunnels.Pieces))
	for _, list := range [][]variants.Tile{r.Tiles, r.Tunnels.Pieces} {
		for i := range list {
			if err := m.compileTile(&list[i], setup); err != nil {
				return nil, err
			}
		}
	}
	return m, nil
}

func (m *Map) compileHexes() error {
	m.hexes = make([]hexInfo, len(m.rail.Hexes))
	m.hexByID = make(map[events.Hex]Hex, len(m.hexes))
	groups := map[string]Hex{}
	for i := range m.hexes {
		h, printed := &m.hexes[i], &m.rail.Hexes[i]
		f, err := newFace(m.rail, printed.Stops, printed.Track)
		if err != nil {
			return fmt.Errorf("hex %s: %w", printed.ID, err)
		}
		f.rank, f.label, f.upgrades = printed.Colour.Rank(), printed.Label, printed.Upgrades
		*h = hexInfo{
			Hex: printed, printed: f, group: NoHex, fixed: f.rank >= variants.Gray.Rank(),
			impassable: edgesOf(printed.Impassable), gaugeChange: edgesOf(printed.GaugeChange), mustJoin: edgesOf(printed.MustJoin),
		}
		m.features.apply(h)
		h.x, h.y, _ = m.rail.Map.Position(printed.ID)
		m.hexByID[printed.ID] = Hex(i)
		if printed.Group != "" && (!m.quirks || !printed.QuirkUngrouped) {
			if _, known := groups[printed.Group]; !known {
				groups[printed.Group] = Hex(i)
			}
			h.group = groups[printed.Group]
		}
	}
	return nil
}

// joinHexes finds each hex's neighbours, and marks borders on both their sides.
func (m *Map) joinHexes() {
	steps := [6][2]int{{-1, 1}, {-2, 0}, {-1, -1}, {1, -1}, {2, 0}, {1, 1}}
	if m.flat() {
		steps = [6][2]int{{0, 2}, {-1, 1}, {-1, -1}, {0, -2}, {1, -1}, {1, 1}}
	}
	key := func(x, y int) int { return x<<16 + y }
	at := make(map[int]Hex, len(m.hexes))
	for i := range m.hexes {
		at[key(m.hexes[i].x, m.hexes[i].y)] = Hex(i)
	}
	for i := range m.hexes {
		h := &m.hexes[i]
		for e := range edge(6) {
			n, ok := at[key(h.x+steps[e][0], h.y+steps[e][1])]
			if !ok || m.hexes[n].Map != h.Map {
				h.next[e] = NoHex
				continue
			}
			h.next[e] = n
			if h.impassable.has(e) {
				m.hexes[n].impassable |= e.opposite().bit()
			}
			if h.gaugeChange.has(e) {
				m.hexes[n].gaugeChange |= e.opposite().bit()
			}
		}
	}
}

func (m *Map) compileTile(t *variants.Tile, setup Setup) error {
	f, err := newFace(m.rail, t.Stops, t.Track)
	if err != nil {
		return fmt.Errorf("tile %s: %w", t.ID, err)
	}
	f.rank, f.label, f.upgrades = t.Colour.Rank(), t.Label, t.Upgrades
	m.tiles = append(m.tiles, tileInfo{Tile: t})
	info := &m.tiles[len(m.tiles)-1]
	if t.Option == "" || setup.Option != nil && setup.Option(t.Option) {
		info.supply = t.Count
	}
	for r := range edge(6) {
		info.turned[r] = f.turned(r)
	}
	return nil
}

func (m *Map) flat() bool { return m.rail.Map.Orientation == "flat" }

// Hexes is the number of hexes: range over it to visit them all.
func (m *Map) Hexes() Hex { return Hex(len(m.hexes)) }

// FindHex looks a hex up by its exact id.
func (m *Map) FindHex(id events.Hex) (Hex, bool) {
	h, ok := m.hexByID[id]
	return h, ok
}

// FindTile looks a tile or a tunnel piece up by its exact id.
func (m *Map) FindTile(id events.Tile) (Tile, bool) {
	for i := range m.tiles {
		if m.tiles[i].ID == id {
			return Tile(i), true
		}
	}
	return NoTile, false
}

// Hex returns what is printed on a hex: its id, name, map, cost and terrain.
func (m *Map) Hex(h Hex) *variants.Hex { return m.hexes[h].Hex }

// Tile returns a tile's or a tunnel piece's component.
func (m *Map) Tile(t Tile) *variants.Tile { return m.tiles[t].Tile }

// IsTunnel tells tunnel pieces from tiles.
func (m *Map) IsTunnel(t Tile) bool { return int(t) >= len(m.rail.Tiles) }

// edgeTo returns the edge of a hex that touches another.
func (m *Map) edgeTo(from, to Hex) (edge, bool) {
	for e, n := range m.hexes[from].next {
		if n == to {
			return edge(e), true
		}
	}
	return 0, false
}
