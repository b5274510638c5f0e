package events

// BuyRight buys a company the right to a bonus, such as that of a bridge.
type BuyRight struct {
	Company Company `json:"company"`
	Right   string  `json:"right"`
}

func init() { register[BuyRight]() }

// Type implements Event.
func (*BuyRight) Type() Type { return "buy_right" }

// Words implements Event.
func (e *BuyRight) Words() string { return phrase("buy-right", e.Right) }
