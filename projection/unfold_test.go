package projection

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"scrip/events"
)

// wantUnfoldLikeAt holds Unfold against At, at every so many lines and at the last.
func wantUnfoldLikeAt(g table, every events.Seq) {
	g.t.Helper()
	var seq events.Seq
	for entry, got := range g.Unfold() {
		if seq++; seq%every != 0 && seq != g.seq {
			continue
		}
		want, err := g.At(seq)
		if err != nil || entry.Line.Seq != seq || !reflect.DeepEqual(got.Status(), want.Status()) || !reflect.DeepEqual(got.Postal(), want.Postal()) {
			g.t.Fatalf("line %d of %s: %v\ngot  %+v\nwant %+v", seq, g.states(), err, got.Status(), want.Status())
		}
	}
	if seq != g.seq {
		g.t.Fatalf("got %d lines of %d", seq, g.seq)
	}
	if err := g.Audit(); err != nil {
		g.t.Fatalf("the audit refuses it: %v", err)
	}
}

func TestUnfoldIsAtForEveryLineOfALongRetreat(t *testing.T) {
	g := localGame(t, "starting_cash=900")
	for _, run := range [][2]int{{2*checkpointEvery + 5, checkpointEvery + 10}, {7, 2}, {checkpointEvery, 1}} {
		for range run[0] {
			g.advance()
		}
		g.play("Bob", &events.Note{Text: "hm"})
		for range run[1] {
			g.say(Submission{Event: &events.Undo{}, Time: noon})
		}
	}
	g.play("Ann", &events.Undo{Line: 9, Onward: true})
	g.advance()
	wantUnfoldLikeAt(g, 1)
}

func TestUnfoldIsAtInAPostalGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := postalGame(t)
		for range 6 {
			if g.Next() != events.NoSeat {
				say := holder(g, g.Next())
				say.Event = g.Moves()[0].Event
				g.say(say)
			}
			g = withForged(t, g)
			voteOnSome(t, g)
		}
		wantUnfoldLikeAt(g, 7)
	})
}

func TestSamplesRunFromTheStartToThePresent(t *testing.T) {
	g := localGame(t)
	for range 7 {
		g.advance()
	}
	g.say(Submission{Event: &events.Undo{}, Time: noon})
	for n, want := range map[int][]events.Seq{1: {12}, 4: {1, 4, 7, 12}, 50: {1, 2, 3, 4, 5, 6, 7, 8, 9, 12}} {
		var got []events.Seq
		for _, s := range g.Samples(n) {
			got = append(got, s.Seq)
			if then, _ := g.At(s.Seq); !reflect.DeepEqual(s, then.Status()) {
				t.Errorf("line %d: got %+v", s.Seq, s)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%d samples are at %v, want %v", n, got, want)
		}
	}
}

func TestUnfoldPassesOverAnIllegalMoveThatIsUndone(t *testing.T) {
	g := localGame(t)
	g.advance()
	g.say(Submission{Event: &events.Undo{}, Time: noon})
	// Cy is given Ann's roll, out of turn.
	roll, undo := *g.lines[4], *g.lines[5]
	roll.By = "Cy"
	roll.Chain(g.lines[3])
	undo.Chain(&roll)
	forged, err := Fold(append(g.lines[:4:4], &roll, &undo))
	if err != nil {
		t.Fatal(err)
	}
	states := ""
	for entry, then := range forged.Unfold() {
		if states += string(entry.State[0]); entry.Line.Seq >= 4 && then.game.Books().Digest() != g.game.Books().Digest() {
			t.Errorf("line %d has changed the books", entry.Line.Seq)
		}
	}
	if states != "eeeeve" {
		t.Errorf("the lines are %s", states)
	}
	if damage, ok := errors.AsType[*events.Damage](forged.Audit()); !ok || damage.Line != 5 || damage.Kind != events.Illegal {
		t.Errorf("the audit gives %v", forged.Audit())
	}
}
