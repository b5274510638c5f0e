package calls_test

import (
	"slices"
	"testing"

	"scrip/commands/internal/web/calls"
	"scrip/events"
	"scrip/variants"
)

func (p *page) tryOut(moves ...string) *calls.Screen {
	p.Helper()
	s := p.must(calls.Request{Call: "try"}).Screen
	for _, move := range moves {
		s = p.must(calls.Request{Call: "play", Move: move, Trial: s.Trial}).Screen
	}
	return s
}

func TestATrialSavesNothingAndKeepsOnlyYourOwnMoves(t *testing.T) {
	p := newPage(t)
	p.start("1830", "Ann", "Bob", "Cy")
	p.must(calls.Request{Call: "bots", Bots: calls.BotSeats{"Cy": ""}})
	s := p.tryOut("bid CS 50", "pass", "bid DH 80", "undo", "pass", "pass")
	if want := []string{"Ann: bid CS 50", "Bob: pass", "Cy: pass", "Ann: pass"}; !slices.Equal(s.Trial.Moves, want) || s.Trial.Keepable != 2 || p.look().Seq != 1 {
		t.Fatalf("the trial is %+v", s.Trial)
	}
	s.Trial.Keepable = 4
	kept := p.must(calls.Request{Call: "keep", Trial: s.Trial}).Screen
	if kept.Trial != nil || kept.Story[1].Move != "bid CS 50" || kept.Story[2].Move != "pass" || kept.Seq != 4 {
		t.Errorf("the log is %+v", kept.Story)
	}
	p.fails(calls.Request{Call: "keep", Trial: s.Trial}, "stale", "moved on")
	early := p.must(calls.Request{Call: "try", At: 2}).Screen
	if early = p.must(calls.Request{Call: "play", Move: "pass", Trial: early.Trial}).Screen; early.Trial.Keepable != 0 || early.Seq != 3 {
		t.Errorf("a trial from an earlier line is %+v", early.Trial)
	}
	p.fails(calls.Request{Call: "play", Move: "undo 2", Trial: early.Trial}, "usage", "before the trial")
}

func TestATrialGivesNoThrowAway(t *testing.T) {
	p := newPage(t)
	p.start(variants.StockMarket, "Ann", "Bob")
	throws := map[[2]events.Die]bool{}
	for range 12 {
		s := p.tryOut("job doctor", "job doctor", "roll")
		if throws[[2]events.Die(s.Dice.Faces)] = true; s.Trial.Keepable != 2 {
			t.Fatalf("the trial is %+v", s.Trial)
		}
	}
	if len(throws) == 1 {
		t.Errorf("every trial threw %v", throws)
	}
}
