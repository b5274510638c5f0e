package draw

import (
	"slices"
	"strings"
	"testing"

	"scrip/commands/internal/testtitles"
	"scrip/events"
	"scrip/projection/view"
)

func TestASeriesDrawsWhatAFreshStartWould(t *testing.T) {
	for _, title := range testtitles.All() {
		var series Series
		for entry := range botGame(t, title.Name).Walk() {
			run, _ := entry.Line.Event.(*events.Run)
			board, chart := series.Map(entry.Position, entry.Position.Status(), run), series.Chart(entry.Position, entry.Position.Status())
			// A series that misses a change is still wrong some lines later.
			if entry.Line.Seq%41 != 0 {
				continue
			}
			fresh := Map(entry.Position)
			if run != nil {
				fresh = Run(entry.Position, run)
			}
			freshChart, _ := Chart(entry.Position)
			if !slices.Equal(board.Parts, fresh.written()) || board.Height != fresh.Height || !slices.Equal(chart.Parts, freshChart.written()) {
				t.Fatalf("%s differs at line %d", title.Name, entry.Line.Seq)
			}
		}
	}
}

func TestCurvesShowOnWhite(t *testing.T) {
	for pale, want := range map[string]string{"#ffffff": "#969696", "#ffff00": "#a9a900", "#1565c0": "#1565c0"} {
		if got := Curve(pale); got != want {
			t.Errorf("%s becomes %s, want %s", pale, got, want)
		}
	}
}

// written is a picture's parts, with nothing remembered of an earlier one.
func (p Picture) written() []string { return p.Markup().Parts }

func TestTheEarthquakeIsMarkedUntilMessinaMayBeRebuilt(t *testing.T) {
	var series Series
	struck, lines := false, 0
	for entry := range botGame(t, "1849").Walk() {
		status := entry.Position.Status()
		struck = struck && status.Round != view.StockRound || status.Round != view.StockRound &&
			slices.ContainsFunc(entry.Happenings, func(h view.Happening) bool { return strings.HasPrefix(h.Text, "An earthquake") })
		marked := slices.ContainsFunc(series.Map(entry.Position, status, nil).Parts, func(part string) bool { return strings.Contains(part, ">earthquake<") })
		if marked != struck {
			t.Fatalf("at line %d the map has the mark: %v", entry.Line.Seq, marked)
		}
		if marked {
			lines++
		}
	}
	if lines == 0 {
		t.Error("the game had no earthquake")
	}
}
