package events

// Exchange swaps a Private for the share that its power names, or a Minor for a
// share of the company that it is exchanged For. From is empty for a share that was reserved.
type Exchange struct {
	Private Private `json:"private,omitzero"`
	Minor   Company `json:"minor,omitzero"`
	For     Company `json:"for,omitzero"`
	From    Place   `json:"from"`
}

func init() { register[Exchange]() }

// Type implements Event.
func (*Exchange) Type() Type { return "exchange" }

// Words implements Event.
func (e *Exchange) Words() string {
	words := phrase("exchange", e.Private)
	if e.Minor != "" {
		words = phrase("exchange", e.Minor, "for", e.For)
	}
	if e.From == "" {
		return words
	}
	return words + phrase("", e.From)
}
