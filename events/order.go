package events

// OrderKind is what a standing order does.
type OrderKind string

// The standing orders of the rail titles.
const (
	// OrderNone cancels the order in force.
	OrderNone OrderKind = "none"
	// OrderPass passes until somebody does something that concerns the player.
	OrderPass OrderKind = "pass"
	// OrderBuy buys a share of Company each turn until it floats.
	OrderBuy OrderKind = "buy"
	// OrderBid bids on Private up to Limit.
	OrderBid OrderKind = "bid"
)

// Order gives a standing order in a rail game, in place of any earlier one.
type Order struct {
	Kind    OrderKind `json:"kind"`
	Company Company   `json:"company,omitzero"`
	Private Private   `json:"private,omitzero"`
	Limit   Money     `json:"limit,omitzero"`
}

func init() { register[Order]() }

// Type implements Event.
func (*Order) Type() Type { return "order" }

// Words implements Event.
func (e *Order) Words() string {
	switch e.Kind {
	case OrderBuy:
		return phrase("order", e.Kind, e.Company)
	case OrderBid:
		return phrase("order", e.Kind, e.Private, e.Limit)
	}
	return phrase("order", e.Kind)
}

func (*Order) aside() {}
