package projection

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/view"
	"scrip/variants"
)

// replay is a trace being played. The game runs on by itself after each move, so it
// leaves a list of milestones, which the trace's next lines have to match one by one.
type replay struct {
	*rail.Game
	// lines are those still to come, the present one first.
	lines []traceLine
	// ahead has what the game has done and the trace has yet to say.
	ahead []milestone
	// paid has the payments of the latest move.
	paid []view.Transfer
	// round is the trace's name for the round that the game is in, and starts counts the start rounds.
	round  string
	starts int
	// beforeRuns has a copy of the game from before each run.
	beforeRuns []*rail.Game
}

// milestone is something that follows from the rules, in words that a line can be put in too.
type milestone string

func milestoneOf(format string, args ...any) milestone {
	return milestone(fmt.Sprintf(format, args...))
}

func (r *replay) reach(format string, args ...any) {
	r.ahead = append(r.ahead, milestoneOf(format, args...))
}

// playTrace plays a whole trace. Its error names the first line that scrip disagrees with.
func playTrace(text []byte) (*replay, error) {
	lines, err := readTrace(text)
	if err != nil {
		return nil, err
	}
	r := &replay{lines: lines[1:]}
	if r.Game, err = openTraced(&lines[0]); err != nil {
		return nil, fmt.Errorf("line 1: %w", err)
	}
	r.watch()
	r.allowSlips()
	for ; len(r.lines) > 0; r.lines = r.lines[1:] {
		line := &r.lines[0]
		play, known := traceKinds[line.Kind]
		if !known {
			return nil, fmt.Errorf("line %d is of an unknown kind, %q", line.number, line.Kind)
		}
		if err = play(r, line); err == nil && line.NewPresident != nil {
			err = r.changePresident(line.NewPresident)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d (%s): %w", line.number, strings.TrimSpace(line.Who+" "+line.Kind), err)
		}
	}
	return r, nil
}

func openTraced(first *traceLine) (*rail.Game, error) {
	request := variants.Request{Title: first.Title}
	if err := json.Unmarshal(first.Players, &request.Players); err != nil {
		return nil, err
	}
	for _, key := range slices.Sorted(maps.Keys(first.Options)) {
		request.Set = append(request.Set, key+"="+plain(first.Options[key]))
	}
	header, err := variants.Resolve(request)
	if err != nil {
		return nil, err
	}
	opened, err := newGame(header)
	if g, isRail := opened.(*rail.Game); err != nil || isRail {
		return g, err
	}
	return nil, fmt.Errorf("%s is not a rail title", first.Title)
}

// watch has the game report its milestones. Copies that the rules make to try a move on share the hooks, and are ignored.
func (r *replay) watch() {
	on := &r.Rules.On
	r.openStartRound()
	on.RoundOpened.Add(func(g *rail.Game) {
		if strings.HasPrefix(r.round, "start") {
			r.closeRound()
		}
		if r.round = fmt.Sprint("stock ", g.Number); g.Round == view.OperatingRound {
			r.round = fmt.Sprintf("operating %d.%d", g.Number, g.Op.Number)
		}
		r.reach("round %s begins", r.round)
	})
	on.RoundEnded = slices.Insert(on.RoundEnded, 0, func(g *rail.Game) {
		if r.closeRound(); !g.Auction.Over {
			r.openStartRound()
		}
	})
	on.TurnOpened.Add(func(_ *rail.Game, c *rail.Company) { r.reach("%v operates", c) })
	on.NewPresident.Add(func(g *rail.Game, c *rail.Company) {
		if g == r.Game {
			r.reach("%v becomes president of %v", g.Player(c.President), c)
		}
	})
	on.TrainBought.Add(func(_ *rail.Game, p rail.Purchase) {
		r.ahead = append(r.ahead, trainBought(p.Buyer.ID, p.Train.Name, p.Price, r.paidFor("president's contribution")))
	})
	r.Rules.Auction = afterSkip(r.Rules.Auction, func(g *rail.Game) { r.reach("%v passes", g.Player(g.Auction.Seat)) })
	r.Rules.Stock = afterSkip(r.Rules.Stock, func(g *rail.Game) {
		if g.Stock.Turn.Purchases == 0 {
			r.reach("%v passes", g.Player(g.Stock.Seat))
		}
	})
	r.Books().Listen(func(h view.Happening) {
		if h.Transfer != nil {
			r.paid = append(r.paid, *h.Transfer)
		} else if strings.HasPrefix(h.Text, "A window opens") {
			r.reach("a window opens")
		}
	})
}

func trainBought(c events.Company, train events.Train, price, help events.Money) milestone {
	return milestoneOf("%s buys a %s train for %d, of which its president pays %d", c, train, price, help)
}

// afterSkip is a copy of a player's step that tells when a turn of it is skipped.
func afterSkip(step *rail.Step, tell func(*rail.Game)) *rail.Step {
	twin := *step
	if step.Skip != nil || step.Name == rail.StockStep.Name {
		twin.Skip = func(g *rail.Game) {
			if tell(g); step.Skip != nil {
				step.Skip(g)
			}
		}
	}
	return &twin
}

func (r *replay) openStartRound() {
	r.starts++
	r.round = fmt.Sprint("start ", r.starts)
	r.reach("round %s begins", r.round)
}

func (r *replay) closeRound() {
	kept := traceBooks{
		After: r.round, Phase: r.Phase().ID, Bank: r.Books().Cash(books.Bank),
		Companies: map[events.Company]traceCompany{}, Players: map[events.Player]tracePlayer{},
	}
	for i := range r.Companies {
		if c := &r.Companies[i]; c.Floated {
			kept.Companies[c.ID] = r.booksOfCompany(c)
		}
	}
	for _, p := range r.Players {
		kept.Players[p.Name] = r.booksOfPlayer(p.Seat)
	}
	r.ahead = append(r.ahead, kept.milestone())
}

func (r *replay) booksOfCompany(c *rail.Company) traceCompany {
	kept := traceCompany{Cash: r.Treasury(c), President: r.Player(c.President).Name, Price: c.Price(), Pool: r.Held(r.Pool(), c)}
	if c.Cell != nil {
		kept.Cell = view.Cell{c.Cell.Row, c.Cell.Column}
	}
	for _, train := range c.Trains {
		kept.Trains = append(kept.Trains, train.Name)
	}
	for _, city := range r.Board.Stations(c.Owner()) {
		kept.Tokens = append(kept.Tokens, r.Map.Hex(city.Hex).ID)
	}
	slices.Sort(kept.Trains)
	slices.Sort(kept.Tokens)
	return kept
}

func (r *replay) booksOfPlayer(seat events.Seat) tracePlayer {
	worth := r.WorthParts(seat)
	kept := tracePlayer{
		Cash: worth.Cash, Shares: map[events.Company]events.Percent{},
		Worth: worth.Cash + worth.Shares + worth.Privates + worth.Other - worth.Debts,
	}
	for i := range r.Companies {
		if c := &r.Companies[i]; !c.IsMinor() && r.Holding(seat, c) > 0 {
			kept.Shares[c.ID] = r.Holding(seat, c)
		}
	}
	for i := range r.Privates {
		if p := &r.Privates[i]; r.PlayerOwning(p) == seat {
			kept.Privates = append(kept.Privates, p.ID)
		}
	}
	slices.Sort(kept.Privates)
	return kept
}

// milestone writes the books with a row for each holder.
func (b traceBooks) milestone() milestone {
	rows := []string{fmt.Sprintf("round %s ends in phase %s, with %d in the bank", b.After, b.Phase, b.Bank)}
	for _, id := range slices.Sorted(maps.Keys(b.Companies)) {
		rows = append(rows, fmt.Sprintf("%s has %+v", id, b.Companies[id]))
	}
	for _, name := range slices.Sorted(maps.Keys(b.Players)) {
		rows = append(rows, fmt.Sprintf("%s has %+v", name, b.Players[name]))
	}
	return milestone(strings.Join(rows, "\n"))
}

// differences are the rows of a milestone that another lacks.
func (m milestone) differences(other milestone) string {
	others := strings.Split(string(other), "\n")
	own := slices.DeleteFunc(strings.Split(string(m), "\n"), func(row string) bool { return slices.Contains(others, row) })
	return strings.Join(own, "\n\t")
}

// expect matches the game's next milestone.
func (r *replay) expect(want milestone) error {
	if len(r.ahead) == 0 {
		return fmt.Errorf("the trace says that %s, but %s", want.differences(""), r.waitsFor())
	}
	got := r.ahead[0]
	if r.ahead = r.ahead[1:]; got != want {
		return fmt.Errorf("the trace says:\n\t%s\nand scrip says:\n\t%s", want.differences(got), got.differences(want))
	}
	return nil
}

func (r *replay) waitsFor() string {
	status := r.Status()
	if status.Over {
		return "the game is over: " + status.Ending
	}
	return fmt.Sprintf("scrip waits for %s to %s", *status.Next, status.Waiting)
}

// at reports whether one of some steps waits.
func (r *replay) at(names ...rail.StepName) bool {
	return r.Next() != events.NoSeat && slices.Contains(names, r.Waiting().Name)
}

// passTurnUntil passes the steps of the operating company's turn until one of some waits, or the game reaches a milestone.
func (r *replay) passTurnUntil(names ...rail.StepName) error {
	for len(r.ahead) == 0 && r.Next() != events.NoSeat && !r.at(names...) && r.At(r.Waiting().Name) {
		if err := r.move(r.Next(), &events.Pass{Company: r.Operating().ID}); err != nil {
			return err
		}
	}
	return nil
}

// seatOf is the seat of a player, or of a company's president.
func (r *replay) seatOf(who string) events.Seat {
	if c := r.Company(events.Company(who)); c != nil {
		return c.President
	}
	return events.Seat(slices.IndexFunc(r.Players, func(p rail.Player) bool { return string(p.Name) == who }))
}

// decide makes a decision of the trace, which has to have kept up with the game.
func (r *replay) decide(who string, e events.Event) error {
	switch seat := r.seatOf(who); {
	case len(r.ahead) > 0:
		return fmt.Errorf("before this, scrip says that %s", r.ahead[0].differences(""))
	case seat == events.NoSeat:
		return fmt.Errorf("%q is neither a player nor a company with a president", who)
	default:
		return r.move(seat, e)
	}
}

func (r *replay) move(by events.Seat, e events.Event) error {
	r.paid = nil
	if err := r.Apply(game.Act{By: by, Event: e}); err != nil {
		return fmt.Errorf("%q is refused: %w", e.Words(), err)
	}
	return nil
}

// paidFor adds up the latest move's payments whose reasons begin with one of some words.
func (r *replay) paidFor(reasons ...string) (sum events.Money) {
	for _, t := range r.paid {
		if slices.ContainsFunc(reasons, func(reason string) bool { return strings.HasPrefix(t.Reason, reason) }) {
			sum += t.Amount
		}
	}
	return sum
}

// costs makes a decision, and checks what is paid for it.
func (r *replay) costs(want events.Money, who string, e events.Event, reasons ...string) error {
	return cmp.Or(r.decide(who, e), agree("the sum paid", r.paidFor(reasons...), want))
}

func agree[T comparable](what string, got, want T) error {
	if got != want {
		return fmt.Errorf("%s is %v in the trace, and %v in scrip", what, want, got)
	}
	return nil
}

func (r *replay) checkBooks(line *traceLine) error {
	want := traceBooks{After: line.After, Phase: line.Phase, Bank: line.Bank}
	if err := errors.Join(json.Unmarshal(line.Companies, &want.Companies), json.Unmarshal(line.Players, &want.Players), r.passTurnUntil()); err != nil {
		return err
	}
	return r.expect(want.milestone())
}

func (r *replay) checkResult(line *traceLine) error {
	status, worth := r.Status(), map[events.Player]events.Money{}
	if !status.Over || !strings.Contains(status.Ending, line.Reason) {
		return fmt.Errorf("the trace ends by %q, but %s", line.Reason, r.waitsFor())
	}
	for _, p := range status.Players {
		worth[p.Name] = p.Worth
	}
	return agree("the score", fmt.Sprint(worth), fmt.Sprint(line.Worth))
}
