package calls

import (
	"cmp"
	"slices"
	"strings"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection/view"
)

// offeredRun is the best run, if the game waits for somebody at this screen to run.
func (s *scene) offeredRun() *events.Run {
	for _, o := range s.offers() {
		if run, ok := o.Event.(*events.Run); ok {
			return run
		}
	}
	return nil
}

// bestRun shows the offered run, if there is one.
func (s *scene) bestRun() *Run {
	best := s.offeredRun()
	if best == nil {
		return nil
	}
	sketches := make([]view.Sketch, len(best.Routes))
	for i, route := range best.Routes {
		sketches[i] = view.Sketch{Train: route.Train, Legs: route.Legs, Earns: route.Revenue}
	}
	run, _ := s.planRun(best, sketches) // The rules offered these very routes.
	return run
}

// routes answers with the run that some picked stops make.
func routes(s *scene, r Request) (Answer, error) {
	best := s.offeredRun()
	if best == nil {
		return Answer{}, words.Errorf("The game is not waiting for a run from you.")
	}
	var sketches []view.Sketch
	for _, picked := range r.Routes {
		if len(picked.Stops) > 0 {
			sketches = append(sketches, view.Sketch{Train: picked.Train, Stops: picked.Stops})
		}
	}
	run, err := s.planRun(best, sketches)
	if err != nil {
		// One stop is the whole route of a carriage such as a Pullman, and for any other train only a beginning.
		run, err = s.planRun(best, slices.DeleteFunc(sketches, func(w view.Sketch) bool { return len(w.Stops) == 1 }))
	}
	return Answer{Run: run}, err
}

// planRun finds the track of some routes, and compares them with the best run.
func (s *scene) planRun(best *events.Run, sketches []view.Sketch) (*Run, error) {
	rail, _ := s.game.Railway()
	planned, err := rail.PlanRun(best.Company, sketches)
	if err != nil {
		return nil, err
	}
	currency, event := s.status.Currency, planned.Event()
	run := &Run{
		Move: event.Words(), Company: planned.Company, Revenue: currency.Format(planned.Revenue),
		About: "No better run was found.", Board: s.boardWith(event),
	}
	if less := best.Revenue() - planned.Revenue; less > 0 {
		run.About = currency.Sprintf("That is %v less than the best run, %v.", less, best.Revenue())
	}
	// The routes keep the order of the company's trains, so that each stays in its row while it is changed.
	shown := make([]bool, len(planned.Routes))
	for _, train := range s.trainsOf(planned) {
		route := Route{Train: train, Colour: idleColour, Label: "idle", Revenue: currency.Format(0)}
		for i, made := range planned.Routes {
			if made.Train == train && !shown[i] {
				route, shown[i] = routeOf(made, draw.RouteColour(i), currency), true
				break
			}
		}
		run.Routes = append(run.Routes, route)
	}
	return run, nil
}

const idleColour = "#888888"

// trainsOf lists a company's trains, and any other that its run uses, such as a borrowed one.
func (s *scene) trainsOf(run view.Run) (trains []events.Train) {
	if i := slices.IndexFunc(s.status.Companies, func(c view.Company) bool { return c.ID == run.Company }); i >= 0 {
		trains = slices.Clone(s.status.Companies[i].Trains)
	}
	for _, route := range run.Routes {
		if !slices.Contains(trains, route.Train) {
			trains = append(trains, route.Train)
		}
	}
	return trains
}

func routeOf(made view.RunRoute, colour string, currency events.Currency) Route {
	route := Route{Train: made.Train, Colour: colour, Revenue: currency.Format(made.Revenue)}
	var parts []string
	for _, stop := range made.Stops {
		value := "not counted"
		if stop.Counted {
			value = currency.Format(stop.Value)
		}
		route.Stops, parts = append(route.Stops, stop.Hex), append(parts, cmp.Or(stop.Name, string(stop.Hex))+" "+value)
	}
	if made.Bonus != 0 {
		parts = append(parts, "bonus "+currency.Format(made.Bonus))
	}
	if made.Customs != 0 {
		parts = append(parts, "customs "+currency.Format(-made.Customs))
	}
	route.Label = strings.Join(parts, ", ")
	return route
}
