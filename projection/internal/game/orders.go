package game

import "scrip/events"

// Order is a standing order in force.
type Order struct {
	events.Order
	// Turn counts the game's turns: it is the one in which an order to buy last
	// bought, or in which an order to repeat was given.
	Turn int
}

// Advice is what some orders make of a position.
type Advice struct {
	// Move is nil if they have nothing to play now.
	Move events.Event
	// Orders are those that stay in force, and Stopped says of each other one why it does not.
	Orders  []Order
	Stopped []string
}

// Adviser is a game with standing orders that are lines of their own. None of its
// methods changes the game.
type Adviser interface {
	// Overtaken reports whether an act gives an order that is stopped at once, by a
	// move that its author had not seen.
	Overtaken(Act) bool
	// WithOrder is a list of a player's orders once another has been given.
	WithOrder(by events.Seat, orders []Order, given *events.Order) ([]Order, error)
	// Advise judges orders that are kept outside the log against every move from
	// the line unseen on, and says what they would play.
	Advise(by events.Seat, orders []Order, unseen events.Seq) Advice
}
