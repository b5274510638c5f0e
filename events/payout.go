package events

// Payout pays the revenue of a run to the shareholders.
type Payout struct {
	Company Company `json:"company"`
}

func init() { register[Payout]() }

// Type implements Event.
func (*Payout) Type() Type { return "payout" }

// Words implements Event.
func (*Payout) Words() string { return "payout" }
