package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
)

// told is a line of the log with its consequences, as --json shows it.
type told struct {
	Seq       events.Seq      `json:"seq"`
	By        events.Player   `json:"by,omitzero"`
	Move      string          `json:"move"`
	Happened  []string        `json:"happened"`
	Transfers []view.Transfer `json:"transfers"`
}

func toldOf(entry projection.Entry) told {
	t := told{Seq: entry.Line.Seq, By: entry.Line.By, Move: entry.Line.Event.Words()}
	for _, h := range entry.Happenings {
		if h.Transfer != nil {
			t.Transfers = append(t.Transfers, *h.Transfer)
		} else if h.Text != "" {
			t.Happened = append(t.Happened, h.Text)
		}
	}
	return t
}

// tell says what a new line did, who is next and what they can type.
func (c *call) tell(game *projection.Log, entry projection.Entry) error {
	if c.json() {
		return c.out.JSON(struct {
			told
			State state   `json:"state"`
			Moves []offer `json:"moves"`
		}{toldOf(entry), c.stateOf(game), offersTo(game, c.me(game))})
	}
	narrate(c.out, entry)
	c.out.Blank()
	if _, remark := entry.Line.Event.(*events.Note); !remark {
		c.finalScores(game.Status())
	}
	c.whatNext(game)
	return nil
}

// finalScores ranks the players, if the game is over.
func (c *call) finalScores(status view.Status) {
	if !status.Over {
		return
	}
	slices.SortStableFunc(status.Players, func(a, b view.Player) int { return cmp.Compare(b.Worth, a.Worth) })
	c.out.Table(worthsTable(status))
	c.out.Blank()
}

func worthsTable(s view.Status) *screen.Table {
	t := screen.NewTable(screen.Left("Player"), screen.Right("Worth"), screen.Left(""))
	for _, p := range s.Players {
		t.Row(string(p.Name), s.Currency.Format(p.Worth), winnerMark(s, p.Name))
	}
	return t
}

// narrate says what a line did.
func narrate(out *screen.Screen, entry projection.Entry) {
	t := toldOf(entry)
	if len(t.Happened) == 0 {
		out.Say("Line %d: %s", t.Seq, scriptLine(t.By, t.Move))
	}
	for _, sentence := range t.Happened {
		out.Say("%s", sentence)
	}
}

// standing says in a sentence or two who is next, or who has won.
func standing(status view.Status) string {
	if status.Over {
		verb := "wins"
		if len(status.Winners) > 1 {
			verb = "share the win"
		}
		return strings.TrimSpace(fmt.Sprintf("The game is over: %s %s. %s",
			prose.List(status.Winners, "and"), verb, sentence(status.Ending)))
	}
	next := string(status.Mover)
	if status.Next != nil && *status.Next != next {
		next = fmt.Sprintf("%s (%s)", *status.Next, status.Mover)
	}
	if status.Waiting == "" {
		return "Next: " + next + "."
	}
	return "Next: " + next + ", " + strings.TrimSuffix(status.Waiting, ".") + "."
}

// whatNext says who is next and what they can type: a row for each verb, unless
// the moves are few.
func (c *call) whatNext(game *projection.Log) {
	const few = 5
	status := game.Status()
	if c.bots[status.Mover] != "" || game.Header().Postal && c.postalNext(game) {
		return
	}
	c.out.Heading("%s", standing(status))
	legal := slices.DeleteFunc(offers(game), func(o offer) bool { return o.By != status.Mover })
	t := screen.NewTable(screen.Left("").Whole(), screen.Left(""))
	for all := len(legal) <= few; len(legal) > 0; {
		first := legal[0]
		legal = legal[1:]
		var others []string
		legal = slices.DeleteFunc(legal, func(o offer) bool {
			rest, alike := strings.CutPrefix(o.words, first.verb()+" ")
			if alike && !all {
				others = append(others, rest)
			}
			return alike && !all
		})
		t.Row("  "+c.command(first.words), strings.TrimSpace(first.about()+c.alternatives(first.verb(), others)))
	}
	c.out.Table(t)
}

func (c *call) alternatives(verb string, others []string) string {
	const room = 50
	if len(others) == 0 {
		return ""
	}
	if list := strings.Join(others, ", "); len(list) <= room {
		return fmt.Sprintf(" (or %s)", list)
	}
	return fmt.Sprintf(" (%d more: %s)", len(others), c.command("moves "+verb))
}

func winnerMark(s view.Status, name events.Player) string {
	if slices.Contains(s.Winners, name) {
		return "winner"
	}
	return ""
}
