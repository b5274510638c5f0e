package moves

import (
	"errors"
	"slices"
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// UnsoldPlaces are where a share that no player holds may lie, in the order of buying.
var UnsoldPlaces = []events.Place{events.IPO, events.Treasury, events.Pool}

// AllCompanies lists the started companies in operating order, then the others.
func AllCompanies(s view.Status) []view.Company { return slices.Concat(s.Companies, s.Unstarted) }

// railInput is a rail move as it was typed, with the position that fills it in.
type railInput struct {
	*input
	rail   projection.Railway
	status view.Status
}

// declareRail declares a move of the rail titles.
func declareRail(u words.Usage, parse func(*railInput) (events.Event, error)) *Move {
	u.Group = words.RailMoves
	return declare(Move{Usage: u, parse: func(t *input) (events.Event, error) {
		rail, _ := t.game.Railway()
		e, err := parse(&railInput{input: t, rail: rail, status: t.game.Status()})
		if wrong, ok := errors.AsType[*words.Error](err); ok && wrong.Hint == u.Examples[0] {
			wrong.Hint = legalExample(t.game, u.Name)
		}
		return e, err
	}})
}

// legalExample is a hint that can be played now. The examples of help name the
// companies and hexes of one title.
func legalExample(game *projection.Log, verb string) string {
	for _, m := range game.Moves() {
		if typed := m.Event.Words(); m.By == game.Next() && strings.HasPrefix(typed+" ", verb+" ") {
			return typed
		}
	}
	return "moves"
}

func (t *railInput) private(typed string) (events.Private, error) {
	return words.Exact("private", typed, t.rail.Names().Privates)
}

func (t *railInput) train(typed string) (events.Train, error) {
	return words.Exact("train", strings.TrimSuffix(strings.ToLower(typed), "-train"), t.rail.Names().Trains)
}

// company is what the status shows of one, or nothing if it has closed.
func (t *railInput) company(id events.Company) view.Company {
	for _, c := range AllCompanies(t.status) {
		if c.ID == id {
			return c
		}
	}
	return view.Company{ID: id, Share: 10}
}

// clause takes a keyword and the word after it out of the arguments, as in
// "from NYC". It returns that word, or "".
func (t *railInput) clause(keyword string) string {
	i := slices.IndexFunc(t.args, func(word string) bool { return strings.EqualFold(word, keyword) })
	if i < 0 || i+1 == len(t.args) {
		return ""
	}
	word := t.args[i+1]
	t.args = slices.Delete(t.args, i, i+2)
	return word
}

// keyword takes one word out of the arguments, and reports whether it was there.
func (t *railInput) keyword(keyword string) bool {
	before := len(t.args)
	t.args = slices.DeleteFunc(t.args, func(word string) bool { return strings.EqualFold(word, keyword) })
	return len(t.args) < before
}

// power reads "with PRIVATE", and gives "" if that is not there.
func (t *railInput) power() (events.Private, error) {
	if name := t.clause("with"); name != "" {
		return t.private(name)
	}
	return "", nil
}

// price reads an argument that may be left out, and reports whether it is there.
func (t *railInput) price(i int) (events.Money, bool, error) {
	if i >= len(t.args) {
		return 0, false, nil
	}
	price, err := words.Number[events.Money]("a price", t.args[i])
	return price, true, err
}

// madeBy gives a move that only one player could make to that player, unless
// somebody was named or, in a postal game, holds the key.
func (t *railInput) madeBy(seat events.Seat) {
	if t.by == "" && seat != events.NoSeat && !t.game.Header().Postal {
		t.by = t.game.Header().Players[seat]
	}
}

// legal lists the legal moves of a type that pass a test, for filling in what
// was left out. A move that is not among them is still put to the rules.
func legal[E events.Event](t *railInput, matches func(E) bool) (found []E) {
	for _, m := range t.game.Moves() {
		if e, ok := m.Event.(E); ok && matches(e) {
			found = append(found, e)
		}
	}
	return found
}
