package events

// Bankrupt declares that a president cannot pay for a compulsory train.
type Bankrupt struct {
	Company Company `json:"company"`
}

func init() { register[Bankrupt]() }

// Type implements Event.
func (*Bankrupt) Type() Type { return "bankrupt" }

// Words implements Event.
func (*Bankrupt) Words() string { return "bankrupt" }
