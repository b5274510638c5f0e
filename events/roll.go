package events

import (
	"fmt"
	"strings"
)

// Roll throws the dice, or makes a title's draw at set-up. In a postal game it
// has no outcome of its own: that is settled by the next player's cut.
type Roll struct {
	Outcome
	// Orders, if set, replace the thrower's orders, from this throw on.
	Orders *ThrowOrders `json:"orders,omitzero"`
	// Reveal is set in a postal game.
	Reveal
}

func init() { register[Roll]() }

// Type implements Event.
func (*Roll) Type() Type { return "roll" }

// Words implements Event.
func (e *Roll) Words() string {
	words := []string{"roll"}
	for _, die := range e.Dice {
		words = append(words, fmt.Sprint(die))
	}
	words = append(words, e.Order...)
	if e.Orders != nil {
		words = append(words, e.Orders.Words())
	}
	return strings.Join(words, " ")
}
