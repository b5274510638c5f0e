package events

// Marker puts a private's bonus marker on a hex.
type Marker struct {
	Company Company `json:"company"`
	Private Private `json:"private"`
	Hex     Hex     `json:"hex"`
}

func init() { register[Marker]() }

// Type implements Event.
func (*Marker) Type() Type { return "marker" }

// Words implements Event.
func (e *Marker) Words() string { return phrase("marker", e.Hex) }
