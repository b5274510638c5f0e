package events

// Interest pays the interest on a company's loans, where the rules leave that to a move.
type Interest struct {
	Company Company `json:"company"`
}

func init() { register[Interest]() }

// Type implements Event.
func (*Interest) Type() Type { return "interest" }

// Words implements Event.
func (*Interest) Words() string { return "interest" }
