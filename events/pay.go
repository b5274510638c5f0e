package events

// Pay settles a fee that the player's cash did not cover on landing.
type Pay struct{}

func init() { register[Pay]() }

// Type implements Event.
func (*Pay) Type() Type { return "pay" }

// Words implements Event.
func (*Pay) Words() string { return "pay" }
