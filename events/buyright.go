package events

// BuyRight buys a company a right, such as the bonus of a bridge or the licence for a kind of train.
type BuyRight struct {
	Company Company `json:"company"`
	Right   string  `json:"right"`
}

func init() { register[BuyRight]() }

// Type implements Event.
func (*BuyRight) Type() Type { return "buy_right" }

// Words implements Event.
func (e *BuyRight) Words() string { return phrase("buy-right", e.Right) }
