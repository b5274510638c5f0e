package events

// Assign gives a company the benefit of a player's private.
type Assign struct {
	Private Private `json:"private"`
	Company Company `json:"company"`
}

func init() { register[Assign]() }

// Type implements Event.
func (*Assign) Type() Type { return "assign" }

// Words implements Event.
func (e *Assign) Words() string { return phrase("assign", e.Private, e.Company) }
