package events

// Pass closes the one step that is waiting. It names the company that passes,
// or the private whose power is declined; a player's own pass names neither.
type Pass struct {
	Company Company `json:"company,omitzero"`
	Private Private `json:"private,omitzero"`
}

func init() { register[Pass]() }

// Type implements Event.
func (*Pass) Type() Type { return "pass" }

// Words implements Event.
func (*Pass) Words() string { return "pass" }
