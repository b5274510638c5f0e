package draw

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"scrip/commands/internal/testtitles"
	"scrip/projection/view"
)

// position1830 ends in its table of tiles, so that a test can add one.
const position1830 = `title = "1830"
[start]
round = "operating"
phase = "3"
players.Ann = { shares = { PRR = 60 }, privates = ["SV"] }
companies.PRR = { par = 67, cash = 300, trains = ["2"], tokens = ["H12"] }
[start.tiles]
H14 = "9/1"
H16 = "14/1"
`

func TestAHexShowsWhatIsOnIt(t *testing.T) {
	svg := parse(t, Map(start(t, position1830)))
	wantWords(t, svg.hex(t, "H12"), "Altoona", "PRR", "10")
	wantWords(t, svg.hex(t, "G15"), "120", "SV blocks")
	wantWords(t, svg.hex(t, "I15"), "Baltimore", "B", "30", "B&O")
	wantWords(t, svg.hex(t, "E11"), "OO", "ERIE")
	wantWords(t, svg.hex(t, "F2"), "Chicago", "2", "40", "5", "70")
	if slots := svg.hex(t, "H16").all("circle"); len(slots) != 2 {
		t.Errorf("tile 14 has %d slots", len(slots))
	}
	if token := svg.hex(t, "H12").all("circle")[0]; token.Fill != "#32763f" || token.Dashes != "" {
		t.Errorf("PRR's token is %+v", token)
	}
	if home := svg.hex(t, "I15").all("circle"); !slices.ContainsFunc(home, func(c element) bool { return c.Dashes != "" }) {
		t.Errorf("B&O's reserved home has no broken ring: %+v", home)
	}
	if track := svg.hex(t, "H14").all("path")[1]; track.D != "M-52 0L52 0" {
		t.Errorf("tile 9 in rotation 1 runs %s, not from west to east", track.D)
	}
	if n := svg.strokes(impassable(nil)[0].(outline).pen); n != 4+1 {
		t.Errorf("%d impassable borders, want four and the key's", n)
	}
}

func TestAVariantIsDrawnAsItIsPlayed(t *testing.T) {
	svg := parse(t, Map(start(t, `title = "1830"
hexes.G15 = { cost = 75, terrain = "swamp" }
hexes.L14 = { add = true, name = "Raleigh", colour = "gray", stops = "city 20 5:40 slots=3", track = "2-s0:narrow" }`)))
	wantWords(t, svg.hex(t, "G15"), "75")
	wantWords(t, svg.hex(t, "L14"), "Raleigh", "20*")
	wantWords(t, svg, "swamp", "narrow gauge", "* Raleigh: 20, 40 from phase 5")
	if below := svg.hex(t, "L14").origin().minus(svg.hex(t, "J14").origin()); below != (point{0, 3 * hexSide}) {
		t.Errorf("L14 lies %v from J14", below)
	}
}

func TestTerrainIsShownWhileItIsCharged(t *testing.T) {
	paidOnce := parse(t, Map(start(t, position1830+`G15 = "9/1"`)))
	if words := paidOnce.hex(t, "G15").words(); slices.Contains(words, "120") {
		t.Errorf("1830 still shows a cost: %q", words)
	}
	wantWords(t, parse(t, Map(start(t, "title = '1849'\nstart.tiles.F6 = '9/0'"))).hex(t, "F6"), "80")
	wantWords(t, parse(t, Map(start(t, "title = '1889'\nstart.tiles.I4 = '438/0'"))).hex(t, "I4"), "cost 80")
}

func TestGaugesDifferInPattern(t *testing.T) {
	patterns := map[string]string{}
	for _, g := range []gauge{standard, narrow, dual, express, tunnel} {
		pattern := fmt.Sprint(g.body.dash, g.core.width > 0, g.core.dash)
		if other, taken := patterns[pattern]; taken {
			t.Errorf("only colour tells %s from %s", g.name, other)
		}
		patterns[pattern] = g.name
	}
	terranova := parse(t, Map(start(t, `title = "1849"`))).hex(t, "M9")
	if n, d := terranova.strokes(narrow.core), terranova.strokes(dual.core); n != 2 || d != 1 {
		t.Errorf("Terranova has %d narrow and %d dual lines, want 2 and 1", n, d)
	}
}

func TestBankOfEnglandIsBesideTheMap(t *testing.T) {
	svg := parse(t, Map(start(t, "title = '1848'\nstart.phase = '5'")))
	table := svg.Children[slices.IndexFunc(svg.Children, func(g element) bool { return slices.Contains(g.words(), "Phase") })]
	if got, want := strings.Join(table.words(), " "), "Phase Bank of England pays 2 £0 3 £100 4 £100 5 £200 6 £200 8 £300"; got != want {
		t.Errorf("the table reads %q, want %q", got, want)
	}
	if now := table.all("path")[3]; now.Fill != string(ink) || table.origin().x < svg.hex(t, "B21").origin().x+apothem {
		t.Errorf("the table is at %v, and phase 5 is filled %s", table.origin(), now.Fill)
	}
	wantWords(t, svg, "gauge change")
}

func TestBothMapsOf1854(t *testing.T) {
	svg := parse(t, Map(start(t, `title = "1854"`)))
	wantWords(t, svg, "The local map", "customs 10")
	if main, local := svg.hex(t, "I19").origin(), svg.hex(t, "I29").origin(); local.y < main.y+2*hexSide {
		t.Errorf("the local map starts at %v, and the main one ends at %v", local, main)
	}
}

func TestEveryTokenAndTunnelOfAGameIsDrawn(t *testing.T) {
	for _, title := range testtitles.Rail() {
		game := botGame(t, title)
		rail, _ := game.Railway()
		svg := parse(t, Map(game.Position))
		for _, company := range game.Status().Companies {
			for _, id := range company.Tokens {
				wantWords(t, svg.hex(t, id), string(company.ID))
			}
		}
		for _, h := range rail.Board().Hexes {
			want := len(slices.DeleteFunc(h.Track, func(s view.Segment) bool { return !s.Tunnel }))
			if got := svg.hex(t, h.ID).strokes(tunnel.body); got != want {
				t.Errorf("%s %s has %d tunnels, want %d", title, h.ID, got, want)
			}
		}
	}
}

func TestLetteringOfAHexDoesNotCollide(t *testing.T) {
	for _, title := range testtitles.Rail() {
		for entry := range botGame(t, title).Walk() {
			if rail, _ := entry.Position.Railway(); entry.Line.Seq%50 == 20 {
				for _, h := range newAtlas(rail.Board(), liveries{}).hexes {
					if a, b, found := collision(h.top); found {
						t.Errorf("%s, line %d, %s: %q runs into %q", title, entry.Line.Seq, h.ID, a, b)
					}
				}
			}
		}
	}
}

func collision(marks []mark) (a, b string, found bool) {
	var earlier []text
	middle := func(t text) float64 { return t.at.x - t.width()*float64(t.align) }
	for _, m := range marks {
		if t, ok := m.(text); ok {
			for _, e := range earlier {
				if math.Abs(middle(t)-middle(e)) < (t.width()+e.width())/2 && math.Abs(t.at.y-e.at.y) < 0.36*(t.size+e.size) {
					return t.words, e.words, true
				}
			}
			earlier = append(earlier, t)
		}
	}
	return "", "", false
}

func TestStopsOfEveryTileAreApartAndOnTheirTrack(t *testing.T) {
	for _, title := range testtitles.Rail() {
		rail, _ := botGame(t, title).Railway()
		for _, tile := range rail.Tiles() {
			l := layOut(gridOf(rail.Board()), &tile.Face)
			for i, stop := range l.stops {
				if gap := l.gap(i, stop); gap < 0 {
					t.Errorf("%s tile %s: stop %d overlaps by %.1f", title, tile.Tile, i, -gap)
				}
			}
			for i, s := range tile.Track {
				if s.ToStop && tile.Stops[s.To].Kind != "offboard" && l.track[i][3].minus(l.stops[s.To].centre).length() > 0.01 {
					t.Errorf("%s tile %s: track from edge %d misses its stop", title, tile.Tile, s.Edge)
				}
			}
		}
	}
}

func TestAnyFaceOfAVariantCanBeDrawn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := view.Hex{ID: "A1", Name: rapid.String().Draw(t, "name"), Face: view.Face{Colour: "gray"}}
		for range rapid.IntRange(0, 6).Draw(t, "stops") {
			stop := view.Stop{Kind: rapid.SampledFrom([]string{"city", "town", "offboard"}).Draw(t, "kind"), Value: 1_000_000}
			if stop.Kind == "city" {
				stop.Slots = make([]view.Slot, rapid.IntRange(0, 6).Draw(t, "slots"))
			}
			h.Stops = append(h.Stops, stop)
		}
		for range rapid.IntRange(0, 12).Draw(t, "segments") {
			edge, to := rapid.IntRange(0, 5).Draw(t, "edge"), rapid.IntRange(1, 5+len(h.Stops)).Draw(t, "to")
			s := view.Segment{Edge: edge, To: (edge + to) % 6}
			if to > 5 {
				s.To, s.ToStop = to-6, true
			}
			h.Track = append(h.Track, s)
		}
		for _, m := range drawHex(pointyGrid(), &h, liveries{}).top {
			if written, ok := m.(text); ok && !(written.at.length() < 1.5*hexSide) {
				t.Fatalf("%q is at %v", written.words, written.at)
			}
		}
	})
}
