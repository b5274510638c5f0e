package events

// Swap chooses what a new president gives for the president's certificate: a
// double certificate, or two single ones.
type Swap struct {
	Company Company `json:"company"`
	Double  bool    `json:"double"`
}

func init() { register[Swap]() }

// Type implements Event.
func (*Swap) Type() Type { return "swap" }

// Words implements Event.
func (e *Swap) Words() string {
	if e.Double {
		return "swap double"
	}
	return "swap singles"
}
