package events

// Issue sells shares from a company's treasury to the pool, in one lot.
type Issue struct {
	Company Company `json:"company"`
	Percent Percent `json:"percent"`
}

func init() { register[Issue]() }

// Type implements Event.
func (*Issue) Type() Type { return "issue" }

// Words implements Event.
func (e *Issue) Words() string { return phrase("issue", e.Percent) + "%" }
