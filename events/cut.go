package events

// Cut answers a sealed roll with the next player's secret, which settles the throw.
type Cut struct {
	Reveal
	// Outcome is what the two secrets give. It is recorded, and checked against them.
	Outcome
}

func init() { register[Cut]() }

// Type implements Event.
func (*Cut) Type() Type { return "cut" }

// Words implements Event.
func (*Cut) Words() string { return "cut" }
