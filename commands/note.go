package commands

import (
	"strings"

	"scrip/events"
)

func init() {
	registerMove(move{usage: usage{
		name: "note", group: recording, args: "TEXT",
		summary:  "add a remark to the log",
		about:    "Anybody may add a note at any time, with --as. It changes nothing in the game.",
		examples: []string{`note "Back on Monday" --as Bob`},
	}, parse: func(t *typed) (events.Event, error) {
		return &events.Note{Text: strings.Join(t.args, " ")}, t.counted(t.args, 1, many)
	}})
}
