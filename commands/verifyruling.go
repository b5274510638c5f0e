package commands

import (
	"strings"

	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

// rulingReport is what verify --set adds to a verdict.
type rulingReport struct {
	Set     []string `json:"set"`
	Matters bool     `json:"matters"`
	// Line is the first at which the ruling matters, and What is what it changes.
	Line events.Seq    `json:"line,omitzero"`
	By   events.Player `json:"by,omitzero"`
	Move string        `json:"move,omitzero"`
	What string        `json:"what,omitzero"`
}

func rulingOf(game *projection.Log, set []string) (*rulingReport, error) {
	amended, err := variants.Amend(game.Header(), set)
	if err != nil {
		return nil, err
	}
	d, err := game.Under(amended)
	if d == nil {
		return &rulingReport{Set: set}, err
	}
	return &rulingReport{set, true, d.Line.Seq, d.Line.By, d.Line.Event.Words(), d.What}, nil
}

func (c *call) tellRuling(r *rulingReport) {
	set := strings.Join(r.Set, " and ")
	if !r.Matters {
		c.out.Say("With %s, every line would be played just as it was.", set)
		return
	}
	c.out.Say("With %s, the game first differs at line %d (%s).", set, r.Line, scriptLine(r.By, r.Move))
	c.out.Say("%s", r.What)
}
