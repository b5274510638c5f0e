package track

import (
	"reflect"
	"testing"

	"scrip/events"
)

// pennsylvania has one line, from Pittsburgh through Altoona to Lancaster.
func pennsylvania(t testing.TB, setup Setup) table {
	return newTable(t, "1830", "2", setup).with("H10/57/1 H14/9/1 H16/57/1").token(0, "H16")
}

func TestRouteFaults(t *testing.T) {
	b := pennsylvania(t, Setup{})
	blocked := pennsylvania(t, Setup{}).token(1, "H12")
	for _, c := range []struct {
		board   table
		routes  string
		want    Reason
		revenue events.Money
	}{
		{b, "3=H16-H14-H12,H12-H10", OK, 50},
		{b, "3=H12-H14-H16,H10-H12", OK, 50},
		{blocked, "2=H16-H14-H12-H10", OK, 40},
		{blocked, "2=H16-H14-H12", OK, 30},
		{blocked, "3=H16-H14-H12,H12-H10", Blocked, 0},
		{b, "2=H16-H14-H12,H12-H10", TooLong, 0},
		{b, "2=H12-H10", NoStation, 0},
		{b, "4=H16-H14-H12", NoSuchTrain, 0},
		{b, "2=H16-H14-H12 2=H12-H10", NoSuchTrain, 0},
		{b, "2=H16-H14-H12 3=H16-H14-H12-H10", TrackReused, 0},
		{b, "2=H16-H14", NoTrack, 0},
		{b, "2=H16-H12", NoTrack, 0},
		{b, "2=H16", NoTrack, 0},
		{b, "2=H16-Z9", NoSuchHex, 0},
	} {
		runs, fault := c.board.Price(c.board.runner("2 3"), routes(c.routes))
		if fault.Reason != c.want || Total(runs) != c.revenue {
			t.Errorf("%s: got %d and %q, want %d and %q", c.routes, Total(runs), fault, c.revenue, c.want)
		}
	}
	claimed := routes("2=H16-H14-H12")
	claimed[0].Revenue = 40
	if _, fault := b.Check(b.runner("2"), claimed); fault != (Fault{Reason: WrongRevenue, Train: "2", Got: 40, Want: 30}) {
		t.Errorf("a false revenue: got %v", fault)
	}
}

func TestGulfIsOnePlaceExceptOnTheSite(t *testing.T) {
	for quirks, want := range map[bool]Reason{false: GroupTwice, true: OK} {
		b := newTable(t, "1830", "2", Setup{SiteQuirks: quirks}).with("I3/57/1 I5/7/0 J4/8/1").token(0, "I3")
		if _, fault := b.Price(b.runner("3"), routes("3=I1-I3,I3-I5-J4-J2")); fault.Reason != want {
			t.Errorf("with quirks %v: got %q, want %q", quirks, fault, want)
		}
	}
}

func TestOrientExpress(t *testing.T) {
	b := newTable(t, "1854", "8", Setup{}).
		with("E3/611/3 E5/9/1 E7/9/1 E9/9/1 D14/9/1 E11/1/0 D16/58/1 C17/915/0 C19/4/1 C21/14/0 C23/456/0 D24/58/2 D26/4/1").token(0, "C23")
	runs, _ := b.Best(b.runner("OE"))
	if Total(runs) != 450 || len(runs[0].Calls) != 13 || runs[0].Customs != 10 {
		t.Fatalf("Paris to Konstantinopel: got %+v", runs)
	}
	if eight, _ := b.Best(b.runner("8")); Total(eight) != 260 {
		t.Errorf("an 8 train earns %d, want 260", Total(eight))
	}
	named, fault := b.Plan(b.runner("OE"), []Sketch{{Train: "OE", Stops: hexIDs("D0-C23-F28")}})
	if Total(named) != 450 {
		t.Errorf("by three of its stops: got %d, %v", Total(named), fault)
	}
	runs[0].Train = "8"
	if _, fault := b.Check(b.runner("8"), Routes(runs)); fault.Reason != ExpressOnly {
		t.Errorf("an 8 train to Paris: got %q", fault)
	}
}

func TestPlusTrainsPassTownsFree(t *testing.T) {
	b := newTable(t, "1854", "3", Setup{}).with("L36/3/5 L38/7/5").token(0, "M35")
	for train, want := range map[string]events.Money{"1+": 40, "2+": 60} {
		if runs, _ := b.Best(b.runner(train)); Total(runs) != want {
			t.Errorf("a %s earns %d, want %d", train, Total(runs), want)
		}
	}
}

func TestGhanRunsFromAStation(t *testing.T) {
	const past = "2E=A4-B5-C6-D5-E4,E4-F5-G6"
	for _, c := range []struct {
		quirks bool
		routes string
		want   Reason
	}{{false, "2E=A4-B5-C6-D5-E4", OK}, {false, past, WrongEnds}, {true, past, OK}, {true, "2E=E4-F5-G6", WrongEnds}} {
		b := newTable(t, "1848", "5", Setup{SiteQuirks: c.quirks}).with("B5/9/2 C6/8/0 D5/9/0 E4/6/3 F5/9/2 G6/57/2").token(0, "E4")
		runs, fault := b.Price(b.runner("2E"), routes(c.routes))
		if fault.Reason != c.want || c.want == OK && Total(runs) != 60 {
			t.Errorf("%s with quirks %v: got %d and %q", c.routes, c.quirks, Total(runs), fault)
		}
	}
}

func TestPlan(t *testing.T) {
	b := pennsylvania(t, Setup{})
	r := b.runner("2 3")
	bypass, _ := b.Plan(r, []Sketch{{Train: "2", Stops: hexIDs("H10-H16")}})
	if want := routes("2=H10-H12-H14-H16")[0].Legs; len(bypass) != 1 || !reflect.DeepEqual(bypass[0].Legs, want) {
		t.Errorf("by stops: got %v", bypass)
	}
	if runs, fault := b.Plan(r, []Sketch{{Train: "3", Over: hexIDs("H12-H16-H10-H14-H12")}}); Total(runs) != 50 {
		t.Errorf("by hexes: got %d, %v", Total(runs), fault)
	}
	for want, wishes := range map[Reason][]Sketch{
		NoTrack:     {{Train: "2", Stops: hexIDs("H16-H18")}},
		TooLong:     {{Train: "2", Stops: hexIDs("H16-H12-H10")}},
		TrackReused: {{Train: "2", Stops: hexIDs("H16-H12")}, {Train: "3", Stops: hexIDs("H16-H10")}},
		TooFewStops: {{Train: "2", Stops: hexIDs("H16")}},
	} {
		if _, fault := b.Plan(r, wishes); fault.Reason != want {
			t.Errorf("%v: got %q, want %q", wishes, fault, want)
		}
	}
}

func TestOldestSiteRoutesMayPassABlock(t *testing.T) {
	for _, quirks := range []bool{false, true} {
		b := pennsylvania(t, Setup{SiteQuirks: quirks}).token(1, "H10").with("H8/9/1 H6/9/1 H4/57/1")
		r := b.runner("4")
		runs, _ := b.Plan(r, []Sketch{{Train: "4", Over: hexIDs("H16-H14-H12-H10-H8-H6-H4")}})
		if total, _ := b.Check(r, Routes(runs)); (total == 70) != quirks {
			t.Errorf("with quirks %v: earned %d", quirks, total)
		}
		if _, fault := b.Plan(r, []Sketch{{Train: "4", Stops: hexIDs("H16-H10-H4")}}); fault.Reason != Blocked {
			t.Errorf("with quirks %v, by stops: got %q", quirks, fault)
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	board := lateMap(b, "1830", 1, 8)
	r := board.runner("5 6")
	runs, _ := board.Best(r)
	best := Routes(runs)
	for b.Loop() {
		if _, fault := board.Check(r, best); fault.Reason != OK {
			b.Fatal(fault)
		}
	}
}

func TestGaugeChangesAndTheKBonus(t *testing.T) {
	b := newTable(t, "1848", "4", Setup{}).with("H11/57/1 H9/57/1 H7/6/2 G6/57/2").token(0, "H11")
	const legs = "=H11-H9,H9-H7,H7-G6"
	runs, fault := b.Price(b.runner("4+"), routes("4+"+legs))
	if Total(runs) != 130 || runs[0].SetBonus != 50 || runs[0].GaugeChanges != 1 {
		t.Errorf("a 4+ from Melbourne to Adelaide: got %+v, %v", runs, fault)
	}
	if _, fault := b.Price(b.runner("4"), routes("4"+legs)); fault.Reason != TooLong || fault.Got != 5 {
		t.Errorf("a plain 4 counts the gauge change: got %v", fault)
	}
}

func TestNarrowTrackCountsDouble(t *testing.T) {
	b := newTable(t, "1849", "16H", Setup{}).with("L12/644/5").token(0, "M13")
	for train, want := range map[string]int{"4H": 2, "R6H": 1} {
		if runs, fault := b.Price(b.runner(train), routes(train+"=M13-L12")); len(runs) != 1 || runs[0].Length != want {
			t.Errorf("a %s over one narrow edge: got %+v, %v; want length %d", train, runs, fault, want)
		}
	}
}
