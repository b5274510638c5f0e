package calls

import (
	"cmp"
	"slices"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/web/parts"
	"scrip/events"
	"scrip/projection/view"
)

// preview answers with what a move would do.
func preview(s *scene, r Request) (Answer, error) {
	by, event, err := parse(s.game, r)
	if err != nil {
		return Answer{}, err
	}
	switch event.(type) {
	case *events.Roll, *events.Cut, events.Aside:
		// Dice are not to be foreseen, and an aside changes nothing on the table.
		return Answer{Preview: &Preview{}}, nil
	}
	effect, err := moves.Preview(s.game, cmp.Or(by, s.me, s.status.Mover), event)
	if err != nil {
		return Answer{}, err
	}
	shown := &Preview{Happens: effect.Happens, Warnings: effect.Warnings}
	switch event.(type) {
	case *events.Broke, *events.Bankrupt:
		shown.Warnings = append(shown.Warnings, "This gives up all that the player has.")
	}
	if s.status.Rail != nil && s.status.Revenue > 0 && settlesRevenue(s.status, event) {
		shown.Tables = parts.Record(func(out *screen.Screen) {
			out.Table(changesTable("Cash of", effect.Cash, s.status.Currency))
			out.Table(changesTable("Price of", effect.Prices, s.status.Currency))
		})
	}
	return Answer{Preview: shown}, nil
}

// settlesRevenue reports whether a move is a choice of dividend. Such a move names nothing.
func settlesRevenue(status view.Status, e events.Event) bool {
	return status.Operating != "" && !slices.ContainsFunc(moves.ChoicesOf(e), func(c moves.Choice) bool { return c.Kind != moves.KindOther })
}

func changesTable(heading string, changes []moves.Change, currency events.Currency) *screen.Table {
	t := screen.NewTable(screen.Left(heading), screen.Right("Now"), screen.Right("Change"), screen.Right("Then"))
	for _, c := range changes {
		t.Row(c.Name, currency.Format(c.Before), signed(currency, c.After-c.Before), currency.Format(c.After))
	}
	return t
}
