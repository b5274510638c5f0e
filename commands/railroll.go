package commands

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

func init() {
	railMove(usage{
		name: "roll", args: "[NAME...]",
		summary:  "make the draw at set-up; at the table, type its order",
		examples: []string{"roll", "roll RCS IFT SFA ATA AFG CTL"},
	}, parseDraw)
}

func parseDraw(t *railTyped) (events.Event, error) {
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
