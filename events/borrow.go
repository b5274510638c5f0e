package events

// Borrow is a bankrupt player's choice to play on with a loan.
type Borrow struct{}

func init() { register[Borrow]() }

// Type implements Event.
func (*Borrow) Type() Type { return "borrow" }

// Words implements Event.
func (*Borrow) Words() string { return "borrow" }
