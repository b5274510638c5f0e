package moves

import (
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection/view"
)

var _ = declareRail(words.Usage{
	Name: "run", Syntax: "[none|ROUTE...]",
	Summary: "run the trains: the best run, or the routes that you name",
	About: `A ROUTE is its stops in order, with the train in front if that matters:
3:H12-H16-I15. scrip finds the track between them. The form that "moves" and
"log" print, such as 2=H12-H14-H16, names every hex of each leg.`,
	Examples: []string{"run", "run H12-H16", "run 2:H12-H16 3:H10-H12-I15", "run none"},
}, parseRun)

func parseRun(t *railInput) (events.Event, error) {
	idle := &events.Run{Company: t.status.Operating}
	if t.keyword("none") {
		return idle, t.Counted(t.args, 0, 0)
	}
	t.keyword("best")
	sketches := make([]view.Sketch, len(t.args))
	for i, word := range t.args {
		var err error
		if sketches[i], err = t.route(word); err != nil {
			return nil, err
		}
	}
	if t.status.Step != "run" {
		return idle, nil // for the rules to refuse, without a search
	}
	if len(sketches) > 0 {
		run, err := t.rail.PlanRun("", sketches)
		return run.Event(), err
	}
	best, err := t.rail.BestRun("")
	if err == nil && !best.Exact {
		err = unproven(best)
	}
	return best.Event(), err
}

// route reads one route: [TRAIN:]STOP-STOP…, TRAIN=LEG,LEG… or, as old files of
// 18xx.games have it, TRAIN@HEX-HEX… with every hex in any order.
func (t *railInput) route(word string) (sketch view.Sketch, err error) {
	form := byte(':')
	if i := strings.IndexAny(word, ":=@"); i >= 0 {
		if sketch.Train, err = t.train(word[:i]); err != nil {
			return sketch, err
		}
		form, word = word[i], word[i+1:]
	}
	for leg := range strings.SplitSeq(word, ",") {
		var hexes []events.Hex
		for name := range strings.SplitSeq(words.Hyphened(leg), "-") {
			hex, err := HexNamed(t.rail, name)
			if err != nil {
				return sketch, err
			}
			hexes = append(hexes, hex)
		}
		switch form {
		case '=':
			sketch.Legs = append(sketch.Legs, hexes)
		case '@':
			sketch.Over = append(sketch.Over, hexes...)
		default:
			sketch.Stops = append(sketch.Stops, hexes...)
		}
	}
	return sketch, nil
}

// unproven declines to choose for a player a run that may not be the best.
func unproven(best view.Run) error {
	return words.Errorf("The search stopped at its bound, so its run for %d is not proven to be the best. To take it, type it out.", best.Revenue).
		Try(best.Event().Words())
}
