package session

import (
	"slices"

	"scrip/commands/internal/moves"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// Lines is a choice of a log's lines, as ranges. Nil chooses them all.
type Lines [][2]events.Seq

// Has reports whether a line is chosen.
func (l Lines) Has(seq events.Seq) bool {
	return l == nil || slices.ContainsFunc(l, func(r [2]events.Seq) bool { return seq >= r[0] && seq <= r[1] })
}

// endBefore reports whether all the chosen lines come before one.
func (l Lines) endBefore(seq events.Seq) bool { return l != nil && l[len(l)-1][1] < seq }

// ChooseLines reads a range such as "20-60" and a round, either of which may be "".
// A line belongs to the round in which it was played, though it may begin the next.
func ChooseLines(game *projection.Log, typedRange, typedRound string) (chosen Lines, err error) {
	first, last, err := moves.LineRange(game, typedRange)
	if err != nil || typedRound == "" {
		return Lines{{first, last}}, err
	}
	wanted, err := moves.RoundNamed(game, typedRound)
	rounds := append(game.Rounds(), view.RoundStart{Line: events.Seq(len(game.Lines()))})
	rounds[0].Line = 0 // Line 1 belongs to the first round.
	for i, round := range rounds[:len(rounds)-1] {
		if round.Name == wanted.Name {
			chosen = append(chosen, [2]events.Seq{max(first, round.Line+1), min(last, rounds[i+1].Line)})
		}
	}
	return chosen, err
}
