package track

import (
	"slices"
	"testing"

	"scrip/events"
)

func TestFit(t *testing.T) {
	for _, c := range []struct {
		title            events.Title
		phase, laid, lay string
		licence          Licence
		want             Reason
	}{
		{"1830", "2", "", "H10/57/1", Ordinary, OK},
		{"1830", "2", "", "H10/57/6", Ordinary, NoSuchRotation},
		{"1830", "2", "", "H12/57/1", Ordinary, FixedHex},
		{"1830", "2", "", "H10/9/1", Ordinary, WrongStops},
		{"1830", "3", "", "H10/14/1", Ordinary, WrongColour},
		{"1830", "2", "H10/57/1", "H10/14/1", Ordinary, TooEarly},
		{"1830", "3", "H10/57/1", "H10/14/2", Ordinary, TrackLost},
		{"1830", "3", "H10/57/1", "H10/53/1", Ordinary, WrongLabel},
		{"1830", "3", "H14/9/1", "H14/25/1", Ordinary, TrackLost},
		{"1830", "2", "G7/1/0", "G17/1/0", Ordinary, NoneLeft},
		{"1830", "2", "", "G11/9/2", Ordinary, ClosedEdge},
		{"1830", "3", "", "G19/54/0", Ordinary, OK},
		{"1830", "5", "D10/59/0", "D10/64/0", Ordinary, CitiesMixed},
		{"1889", "2", "", "G10/437/3", Ordinary, PrivateOnly},
		{"1889", "2", "", "G10/437/3", ByPower, OK},
		{"1889", "2", "", "D5/Beg9/0", Ordinary, NoneLeft},
		{"1848", "3", "H11/6/1", "H11/15/1", Ordinary, WrongLabel},
		{"1848", "3", "", "I8/241/1", ByPower, OK},
		{"1848", "3", "", "I8/241/2", ByPower, ClosedEdge},
		{"1848", "3", "", "H9/57/0", Ordinary, ClosedEdge},
		{"1848", "3", "I8/241/1", "H9/57/0", Ordinary, OK},
		{"1854", "3", "D18/55/0", "D18/14/0", Ordinary, OK},
		{"1854", "3", "D18/55/0", "D18/15/0", Ordinary, WrongStops},
		{"1854", "5", "", "D18/14/0", Direct, OK},
		{"1854", "3", "", "C23/433/0", Ordinary, WrongRotation},
		{"1854", "5", "C23/433/5", "C23/451/1", Ordinary, OK},
		{"1854", "2", "", "C21/1/2", Ordinary, MustJoin},
		{"1854", "2", "C21/467/1", "C21/1/2", Ordinary, OK},
		{"1854", "2", "F10/467/1", "F10/9/1", Ordinary, TunnelInTheWay},
		{"1854", "2", "", "F12/9/1", Ordinary, FixedHex},
	} {
		b := newTable(t, c.title, c.phase, Setup{}).with(c.laid)
		if got := b.Fit(b.read(c.lay), c.licence); got != c.want {
			t.Errorf("%s: %s on %q: got %q, want %q", c.title, c.lay, c.laid, got, c.want)
		}
	}
}

func TestFitTunnel(t *testing.T) {
	for _, c := range []struct {
		laid, lay string
		want      Reason
	}{
		{"", "F12/468/1", OK},
		{"F12/468/1", "F12/469/4", OK},
		{"F12/468/1", "F12/468/2", TunnelInTheWay},
		{"F12/468/1", "F12/469/3", SideTaken},
		{"F12/469/0 F12/469/2", "F12/469/4", TooManyTunnels},
		{"D18/469/0", "D18/469/2", TooManyTunnels},
		{"", "C17/467/1", NoTunnelHere},
		{"", "G5/467/0", ClosedEdge},
		{"", "C21/467/0", MustJoin},
	} {
		b := newTable(t, "1854", "2", Setup{}).with(c.laid)
		if got := b.FitTunnel(b.read(c.lay), 2); got != c.want {
			t.Errorf("%s on %q: got %q, want %q", c.lay, c.laid, got, c.want)
		}
	}
}

func TestSupply(t *testing.T) {
	b := newTable(t, "1830", "3", Setup{})
	yellow, green := b.read("H10/57/1"), b.read("H10/14/1")
	before := b.Clone()
	b.with("H10/57/1 H10/14/1")
	if b.CopiesLeft(yellow.Tile) != 4 || b.CopiesLeft(green.Tile) != 2 || before.CopiesLeft(green.Tile) != 3 || before.TileOn(green.Hex).Tile != NoTile {
		t.Errorf("an upgrade should return the old tile and leave a clone alone")
	}
	kept := b.Clone()
	kept.Reset(green.Hex, true)
	b.Reset(green.Hex, false)
	if b.CopiesLeft(green.Tile) != 2 || kept.CopiesLeft(green.Tile) != 3 || len(b.Lays(green.Hex, Ordinary)) != len(before.Lays(green.Hex, Ordinary)) {
		t.Errorf("a reset hex should be as printed, with its tile returned only if asked")
	}
}

func TestTokensFollowTheirCities(t *testing.T) {
	b := newTable(t, "1854", "8", Setup{}).token(1, "C23/1")
	b.Reserve(b.city("C23/2"), 2)
	b.with("C23/433/5")
	station, _ := b.StationOn(b.hex("C23"), 1)
	kept, _ := b.ReservedOn(b.hex("C23"), 2)
	if station.Stop != 2 || kept.Stop != 3 {
		t.Errorf("on the green tile: station in city %d, reservation in %d; want 2 and 3", station.Stop, kept.Stop)
	}
	slots := b.with("C23/451/1 C23/456/0").ViewHex(b.hex("C23")).Stops[0].Slots
	if slots[0].Company != "FJ" || slots[1].Company != "SD" || !slots[1].Reserved || slots[2].Company != "" {
		t.Errorf("on the gray tile: %v", slots)
	}
}

func TestRoom(t *testing.T) {
	b := newTable(t, "1830", "3", Setup{}).with("E11/59/0 H10/14/1").token(1, "H10 G19")
	b.Reserve(City{Hex: b.hex("E11"), Stop: AnyCity}, 5)
	b.Reserve(b.city("H10"), 2)
	for _, c := range []struct {
		city  string
		owner Owner
		want  Reason
	}{
		{"E11/1", 0, SlotReserved}, {"E11/1", 5, OK}, {"H10", 0, SlotReserved}, {"H10", 2, OK},
		{"G19", 0, CityFull}, {"G19/1", 0, OK}, {"G19/1", 1, AlreadyOnHex}, {"G19/2", 0, NoSuchCity}, {"F24", 0, NoSuchCity},
	} {
		if got := b.Room(b.city(c.city), c.owner); got != c.want {
			t.Errorf("%s for company %d: got %q, want %q", c.city, c.owner, got, c.want)
		}
	}
	if got := b.token(5, "E11").Room(b.city("E11/1"), 0); got != OK {
		t.Errorf("once the home token lies, the other city is open: got %q", got)
	}
}

func TestTokenBesideACityTakesTheNextSlot(t *testing.T) {
	b := newTable(t, "1848", "3", Setup{}).with("F17/6/1")
	sydney := b.city("F17")
	b.Reserve(sydney, 3)
	b.token(5, "F17")
	if stop := b.ViewHex(sydney.Hex).Stops[0]; !slices.Equal(stop.Beside, []events.Company{"COM"}) || b.blocks(sydney, 1) {
		t.Errorf("COM should lie beside an open city: %v", stop)
	}
	b.token(3, "F17").with("F17/237/1")
	if got := b.Room(sydney, 1); got != CityFull {
		t.Errorf("after the upgrade: got %q", got)
	}
}

func TestConnectionNeedsAMatchingGauge(t *testing.T) {
	b := newTable(t, "1849", "4H", Setup{}).token(0, "M13")
	narrow, standard := b.read("L12/79/2"), b.read("L12/9/2")
	if !b.Connected(narrow, b.Reach(0)) || b.Connected(standard, b.Reach(0)) {
		t.Error("only narrow track continues Siracusa's")
	}
	if got := b.Adds(narrow); got != (Added{Narrow: true}) {
		t.Errorf("added %v", got)
	}
}

func TestUpgradeOfUse(t *testing.T) {
	b := newTable(t, "1889", "3", Setup{}).with("E2/6/5 D3/9/1").token(0, "E2")
	if !b.OfUse(b.read("D3/23/4"), 0) || b.OfUse(b.read("D3/23/1"), 0) {
		t.Error("a switch is of use only if it faces the company's station")
	}
	if !b.OfUse(b.read("E2/15/5"), 0) {
		t.Error("a city's new value is of use")
	}
}

func TestAKeptHexMayLeaveAllButItsLastSlot(t *testing.T) {
	b := newTable(t, "18GA", "2", Setup{}).with("D4/451a/0")
	b.Reserve(City{Hex: b.hex("D4"), Stop: AnyCity}, 0)
	for stop, want := range []Reason{OK, OK, SlotReserved} {
		city, rival := City{Hex: b.hex("D4"), Stop: stop}, Owner(stop+1)
		if got := b.Room(city, rival); got != want {
			t.Fatalf("city %d: %v, want: %v", stop, got, want)
		} else if got == OK {
			b.Place(city, rival)
		}
	}
	if own, neutral := b.Room(b.city("D4/2"), 0), b.Room(b.city("E1"), 0); own != OK || neutral != CityFull {
		t.Errorf("its own city: %v; a neutral one: %v", own, neutral)
	}
}
