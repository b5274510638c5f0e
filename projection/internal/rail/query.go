package rail

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
	"scrip/variants"
)

// runnerOf is the named company or, given no name, the one that is operating.
func (g Reader) runnerOf(id events.Company) (*Company, Refusal) {
	switch {
	case id != "":
		return g.FindCompany(id)
	case g.over() || !g.InTurn():
		return nil, g.Refuse(game.NotNow, "No company is operating now.").Try("status")
	}
	return g.Operating(), nil
}

// BestRun searches for the most that a company's trains could earn now.
func (g Reader) BestRun(id events.Company) (view.Run, Refusal) {
	c, refused := g.runnerOf(id)
	if refused != nil {
		return view.Run{}, refused
	}
	runs, exact := g.Board.Best(g.runner(c))
	return g.showRun(c, runs, exact), nil
}

// PlanRun finds the track and the revenue of routes that are given in part.
func (g Reader) PlanRun(id events.Company, sketches []view.Sketch) (view.Run, Refusal) {
	c, refused := g.runnerOf(id)
	if refused != nil {
		return view.Run{}, refused
	}
	asked := make([]track.Sketch, len(sketches))
	for i, w := range sketches {
		asked[i] = track.Sketch{Train: w.Train, Legs: w.Legs, Stops: w.Stops, Over: w.Over, Earns: w.Earns}
	}
	runs, fault := g.planAnyTrains(g.runner(c), asked)
	if fault.Reason != track.OK {
		return view.Run{}, g.refuseRoute(c, fault)
	}
	return g.showRun(c, runs, true), nil
}

// planAnyTrains gives each sketch that names no train the one that earns the most.
func (g Reader) planAnyTrains(r *track.Runner, sketches []track.Sketch) (best []track.Run, fault track.Fault) {
	open := slices.IndexFunc(sketches, func(w track.Sketch) bool { return w.Train == "" })
	if open < 0 || len(sketches) > len(r.Trains) {
		return g.Board.Plan(r, sketches)
	}
	for i, train := range r.Trains {
		if slices.Index(r.Trains, train) < i {
			continue
		}
		sketches[open].Train = train.ID
		switch runs, why := g.planAnyTrains(r, sketches); {
		case why.Reason == track.OK && (best == nil || track.Total(runs) > track.Total(best)):
			best = runs
		case fault.Reason == track.OK || why.Reason != track.NoSuchTrain:
			fault = why
		}
	}
	if sketches[open].Train = ""; best != nil {
		return best, track.Fault{}
	}
	return nil, fault
}

func (g Reader) showRun(c *Company, runs []track.Run, exact bool) view.Run {
	shown := view.Run{Company: c.ID, Revenue: track.Total(runs), Exact: exact}
	for _, run := range runs {
		route := view.RunRoute{
			Route: run.Route, Cities: run.Cities, Towns: run.Towns, GaugeChanges: run.GaugeChanges,
			Length: run.Length, Bonus: run.SetBonus, Customs: run.Customs,
		}
		if spec := g.Train(run.Train).Spec; spec.Reach != variants.Unlimited && spec.Counts != variants.CountsEnds {
			route.Reach = new(spec.Reach)
		}
		for _, call := range run.Calls {
			hex := g.Map.Hex(call.Hex)
			stop := view.RunStop{
				Hex: hex.ID, Stop: call.Stop, Name: hex.Name, Kind: g.Board.Stops(call.Hex)[call.Stop].Kind.String(),
				Value: call.Value, Counted: call.Counted,
			}
			if call.Gauge != variants.Standard {
				stop.Gauge = call.Gauge.String()
			}
			route.Stops = append(route.Stops, stop)
		}
		shown.Routes = append(shown.Routes, route)
	}
	return shown
}

// tiler is a move that puts a tile or a tunnel on a hex.
type tiler interface {
	Piece() (events.Hex, events.Tile, events.Rotation)
}

// ShowHex describes a hex with its legal lays or, if nobody may build there now,
// the tiles that fit it in this phase.
func (g Reader) ShowHex(id events.Hex) (view.HexOptions, Refusal) {
	h, refused := g.FindHex(id)
	if refused != nil {
		return view.HexOptions{}, refused.Try("board")
	}
	shown := view.HexOptions{Hex: g.ShowBoard().Hexes[h]}
	add := func(lay track.Lay, cost events.Money, words string) {
		face, exits := g.Board.ViewLay(lay)
		after := g.Board.Clone()
		after.Lay(lay)
		shown.Lays = append(shown.Lays, view.LayOption{Face: face, Exits: exits, Result: after.ViewHex(h).Face, Cost: cost, Move: words})
	}
	for _, move := range g.Moves() {
		if e, ok := move.Event.(tiler); ok {
			if hex, name, rotation := e.Piece(); hex == id {
				tile, _ := g.Map.FindTile(name)
				add(track.Lay{Hex: h, Tile: tile, Rotation: rotation}, move.Cost, move.Event.Words())
			}
		}
	}
	if len(shown.Lays) == 0 {
		nobody := &Company{Account: -1, President: events.NoSeat, Spec: &variants.RailCompany{}}
		for _, lay := range g.Board.Lays(h, track.Ordinary) {
			add(lay, g.LayCost(nobody, lay, LayTerms{}), "")
		}
	}
	return shown, nil
}

// Names lists the ids of this game's components.
func (g Reader) Names() (names view.Names) {
	for i := range g.Privates {
		p := &g.Privates[i]
		if names.Privates = append(names.Privates, p.ID); p.Power(variants.PortBonus) != nil || p.Power(variants.BonusMarker) != nil {
			names.Marker = p.ID
		}
	}
	for _, t := range g.Trains {
		names.Trains = append(names.Trains, t.Name)
	}
	for i := range g.Spec.Hexes {
		names.Hexes = append(names.Hexes, g.Spec.Hexes[i].ID)
	}
	for _, tiles := range [][]variants.Tile{g.Spec.Tiles, g.Spec.Tunnels.Pieces} {
		for i := range tiles {
			names.Tiles = append(names.Tiles, tiles[i].ID)
		}
	}
	return names
}
