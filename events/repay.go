package events

// Repay pays a company's loan back or, with no Company, as much of the player's debt as it can.
type Repay struct {
	Company Company `json:"company"`
}

func init() { register[Repay]() }

// Type implements Event.
func (*Repay) Type() Type { return "repay" }

// Words implements Event.
func (*Repay) Words() string { return "repay" }
