// Package railtest runs the table-driven tests that stand beside the rail kernel
// and each rail title. A case sets up a position, plays a few events on it, and
// says what the rules must make of them. No command line is involved, so a
// failure points at a rule.
package railtest

import (
	"cmp"
	"errors"
	"strings"
	"testing"
	"time"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/refusal"
	"scrip/variants"
)

// Case is one rule at work.
type Case struct {
	// Name states the rule.
	Name string
	// Players is how many of Ann, Bob, Cy, Di, Ed, Flo and Gus play. It is three if left out.
	Players int
	// Revision is the title's latest if left out.
	Revision int
	// Set has house rules as for --set, with spaces between them.
	Set string
	// Variant is the text of a variant file, usually with a [start] table.
	Variant string
	// Play has the moves, with semicolons between them. See parseMove for how one is written.
	Play string
	// Refused is the rule that must refuse the last move. If it is empty, every move must be legal.
	Refused refusal.Code
	// Want has facts about the position at the end, with semicolons between them.
	// Each is a path into the JSON of status and its value, as "Ann.cash 120".
	// A path may start at a player or a company. A list is written with spaces
	// between its items, and a path alone stands for an empty or missing value.
	Want string
}

var (
	players = []events.Player{"Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"}
	noon    = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
)

// Run tries each case of a title as a subtest.
func Run(t *testing.T, title events.Title, cases []Case) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			if c.Refused == "" && c.Want == "" {
				t.Fatal("the case asserts nothing")
			}
			Check(t, c.Game(t, title), c.Want)
		})
	}
}

// Game sets the case up and plays its moves, for a test that looks at more than Want can say.
func (c Case) Game(t *testing.T, title events.Title) *projection.Log {
	t.Helper()
	game, err := c.open(title)
	if err != nil {
		t.Fatal(err)
	}
	moves := split(c.Play)
	for i, move := range moves {
		err := play(game, move)
		if i == len(moves)-1 && c.Refused != "" {
			if refused, ok := errors.AsType[*refusal.Error](err); !ok || refused.Code != c.Refused {
				t.Fatalf("%q must be refused as %s, and gave: %s", move, c.Refused, describe(err))
			}
		} else if err != nil {
			t.Fatalf("move %d, %q: %s", i+1, move, describe(err))
		}
	}
	return game
}

func (c Case) open(title events.Title) (*projection.Log, error) {
	request := variants.Request{Title: title, Players: players[:cmp.Or(c.Players, 3)], Revision: c.Revision, Set: strings.Fields(c.Set)}
	if c.Variant != "" {
		var err error
		if request.Variant, err = variants.Read("case.toml", strings.NewReader(c.Variant)); err != nil {
			return nil, err
		}
	}
	header, err := variants.Resolve(request)
	if err != nil {
		return nil, err
	}
	header.Dice = events.Seeded
	return projection.New(header, projection.Submission{Time: noon})
}

func play(game *projection.Log, move string) error {
	by, event, err := parseMove(game, move)
	if err == nil {
		_, err = game.Play(projection.Submission{By: by, Event: event, Time: noon})
	}
	return err
}

func describe(err error) string {
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return string(refused.Code) + ": " + refused.Message
	}
	if err == nil {
		return "no error"
	}
	return err.Error()
}

func split(list string) (items []string) {
	for item := range strings.SplitSeq(list, ";") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
