package events

// Withhold keeps the revenue of a run in the treasury.
type Withhold struct {
	Company Company `json:"company"`
}

func init() { register[Withhold]() }

// Type implements Event.
func (*Withhold) Type() Type { return "withhold" }

// Words implements Event.
func (*Withhold) Words() string { return "withhold" }
