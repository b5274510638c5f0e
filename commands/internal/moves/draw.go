package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declareRail(words.Usage{
	Name: "roll", Syntax: "[NAME...]",
	Summary:  "make the draw at set-up; at the table, type its order",
	Examples: []string{"roll", "roll RCS IFT SFA ATA AFG CTL"},
}, parseDraw)

func parseDraw(t *railInput) (events.Event, error) {
	roll, names := new(events.Roll), t.game.Draw().Shuffle
	for _, word := range t.args {
		name, err := words.Exact("name in the draw", word, names)
		if len(names) == 0 {
			name, err = word, nil // for the rules to refuse
		}
		if err != nil {
			return nil, err
		}
		roll.Order = append(roll.Order, name)
	}
	return roll, nil
}
