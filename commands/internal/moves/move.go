// Package moves turns words into events. It serves the command line, scripts, the
// prompt and the page alike, and knows no terminal.
//
// Each move is declared in a file of its own name, so that a title's new move
// changes no other file. An event writes its own words, which Parse reads back.
package moves

import (
	"cmp"
	"slices"
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

// Move is words that become an event. Its group says which family it is for:
// MarketMoves, RailMoves, or any other for both.
type Move struct {
	words.Usage
	// parse looks names up and fills in what was left out. It leaves what is
	// legal to the rules.
	parse func(*input) (events.Event, error)
}

// input is a move as it was typed.
type input struct {
	words.Given
	*words.Usage
	game *projection.Log
	// by is the player who was named as the mover, or "".
	by   events.Player
	args []string
}

// AsFlag names the mover.
var AsFlag = words.Flag{Name: "as", About: "the `NAME` of the player who moves (default: whoever is next)"}

var declared []*Move

func declare(m Move) *Move {
	declared = append(declared, &m)
	return &m
}

// All lists the moves of every title. A name such as "buy" is a different move
// in each family.
func All() []*Move { return declared }

// Exists reports whether any title has a move of this name.
func Exists(name string) bool {
	return slices.ContainsFunc(declared, func(m *Move) bool { return m.Name == name })
}

// Fits reports whether a move belongs to a title's family.
func (m *Move) Fits(title events.Title) bool {
	if title == variants.StockMarket {
		return m.Group != words.RailMoves
	}
	return m.Group != words.MarketMoves
}

// Find finds a title's move by its name.
func Find(title events.Title, name string) (*Move, error) {
	name = strings.ToLower(name)
	if i := slices.IndexFunc(declared, func(m *Move) bool { return m.Name == name && m.Fits(title) }); i >= 0 {
		return declared[i], nil
	} else if Exists(name) {
		return nil, NotIn(title, name)
	}
	var known []string
	for _, m := range declared {
		if m.Fits(title) {
			known = append(known, m.Name)
		}
	}
	slices.Sort(known)
	return nil, words.Unknown("move", name, append(known, "expect")).Try("moves")
}

// NotIn says that a command is no move of a title.
func NotIn(title events.Title, name string) error {
	return words.Errorf("%s is not a move in %s.", name, title).Try("moves")
}

// Parse reads a move. As is the mover's name as typed, or "". The player that it
// returns is "" too, if the line names nobody either.
func Parse(game *projection.Log, as string, line []string) (events.Player, events.Event, error) {
	if len(line) == 0 {
		return "", nil, words.Errorf("The move is missing.").Try("moves")
	}
	m, err := Find(game.Header().Title, line[0])
	if err != nil {
		return "", nil, err
	}
	t := &input{Usage: &m.Usage, game: game}
	if t.Given, t.args, err = words.Parse(line[1:], append(slices.Clip(m.Flags), AsFlag)); err != nil {
		return "", nil, words.WithHint(err, "help "+m.Name)
	}
	if m.Syntax == "" && len(t.args) > 0 {
		return "", nil, m.Misused()
	}
	if t.IsSet("as") {
		as = t.String("as")
	}
	if t.by, err = PlayerNamed(game, as); err != nil {
		return "", nil, err
	}
	event, err := m.parse(t)
	return t.by, event, words.WithHint(err, "moves")
}

// always is the parse of a move that is one word.
func always[T any, P interface {
	*T
	events.Event
}](*input) (events.Event, error) {
	return P(new(T)), nil
}

// mover is the player who was named, or else whoever is next.
func (t *input) mover() events.Player {
	if next := t.game.Next(); t.by == "" && next != events.NoSeat {
		return t.game.Header().Players[next]
	}
	return t.by
}

// SpecialIn has the line of help of each title that lists the move as its own. It is
// empty for a move that the whole family has.
func (m *Move) SpecialIn() map[events.Title]string {
	lines := map[events.Title]string{}
	for _, title := range variants.Titles() {
		if line := title.Moves[m.Name]; line != "" && m.Fits(title.Name) {
			lines[title.Name] = line
		}
	}
	return lines
}

// lackedBy reports whether a title declares that it has no use for a move of its family.
func (m *Move) lackedBy(name events.Title) bool {
	title, err := variants.Find(name)
	if err != nil {
		return false
	}
	line, listed := title.Moves[m.Name]
	return listed && line == ""
}

// Of lists the moves that are played in one title and not in all, with its own lines of help.
func Of(title events.Title) (usages []*words.Usage) {
	for _, m := range declared {
		special, usage := m.SpecialIn(), m.Usage
		if m.Group.IsFamily() && m.Fits(title) && (len(special) == 0 || special[title] != "") && !m.lackedBy(title) {
			usage.Summary = cmp.Or(special[title], m.Summary)
			usages = append(usages, &usage)
		}
	}
	slices.SortFunc(usages, func(a, b *words.Usage) int { return strings.Compare(a.Name, b.Name) })
	return usages
}
