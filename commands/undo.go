package commands

import "scrip/events"

func init() {
	registerMove(move{usage: usage{
		name: "undo", group: recording, args: "[LINE]",
		summary: "take back the last move, or all from a line on",
		about: `The undo is itself a line, and the log still shows what it took back. Seeded
dice come up the same again. In a postal game, anything beyond your own last
move is a proposal that the others must accept.`,
		examples: []string{"undo", "undo 41"},
	}, parse: func(t *typed) (events.Event, error) {
		if len(t.args) != 1 {
			return &events.Undo{}, t.counted(t.args, 0, 1)
		}
		line, err := lineNumber(t.game, t.args[0])
		return &events.Undo{Line: line, Onward: true}, err
	}})
}
