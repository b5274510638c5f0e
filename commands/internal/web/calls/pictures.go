package calls

import (
	"scrip/commands/internal/draw"
	"scrip/commands/internal/web/parts"
	"scrip/events"
)

func pictureOf(m draw.Markup) Picture { return Picture{m.Width, m.Height, m.Parts} }

// board draws the map or the board, with the run that the last line made, if it made one.
func (s *scene) board() Picture {
	lines := s.game.Lines()
	run, _ := lines[len(lines)-1].Event.(*events.Run)
	return s.boardWith(run)
}

// boardWith draws the map with a run, which may be nil.
func (s *scene) boardWith(run *events.Run) Picture {
	if run != nil && len(run.Routes) == 0 {
		run = nil
	}
	return pictureOf(s.pictures.Map(s.game.Position, s.status, run))
}

// plots draws worth and prices through the whole log.
func (s *scene) plots() []parts.Plot {
	var history parts.History
	for _, then := range s.whole.Unfold() {
		history.Add(then.Status())
	}
	return history.Plots()
}

// chart draws the stock chart, if the title has one.
func (s *scene) chart() *Picture {
	if chart := s.pictures.Chart(s.game.Position, s.status); chart.Parts != nil {
		return new(pictureOf(chart))
	}
	return nil
}
