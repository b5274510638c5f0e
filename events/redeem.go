package events

// Redeem buys one of a company's own certificates back from the pool.
type Redeem struct {
	Company Company `json:"company"`
	Percent Percent `json:"percent"`
}

func init() { register[Redeem]() }

// Type implements Event.
func (*Redeem) Type() Type { return "redeem" }

// Words implements Event.
func (*Redeem) Words() string { return "redeem" }
