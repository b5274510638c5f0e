package events

// Reduce lowers the price of a lot in a falling auction.
type Reduce struct {
	Private Private `json:"private"`
}

func init() { register[Reduce]() }

// Type implements Event.
func (*Reduce) Type() Type { return "reduce" }

// Words implements Event.
func (e *Reduce) Words() string { return phrase("reduce", e.Private) }
