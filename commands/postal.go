package commands

import (
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
	"scrip/saves"
)

// me is the player whose seat this machine's key holds, or "". A key that
// cannot be read is left for a command that has to sign to complain of.
func (c *call) me(game *projection.Log) events.Player {
	if !game.Header().Postal {
		return ""
	}
	if c.key == nil {
		if c.key, _ = saves.DefaultHome().Key(); c.key == nil {
			return ""
		}
	}
	return game.Owner(c.key.Public())
}

// you is the player that --as names, or else the owner of the key.
func (c *call) you(game *projection.Log) (events.Player, error) {
	if c.String("as") == "" {
		return c.me(game), nil
	}
	return player(game, c.String("as"))
}

// warnUnsigned is for every exchange of a game that is not postal.
func (c *call) warnUnsigned(game *projection.Log) {
	h := game.Header()
	if h.Postal {
		return
	}
	dice := "its seeded dice can be foreseen"
	if h.Dice == events.Table {
		dice = "its dice are whatever was typed in"
	}
	c.errs.Say("Warning: this is not a postal game: its moves are unsigned, and %s. Start a game with --postal to need no trust.", dice)
}

// postalState is what a postal game adds to status --json.
type postalState struct {
	You        events.Player   `json:"you,omitzero"`
	WaitingFor []events.Player `json:"waiting_for"`
	projection.Postal
}

// state is a position as status --json shows it.
type state struct {
	view.Status
	Postal *postalState `json:"postal,omitzero"`
}

func (c *call) stateOf(game *projection.Log) state {
	s := state{Status: game.Status()}
	if game.Header().Postal {
		awaited, _ := game.Awaited()
		s.Postal = &postalState{c.me(game), awaited, game.Postal()}
	}
	return s
}

// needs reports whether the game waits for a player's join, move, cut or vote.
func needs(game *projection.Log, name events.Player) bool {
	awaited, _ := game.Awaited()
	return slices.Contains(awaited, name) || votesDue(game, name)
}

func votesDue(game *projection.Log, name events.Player) bool {
	return slices.ContainsFunc(game.Postal().Proposals, func(p projection.OpenProposal) bool { return slices.Contains(p.Waiting, name) })
}

// postalStanding says in a sentence whom a game waits for. In a postal game
// that may be to join or to vote.
func postalStanding(game *projection.Log) string {
	awaited, _ := game.Awaited()
	switch {
	case len(game.Absent()) > 0:
		return "Waiting for " + prose.List(awaited, "and") + " to join."
	case game.Halted():
		return "Waiting for " + prose.List(awaited, "and") + " to vote."
	}
	return standing(game.Status())
}
