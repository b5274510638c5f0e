package events

// Done declines what is left of a turn.
type Done struct{}

func init() { register[Done]() }

// Type implements Event.
func (*Done) Type() Type { return "done" }

// Words implements Event.
func (*Done) Words() string { return "done" }
