package events

// EndGame stops the game and scores it as it stands.
type EndGame struct{}

func init() { register[EndGame]() }

// Type implements Event.
func (*EndGame) Type() Type { return "end_game" }

// Words implements Event.
func (*EndGame) Words() string { return "end-game" }
