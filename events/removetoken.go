package events

// RemoveToken takes one of a company's stations off the map.
type RemoveToken struct {
	Company Company `json:"company"`
	Hex     Hex     `json:"hex"`
	// City is the stop's number on the hex, from 0.
	City int `json:"city"`
}

func init() { register[RemoveToken]() }

// Type implements Event.
func (*RemoveToken) Type() Type { return "remove_token" }

// Words implements Event.
func (e *RemoveToken) Words() string { return phrase("remove-token", e.Hex, e.City) }
