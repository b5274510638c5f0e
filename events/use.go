package events

// Use calls on a private's power for the moves that follow in this turn.
type Use struct {
	Company Company `json:"company"`
	Private Private `json:"private"`
}

func init() { register[Use]() }

// Type implements Event.
func (*Use) Type() Type { return "use" }

// Words implements Event.
func (e *Use) Words() string { return phrase("use", e.Private) }
