package site

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/refusal"
	"scrip/projection/view"
	"scrip/variants"
)

// exported is a game file as Export writes it.
type exported struct {
	file
	Description   string                  `json:"description"`
	Status        string                  `json:"status"`
	Result        map[string]events.Money `json:"result"`
	ManuallyEnded bool                    `json:"manually_ended,omitzero"`
	Turn          int                     `json:"turn"`
	Round         string                  `json:"round"`
	Acting        []scalar                `json:"acting"`
}

// Export writes a game as a file that the site loads. Its error is a
// *refusal.Error that says what prevents that.
func Export(log *projection.Log) ([]byte, error) {
	header := log.Header()
	if !plays(header.Title) {
		return nil, cannotExport("Only games of %s can be exported, and this is %s.", titleNames(), header.Title)
	}
	g, err := recall(log)
	if err != nil {
		return nil, err
	}
	rules, differing, err := siteRules(header)
	if err != nil {
		return nil, err
	}
	c, err := g.convert(rules)
	if err != nil {
		return nil, g.blame(rules, differing, err)
	}
	text, err := json.Marshal(c.file(log), json.Deterministic(true), jsontext.WithIndent(" "))
	return append(text, '\n'), err
}

// siteRules is line 1 as an import of this game would have it, and the game's
// house rules that differ from that, as KEY=VALUE.
func siteRules(h *events.Header) (rules *events.Header, differing []string, err error) {
	own, err := variants.Load(h)
	if err != nil {
		return nil, nil, err
	}
	if changes := own.Changes(); len(changes) > 0 {
		if key := changes[len(changes)-1].Key; strings.HasPrefix(key, "start.") {
			return nil, nil, cannotExport("This game has a start position (%s), and 18xx.games plays only from the beginning.", key)
		}
		return nil, nil, cannotExport("This game changes the component %s, and 18xx.games plays only with the printed ones.", changes[0].Key)
	}
	title, _ := findTitle(h.Title)
	if rules, err = title.header(h.Title, h.Players, own.Rules.On); err != nil {
		return nil, nil, err
	}
	theirs, err := variants.Load(rules)
	if err != nil {
		return nil, nil, err
	}
	for _, rule := range own.Rules {
		same := func(other variants.Setting) bool { return other.Key == rule.Key && other.Text() == rule.Text() }
		if !slices.ContainsFunc(theirs.Rules, same) {
			differing = append(differing, rule.Key+"="+rule.Text())
		}
	}
	return rules, differing, nil
}

// played is a game as a list of single moves and notes.
type played struct {
	header *events.Header
	began  time.Time
	// names are what the draw at set-up shuffled, and order what came of it.
	names, order []string
	moves        []move
}

type move struct {
	line events.Seq
	at   time.Time
	view.Move
}

// recall lists the moves that stand, with those that a done or a standing order
// stood for.
func recall(log *projection.Log) (*played, error) {
	header := *log.Header()
	header.Postal, header.Key, header.Dice, header.Seed = false, "", events.Table, 0
	g := &played{header: &header, began: log.Lines()[0].Time}
	clock := g.began
	for entry := range log.Walk() {
		line := entry.Line
		if line.Seq == 1 {
			g.names = entry.Position.Draw().Shuffle
		}
		if line.Time.After(clock) {
			clock = line.Time
		}
		if note, ok := line.Event.(*events.Note); ok {
			by := events.Seat(max(0, slices.Index(header.Players, line.By)))
			g.moves = append(g.moves, move{line.Seq, clock, view.Move{By: by, Event: note}})
		}
		for _, h := range entry.Happenings {
			if h.Move == nil {
				continue
			}
			if err := g.add(move{line.Seq, clock, *h.Move}); err != nil {
				return nil, err
			}
		}
	}
	if len(g.order) < len(g.names) {
		return nil, cannotExport("The draw at set-up has not been made yet, and 18xx.games would make one of its own.")
	}
	return g, nil
}

func (g *played) add(m move) error {
	switch e := m.Event.(type) {
	case *events.Correct:
		return cannotExport("Line %d is a correction, and 18xx.games has no way to record one.", m.line)
	case *events.Roll:
		g.order = e.Order
		return nil
	case *events.CallTime:
		m.Event = &events.EndGame{}
	}
	g.moves = append(g.moves, m)
	return nil
}

// blame names the house rules without which the site would have followed the
// game further.
func (g *played) blame(rules *events.Header, differing []string, err error) error {
	parted, ok := errors.AsType[*parting](err)
	if !ok {
		return err
	}
	if refused, ok := errors.AsType[*refusal.Error](parted.cause); ok && refused.Rule == ruleExport {
		return cannotExport("Line %d cannot be exported. %v", parted.line, refused)
	}
	guilty := slices.DeleteFunc(slices.Clone(differing), func(rule string) bool {
		amended, err := variants.Amend(rules, []string{rule})
		if err == nil {
			_, err = g.convert(amended)
		}
		later, ok := errors.AsType[*parting](err)
		return ok && later.line <= parted.line
	})
	if len(guilty) == 0 {
		guilty = differing
	}
	return cannotExport("18xx.games lacks the house rule %s, and would play line %d differently. %v",
		cmp.Or(strings.Join(guilty, " or "), "that this game needs"), parted.line, parted.cause)
}

// file wraps the converted actions with what the site's lists of games show.
func (c *converter) file(log *projection.Log) *exported {
	h, status := log.Header(), c.site.log.Status()
	out := &exported{
		file:        file{ID: word("scrip_" + log.ID().String()[:12]), Title: h.Title, Actions: c.actions},
		Description: "Exported from scrip",
		Status:      "active", Turn: status.Turn, Result: map[string]events.Money{},
		Round: strings.ToUpper(string(status.Round[:1])) + string(status.Round[1:]) + " Round",
	}
	out.Settings = settings{Seed: number(c.seed), Options: c.options}
	for seat, p := range status.Players {
		id := c.site.players[seat]
		out.Players = append(out.Players, player{ID: id, Name: string(p.Name)})
		if status.Over {
			out.Status, out.Result[id.text] = "finished", p.Worth
		} else if p.Name == status.Mover {
			out.Acting = []scalar{id}
		}
	}
	out.ManuallyEnded = slices.ContainsFunc(c.actions, func(a action) bool { return a.Type == "end_game" })
	return out
}

// parting is the line at which the site's game and scrip's part ways.
type parting struct {
	line  events.Seq
	cause error
}

func (p *parting) Error() string { return fmt.Sprintf("line %d: %v", p.line, p.cause) }
