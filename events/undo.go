package events

// Undo takes back a line that no surviving move follows or, with Onward, a line
// and all that was played after it. What it takes back stays in the log.
type Undo struct {
	Line Seq `json:"line"`
	// Aside is set if the line is an aside, whose number a merge may change.
	Aside  Hash `json:"aside,omitzero"`
	Onward bool `json:"onward,omitzero"`
}

func init() { register[Undo]() }

// Type implements Event.
func (*Undo) Type() Type { return "undo" }

// Words implements Event.
func (e *Undo) Words() string {
	if e.Onward {
		return phrase("undo", e.Line)
	}
	return "undo"
}

func (*Undo) aside() {}
