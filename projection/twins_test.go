package projection

import (
	"errors"
	"strings"
	"testing"
	"time"

	"scrip/events"
	"scrip/variants"
)

func (g table) playAt(after time.Duration, by events.Player, e events.Event) table {
	g.t.Helper()
	sub := sayAs(by, e)
	sub.Time = noon.Add(after)
	g.say(sub)
	return g
}

// twinCuts are two copies in which Bob has cut the same roll, a minute apart.
func twinCuts(t *testing.T) (early, late table) {
	g := postalGame(t, "time_limit=1d")
	g.play("Ann", &events.Roll{})
	return g.copy().playAt(time.Minute, "Bob", &events.Cut{}), g.copy().playAt(2*time.Minute, "Bob", &events.Cut{})
}

// wantKept checks that a merge in either direction keeps one copy's moves.
func wantKept(t *testing.T, kept, other table, dropped int) {
	t.Helper()
	for _, pair := range [][2]table{{kept, other}, {other, kept}} {
		merged, _, err := pair[0].Merge(pair[1].Log, noon.AddDate(1, 0, 0))
		if err != nil {
			t.Fatal(err)
		}
		if got := pair[0].Diff(pair[1].Log).Dropped; !merged.Has(kept.lines[kept.lastMove-1]) || len(got) != dropped {
			t.Errorf("the merge has %d lines, and drops %d", len(merged.lines), len(got))
		}
	}
}

func wantFork(t *testing.T, a, b table, accused events.Player) {
	t.Helper()
	for _, pair := range [][2]table{{a, b}, {b, a}} {
		_, _, err := pair[0].Merge(pair[1].Log, noon.AddDate(1, 0, 0))
		if fork, ok := errors.AsType[*Fork](err); !ok || fork.SecondAttempt != accused {
			t.Errorf("got %v, want a fork that accuses %q", err, accused)
		}
	}
}

func TestWithNoTimeLimitTwoMachinesWriteTheSameCut(t *testing.T) {
	g := postalGame(t)
	g.play("Ann", &events.Roll{})
	if a, b := g.copy().playAt(time.Minute, "Bob", &events.Cut{}), g.playAt(time.Hour, "Bob", &events.Cut{}); a.Fingerprint() != b.Fingerprint() {
		t.Errorf("got %s and %s", a.last().Append(nil), b.last().Append(nil))
	}
}

func TestTheEarlierTwinStandsUnlessAnotherPlayerBuiltOnTheLater(t *testing.T) {
	note := &events.Note{Text: "hello"}
	early, late := twinCuts(t)
	wantKept(t, early, late, 1)
	wantKept(t, early, late.playAt(0, "Bob", note), 2)
	wantKept(t, late.playAt(0, "Cy", note), early, 1)
	wantFork(t, early.playAt(0, "Ann", note), late, "")
}

func TestAnAsideThatOnlyCrossedATwinHoldsNothingAndIsKept(t *testing.T) {
	early, late := twinCuts(t)
	before, _ := late.At(late.lastMove - 1)
	noted := table{before, t}.playAt(0, "Cy", &events.Note{Text: "hello"})
	for _, other := range []table{late.merge(noted), noted.copy().playAt(2*time.Minute, "Bob", &events.Cut{})} {
		wantKept(t, early, other, 1)
		if !early.merge(other).Has(noted.last()) {
			t.Error("Cy's note is lost")
		}
	}
}

func TestMovesPastTwinsAreComparedInTurn(t *testing.T) {
	header := headerFor(t, "starting_cash=5000")
	header.Postal = true
	g := started(t, header)
	for _, name := range trio {
		g.playAt(0, name, &events.Join{}).playAt(0, name, &events.Job{Job: "policeman"})
	}
	enter := &events.Enter{Square: 6}
	early, late := g.copy().playAt(0, "Ann", enter), g.copy().playAt(time.Minute, "Ann", enter)
	wantKept(t, late.playAt(time.Minute, "Ann", &events.Roll{}), early, 1)
	wantFork(t, early.copy().playAt(0, "Ann", &events.Roll{Orders: &events.ThrowOrders{Keep: 100}}), late, "Ann")
	// More moves of her own do not let Ann erase what Cy has signed.
	wantKept(t, early.playAt(0, "Cy", &events.Note{Text: "hello"}), late, 2)
}

func TestARollAfterAnotherChoiceOfJobIsNoTwin(t *testing.T) {
	header := headerFor(t)
	header.Postal = true
	g := started(t, header)
	for _, name := range trio {
		g.playAt(0, name, &events.Join{}).playAt(0, name, &events.Job{Job: "policeman"})
	}
	wantFork(t, g.copy().playAt(0, "Ann", &events.Roll{}), g.playAt(0, "Ann", &events.Job{Job: "diver"}).playAt(0, "Ann", &events.Roll{}), "Ann")
}

func TestTwinsThatDisagreeOnWhetherTimeRanOutFork(t *testing.T) {
	g := postalGame(t, "time_limit=1h")
	for g.rolls == 0 || g.uncut == nil {
		g.advance()
	}
	cutAt := func(after time.Duration) table { return g.copy().playAt(after, g.Postal().CutBy, &events.Cut{}) }
	wantFork(t, cutAt(59*time.Minute), cutAt(61*time.Minute), "")
	wantKept(t, cutAt(61*time.Minute), cutAt(62*time.Minute), 1)
}

const year = 365 * 24 * time.Hour

func (g table) restamped(by events.Player, now time.Time, dropped int) table {
	g.t.Helper()
	mended, gone, err := g.Restamp(keyOf(by), now)
	if err != nil || len(gone) != dropped {
		g.t.Fatalf("dropped %d lines: %v", len(gone), err)
	}
	return table{mended, g.t}.copy()
}

func TestRestampingChangesOnlyTheStamps(t *testing.T) {
	g := postalGame(t)
	g.playAt(30*time.Minute, "Cy", &events.Note{Text: "the clock before"})
	crossing := g.copy().playAt(0, "Bob", &events.Job{Job: "diver"})
	want := g.copy()
	for _, e := range []events.Event{gift, &events.Vote{}, &events.Roll{}, &events.Note{Text: "done"}} {
		g.playAt(year, "Ann", e)
		want.playAt(30*time.Minute, "Ann", e)
	}
	merged, _, err := g.Merge(crossing.Log, noon)
	if err != nil {
		t.Fatal(err)
	}
	if got := (table{merged, t}).restamped("Ann", noon, 0); got.Fingerprint() != want.merge(crossing).Fingerprint() {
		t.Errorf("got %s", got.last().Append(nil))
	}
}

func TestALineThatOthersHaveBuiltOnKeepsItsStamp(t *testing.T) {
	g := postalGame(t).playAt(year, "Ann", &events.Roll{})
	if got := g.restamped("Bob", noon, 0); got.Fingerprint() != g.Fingerprint() {
		t.Error("Bob changed Ann's line")
	}
	g.playAt(0, "Cy", &events.Note{Text: "seen"})
	if got := g.restamped("Ann", noon, 0); got.Fingerprint() != g.Fingerprint() {
		t.Error("Ann changed a line that Cy had signed")
	}
	if damage, _ := errors.AsType[*events.Damage](g.CheckStamps(noon)); !strings.Contains(damage.Hint, "--any-stamp") {
		t.Errorf("got %+v", damage)
	}
}

func TestRestampingDropsACallOfTimeThatOnlyTheWrongClockAllowed(t *testing.T) {
	g := postalGame(t, "time_limit=1d")
	for g.rolls == 0 || g.Next() == 2 {
		g.advance()
	}
	g.playAt(year, "Cy", &events.CallTime{}).playAt(year, "Cy", &events.Note{Text: "good game"})
	if got := g.restamped("Cy", noon, 1); got.Status().Over || got.CheckStamps(noon) != nil {
		t.Errorf("got %+v", got.Status())
	}
}

func TestRestampingDropsASettlementWhoseLosingBranchFollowsTheWrongStamp(t *testing.T) {
	g := postalGame(t).playAt(year, "Ann", &events.Note{Text: "from next year"})
	losing := g.copy().playAt(year, "Ann", &events.Roll{})
	g.playAt(year, "Ann", &events.Broke{})
	if _, err := g.Settle(losing.Log, sayAs("Ann", nil)); err != nil {
		t.Fatal(err)
	}
	if got := g.restamped("Ann", noon, 1); got.Halted() || got.CheckStamps(noon) != nil {
		t.Errorf("got %+v", got.Postal())
	}
}

// twoSettlements is a fork that Bob and Cy have each proposed to settle, with the
// votes that carry Bob's.
func twoSettlements(t *testing.T, revision int) (carried, cys table) {
	header, err := variants.Resolve(variants.Request{Players: trio, Set: []string{"starting_cash=5000"}, Revision: revision})
	if err != nil {
		t.Fatal(err)
	}
	header.Postal = true
	g := started(t, header)
	for _, name := range trio {
		g.playAt(0, name, &events.Join{}).playAt(0, name, &events.Job{Job: "policeman"})
	}
	losing := g.copy().playAt(0, "Ann", &events.Enter{Square: 18})
	g.play("Ann", &events.Enter{Square: 6})
	cys = g.copy()
	bobs, err := g.Settle(losing.Log, sayAs("Bob", nil))
	if _, other := cys.Settle(losing.Log, sayAs("Cy", nil)); err != nil || other != nil {
		t.Fatal(err, other)
	}
	vote := &events.Vote{Proposal: bobs.Line.AsideID(), Accept: true}
	return g.playAt(0, "Ann", vote).playAt(0, "Cy", vote), cys
}

func TestASettlementClosesWhenAnotherWithItsMovesCarries(t *testing.T) {
	carried, cys := twoSettlements(t, 2)
	carried.merge(cys).play("Ann", &events.Roll{})
	// The same holds for one that arrives after play has gone on.
	carried.playAt(0, "Ann", &events.Roll{}).merge(cys).play("Bob", &events.Cut{})
}

func TestInTheFirstRevisionEachSettlementNeedsItsVotes(t *testing.T) {
	carried, cys := twoSettlements(t, 1)
	g := carried.merge(cys)
	g.refuses(ruleSettling, sayAs("Ann", &events.Roll{}))
	g.playAt(0, "Ann", accept).playAt(0, "Bob", accept).play("Ann", &events.Roll{})
}
