package projection

import (
	"iter"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
	"scrip/projection/view"
)

// Railway is what a position of a rail title shows besides its Status. Its
// errors are refusals.
type Railway struct{ game *rail.Game }

// Railway is the rail side of a position, if its title has one.
func (p *Position) Railway() (Railway, bool) {
	g, ok := p.game.(*rail.Game)
	return Railway{g}, ok
}

// Chart is the stock chart with its markers.
func (r Railway) Chart() view.Chart { return r.game.Read().ShowChart() }

// Phases lists the title's phases.
func (r Railway) Phases() []view.Phase { return r.game.Read().ShowPhases() }

// Board is the map with its tiles and tokens.
func (r Railway) Board() view.Board { return r.game.Read().ShowBoard() }

// PrintedBoard is the map as it comes out of the box.
func (r Railway) PrintedBoard() view.Board { return r.game.Map.NewBoard().View() }

// Tiles is the supply of tiles.
func (r Railway) Tiles() []view.TileSupply { return r.game.Board.ViewSupply() }

// Successors lists the tiles that may replace one somewhere on the map, in some phase.
func (r Railway) Successors(id events.Tile) []events.Tile { return r.game.Board.Map.Successors(id) }

// Hex shows one hex and what could be laid on it.
func (r Railway) Hex(id events.Hex) (view.HexOptions, error) {
	return orRefusal(r.game.Read().ShowHex(id))
}

// BestRun searches for the most that a company could earn now. With no name, it
// is the operating company.
func (r Railway) BestRun(id events.Company) (view.Run, error) {
	return orRefusal(r.game.Read().BestRun(id))
}

// LatestRun is the run that a company made last. It has no routes if there was none.
// They are the log's own, and must not be changed.
func (r Railway) LatestRun(id events.Company) *events.Run { return r.game.Read().LatestRun(id) }

// PlanRun completes routes that are given by their stops, hexes or legs.
func (r Railway) PlanRun(id events.Company, sketches []view.Sketch) (view.Run, error) {
	return orRefusal(r.game.Read().PlanRun(id, sketches))
}

func orRefusal[T any](value T, refused *refusal.Error) (T, error) {
	if refused != nil {
		return value, refused
	}
	return value, nil
}

// Runs sets each surviving run of a game against the best that was possible.
func (l *Log) Runs() iter.Seq[view.PastRun] {
	return func(yield func(view.PastRun) bool) {
		p := l.checkpoints[0].clone()
		railway, _ := p.Railway()
		for _, r := range l.records[1:] {
			if run, ok := r.line.Event.(*events.Run); ok && r.state() == Effective {
				// The log has been folded, so the run is legal and its company operating.
				best, _ := railway.BestRun(run.Company)
				past := view.PastRun{Seq: r.line.Seq, Source: r.line.Source, Company: run.Company, Ran: run.Revenue(), Best: best.Revenue, Exact: best.Exact}
				// Under site_quirks a run past a blocked city can beat every lawful one.
				past.Best = max(past.Best, past.Ran)
				if !yield(past) {
					return
				}
			}
			_ = p.step(r)
		}
	}
}
