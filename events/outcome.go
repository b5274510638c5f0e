package events

// Die is the face that one die shows.
type Die int

// Draw is what a roll leaves to chance: dice, or the order of some names.
// The zero Draw means that nothing is to be drawn.
type Draw struct {
	Dice    int
	Sides   Die
	Shuffle []string
}

// Outcome is what chance made of a Draw.
type Outcome struct {
	Dice  []Die    `json:"dice,omitempty"`
	Order []string `json:"order,omitempty"`
}
