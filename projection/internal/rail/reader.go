package rail

import (
	"slices"

	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
)

// Reader shows a position and tries moves on it, without changing it.
//
// Judging a move writes to a little scratch space in the Game: the flag that
// silences refusals, and what each company is known to reach. A Reader has its
// own copy of that and shares the rest, so any number of goroutines may each use
// one at the same time. It is good until the game's next move.
type Reader struct{ *Game }

// Read returns a Reader of the present position.
func (g *Game) Read() Reader { return g.readInto(new(Game), new(track.Board)) }

func (g *Game) readInto(twin *Game, board *track.Board) Reader {
	*twin, *board = *g, *g.Board
	twin.Board = board
	return Reader{twin}
}

// Status implements game.Game.
func (g *Game) Status() view.Status { return g.Read().status() }

// Moves implements game.Game.
func (g *Game) Moves() []view.Move { return g.Read().moves(false) }

// Choices lists the legal moves of the player whom the game waits for, without
// the words that explain them.
func (g Reader) Choices() []view.Move {
	return slices.DeleteFunc(g.moves(true), func(move view.Move) bool { return move.By != g.next })
}
