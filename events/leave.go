package events

// Leave is a bankrupt player's choice to leave the game.
type Leave struct{}

func init() { register[Leave]() }

// Type implements Event.
func (*Leave) Type() Type { return "leave" }

// Words implements Event.
func (*Leave) Words() string { return "leave" }
