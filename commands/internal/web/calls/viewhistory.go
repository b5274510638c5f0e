package calls

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/events"
	"scrip/events/prose"
)

// filters are the values that a call gives for a view's fields, by name.
type filters map[string]string

// keyed reads words of the form KEY=VALUE.
func keyed(words []string) map[string]string {
	values := map[string]string{}
	for _, word := range words {
		key, value, _ := strings.Cut(word, "=")
		values[key] = strings.TrimSpace(value)
	}
	return values
}

// field is a list that filters a view, at its present value.
func (f filters) field(key, label string, options []Option) Field {
	return Field{Kind: selectField, Label: label, Word: key + "=" + gap, Value: f[key], Options: append([]Option{{Label: "all"}}, options...)}
}

// lineFields choose lines as --round and --lines do.
func (f filters) lineFields(s *scene) []Field {
	var rounds []string
	for _, round := range s.game.Rounds() {
		if !slices.Contains(rounds, round.Name) {
			rounds = append(rounds, round.Name)
		}
	}
	return []Field{f.field("round", "Round", optionsOf(rounds)), {Kind: textField, Label: "Lines, as 20-60", Word: "lines=" + gap, Value: f["lines"]}}
}

func stockField(s *scene, f filters) Field {
	if s.status.Rail != nil {
		return f.field("stock", "Company", optionsOf(s.game.Stocks()))
	}
	return f.field("stock", "Stock", optionsOf(s.game.Stocks()))
}

func logFields(s *scene, f filters) []Field {
	fields := append(f.lineFields(s), f.field("player", "Player", optionsOf(s.game.Header().Players)), stockField(s, f))
	if s.status.Rail != nil {
		fields = append(fields, Field{Kind: textField, Label: "Hex", Word: "hex=" + gap, Value: f["hex"]})
	}
	return fields
}

func ledgerFields(s *scene, f filters) []Field {
	return append(f.lineFields(s), f.field("account", "Account", optionsOf(s.game.Accounts())), stockField(s, f))
}

// latest keeps as many rows as a page lays out quickly, and says so if that is not all.
func latest[T any](out *screen.Screen, rows []T) []T {
	const most = 300
	if len(rows) > most {
		out.Paragraph("These are the latest %d of %s. Choose a round or some lines to see the others.", most, prose.Grouped(len(rows)))
	}
	return rows[max(0, len(rows)-most):]
}

// showLog has a table for each round, of the lines that "scrip log" would show.
func showLog(out *screen.Screen, s *scene, f filters) (err error) {
	filter := session.HistoryFilter{By: events.Player(f["player"]), Stock: f["stock"]}
	if filter.Lines, err = session.ChooseLines(s.game, f["lines"], f["round"]); err != nil {
		return err
	}
	if rail, ok := s.game.Railway(); ok && f["hex"] != "" {
		if filter.Hex, err = moves.HexNamed(rail, f["hex"]); err != nil {
			return err
		}
	}
	lines := latest(out, slices.Collect(session.History(s.game, filter)))
	if len(lines) == 0 {
		out.Paragraph("There is no such line.")
	}
	for len(lines) > 0 {
		round, t := lines[0].Round, screen.NewTable(screen.Right("Line"), screen.Left("Player"), screen.Left("What happened"))
		for ; len(lines) > 0 && lines[0].Round == round; lines = lines[1:] {
			t.Row(fmt.Sprint(lines[0].Seq), string(lines[0].By), cmp.Or(lines[0].Outcome(), lines[0].Brief))
		}
		out.Heading("%s", round)
		out.Table(t)
	}
	return nil
}

func showLedger(out *screen.Screen, s *scene, f filters) (err error) {
	filter := session.LedgerFilter{Account: f["account"], Stock: f["stock"]}
	if filter.Lines, err = session.ChooseLines(s.game, f["lines"], f["round"]); err == nil {
		tables.Ledger(out, s.game, slices.Values(latest(out, slices.Collect(filter.Rows(s.game)))), filter.Account)
	}
	return err
}
