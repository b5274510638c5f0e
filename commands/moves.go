package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

func init() {
	register(verb{usage: usage{
		name: "moves", group: looking, args: "[VERB]",
		summary: "list what is legal now",
		about: `The next player's moves come first, then what others may do out of turn. VERB
or --as narrows the list; in a postal game it has your own. With --json, each
"move" is a line that script accepts.`,
		examples: []string{"moves", "moves sell", "moves --json"},
	}, at: true, run: viewing(showMoves)})
}

// offer is a legal move, ready to be typed.
type offer struct {
	// Move is a line of a script, which names the mover if they are not next.
	Move  string        `json:"move"`
	By    events.Player `json:"by"`
	Range *view.Range   `json:"range,omitzero"`
	About string        `json:"about,omitzero"`
	words string
}

func (o offer) verb() string {
	verb, _, _ := strings.Cut(o.words, " ")
	return verb
}

func (o offer) about() string {
	if o.Range == nil || o.Range.Min == o.Range.Max {
		return o.About
	}
	return strings.TrimSpace(fmt.Sprintf("[%d to %d] %s", o.Range.Min, o.Range.Max, o.About))
}

func offers(game *projection.Log) []offer { return offered(game, game.Moves()) }

func offered(game *projection.Log, moves []view.Move) (all []offer) {
	for _, m := range moves {
		o := offer{By: game.Header().Players[m.By], Range: m.Range, About: m.About, words: m.Event.Words()}
		if _, rolls := m.Event.(*events.Roll); rolls && game.Header().Dice == events.Table {
			o.words, o.About = (&events.Roll{Outcome: sampleOutcome(game.Draw())}).Words(), "type what came up at the table"
		}
		if o.Move = o.words; m.By != game.Next() {
			o.Move = scriptLine(o.By, o.words)
		}
		if run, runs := m.Event.(*events.Run); runs && len(run.Routes) > 0 {
			o.words = "run" // which takes the best run, as this is
		}
		all = append(all, o)
	}
	return all
}

// offersTo are one player's offers, or everybody's for "".
func offersTo(game *projection.Log, by events.Player) []offer {
	return only(by, offers(game))
}

func only(by events.Player, all []offer) []offer {
	return slices.DeleteFunc(all, func(o offer) bool { return by != "" && o.By != by })
}

// votesOf are the answers that a player owes to open proposals, such as a deal.
func votesOf(game *projection.Log, by events.Player) (votes []offer) {
	if by == "" {
		return nil
	}
	for _, duty := range duties(game, by) {
		votes = append(votes, offer{Move: scriptLine(by, duty.words), By: by, About: duty.about, words: duty.words})
	}
	return votes
}

// sampleOutcome shows how a draw at the table is typed.
func sampleOutcome(draw events.Draw) events.Outcome {
	outcome := events.Outcome{Order: draw.Shuffle}
	for i := range draw.Dice {
		outcome.Dice = append(outcome.Dice, events.Die(i+2)%draw.Sides+1)
	}
	return outcome
}

func showMoves(c *call, game *projection.Log) error {
	if err := c.counted(c.args, 0, 1); err != nil {
		return err
	}
	by, err := c.you(game)
	if err != nil {
		return err
	}
	at := game.Clock()
	if !c.IsSet("at") && c.draft == nil {
		if at, err = now(); err != nil {
			return err
		}
	}
	legal := append(votesOf(game, by), only(by, offered(game, game.MovesAt(at)))...)
	if len(c.args) == 1 {
		m, err := findMove(game.Header().Title, strings.ToLower(c.args[0]))
		if err != nil {
			return err
		}
		legal = slices.DeleteFunc(legal, func(o offer) bool { return o.verb() != m.name })
	}
	if c.json() {
		return c.out.JSON(legal)
	}
	status := game.Status()
	c.out.Heading("%s", postalStanding(game))
	if len(legal) == 0 {
		c.out.Say("No such move is legal now for %s.", cmp.Or(by, "anybody"))
		return nil
	}
	c.out.Blank()
	t := screen.NewTable(screen.Left("Type").Whole(), screen.Left("To"))
	for _, o := range legal {
		if o.By != cmp.Or(c.me(game), status.Mover) {
			o.words += " --as " + events.Quote(string(o.By))
		}
		t.Row(o.words, o.about())
	}
	c.out.Table(t)
	return nil
}
