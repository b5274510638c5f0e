package session

import (
	"maps"
	"slices"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// PlayedComparison compares the moves that stand in two logs, such as a game and the
// replay of its script. Notes, undone moves, stamps and signatures play no part.
type PlayedComparison struct {
	Same bool `json:"same"`
	// Alike is how many moves are the same, from the start.
	Alike int `json:"alike"`
	// A and B are the first moves that differ. One is nil if its log has no more.
	A *PlayedMove `json:"a,omitzero"`
	B *PlayedMove `json:"b,omitzero"`
	// SameResult is set if the players end with the same cash, shares and worth.
	SameResult bool `json:"same_result"`
}

// PlayedMove is a move as the rules were given it.
type PlayedMove struct {
	Seq  events.Seq    `json:"seq"`
	By   events.Player `json:"by,omitzero"`
	Move string        `json:"move"`
	seat int
}

// comparePlayed gives nil for games of other titles or numbers of players.
func comparePlayed(a, b *projection.Log) *PlayedComparison {
	if a.Header().Title != b.Header().Title || len(a.Header().Players) != len(b.Header().Players) {
		return nil
	}
	found := &PlayedComparison{SameResult: slices.EqualFunc(a.Status().Players, b.Status().Players, func(p, q view.Player) bool {
		return p.Cash == q.Cash && p.Worth == q.Worth && maps.Equal(p.Shares, q.Shares)
	})}
	left, right := playedMoves(a), playedMoves(b)
	for len(left) > 0 && len(right) > 0 && left[0].seat == right[0].seat && left[0].Move == right[0].Move {
		found.Alike, left, right = found.Alike+1, left[1:], right[1:]
	}
	if len(left) > 0 {
		found.A = &left[0]
	}
	if len(right) > 0 {
		found.B = &right[0]
	}
	found.Same = found.A == nil && found.B == nil
	return found
}

func playedMoves(game *projection.Log) (played []PlayedMove) {
	for e := range game.Walk() {
		for _, act := range e.Acts {
			played = append(played, PlayedMove{e.Line.Seq, act.By, act.Event.Words(), slices.Index(game.Header().Players, act.By)})
		}
	}
	return played
}
