package events

// Broke gives all of a player's cash and shares to the bank, and sends them back to work.
type Broke struct{}

func init() { register[Broke]() }

// Type implements Event.
func (*Broke) Type() Type { return "broke" }

// Words implements Event.
func (*Broke) Words() string { return "broke" }
