package projection

import (
	"errors"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"scrip/events"
)

// network is three players' copies of a game, and every copy ever mailed.
type network struct {
	t       *rapid.T
	copies  []table
	mailed  [][]*events.Line
	written []*events.Line
}

func newNetwork(t *rapid.T) *network {
	header := headerFor(t)
	header.Postal = rapid.Bool().Draw(t, "postal")
	invitation := started(t, header)
	n := &network{t: t}
	for i := range trio {
		n.copies = append(n.copies, invitation.copy())
		n.try(i, &events.Join{})
		n.try(i, &events.Job{Job: "policeman"})
	}
	return n
}

// try has a player say something on their own copy if they may, and mail it.
func (n *network) try(i int, e events.Event) {
	say := sayAs(trio[i], e)
	say.Time = noon.Add(time.Duration(rapid.IntRange(0, 1).Draw(n.t, "skew")) * time.Second)
	if entry, err := n.copies[i].Play(say); err == nil {
		n.written = append(n.written, entry.Line)
		n.mailed = append(n.mailed, slices.Clone(n.copies[i].lines))
	}
}

// move has each player move whose own copy says that it is their turn.
func (n *network) move() {
	for i, g := range n.copies {
		if g.Next() == events.Seat(i) {
			n.try(i, g.firstMove())
		}
	}
}

func (n *network) deliver(i int, lines []*events.Line) {
	theirs, err := foldChecked(n.copies[i].checkpoints[0], lines, 0)
	if err == nil {
		n.copies[i].Log, _, err = n.copies[i].Merge(theirs, noon)
	}
	if err != nil {
		n.t.Fatalf("%v", err)
	}
}

func TestCopiesDeliveredLateTwiceOrOutOfOrderConverge(t *testing.T) {
	asides := []events.Event{&events.Note{Text: "hello"}, &events.Job{Job: "doctor"}, &events.Job{Job: "diver"}, accept}
	rapid.Check(t, func(t *rapid.T) {
		n := newNetwork(t)
		for range 36 {
			i := rapid.IntRange(0, 2).Draw(t, "player")
			switch g := n.copies[i]; rapid.SampledFrom([]string{"latest", "move", "old", "aside", "propose"}).Draw(t, "action") {
			case "latest":
				n.deliver(i, n.copies[(i+1)%3].lines)
				n.deliver((i+2)%3, n.copies[i].lines)
			case "old":
				n.deliver(i, rapid.SampledFrom(n.mailed).Draw(t, "mail"))
			case "aside":
				n.try(i, rapid.SampledFrom(asides).Draw(t, "aside"))
			case "propose":
				if g.header.Postal {
					n.try(i, gift)
				}
			case "move":
				n.move()
			}
		}
		for _, i := range []int{1, 2, 0, 1} {
			n.deliver(i, n.copies[(i+2)%3].lines)
		}
		for _, g := range n.copies {
			if g.Fingerprint() != n.copies[0].Fingerprint() || len(g.lines) != 1+len(n.written) {
				t.Fatalf("the copies differ: %s and %s, of %d lines written", g.states(), n.copies[0].states(), len(n.written))
			}
		}
		if lost := slices.DeleteFunc(n.written, n.copies[0].copy().Has); len(lost) > 0 {
			t.Fatalf("lost %s", lost[0].Append(nil))
		}
	})
}

func TestMergeSaysWhatArrived(t *testing.T) {
	old := postalGame(t)
	moved, noted := old.copy(), old.copy()
	moved.advance()
	noted.play("Cy", &events.Note{Text: "hello"})
	for want, pair := range map[Arrival][2]table{Same: {old, old.copy()}, Older: {moved, old}, Taken: {old, moved}, Crossed: {noted, moved}} {
		if _, got, err := pair[0].Merge(pair[1].Log, noon); got != want || err != nil {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
	if _, _, err := old.Merge(localGame(t).Log, noon); !errors.Is(err, events.ErrBadLog) {
		t.Errorf("another game: %v", err)
	}
}

func TestAnUndoThatCrossedAMoveIsVoid(t *testing.T) {
	g := localGame(t)
	g.advance()
	ann := g.copy()
	ann.play("Ann", &events.Undo{})
	g.advance()
	ann.merge(g).wantLast("eev")
}

func TestAnUndoFindsItsAsideAfterAMerge(t *testing.T) {
	g := localGame(t)
	other := g.copy()
	other.say(Submission{By: "Cy", Event: &events.Job{Job: "diver"}, Time: noon.Add(-time.Minute)})
	g.play("Bob", &events.Job{Job: "doctor"})
	g.play("Bob", &events.Undo{})
	if g = g.merge(other); g.job("Bob") != "policeman" || g.job("Cy") != "diver" {
		t.Errorf("got %s", g.states())
	}
}
