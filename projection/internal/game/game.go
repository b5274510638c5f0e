// Package game is the small interface behind which both families of titles sit.
// Nothing more of a title is known to the fold, postal play, the ledger, scripts
// or the simulator.
//
// A Game knows nothing of lines, keys, notes, undos or proposals. It sees only
// the surviving acts, and a roll only once its outcome is known.
package game

import (
	"math/rand/v2"
	"time"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/refusal"
	"scrip/projection/view"
)

// Act is an event as the rules see it.
type Act struct {
	By events.Seat
	// At is the game's clock: the greatest stamp so far.
	At    time.Time
	Event events.Event
	// Line is the line of the log that it is played at, and 0 in a game among bots.
	Line events.Seq
	// Unseen is the first earlier line that the author of an aside may not have seen, or 0.
	Unseen events.Seq
}

// Game is a position and the rules that lead on from it.
type Game interface {
	// Apply plays an act and all that follows from it without a decision,
	// standing orders included. Or it returns a *refusal.Error and changes
	// nothing. It keeps no reference to the event. Every game takes Correct,
	// EndGame and CallTime from any seat.
	Apply(Act) error
	// Next is the player whom the game waits for, or NoSeat when it is over.
	Next() events.Seat
	// Moves lists all that is legal now, for every seat, Next's first.
	Moves() []view.Move
	// Draw is what a roll would leave to chance, and is zero if the game has no
	// use for one now. A roll without a fitting outcome is refused.
	Draw() events.Draw
	// Partner is the other player whose consent an act needs, or NoSeat.
	// Apply takes that consent as given.
	Partner(Act) events.Seat
	// RuleFor says in plain words which rule governs an event.
	RuleFor(events.Event) string
	// StartPosition describes the game as variants.WritePosition takes it. It holds
	// only at the instant when the rules call Books.RoundOpens.
	StartPosition() (now, usual []byte, err error)
	Clone() Game
	Books() *books.Books
	// Status shows the position, leaving Seq to the caller.
	Status() view.Status
	// RoundName names the round that is under way, as view.RoundStart does.
	RoundName() string
	WorthParts(events.Seat) view.WorthParts
	// Endings says how near each way of ending the game is.
	Endings() []view.Fact
}

// Bot chooses a legal event for the game's next player. It leaves a roll's
// outcome empty, and may reuse the event's memory on its next call.
type Bot func(Game, *rand.Rand) events.Event

// The rules that all titles share.
var (
	Over        = refusal.NewRule("game-over", "No move is accepted once the game has ended.")
	NotYourTurn = refusal.NewRule("not-your-turn", "A move is made by the player whom the game is waiting for.")
	NotNow      = refusal.NewRule("not-now", "A move must be one that this title has, and that this point of the turn allows.")
	UnknownName = refusal.NewRule("unknown-name", "A move may name only players, stocks and components of this game.")
	TooLittle   = refusal.NewRule("cannot-afford", "Nobody may spend more cash than they have.")
	BadOutcome  = refusal.NewRule("bad-dice", "A roll must show what the game draws: so many dice with real faces, or each name once.")
	TimeLeft    = refusal.NewRule("time-left", "Time can be called only when the game has a time limit and it has run out.")
	BadTransfer = refusal.NewRule("bad-correction", "A correction moves a positive amount that the giver holds, between two accounts that may hold it.")
)
