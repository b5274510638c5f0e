package view

import (
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"

	"scrip/events"
)

// Market is what Stock Market adds to a Status.
type Market struct {
	Indicator int                     `json:"indicator"`
	Prices    map[string]events.Money `json:"prices"`
	// RoundNumber counts the times that the turn has gone round, from 1.
	RoundNumber int   `json:"round_number"`
	Stage       Stage `json:"stage,omitzero"`
	// Fee is what the next player owes, and Offer what they may buy.
	Fee   events.Money `json:"fee,omitzero"`
	Offer events.Stock `json:"offer,omitzero"`
	// Target is the worth that wins, and LastRound the round that ends the game.
	Target    events.Money `json:"win_target,omitzero"`
	LastRound int          `json:"round_limit,omitzero"`
	// Deadline is when time runs out, in RFC 3339. It is set by the first throw.
	Deadline string        `json:"deadline,omitzero"`
	Stocks   ByName[Quote] `json:"stocks"`
	Board    MarketBoard   `json:"-"`
}

// Stage is the point that a turn of Stock Market has reached.
type Stage string

// MarketPlayer is what Stock Market adds to a Player.
type MarketPlayer struct {
	// Square is nil for a player who is not on the board.
	Square *Spot `json:"square"`
	// Job is nil for a player on the board.
	Job *string `json:"job"`
	// BriefOrders are the player's orders in the fewest words.
	BriefOrders string `json:"-"`
	// Where says in words where the player stands or works.
	Where string `json:"-"`
}

// Spot is where a piece stands: on Ring or, if Meeting is set, on that stock's
// Space, from 1. Its JSON is 7 or "CASE-meeting-3".
type Spot struct {
	Ring    events.Square
	Meeting events.Stock
	Space   int
}

func (s Spot) String() string {
	if s.Meeting == "" {
		return fmt.Sprint(s.Ring)
	}
	return fmt.Sprintf("%s-meeting-%d", strings.ToUpper(string(s.Meeting)), s.Space)
}

// MarshalJSON implements json.Marshaler.
func (s Spot) MarshalJSON() ([]byte, error) {
	if s.Meeting == "" {
		return json.Marshal(s.Ring)
	}
	return json.Marshal(s.String())
}

// Quote is a stock and its price.
type Quote struct {
	ID    events.Stock `json:"-"`
	Name  string       `json:"name"`
	Price events.Money `json:"price"`
	// Change is what the indicator's latest move did to the price.
	Change   events.Money `json:"change"`
	Lowest   events.Money `json:"lowest"`
	Highest  events.Money `json:"highest"`
	Dividend events.Money `json:"dividend"`
	// Ladder has the price for each row of the indicator.
	Ladder []events.Money `json:"-"`
}

// Key implements Keyed.
func (q Quote) Key() string { return string(q.ID) }

// MarketBoard is the board of Stock Market, with who is where.
type MarketBoard struct {
	Squares  []Square  `json:"squares"`
	Meetings []Meeting `json:"meetings"`
	Jobs     []Job     `json:"jobs"`
}

// Square is a square of the ring.
type Square struct {
	Number events.Square `json:"number"`
	// Kind is stock, entrance, sell_all, start or broker.
	Kind string `json:"kind"`
	// Label says in a few words what the square is.
	Label string       `json:"label"`
	Stock events.Stock `json:"stock,omitzero"`
	// Move is how many rows a landing moves the indicator up.
	Move int `json:"move"`
	// Leave is cw (to higher numbers), ccw, or odd-cw: cw on an odd throw only.
	Leave       string          `json:"leave"`
	Limit       events.Shares   `json:"limit,omitzero"`
	Fee         events.Money    `json:"fee,omitzero"`
	FeePerShare events.Money    `json:"fee_per_share,omitzero"`
	Pieces      []events.Player `json:"pieces,omitempty"`
}

// Meeting is the track of a stockholders' meeting. Opposite stocks walk between
// the same two squares, each from its own end.
type Meeting struct {
	Stock    events.Stock  `json:"stock"`
	Entrance events.Square `json:"entrance"`
	Exit     events.Square `json:"exit"`
	Spaces   []Space       `json:"spaces"`
}

// Space is an "N for 1" space of a meeting.
type Space struct {
	ForOne events.Shares   `json:"for_one"`
	Pieces []events.Player `json:"pieces,omitempty"`
}

// Job is an occupation.
type Job struct {
	ID      events.JobID    `json:"id"`
	Name    string          `json:"name"`
	Throws  []int           `json:"throws"`
	Salary  events.Money    `json:"salary"`
	Workers []events.Player `json:"workers,omitempty"`
}
