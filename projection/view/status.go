package view

import "scrip/events"

// Status is a whole position. Exactly one of Market and Rail is set.
type Status struct {
	Title events.Title `json:"title"`
	// Revision is that of the title's rules.
	Revision int `json:"revision"`
	// Seq is the last line folded.
	Seq     events.Seq      `json:"seq"`
	Over    bool            `json:"over"`
	Winners []events.Player `json:"winners"`
	// Ending says in words why the game is over.
	Ending string `json:"ending,omitzero"`
	// Next is the player, company or private to act; nil when the game is over.
	Next *string `json:"next"`
	// Mover is the player who acts for Next.
	Mover events.Player `json:"mover,omitzero"`
	// Waiting says in words what Next has to decide.
	Waiting  string          `json:"waiting,omitzero"`
	Currency events.Currency `json:"-"`
	Players  ByName[Player]  `json:"players"`
	*Market
	*Rail
}

// Player is one seat. Exactly one of MarketPlayer and RailPlayer is set.
type Player struct {
	Name events.Player `json:"-"`
	Cash events.Money  `json:"cash"`
	// Shares leaves out stocks that are not held.
	Shares map[string]events.Shares `json:"shares"`
	Worth  events.Money             `json:"worth"`
	// Orders are the player's standing orders, in the words that set them.
	Orders string `json:"orders,omitzero"`
	*MarketPlayer
	*RailPlayer
}

// Key implements Keyed.
func (p Player) Key() string { return string(p.Name) }
