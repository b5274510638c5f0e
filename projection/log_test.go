package projection

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"scrip/events"
	"scrip/projection/internal/game"
)

func TestRepeatedUndoWalksBackAndNotesStay(t *testing.T) {
	g := localGame(t)
	g.play("Ann", &events.Roll{})
	g.play("Cy", &events.Job{Job: "doctor"})
	g.play("Bob", &events.Note{Text: "hm"})
	undo := Submission{Event: &events.Undo{}, Time: noon}
	if by := g.say(undo).Line.By; by != "Cy" || g.job("Cy") != "policeman" {
		t.Errorf("the undo is by %s, and Cy is a %s", by, g.job("Cy"))
	}
	for range 4 {
		g.say(undo)
	}
	g.wantLast("euuuuueeeeee")
	g.refuses(ruleUndo, undo)
}

func TestUndoGivesNoSecondThrow(t *testing.T) {
	g := localGame(t)
	first := g.advance()
	for range 5 {
		g.advance()
	}
	g.refuses(ruleUndo, sayAs("Ann", &events.Undo{Line: first.Line.Seq}))
	g.play("Ann", &events.Undo{Line: first.Line.Seq, Onward: true})
	g.play("Ann", &events.Job{Job: "diver"})
	other := events.Outcome{Dice: []events.Die{first.Throw.Dice[0]%6 + 1, 1}}
	g.refuses(ruleChosenDice, sayAs("Ann", &events.Roll{Outcome: other}))
	if again := g.advance(); !again.Throw.Equal(first.Throw.Outcome) {
		t.Errorf("threw %v, then %v", first.Throw, again.Throw)
	}
}

// Every undo restores the position that stood before the line it takes back, and
// At shows each position as it was at the time.
func TestPlayFoldAndAtAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := localGame(t, "starting_cash=900")
		digests := map[events.Seq]string{4: g.game.Books().Digest()}
		for _, choice := range rapid.SliceOfN(rapid.IntRange(0, 9), 70, 160).Draw(t, "choices") {
			switch {
			case choice < 3 && len(g.moves) > 0:
				target := g.say(Submission{Event: &events.Undo{}, Time: noon}).Line.Event.(*events.Undo).Line
				if g.game.Books().Digest() != digests[target-1] {
					t.Fatalf("undoing line %d did not restore the books", target)
				}
			case choice == 3:
				// Only a worker may, and a refusal must leave no trace.
				_, _ = g.Play(sayAs("Cy", &events.Job{Job: "doctor"}))
			default:
				g.advance()
			}
			digests[g.seq] = g.game.Books().Digest()
		}
		g.copy()
		n := events.Seq(rapid.IntRange(4, len(g.lines)).Draw(t, "n"))
		if then, err := g.At(n); err != nil || then.game.Books().Digest() != digests[n] || then.Status().Seq != n {
			t.Fatalf("at %d: %v", n, err)
		}
	})
}

func TestWalkAccountsForEveryDollar(t *testing.T) {
	g := postalGame(t)
	for range 60 {
		g.advance()
	}
	balances := map[string]events.Money{}
	for e := range g.Walk() {
		for _, h := range e.Happenings {
			if t := h.Transfer; t != nil {
				balances[t.From] -= t.Amount
				balances[t.To] += t.Amount
			}
		}
	}
	for _, name := range trio {
		if balances[string(name)] != g.cash(name) {
			t.Errorf("the transfers give %s %d, and the books %d", name, balances[string(name)], g.cash(name))
		}
	}
}

func TestUnderNamesTheFirstLineThatMatters(t *testing.T) {
	g := localGame(t)
	for range 9 {
		g.advance()
	}
	for set, want := range map[string]events.Seq{"win_target=50000": 0, "starting_cash=5": 1, "round_limit=2": 10} {
		d, err := g.Under(headerFor(t, set))
		if err != nil || (d == nil) != (want == 0) || d != nil && d.Line.Seq != want {
			t.Errorf("%s: got %+v, %v; want line %d", set, d, err, want)
		}
	}
}

func TestNewRefusesANameOfTheBooks(t *testing.T) {
	header := headerFor(t)
	header.Players = []events.Player{"Ann", "BANK"}
	if _, err := New(header, Submission{Time: noon}); !errors.Is(err, errSetUp) {
		t.Errorf("got %v", err)
	}
}

func TestPlayKeepsItsOwnCopyAndTheGreatestStamp(t *testing.T) {
	g := localGame(t)
	job := &events.Job{Job: "doctor"}
	line := g.say(Submission{By: "Bob", Event: job, Time: noon.Add(-time.Hour), Source: 17}).Line
	job.Job = "diver"
	if !reflect.DeepEqual(line.Event, &events.Job{Job: "doctor"}) || line.Source != 17 || !g.Clock().Equal(noon) {
		t.Errorf("got %s at %v", line.Append(nil), g.Clock())
	}
	g.refuses(game.UnknownName, sayAs("Dee", &events.Note{Text: "hello"}))
	g.refuses(rulePostalOnly, sayAs("Ann", &events.Cut{}))
}
