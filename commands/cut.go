package commands

import "scrip/events"

func init() {
	registerMove(move{usage: usage{
		name: "cut", group: posting,
		summary: "settle the sealed throw of the player before you",
		about: `The dice come from their secret and yours, so neither of you can choose them.
receive cuts for you; type cut only in a shared folder, when status says so.`,
		examples: []string{"cut"},
	}, parse: always[events.Cut]})
}
