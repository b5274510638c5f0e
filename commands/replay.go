package commands

import (
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

func init() {
	register(verb{usage: usage{
		name: "replay", group: looking,
		summary: "tell the game from the start, without what was undone",
		about: `With --json it prints one line for each effective event, with its seq, its
source if it was imported, and the state after it, as status --json has it.`,
		examples: []string{"replay", "replay --json"},
	}, at: true, run: viewing(replay)})
}

type replayed struct {
	Seq events.Seq `json:"seq"`
	// Source is null unless the line was imported.
	Source *events.Source `json:"source"`
	By     events.Player  `json:"by,omitzero"`
	Move   string         `json:"move"`
	State  view.Status    `json:"state"`
}

func replay(c *call, game *projection.Log) error {
	for entry := range game.Walk() {
		line := entry.Line
		switch {
		case entry.State != projection.Effective:
		case c.json():
			r := replayed{line.Seq, nil, line.By, line.Event.Words(), entry.Position.Status()}
			if line.Source != 0 {
				r.Source = &line.Source
			}
			if err := c.out.JSONLine(r); err != nil {
				return systemError(err)
			}
		default:
			narrate(c.out, entry)
		}
	}
	if !c.json() {
		c.out.Blank()
		c.out.Heading("%s", standing(game.Status()))
	}
	return nil
}
