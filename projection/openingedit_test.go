package projection

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"scrip/events"
	"scrip/variants"
)

// TestAnEditedPositionIsRefusedOrPlays changes one line of a written position at a
// time, as a scenario writer might. What comes of it is refused, or can be played.
func TestAnEditedPositionIsRefusedOrPlays(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes too long for -short")
	}
	for _, title := range variants.Titles() {
		t.Run(string(title.Name), func(t *testing.T) {
			t.Parallel()
			edits, chance := *leastGames/2, rand.New(rand.NewPCG(1, 2))
			log := botLog(t, botHeader(t, title.Name, min(4, title.MaxPlayers)), 1)
			rounds := log.Openings()[1:] // The first is the game as it comes out of the box.
			for range edits {
				from := rounds[chance.IntN(len(rounds))]
				text, err := log.WriteRound(from)
				if err != nil {
					t.Fatal(err)
				}
				edited, what := editOneLine(string(text), chance)
				if err := playEdited(edited, log.header, chance); err != nil {
					t.Errorf("%s with %s: %v", from.Name, what, err)
				}
			}
		})
	}
}

// These edits are too rare for the test above to come upon in its usual run.
func TestAPositionThatLacksAKeyIsRefusedOrPlays(t *testing.T) {
	for title, key := range map[events.Title]string{"1835": "reserved", "1849": "order", "18EU": "trains"} {
		log, chance := botLog(t, botHeader(t, title, 4), 1), rand.New(rand.NewPCG(1, 2))
		for i, rounds := 2, log.Openings(); i < len(rounds); i += 4 {
			text, err := log.WriteRound(rounds[i])
			if err == nil {
				err = playEdited(regexp.MustCompile(`(?m)^`+key+` = .*$`).ReplaceAllString(string(text), ""), log.header, chance)
			}
			if err != nil {
				t.Errorf("%s from %s, without %s: %v", title, rounds[i].Name, key, err)
			}
		}
	}
}

var tomlValue = regexp.MustCompile(`"[^"]*"|-?\d+|true|false`)

// editOneLine drops a line of [start], or puts another value of the same type in it.
func editOneLine(text string, chance *rand.Rand) (edited, what string) {
	rules, start, _ := strings.Cut(text, "[start]\n")
	lines := strings.Split(start, "\n")
	for range 1000 {
		i := chance.IntN(len(lines))
		key, value, found := strings.Cut(lines[i], " = ")
		if !found {
			continue
		}
		was, values := lines[i], tomlValue.FindAllString(value, -1)
		if lines[i] = ""; len(values) > 0 && chance.IntN(4) > 0 {
			old := values[chance.IntN(len(values))]
			lines[i] = key + " = " + strings.Replace(value, old, otherValue(old, start, chance), 1)
		}
		table := slices.Clone(lines[:i])
		table = slices.DeleteFunc(table, func(line string) bool { return !strings.HasPrefix(line, "[") })
		return rules + "[start]\n" + strings.Join(lines, "\n"), fmt.Sprintf("%v %q made %q", table[max(0, len(table)-1):], was, lines[i])
	}
	return text, "no edit"
}

func otherValue(old, text string, chance *rand.Rand) string {
	choices := []string{"-1", "0", "1", "2", "7", "60", "100000", "9007199254740991"}
	switch old[0] {
	case '"':
		choices = append(regexp.MustCompile(`"[^"\n]*"`).FindAllString(text, -1), `""`, `"stock"`, `"operating"`, `"auction"`)
	case 't', 'f':
		choices = []string{"true", "false"}
	}
	return choices[chance.IntN(len(choices))]
}

// playEdited lets bots play some way from a position, unless it is refused.
func playEdited(text string, h *events.Header, chance *rand.Rand) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	g, refused := startFrom([]byte(text), h.Players)
	if refused != nil {
		return nil //nolint:nilerr // A refusal is a good answer to a bad position.
	}
	g.Status()
	p := (&series{Simulation: Simulation{Header: h, Seed: events.Seed(chance.Int64())}, bots: titles[h.Title].bots}).deal(1, g)
	err = p.runTo(60)
	g.Status()
	return err
}
