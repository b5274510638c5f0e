package events

// Token places a station or chooses a home: for a Company, or by a Private's power.
type Token struct {
	Company Company `json:"company,omitzero"`
	Private Private `json:"private,omitzero"`
	Hex     Hex     `json:"hex"`
	// City is the stop's number on the hex, from 0.
	City int `json:"city"`
}

func init() { register[Token]() }

// Type implements Event.
func (*Token) Type() Type { return "token" }

// Words implements Event.
func (e *Token) Words() string { return phrase("token", e.Hex, e.City) }
