package parts

import (
	"scrip/commands/internal/tables"
	"scrip/events"
	"scrip/projection"
)

// Round is a round, and the line at which it begins.
type Round struct {
	Name string     `json:"name"`
	Seq  events.Seq `json:"seq"`
}

// Rounds lists the rounds of a game as its lines go by. Its zero value is ready for use.
type Rounds struct {
	List []Round
	// latest is the position's own name for the last of them, which is quick to compare.
	latest string
}

// Place notes the position after a line, and gives the line its round. That is
// the one in which it was played, though it may begin the next.
func (r *Rounds) Place(line *Line, after *projection.Position) {
	played := max(len(r.List)-1, 0)
	if name := after.RoundName(); name != r.latest || r.List == nil {
		r.latest, r.List = name, append(r.List, Round{tables.RoundName(after.Status()), line.Seq})
	}
	line.Round = r.List[played].Name
}
