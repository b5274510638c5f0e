package events

// Discard gives up a train of a company that is over the limit.
type Discard struct {
	Company Company `json:"company"`
	Train   Train   `json:"train"`
}

func init() { register[Discard]() }

// Type implements Event.
func (*Discard) Type() Type { return "discard" }

// Words implements Event.
func (e *Discard) Words() string { return phrase("discard", e.Train, e.Company) }
