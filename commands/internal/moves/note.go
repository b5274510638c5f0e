package moves

import (
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declare(Move{Usage: words.Usage{
	Name: "note", Group: words.Recording, Syntax: "TEXT",
	Summary:  "add a remark to the log",
	About:    "Anybody may add a note at any time, with --as. It changes nothing in the game.",
	Examples: []string{`note "Back on Monday" --as Bob`},
}, parse: func(t *input) (events.Event, error) {
	return &events.Note{Text: strings.Join(t.args, " ")}, t.Counted(t.args, 1, words.Many)
}})
