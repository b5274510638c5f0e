package events

// Exchange swaps a private for the share that its power names.
type Exchange struct {
	Private Private `json:"private"`
	From    Place   `json:"from"`
}

func init() { register[Exchange]() }

// Type implements Event.
func (*Exchange) Type() Type { return "exchange" }

// Words implements Event.
func (e *Exchange) Words() string { return phrase("exchange", e.Private, e.From) }
