package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declare(Move{Usage: words.Usage{
	Name: "cut", Group: words.Posting,
	Summary: "settle the sealed throw of the player before you",
	About: `The dice come from their secret and yours, so neither of you can choose them.
receive cuts for you; type cut only in a shared folder, when status says so.`,
	Examples: []string{"cut"},
}, parse: always[events.Cut]})
