package events

// BuyPrivate buys a private from the player who owns it, for Company or, if
// that is empty, for the player who moves.
type BuyPrivate struct {
	Company Company `json:"company,omitzero"`
	Private Private `json:"private"`
	Price   Money   `json:"price"`
}

func init() { register[BuyPrivate]() }

// Type implements Event.
func (*BuyPrivate) Type() Type { return "buy_private" }

// Words implements Event.
func (e *BuyPrivate) Words() string { return phrase("buy-private", e.Private, e.Price) }
