package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declare(Move{Usage: words.Usage{
	Name: "undo", Group: words.Recording, Syntax: "[LINE]",
	Summary: "take back the last move, or all from a line on",
	About: `The undo is itself a line, and the log still shows what it took back. Seeded
dice come up the same again. In a postal game, anything beyond your own last
move is a proposal that the others must accept.`,
	Examples: []string{"undo", "undo 41"},
}, parse: func(t *input) (events.Event, error) {
	if len(t.args) != 1 {
		return &events.Undo{}, t.Counted(t.args, 0, 1)
	}
	line, err := LineNumber(t.game, t.args[0])
	return &events.Undo{Line: line, Onward: true}, err
}})
