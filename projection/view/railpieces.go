package view

import (
	"cmp"

	"scrip/events"
)

// Waiting is the decision that a rail game waits for.
type Waiting struct {
	// Seat decides, for Company or Private if either is set. It is NoSeat once the
	// game is over.
	Seat    events.Seat
	Company events.Company
	Private events.Private
	// Step is named as in a Status.
	Step string
	// Operating is the company whose turn it is, if any.
	Operating events.Company
	// OperatingRounds counts those that have begun in the whole game.
	OperatingRounds int
	Progress        Progress
}

// Progress is how far play has come: the turns begun since the auction, and the
// steps closed in the latest, which is all of them outside a company's turn.
type Progress struct{ Turns, Steps int }

// Compare orders two points of one game.
func (p Progress) Compare(other Progress) int {
	return cmp.Or(cmp.Compare(p.Turns, other.Turns), cmp.Compare(p.Steps, other.Steps))
}

// Certificate is one certificate of a rail company.
type Certificate struct {
	// Index is its place in the title's list of the company's certificates.
	Index     int
	Percent   events.Percent
	President bool
	// Pledged is set while it cannot change hands.
	Pledged bool
	// Seat holds it or, if that is NoSeat, it lies in Place. With neither, another company has it.
	Seat  events.Seat
	Place events.Place
}
