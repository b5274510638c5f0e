package commands

import (
	"math"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
)

// move is words that become an event. Its group says which family it is for:
// marketMoves, railMoves, or any other for both.
type move struct {
	usage
	// parse must read back what the event's Words writes. It looks names up and
	// fills in what was left out, and leaves what is legal to the rules.
	parse func(*typed) (events.Event, error)
}

// typed is a move as it was typed. The embedded Context reads its flags.
type typed struct {
	*cli.Context
	*usage
	game *projection.Log
	// by is the player who was named as the mover, or "".
	by   events.Player
	args []string
}

var moves = map[string][]*move{}

// registerMove adds a move. Each move's file calls it from init.
func registerMove(m move) { moves[m.name] = append(moves[m.name], &m) }

// always is the parse of a move that is one word.
func always[T any, P interface {
	*T
	events.Event
}](*typed) (events.Event, error) {
	return P(new(T)), nil
}

// mover is the player who was named, or else whoever is next.
func (t *typed) mover() events.Player {
	if next := t.game.Next(); t.by == "" && next != events.NoSeat {
		return t.game.Header().Players[next]
	}
	return t.by
}

// parseMove is the one parser of moves, for the command line, script and play.
// As is the mover's name as typed, or "". So is the name that it returns, if
// the line names nobody either.
func parseMove(game *projection.Log, as string, line []string) (events.Player, events.Event, error) {
	if len(line) == 0 {
		return "", nil, words.Errorf("The move is missing.").Try("moves")
	}
	m, err := findMove(game.Header().Title, strings.ToLower(line[0]))
	if err != nil {
		return "", nil, err
	}
	t := &typed{usage: &m.usage, game: game}
	if t.Context, t.args, err = words.Parse(line[1:], append(m.ownFlags(), asFlag())); err != nil {
		return "", nil, withHint(err, "help "+m.name)
	}
	if m.args == "" && len(t.args) > 0 {
		return "", nil, m.misused()
	}
	if t.IsSet("as") {
		as = t.String("as")
	}
	if t.by, err = player(game, as); err != nil {
		return "", nil, err
	}
	event, err := m.parse(t)
	return t.by, event, withHint(err, "moves")
}

func findMove(title events.Title, name string) (*move, error) {
	fits := func(m *move) bool {
		return m.group == familyOf(title).moves || m.group != marketMoves && m.group != railMoves
	}
	if i := slices.IndexFunc(moves[name], fits); i >= 0 {
		return moves[name][i], nil
	}
	if verbNamed(name) != nil {
		return nil, words.Errorf("%s is not a move in %s.", name, title).Try("moves")
	}
	known := slices.DeleteFunc(commandNames(), func(name string) bool { return !slices.ContainsFunc(moves[name], fits) })
	return nil, words.Unknown("move", name, append(known, "expect")).Try("moves")
}

// moveVerb is the command that makes a move, or nil. The family is not known
// until the log is open, so it takes the flags of every move of that name.
func moveVerb(name string) *verb {
	if len(moves[name]) == 0 {
		return nil
	}
	return &verb{usage: usage{name: name, args: "...", flags: func() (flags []cli.Flag) {
		for _, m := range moves[name] {
			known := words.FlagNames(flags)
			flags = append(flags, slices.DeleteFunc(m.ownFlags(), func(f cli.Flag) bool {
				return slices.Contains(known, "--"+f.Names()[0])
			})...)
		}
		return flags
	}}, run: makeMove}
}

func makeMove(c *call) error {
	_, line, err := words.TakeFlags(c.line, globalFlags())
	if err != nil {
		return err
	}
	return c.write(func(game *projection.Log) (events.Player, events.Event, error) {
		return parseMove(game, c.String("as"), append([]string{c.name}, line...))
	})
}

// number reads a count or an amount into its named type. What says what it is
// for, as "a price".
func number[T ~int | ~int64](what, word string) (T, error) {
	n, err := words.Number(what, word)
	if err == nil && int64(T(n)) != n {
		err = words.Errorf("%s is too large for %s.", word, what)
	}
	return T(n), err
}

// many is the most arguments, for counted, of a command that takes any number.
const many = math.MaxInt
