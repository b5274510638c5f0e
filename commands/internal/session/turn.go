package session

import (
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
)

// PostalState is what a postal game adds to status --json.
type PostalState struct {
	You        events.Player   `json:"you,omitzero"`
	WaitingFor []events.Player `json:"waiting_for"`
	// PrivateOrders are those that this device keeps out of the log.
	PrivateOrders []string `json:"private_orders,omitempty"`
	projection.Postal
}

// State is a position as status --json shows it.
type State struct {
	view.Status
	Postal *PostalState `json:"postal,omitzero"`
}

// StateOf is the position, as the owner of this device sees it.
func (d *Device) StateOf(game *projection.Log) State {
	s := State{Status: game.Status()}
	if game.Header().Postal {
		awaited, _ := game.Awaited()
		s.Postal = &PostalState{d.Me(game), awaited, d.PrivateOrders(game), game.Postal()}
	}
	return s
}

// Needs reports whether the game waits for a player's join, move, cut or vote.
func Needs(game *projection.Log, name events.Player) bool {
	awaited, _ := game.Awaited()
	return slices.Contains(awaited, name) || VotesDue(game, name)
}

// VotesDue reports whether a proposal waits for a player's vote.
func VotesDue(game *projection.Log, name events.Player) bool {
	return slices.ContainsFunc(game.Postal().Proposals, func(p projection.OpenProposal) bool { return slices.Contains(p.Waiting, name) })
}

// Standing says in a sentence whom a game waits for. In a postal game
// that may be to join or to vote.
func Standing(game *projection.Log) string {
	awaited, _ := game.Awaited()
	switch {
	case len(game.Absent()) > 0:
		return "Waiting for " + prose.List(awaited, "and") + " to join."
	case game.Halted():
		return "Waiting for " + prose.List(awaited, "and") + " to vote."
	}
	return TurnOf(game.Status())
}

// Step is a command to type, with what it is for.
type Step struct{ Words, About string }

// Duties are what a player should do that is no move: join, and vote.
func Duties(game *projection.Log, me events.Player) (s []Step) {
	if me == "" {
		for _, name := range game.Absent() {
			s = append(s, Step{"join --as " + events.Quote(string(name)), "if that is you; add --email ADDRESS"})
		}
	}
	open := game.Postal().Proposals
	for _, p := range open {
		which := ""
		if len(open) > 1 {
			which = " " + fmt.Sprint(p.Line)
		}
		if slices.Contains(p.Waiting, me) {
			agree := "agree to " + string(p.By) + "'s proposal"
			if newKey(game, p) {
				agree = "agree, but first check that fingerprint outside the game"
			}
			s = append(s, Step{"accept" + which, agree}, Step{"reject" + which, "turn it down"})
		} else if p.By == me && newKey(game, p) && !votedOn(game, p, me) {
			s = append(s, Step{"accept" + which, "consent to giving up your seat"}, Step{"reject" + which, "keep it"})
		}
	}
	return s
}

// newKey reports whether a proposal asks for its author's seat for another key.
func newKey(game *projection.Log, p projection.OpenProposal) bool {
	proposal, ok := game.Lines()[p.Line-1].Event.(*events.Proposal)
	return ok && proposal.Key != ""
}

func votedOn(game *projection.Log, p projection.OpenProposal, name events.Player) bool {
	return slices.ContainsFunc(game.Lines()[p.Line:], func(line *events.Line) bool {
		vote, ok := line.Event.(*events.Vote)
		return ok && vote.Proposal == p.ID && line.By == name
	})
}

// LacksJob reports whether a player of Stock Market has yet to pick a job.
func LacksJob(game *projection.Log, name events.Player) bool {
	status := game.Status()
	return !status.Over && slices.ContainsFunc(status.Players, func(p view.Player) bool {
		return p.Name == name && p.MarketPlayer != nil && p.Job == nil && p.Square == nil
	})
}

// TurnOf says in a sentence or two who is next, or who has won.
func TurnOf(status view.Status) string {
	if status.Over {
		verb := "wins"
		if len(status.Winners) > 1 {
			verb = "share the win"
		}
		return strings.TrimSpace(fmt.Sprintf("The game is over: %s %s. %s",
			prose.List(status.Winners, "and"), verb, words.Sentence(status.Ending)))
	}
	next := string(status.Mover)
	if status.Next != nil && *status.Next != next {
		next = fmt.Sprintf("%s (%s)", *status.Next, status.Mover)
	}
	if status.Waiting == "" {
		return "Next: " + next + "."
	}
	return "Next: " + next + ", " + strings.TrimSuffix(status.Waiting, ".") + "."
}
