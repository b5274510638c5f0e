package events

// EndGame ends the game now, in favour of the greatest worth.
type EndGame struct{}

func init() { register[EndGame]() }

// Type implements Event.
func (*EndGame) Type() Type { return "end_game" }

// Words implements Event.
func (*EndGame) Words() string { return "end-game" }
