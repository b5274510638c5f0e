package events

// Token places a station or chooses a home: for a Company, or by a Private's power.
// It names both where the company chooses to use a power in its token step.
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
func (e *Token) Words() string {
	if e.Company != "" && e.Private != "" {
		return phrase("token", e.Hex, e.City, "with", e.Private)
	}
	return phrase("token", e.Hex, e.City)
}
