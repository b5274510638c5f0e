package events

// Join takes a seat in a postal game, with the key that signs it.
type Join struct {
	Key PublicKey `json:"key"`
	Pledge
	Email string `json:"email,omitzero"`
}

func init() { register[Join]() }

// Type implements Event.
func (*Join) Type() Type { return "join" }

// Words implements Event.
func (*Join) Words() string { return "join" }

func (*Join) aside() {}
