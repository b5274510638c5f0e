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

// sideView is something that the page can show in place of the cards. Its tables are those of the command line.
type sideView struct {
	id, label string
	// railOnly is set for a view that Stock Market lacks.
	railOnly bool
	// A view has either tables, which fields may filter, or pictures.
	tables   func(*screen.Screen, *scene, filters) error
	fields   func(*scene, filters) []Field
	pictures func(*scene) Answer
}

var sideViews = []sideView{
	{id: "details", label: "Holdings", tables: func(out *screen.Screen, s *scene, _ filters) error {
		tables.Details(out, s.game)
		tables.Status(out, s.game)
		return nil
	}},
	{id: "standings", label: "Standings", tables: func(out *screen.Screen, s *scene, _ filters) error {
		standings, err := session.StandingsOf(s.game)
		if err == nil {
			tables.Standings(out, s.game, standings)
		}
		return err
	}},
	{id: "tiles", label: "Tiles", railOnly: true, pictures: func(s *scene) Answer { return Answer{Tiles: s.manifest()} }},
	{id: "charts", label: "Charts", pictures: func(s *scene) Answer { return Answer{Plots: s.plots()} }},
	{id: "explain", label: "Explain", tables: func(out *screen.Screen, s *scene, _ filters) error {
		explanation, err := session.Explain(s.whole, s.status.Seq)
		if err == nil {
			tables.Explanation(out, s.whole, explanation)
		}
		return err
	}},
	{id: "log", label: "Log", tables: showLog, fields: logFields},
	{id: "ledger", label: "Ledger", tables: showLedger, fields: ledgerFields},
	{id: "rules", label: "Rules", tables: func(out *screen.Screen, s *scene, _ filters) error {
		setup, err := variants.Load(s.game.Header())
		if err == nil {
			tables.Rules(out, s.game.Header(), setup)
		}
		return err
	}},
	{id: "verify", label: "Verify", tables: func(out *screen.Screen, s *scene, _ filters) error {
		tables.Verdict(out, s.game, session.VerdictOn(s.table.name, s.game, s.game.Audit()))
		return nil
	}},
}

func (s *scene) has(v sideView) bool { return !v.railOnly || s.status.Rail != nil }

func (s *scene) views() (options []Option) {
	for _, v := range sideViews {
		if s.has(v) {
			options = append(options, Option{Value: v.id, Label: v.label})
		}
	}
	return options
}

func showView(s *scene, r Request) (answer Answer, err error) {
	i := slices.IndexFunc(sideViews, func(v sideView) bool { return v.id == r.View && s.has(v) })
	if i < 0 {
		return Answer{}, words.Errorf("This game has no view %.40q.", r.View)
	}
	v, chosen := sideViews[i], filters(keyed(r.Words))
	if v.pictures != nil {
		return v.pictures(s), nil
	}
	if v.fields != nil {
		answer.Filters = v.fields(s, chosen)
	}
	answer.Blocks = parts.Record(func(out *screen.Screen) { err = v.tables(out, s, chosen) })
	return answer, err
}
