package events

// Enter gives up a job and puts the player's piece on a START square.
type Enter struct {
	Square Square `json:"square"`
}

func init() { register[Enter]() }

// Type implements Event.
func (*Enter) Type() Type { return "enter" }

// Words implements Event.
func (e *Enter) Words() string { return phrase("enter", e.Square) }
