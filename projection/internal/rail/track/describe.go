package track

import (
	"cmp"
	"strings"

	"scrip/events"
	"scrip/projection/view"
	"scrip/variants"
)

// View describes the whole board.
func (b *Board) View() view.Board {
	board := view.Board{Flat: b.Map.flat(), Hexes: make([]view.Hex, len(b.cells))}
	for h := range b.Map.Hexes() {
		board.Hexes[h] = b.ViewHex(h)
	}
	return board
}

// ViewHex describes one hex with its tile, tunnels and tokens.
func (b *Board) ViewHex(h Hex) view.Hex {
	info := &b.Map.hexes[h]
	hex := view.Hex{
		ID: info.ID, Name: info.Name, Map: info.Map, X: info.x, Y: info.y, Face: b.viewFace(b.TileOn(h), b.cells[h].face),
		Cost: info.Cost, Terrain: strings.Fields(info.Terrain), Alpine: info.Alpine, Customs: info.Customs,
		Impassable: info.impassable.list(), GaugeChanges: info.gaugeChange.list(), Compass: b.Map.compass(),
		Stubs: info.mustJoin.list(),
	}
	hex.Label = cmp.Or(hex.Label, info.LabelFromGreen, b.Map.laterLabel(info))
	for e, n := range info.next {
		if n != NoHex {
			hex.Neighbours[e] = b.Map.hexes[n].ID
		}
	}
	for i := int(b.bare(h).count); i < len(hex.Track); i++ {
		hex.Track[i].Tunnel = true
	}
	for _, t := range b.tokens {
		company := b.Map.company(t.Owner)
		switch {
		case t.Hex != h:
		case t.Slot != Beside:
			hex.Stops[t.Stop].Slots[t.Slot] = view.Slot{Company: company, Reserved: t.Reserved}
		case t.Reserved:
			hex.Reserved = append(hex.Reserved, company)
		default:
			hex.Stops[t.Stop].Beside = append(hex.Stops[t.Stop].Beside, company)
		}
	}
	return hex
}

// laterLabel is the label of the tiles that a hex takes once it has outgrown the plain ones.
func (m *Map) laterLabel(h *hexInfo) (label string) {
	for _, later := range h.upgrades {
		for _, id := range later {
			if t, ok := m.FindTile(id); ok && !h.fixed {
				label = max(label, m.tiles[t].Label)
			}
		}
	}
	return label
}

func (m *Map) company(owner Owner) events.Company { return m.rail.Companies[owner].ID }

func (m *Map) compass() [6]string {
	if m.flat() {
		return [6]string{"S", "SW", "NW", "N", "NE", "SE"}
	}
	return [6]string{"SW", "W", "NW", "NE", "E", "SE"}
}

// ViewLay describes a tile or a tunnel as it would lie, and where its exits lead.
func (b *Board) ViewLay(l Lay) (view.Face, []view.Exit) {
	var exits []view.Exit
	for _, e := range b.Map.face(l).exits.list() {
		exit := view.Exit{Edge: e, Direction: b.Map.compass()[e]}
		if n := b.Map.hexes[l.Hex].next[e]; n != NoHex {
			exit.To = b.Map.hexes[n].ID
		}
		exits = append(exits, exit)
	}
	return b.viewFace(l, b.Map.face(l)), exits
}

// ViewSupply describes the tiles and tunnel pieces of this game.
func (b *Board) ViewSupply() []view.TileSupply {
	var tiles []view.TileSupply
	for t := range Tile(len(b.Map.tiles)) {
		if l, count := (Lay{Tile: t}), b.Map.tiles[t].supply; count > 0 {
			tiles = append(tiles, view.TileSupply{Face: b.viewFace(l, b.Map.face(l)), Left: b.CopiesLeft(t), Count: count})
		}
	}
	return tiles
}

func (b *Board) viewFace(l Lay, f *face) view.Face {
	shown, colour := view.Face{Rotation: l.Rotation, Label: f.label, Linked: f.linked}, b.Map.hexes[l.Hex].Colour
	if l.Tile != NoTile {
		shown.Tile, colour = b.Map.tiles[l.Tile].ID, b.Map.tiles[l.Tile].Colour
	}
	shown.Colour = cmp.Or(string(colour), "white")
	for i := range f.stops {
		shown.Stops = append(shown.Stops, b.viewStop(&f.stops[i]))
	}
	for _, s := range f.segments() {
		shown.Track = append(shown.Track, view.Segment{
			Edge: int(s.from), To: int(s.to), ToStop: s.toStop, Gauge: s.gauge.String(), Tunnel: b.Map.IsTunnel(l.Tile),
		})
	}
	return shown
}

func (b *Board) viewStop(s *variants.Stop) view.Stop {
	stop := view.Stop{
		Kind: s.Kind.String(), Value: s.Values[b.Phase], Diesel: s.Diesel,
		Terminal: s.Terminal, Port: s.Port, Slots: make([]view.Slot, s.Slots),
	}
	for i, value := range s.Values {
		if i == 0 || value != s.Values[i-1] {
			stop.Values = append(stop.Values, view.PhaseValue{Phase: b.Map.rail.Phases[i].ID, Value: value})
		}
	}
	if len(stop.Values) == 1 {
		stop.Values = nil
	}
	return stop
}

func (s edges) list() (list []int) {
	for e := range edge(6) {
		if s.has(e) {
			list = append(list, int(e))
		}
	}
	return list
}
