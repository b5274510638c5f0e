package track

import (
	"testing"

	"scrip/events"
)

// naiveTracer tries every trace.
type naiveTracer struct {
	*Board
	owner   Owner
	used    crossed
	visited map[City]bool
	track   []segments
}

func (t *naiveTracer) leave(c City) {
	t.visited[c] = true
	for i, s := range t.cells[c.Hex].face.segments() {
		if s.toStop && int(s.to) == c.Stop {
			t.run(c.Hex, i, s.from, s.gauges())
		}
	}
	t.visited[c] = false
}

func (t *naiveTracer) run(h Hex, index int, out edge, g gauges) {
	if g == 0 || t.used[h].has(out) {
		return
	}
	t.track[h] |= 1 << index
	n, in := t.Map.hexes[h].next[out], out.opposite()
	t.used.flip(h, n, out)
	for i, s := range t.cells[n].face.segments() {
		next := City{Hex: n, Stop: int(s.to)}
		switch {
		case t.cells[n].face.atEdge[in]>>i&1 == 0 || g&s.gauges() == 0:
		case !s.toStop:
			t.run(n, i, s.beyond(in), g&s.gauges())
		case !t.visited[next]:
			t.track[n] |= 1 << i
			if !t.stop(next).Terminal && !t.blocks(next, t.owner) {
				t.leave(next)
			}
		}
	}
	t.used.flip(h, n, out)
}

func TestReachEqualsEveryTrace(t *testing.T) {
	if testing.Short() {
		t.Skip("the naive tracer takes too long for -short")
	}
	for title, at := range map[events.Title]struct{ phase, home string }{
		"1830": {"D", "H16"}, "1889": {"D", "I2"}, "1848": {"8", "D1"}, "1849": {"16H", "H12"}, "1854": {"8", "C17"},
		"1835": {"6+6", "E19"},
	} {
		for seed := range uint64(reachSeeds) {
			b := newTable(t, title, at.phase, Setup{}).build(seed, at.home, 20+int(seed*7%90), int(seed%2), int(seed%7))
			for owner := range Owner(3) {
				naive := naiveTracer{Board: b.Board, owner: owner, visited: map[City]bool{}, track: make([]segments, len(b.cells))}
				for _, c := range b.Stations(owner) {
					naive.leave(c)
				}
				for h, want := range naive.track {
					if got := b.Reach(owner).hexes[h].track; got != want {
						t.Fatalf("%s, seed %d, company %d: on %s reached %b, want %b", title, seed, owner, b.Map.hexes[h].ID, got, want)
					}
				}
			}
		}
	}
}

const reachSeeds = 40

func TestShortCutsAgreeWithReach(t *testing.T) {
	for seed := range uint64(reachSeeds / 4) {
		b := newTable(t, "1849", "16H", Setup{}).build(seed, "H12", 30+int(seed%30), 1, 4)
		for h := range b.Map.Hexes() {
			for _, l := range b.Lays(h, Ordinary) {
				fresh := b.Clone()
				fresh.reach[0] = nil
				if got := fresh.Connects(l, 0); got != b.Connected(l, b.Reach(0)) {
					t.Fatalf("seed %d: %v connects: %v, against the reach", seed, l, got)
				}
			}
			for i, s := range b.cells[h].face.segments() {
				if b.plainlyReached(h, s, 0) && b.Reach(0).hexes[h].track>>i&1 == 0 {
					t.Fatalf("seed %d: segment %d of %s is not reached", seed, i, b.Map.hexes[h].ID)
				}
			}
		}
	}
}

func TestOldReachStaysAsItWas(t *testing.T) {
	b := newTable(t, "1830", "2", Setup{}).with("H14/9/1 H16/57/1 H10/57/1").token(0, "H16")
	old := b.Reach(0)
	if !b.Linked(b.hex("H16"), b.hex("H10")) || !old.Touches(b.hex("H8")) {
		t.Fatal("the line runs past Pittsburgh")
	}
	b.token(1, "H10")
	if !old.Touches(b.hex("H8")) || b.Reach(0).Touches(b.hex("H8")) || !b.Reach(0).Stop(b.city("H10")) {
		t.Error("a blocked city is reached but not passed, from now on")
	}
}

func TestHasRouteAndPorts(t *testing.T) {
	b := newTable(t, "1849", "4H", Setup{}).token(0, "C5").token(1, "H12")
	if !b.HasRoute(0, true) || b.HasRoute(1, true) {
		t.Error("Palermo is printed with a route, and Catania without")
	}
	south := newTable(t, "1849", "4H", Setup{}).token(0, "M9")
	if !south.HasRoute(0, true) || south.HasRoute(0, false) {
		t.Error("Terranova is printed with a route to its port alone")
	}
}

func BenchmarkReach(b *testing.B) {
	board := lateMap(b, "1830", 1, 8)
	for b.Loop() {
		board.reach[0] = nil
		board.Reach(0)
	}
}
