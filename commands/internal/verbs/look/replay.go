package look

import (
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

var replayVerb = &verbs.Verb{Usage: words.Usage{
	Name: "replay", Group: words.Looking,
	Summary: "tell the game from the start, without what was undone",
	About: `With --json it prints one line for each effective event, with its seq, its
source if it was imported, and the state after it, as status --json has it.`,
	Examples: []string{"replay", "replay --json"},
}, At: true, Run: verbs.Viewing(replay)}

type replayed struct {
	Seq events.Seq `json:"seq"`
	// Source is null unless the line was imported.
	Source *events.Source `json:"source"`
	By     events.Player  `json:"by,omitzero"`
	Move   string         `json:"move"`
	State  view.Status    `json:"state"`
}

func replay(c *verbs.Call, game *projection.Log) error {
	for entry := range game.Walk() {
		line := entry.Line
		switch {
		case entry.State != projection.Effective:
		case c.JSON():
			r := replayed{line.Seq, nil, line.By, line.Event.Words(), entry.Position.Status()}
			if line.Source != 0 {
				r.Source = &line.Source
			}
			if err := c.Out.JSONLine(r); err != nil {
				return session.SystemError(err)
			}
		default:
			tables.Narrate(c.Out, entry)
		}
	}
	if !c.JSON() {
		c.Out.Blank()
		c.Out.Heading("%s", session.TurnOf(game.Status()))
	}
	return nil
}
