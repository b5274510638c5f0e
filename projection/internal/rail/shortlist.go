package rail

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
)

// Shortlist is what a bot chooses from. It is quicker to make than Choices: it leaves unchecked
// the moves that come in numbers, such as sales and lays, and leaves out done and most trains of other presidents.
// One that is filled again and again searches less for best runs.
type Shortlist struct {
	// Moves are legal.
	Moves []view.Move
	// The Unchecked moves and the tiles on Plots may be, which is for Allows to say.
	Unchecked []events.Event
	Plots     []Plot

	runs track.LastRuns
	// The rest is memory that each Fill uses again.
	game   Game
	board  track.Board
	offers Offers
}

// Plot is a hex on which tiles are proposed.
type Plot struct {
	Hex     track.Hex
	Licence track.Licence
	// Company and Private are those that a lay there names.
	Company events.Company
	Private events.Private
}

// Fill replaces the list with the moves of the player whom the game waits for.
// It returns a Reader of the position, which is good until the next Fill.
func (s *Shortlist) Fill(position *Game) Reader {
	g := position.readInto(&s.game, &s.board)
	s.Unchecked, s.Plots = s.Unchecked[:0], s.Plots[:0]
	s.offers = Offers{moves: s.Moves[:0], movesOnly: true, short: s}
	moves := g.collect(&s.offers)
	s.Moves = slices.DeleteFunc(moves, func(move view.Move) bool { return move.By != g.next })
	return g
}

// Allows reports whether the player whom the game waits for may make a move.
func (g Reader) Allows(e events.Event) bool {
	defer g.Quietly()()
	_, refused := g.plan(g.next, e)
	return refused == nil
}

// leaveUnchecked reports whether a Shortlist is being made, which then takes a move as it is.
// That is for a kind of move of which there are many, and all that it names has to exist.
func (o *Offers) leaveUnchecked(by events.Seat, e events.Event) bool {
	if o.short != nil && by == o.g.next {
		o.short.Unchecked = append(o.short.Unchecked, e)
	}
	return o.short != nil
}

// AddOneOfMany is AddFor, but a Shortlist takes the move as leaveUnchecked does.
// It reports whether the move was checked and added.
func (o *Offers) AddOneOfMany(by events.Seat, e events.Event, about string, args ...any) bool {
	return !o.leaveUnchecked(by, e) && o.AddFor(by, e, about, args...)
}

// lastRuns are a Shortlist's, or nil.
func (o *Offers) lastRuns() *track.LastRuns {
	if o.short == nil {
		return nil
	}
	return &o.short.runs
}

// wantsDeals reports whether a seller's trains are to be offered. A Shortlist has those
// of another president only if the buyer has no train, and the bank has none for it.
func (o *Offers) wantsDeals(buyer, seller *Company) bool {
	return o.short == nil || seller.President == buyer.President || buyer.TrainCount() == 0 && o.g.CheapestTrain(buyer) == 0
}
