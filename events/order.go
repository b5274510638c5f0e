package events

import (
	"fmt"
	"strings"
)

// OrderKind is what a standing order does.
type OrderKind string

// The standing orders of the rail titles.
const (
	// OrderNone cancels the orders in force.
	OrderNone OrderKind = "none"
	// OrderPass passes until somebody does something that concerns the player.
	OrderPass OrderKind = "pass"
	// OrderBuy buys a share of Company each turn until it floats, or up to To.
	OrderBuy OrderKind = "buy"
	// OrderBid bids on Private up to Limit.
	OrderBid OrderKind = "bid"
	// OrderRepeat has Company do in each turn what it did in its last.
	OrderRepeat OrderKind = "repeat"
)

// OrderSource is where an order buys its shares.
type OrderSource string

// The places that an order may buy from.
const (
	// FromUnsold is the shares that nobody has owned yet, wherever the title keeps them.
	FromUnsold OrderSource = ""
	FromPool   OrderSource = "pool"
	// FromCheapest is the cheaper of the two, and the unsold shares if they are level.
	FromCheapest OrderSource = "cheapest"
)

// Order gives a standing order in a rail game, in place of all earlier ones.
type Order struct {
	Kind    OrderKind `json:"kind"`
	Company Company   `json:"company,omitzero"`
	Private Private   `json:"private,omitzero"`
	Limit   Money     `json:"limit,omitzero"`
	// To is the holding up to which to buy, whether or not the company floats.
	To   Percent     `json:"to,omitzero"`
	From OrderSource `json:"from,omitzero"`
	// Then is OrderPass for an order to buy that goes on as one to pass.
	Then OrderKind `json:"then,omitzero"`
	// Always passes to the end of the round, whatever the others do.
	Always bool `json:"always,omitzero"`
	// Also keeps the earlier orders, which are tried before this one.
	Also bool `json:"also,omitzero"`
}

func init() { register[Order]() }

// Type implements Event.
func (*Order) Type() Type { return "order" }

// Words implements Event.
func (e *Order) Words() string {
	words := []string{phrase("order", e.Kind)}
	add := func(given bool, word string) {
		if given {
			words = append(words, word)
		}
	}
	add(e.Kind == OrderBuy || e.Kind == OrderRepeat, Quote(string(e.Company)))
	add(e.Kind == OrderBid, phrase(Quote(string(e.Private)), e.Limit))
	add(e.To != 0, fmt.Sprintf("--to %d%%", e.To))
	add(e.From != FromUnsold, phrase("--from", e.From))
	add(e.Then != "", phrase("--then", e.Then))
	add(e.Always, "--always")
	add(e.Also, "--also")
	return strings.Join(words, " ")
}

func (*Order) aside() {}
