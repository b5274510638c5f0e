package events

// PayHalf pays half the revenue of a run to the shareholders, and keeps the rest in the treasury.
type PayHalf struct {
	Company Company `json:"company"`
}

func init() { register[PayHalf]() }

// Type implements Event.
func (*PayHalf) Type() Type { return "pay_half" }

// Words implements Event.
func (*PayHalf) Words() string { return "half" }
