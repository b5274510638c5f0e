package moves

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
	"scrip/variants"
)

// LineNumber reads the number of a line that the log has.
func LineNumber(game *projection.Log, typed string) (events.Seq, error) {
	n, err := words.Number[int64]("a line number", strings.TrimPrefix(typed, "#"))
	if last := len(game.Lines()); err == nil && (n < 1 || n > int64(last)) {
		err = words.Errorf("There is no line %d: the log has lines 1 to %d.", n, last)
	}
	return events.Seq(n), words.WithHint(err, "log")
}

// PlayerNamed finds a player by a name as typed. It gives "" for "".
func PlayerNamed(game *projection.Log, typed string) (events.Player, error) {
	if typed == "" {
		return "", nil
	}
	name, err := words.Match("player", typed, game.Header().Players)
	return name, words.WithHint(err, "status")
}

// AccountNamed finds an account of the books. A prefix means a player, so that
// "b" is Bob, and not the bank.
func AccountNamed(game *projection.Log, typed string) (string, error) {
	account, unknown := words.Exact("account", typed, game.Accounts())
	if unknown == nil {
		return account, nil
	}
	if name, err := words.Match("player", typed, game.Header().Players); err == nil {
		return string(name), nil
	}
	return "", words.WithHint(unknown, "ledger")
}

// AnyStockNamed finds a stock or, in a rail title, a company.
func AnyStockNamed(game *projection.Log, typed string) (string, error) {
	if game.Header().Title == variants.StockMarket {
		stock, err := stockNamed(game, typed)
		return string(stock), err
	}
	company, err := CompanyNamed(game, typed)
	return string(company), words.WithHint(err, "prices")
}

// LineRange reads A-B, either end of which may be left out, or one line.
func LineRange(game *projection.Log, typed string) (first, last events.Seq, err error) {
	from, to, ranged := strings.Cut(strings.NewReplacer("..", "-", "–", "-", " ", "").Replace(typed), "-")
	if !ranged {
		to = from
	}
	if first, err = LineNumber(game, cmp.Or(from, "1")); err != nil {
		return 0, 0, err
	}
	if last, err = words.Number[events.Seq]("a line number", cmp.Or(to, fmt.Sprint(len(game.Lines())))); err == nil && last < first {
		err = words.Errorf("The lines %s run backwards.", typed).Try("help ledger")
	}
	return first, last, err
}

// stockNamed finds a stock of Stock Market by its id or its name.
func stockNamed(game *projection.Log, typed string) (events.Stock, error) {
	if id := strings.ToLower(typed); slices.Contains(game.Stocks(), id) {
		return events.Stock(id), nil
	}
	quote, err := words.MatchAmong("stock", typed, game.Status().Stocks,
		func(q view.Quote) []string { return []string{string(q.ID), q.Name} })
	return quote.ID, words.WithHint(err, "prices")
}

// JobNamed finds a job by its id or its name.
func JobNamed(game *projection.Log, typed string) (events.JobID, error) {
	job, err := words.MatchAmong("job", typed, game.Status().Board.Jobs,
		func(j view.Job) []string { return []string{string(j.ID), j.Name} })
	return job.ID, words.WithHint(err, "moves job")
}

// CompanyNamed finds a company. The & of a name such as B&O may be left out.
func CompanyNamed(game *projection.Log, typed string) (events.Company, error) {
	ids := game.Stocks()
	for _, id := range ids {
		if strings.EqualFold(strings.ReplaceAll(id, "&", ""), typed) {
			return events.Company(id), nil
		}
	}
	id, err := words.Match("company", typed, ids)
	return events.Company(id), err
}

// HexNamed finds a hex by its id, or by the name of its place if no other has that.
func HexNamed(rail projection.Railway, typed string) (events.Hex, error) {
	hex, err := words.Exact("hex", typed, rail.Names().Hexes)
	if err != nil && typed != "" {
		places := slices.DeleteFunc(rail.Board().Hexes, func(h view.Hex) bool { return !strings.EqualFold(h.Name, typed) })
		if len(places) == 1 {
			return places[0].ID, nil
		}
	}
	return hex, words.WithHint(err, "board")
}

// LineOrRound reads the number of a line, or a round, which stands for the first
// line after which it is under way.
func LineOrRound(game *projection.Log, typed string) (events.Seq, error) {
	if strings.IndexFunc(strings.TrimSpace(typed), unicode.IsLetter) != 0 {
		return LineNumber(game, typed)
	}
	round, err := RoundNamed(game, typed)
	return round.Line, err
}

// RoundNamed finds a round of the game. In Stock Market its number will do.
func RoundNamed(game *projection.Log, typed string) (view.RoundStart, error) {
	for _, name := range []string{typed, "R" + typed} {
		if round, found := game.FindRound(name); found {
			return round, nil
		}
	}
	var names []string
	for _, round := range game.Rounds() {
		names = append(names, round.Name)
	}
	const few = 12
	if len(names) > few {
		names = slices.Concat(names[:few/2], []string{"..."}, names[len(names)-few/2:])
	}
	return view.RoundStart{}, words.Errorf("No line was played in a round %.40q. This game's rounds are %s.", typed, strings.Join(names, ", ")).Try("log")
}
