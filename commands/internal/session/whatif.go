package session

import (
	"scrip/events"
	"scrip/projection"
)

// WhatIf is a copy to try things on. A postal game's is unsigned and has an id
// of its own, since a second signed move would be proof of cheating.
func WhatIf(game *projection.Log) (*projection.Log, error) {
	if !game.Header().Postal {
		return game, nil
	}
	return WithTableDice(game)
}

// WithTableDice is an unsigned copy of a game, with an id of its own, in which every
// later throw has to be given. So it gives no throw of the real game away.
func WithTableDice(game *projection.Log) (*projection.Log, error) {
	header, says := game.Retell()
	header.Nonce, header.Dice, header.Seed = events.NewNonce(), events.Table, 0
	copied, err := projection.Begin(header, projection.Submission{Time: game.Lines()[0].Time})
	for i := 0; err == nil && i < len(says); i++ {
		_, err = copied.Play(says[i])
	}
	return copied, err
}
