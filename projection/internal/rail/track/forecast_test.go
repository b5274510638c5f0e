package track

import (
	"slices"
	"testing"

	"scrip/events"
	"scrip/variants"
)

// growing lists maps to build on, each with its last phase, a home and some trains.
var growing = []struct {
	title               events.Title
	phase, home, trains string
}{{"1830", "D", "H16", "3 5"}, {"1848", "8", "D1", "5+ 2E"}, {"1849", "16H", "H12", "6H 10H"}, {"1854", "8", "C17", "4 OE"}}

// everyLay lists the tiles and tunnels that fit anywhere.
func (b table) everyLay() (lays []Lay) {
	for h := range b.Map.Hexes() {
		lays = slices.AppendSeq(append(lays, b.Lays(h, Ordinary)...), b.TunnelLays(h, 2))
	}
	return lays
}

// extent measures the network of company 0 from its reach.
func (b *Board) extent() (x Extent) {
	reach := b.Reach(0)
	for h := range b.Map.Hexes() {
		if !reach.Touches(h) {
			continue
		}
		x.Hexes++
		for i, stop := range b.Stops(h) {
			if c := (City{Hex: h, Stop: i}); reach.Stop(c) {
				x.Stops, x.Value = x.Stops+1, x.Value+b.Value(c)
			} else if stop.Kind != variants.Town {
				x.Ahead++
			}
		}
	}
	return x
}

func TestForecastIsNearlyAlwaysWhatAFreshTraceFinds(t *testing.T) {
	var f Forecast
	for _, at := range growing {
		gains, wrong := 0, 0
		for seed := range uint64(6) {
			b := newTable(t, at.title, at.phase, Setup{}).build(seed, at.home, 5+7*int(seed), 1, 4)
			f.Start(b.Board, 0)
			was := b.extent()
			for _, l := range b.everyLay() {
				if !b.Connected(l, b.Reach(0)) {
					continue
				}
				after := b.Clone()
				after.Lay(l)
				is := after.extent()
				if gains++; f.Gain(l) != (Extent{is.Hexes - was.Hexes, is.Stops - was.Stops, is.Value - was.Value, is.Ahead - was.Ahead}) {
					wrong++
				}
			}
		}
		if t.Logf("%s: %d of %d forecasts are off", at.title, wrong, gains); gains < 100 || 20*wrong > gains {
			t.Fail()
		}
	}
}

func TestLaysAreThoseThatFit(t *testing.T) {
	for _, at := range growing {
		b := newTable(t, at.title, at.phase, Setup{}).build(1, at.home, 40, 1, 4)
		for b.Phase = range 3 {
			b.Phase *= 2
			for h := range b.Map.Hexes() {
				b.checkLays(h)
			}
		}
	}
}

// checkLays holds the lists of a hex against a test of every tile and tunnel in every rotation.
func (b table) checkLays(h Hex) {
	var want []Lay
	for i := range 6 * len(b.Map.tiles) {
		l := Lay{Hex: h, Tile: Tile(i / 6), Rotation: events.Rotation(i % 6)}
		fits := b.Map.IsTunnel(l.Tile) && b.FitTunnel(l, 2) == OK || !b.Map.IsTunnel(l.Tile) && b.Fit(l, Ordinary) == OK
		if fits && !slices.ContainsFunc(want, func(w Lay) bool { return w.Tile == l.Tile && sameTrack(b.Map.face(l), b.Map.face(w)) }) {
			want = append(want, l)
		}
	}
	if got := slices.AppendSeq(b.Lays(h, Ordinary), b.TunnelLays(h, 2)); !slices.Equal(got, want) {
		b.t.Fatalf("on %s in phase %d: listed %v, want %v", b.Map.Hex(h).ID, b.Phase, got, want)
	}
}

func TestLastRunsFollowEveryChange(t *testing.T) {
	for _, at := range growing {
		b := newTable(t, at.title, at.phase, Setup{}).build(3, at.home, 12, 0, 0)
		var known LastRuns
		trains := []*Runner{b.runner(at.trains), b.runner(at.trains[:1+slices.Index([]byte(at.trains), ' ')])}
		for turn := range 120 {
			r, sites := trains[turn/10%2], b.Sites(Owner(turn%3), b.Reach(0))
			switch lays := b.everyLay(); {
			case turn%17 == 16 && len(sites) > 0:
				b.Place(sites[0], Owner(turn%3))
			case turn == 113:
				b.Phase = 0
			case len(lays) > 0:
				b.Lay(lays[turn*7919%len(lays)])
			}
			want, _ := b.Best(r)
			if got, fault := b.Check(r, Routes(known.Best(b.Board, r))); got != Total(want) || fault.Reason != OK {
				t.Fatalf("%s, turn %d: the remembered run earns %d (%v), want %d", at.title, turn, got, fault, Total(want))
			}
		}
	}
}
