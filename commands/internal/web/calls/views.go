package calls

import (
	"slices"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/web/parts"
	"scrip/commands/internal/words"
	"scrip/variants"
)

// tableView is a set of tables that the page can ask for. They are those of the command line.
type tableView struct {
	id, label string
	// railOnly is set for a view that Stock Market lacks.
	railOnly bool
	show     func(*screen.Screen, *scene) error
}

var tableViews = []tableView{
	{id: "details", label: "Holdings", show: func(out *screen.Screen, s *scene) error {
		tables.Status(out, s.game)
		tables.Details(out, s.game)
		return nil
	}},
	{id: "standings", label: "Standings", show: func(out *screen.Screen, s *scene) error {
		standings, err := session.StandingsOf(s.game)
		if err == nil {
			tables.Standings(out, s.game, standings)
		}
		return err
	}},
	{id: "tiles", label: "Tiles", railOnly: true, show: func(out *screen.Screen, s *scene) error {
		rail, _ := s.game.Railway()
		tables.Tiles(out, session.Tiles(rail))
		return nil
	}},
	{id: "explain", label: "Explain this line", show: func(out *screen.Screen, s *scene) error {
		explanation, err := session.Explain(s.whole, s.status.Seq)
		if err == nil {
			tables.Explanation(out, s.whole, explanation)
		}
		return err
	}},
	{id: "ledger", label: "Ledger", show: func(out *screen.Screen, s *scene) error {
		tables.Ledger(out, s.game, session.LedgerFilter{}.Rows(s.game), "")
		return nil
	}},
	{id: "rules", label: "House rules", show: func(out *screen.Screen, s *scene) error {
		setup, err := variants.Load(s.game.Header())
		if err == nil {
			tables.Rules(out, s.game.Header(), setup)
		}
		return err
	}},
	{id: "verify", label: "Verify", show: func(out *screen.Screen, s *scene) error {
		tables.Verdict(out, s.game, session.VerdictOn(s.table.name, s.game, s.game.Audit()))
		return nil
	}},
}

func (s *scene) views() (options []Option) {
	for _, v := range tableViews {
		if !v.railOnly || s.status.Rail != nil {
			options = append(options, Option{Value: v.id, Label: v.label})
		}
	}
	return slices.Insert(options, 1, Option{Value: chartsView, Label: "Charts"})
}

func showView(s *scene, r Request) (_ Answer, err error) {
	if !slices.ContainsFunc(s.views(), func(o Option) bool { return o.Value == r.View }) {
		return Answer{}, words.Errorf("This game has no view %.40q.", r.View)
	}
	if r.View == chartsView {
		return Answer{Plots: s.plots()}, nil
	}
	v := tableViews[slices.IndexFunc(tableViews, func(v tableView) bool { return v.id == r.View })]
	blocks := parts.Record(func(out *screen.Screen) { err = v.show(out, s) })
	return Answer{Sections: []Section{{v.label, blocks}}}, err
}
