package track

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"scrip/events"
	"scrip/variants"
)

// table is a board with short ways to set it up.
type table struct {
	*Board
	t testing.TB
}

func newTable(t testing.TB, title events.Title, phase string, setup Setup) table {
	t.Helper()
	header, err := variants.Resolve(variants.Request{Title: title, Players: []events.Player{"Ann", "Bob", "Cy"}})
	if err != nil {
		t.Fatal(err)
	}
	loaded, err := variants.Load(header)
	if err != nil {
		t.Fatal(err)
	}
	rail := loaded.Components.(*variants.Rail)
	m, err := NewMap(rail, setup)
	if err != nil {
		t.Fatal(err)
	}
	b := table{m.NewBoard(), t}
	b.Phase = rail.PhaseIndex(phase)
	return b
}

func (b table) hex(id string) Hex {
	b.t.Helper()
	h, ok := b.Map.FindHex(events.Hex(id))
	if !ok {
		b.t.Fatalf("no hex %s", id)
	}
	return h
}

// city reads "G19", or "G19/1" for a stop other than the first.
func (b table) city(text string) City {
	id, number, _ := strings.Cut(text, "/")
	stop, _ := strconv.Atoi(number)
	return City{Hex: b.hex(id), Stop: stop}
}

// read reads "H10/57/1": a hex, a tile and a rotation.
func (b table) read(text string) Lay {
	b.t.Helper()
	parts := strings.Split(text, "/")
	tile, ok := b.Map.FindTile(events.Tile(parts[1]))
	rotation, err := strconv.Atoi(parts[2])
	if !ok || err != nil {
		b.t.Fatalf("no lay %s", text)
	}
	return Lay{Hex: b.hex(parts[0]), Tile: tile, Rotation: events.Rotation(rotation)}
}

// with lays tiles, whether they fit or not.
func (b table) with(lays string) table {
	for text := range strings.FieldsSeq(lays) {
		b.Lay(b.read(text))
	}
	return b
}

func (b table) token(owner Owner, cities string) table {
	for text := range strings.FieldsSeq(cities) {
		b.Place(b.city(text), owner)
	}
	return b
}

// runner is company 0 with some trains, and the title's K bonus if it has one.
func (b table) runner(trains string) *Runner {
	r := &Runner{SetBonus: b.Map.rail.KBonus}
	for h := range b.Map.Hexes() {
		if hex := b.Map.Hex(h); hex.Label == "K" || hex.LabelFromGreen == "K" {
			r.Set = append(r.Set, h)
		}
	}
	faces := slices.Clone(b.Map.rail.Trains)
	for _, card := range b.Map.rail.Trains {
		faces = append(faces, card.Faces...)
	}
	for id := range strings.FieldsSeq(trains) {
		r.Trains = append(r.Trains, &faces[slices.IndexFunc(faces, func(t variants.Train) bool { return string(t.ID) == id })])
	}
	return r
}

// routes reads "2=A1-B2,B2-C3 3=…".
func routes(text string) (all []events.Route) {
	for word := range strings.FieldsSeq(text) {
		train, legs, _ := strings.Cut(word, "=")
		route := events.Route{Train: events.Train(train)}
		for leg := range strings.SplitSeq(legs, ",") {
			route.Legs = append(route.Legs, hexIDs(leg))
		}
		all = append(all, route)
	}
	return all
}

func hexIDs(text string) (ids []events.Hex) {
	for id := range strings.SplitSeq(text, "-") {
		ids = append(ids, events.Hex(id))
	}
	return ids
}

// build gives company 0 a home, and lays up to so many connected tiles and
// tunnels at random. Of a few lays it takes the one that joins most track, as
// players do. Then it places the tokens of that company and of a rival.
func (b table) build(seed uint64, home string, tiles, own, rival int) table {
	random := rand.New(rand.NewPCG(seed, 0))
	b.token(0, home)
	for tries := 0; tiles > 0 && tries < 20_000; tries++ {
		h := Hex(random.IntN(len(b.cells)))
		if reach := b.Reach(0); reach.Touches(h) {
			lays := slices.DeleteFunc(slices.AppendSeq(b.Lays(h, Ordinary), b.TunnelLays(h, 1)), func(l Lay) bool { return !b.Connected(l, reach) })
			if len(lays) > 0 {
				random.Shuffle(len(lays), func(i, j int) { lays[i], lays[j] = lays[j], lays[i] })
				b.Lay(slices.MaxFunc(lays[:min(len(lays), 6)], func(x, y Lay) int { return b.merit(x) - b.merit(y) }))
				tiles--
			}
		}
	}
	for i := range own + rival {
		owner := Owner(max(0, i-own+1))
		if sites := b.Sites(owner, b.Reach(0)); len(sites) > 0 {
			b.Place(sites[random.IntN(len(sites))], owner)
		}
	}
	return b
}

func (b table) merit(l Lay) (merit int) {
	if b.Map.IsTunnel(l.Tile) {
		return 0
	}
	for e := range edge(6) {
		if b.joins(l, e.bit()) {
			merit++
		}
	}
	return merit
}
