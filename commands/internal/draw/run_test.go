package draw

import (
	"slices"
	"strings"
	"testing"

	"scrip/commands/internal/testtitles"
	"scrip/events"
)

func TestARunFollowsItsTrack(t *testing.T) {
	p := start(t, position1830)
	rail, _ := p.Railway()
	best, err := rail.BestRun("PRR")
	if err != nil {
		t.Fatal(err)
	}
	svg := parse(t, Run(p, best.Event()))
	if words := svg.words(); !slices.Contains(words, "2 train, $40: H12 H16") && !slices.Contains(words, "2 train, $40: H16 H12") {
		t.Errorf("the key lacks the route: %q", words[len(words)-8:])
	}
	if n := svg.strokes(routeBand(0)); n != 2 {
		t.Errorf("%d bands, want the route's and the key's", n)
	}
}

func TestEveryHexOfARunHasItsBand(t *testing.T) {
	for _, title := range testtitles.Rail() {
		game := botGame(t, title)
		rail, _ := game.Railway()
		a, runs := newAtlas(rail.Board(), liveries{}), 0
		for _, company := range game.Status().Companies {
			best, _ := rail.BestRun(company.ID)
			hexes := 0
			for _, route := range best.Routes {
				hexes, runs = hexes+len(slices.Concat(route.Legs...)), runs+1
			}
			pieces := 0
			for _, p := range parse(t, Picture{parts: []part{a.drawRun(best.Event())}}).all("path") {
				if slices.Contains(routeColours, colour(p.Stroke)) {
					pieces += strings.Count(p.D, "M")
				}
			}
			if pieces != hexes {
				t.Errorf("%s %s: %d pieces of band over %d hexes", title, company.ID, pieces, hexes)
			}
		}
		if runs == 0 {
			t.Errorf("%s ended without a route", title)
		}
	}
}

func TestStopsAreListedInOrderWhicheverWayALegRuns(t *testing.T) {
	route := events.Route{Legs: [][]events.Hex{{"A3", "A1"}, {"A7", "A5", "A3"}, {"A7", "A9"}}}
	if got := stopsOf(route); got != "A1 A3 A7 A9" {
		t.Errorf("the stops are %s", got)
	}
}
