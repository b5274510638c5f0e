package projection

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"reflect"
	"slices"
	"strings"
	"time"

	"scrip/events"
	"scrip/projection/refusal"
	"scrip/variants"
)

// tester is what *testing.T and *rapid.T have in common.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

var (
	noon = time.Date(2030, 1, 31, 12, 0, 0, 0, time.UTC)
	trio = []events.Player{"Ann", "Bob", "Cy"}
)

// keyOf is a key that is always the same for one name.
func keyOf(name events.Player) *events.Key {
	return events.KeyFrom(ed25519.NewKeyFromSeed(bytes.Repeat([]byte(name), ed25519.SeedSize)[:ed25519.SeedSize]))
}

// table is a copy of a game, with short ways to play on it and to look at it.
type table struct {
	*Log
	t tester
}

func headerFor(t tester, set ...string) *events.Header {
	t.Helper()
	header, err := variants.Resolve(variants.Request{Players: trio, Set: set})
	if err != nil {
		t.Fatalf("%v", err)
	}
	header.Nonce, header.Dice, header.Seed = "test", events.Seeded, 7
	return header
}

func started(t tester, header *events.Header) table {
	t.Helper()
	log, err := New(header, Submission{By: "Ann", Time: noon, Key: keyOf("Ann")})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return table{log, t}
}

// localGame has seeded dice, and everybody a policeman.
func localGame(t tester, set ...string) table {
	g := started(t, headerFor(t, set...))
	for _, name := range trio {
		g.play(name, &events.Job{Job: "policeman"})
	}
	return g
}

// postalGame has everybody joined as a policeman, and Ann on the board, to roll.
func postalGame(t tester, set ...string) table {
	header := headerFor(t, append(set, "starting_cash=5000")...)
	header.Postal = true
	g := started(t, header)
	for _, name := range trio {
		g.play(name, &events.Join{})
		g.play(name, &events.Job{Job: "policeman"})
	}
	g.play("Ann", &events.Enter{Square: 6})
	return g
}

func sayAs(by events.Player, e events.Event) Submission {
	return Submission{By: by, Event: e, Time: noon, Key: keyOf(by)}
}

func (g table) say(say Submission) Entry {
	g.t.Helper()
	entry, err := g.Play(say)
	if err != nil {
		g.t.Fatalf("%s: %s: %v", say.By, say.Event.Words(), err)
	}
	return entry
}

func (g table) play(by events.Player, e events.Event) Entry {
	g.t.Helper()
	return g.say(sayAs(by, e))
}

// refuses checks that something is refused by a rule, and leaves no trace.
func (g table) refuses(rule *refusal.Rule, say Submission) {
	g.t.Helper()
	before := len(g.lines)
	_, err := g.Play(say)
	if refused, ok := errors.AsType[*refusal.Error](err); !ok || refused.Rule != rule || len(g.lines) != before {
		g.t.Fatalf("%s: %s: got %v, want %s", say.By, say.Event.Words(), err, rule.Code)
	}
	g.copy()
}

// advance has the next player do the first thing that they can.
func (g table) advance() Entry {
	g.t.Helper()
	return g.play(trio[g.Next()], g.firstMove())
}

// firstMove never sells, and goes broke if nothing else is left.
func (g table) firstMove() events.Event {
	for _, m := range g.Moves() {
		switch m.Event.(type) {
		case events.Aside, *events.Sell, *events.Broke:
		default:
			return m.Event
		}
	}
	return &events.Broke{}
}

// copy folds the lines afresh, and checks that this gives the same game.
func (g table) copy() table {
	g.t.Helper()
	log, err := Fold(g.lines)
	if err != nil {
		g.t.Fatalf("%v", err)
	}
	twin := table{log, g.t}
	if !reflect.DeepEqual(twin.Status(), g.Status()) || !reflect.DeepEqual(twin.Postal(), g.Postal()) || twin.states() != g.states() {
		g.t.Fatalf("folded %s %+v\nplayed %s %+v", twin.states(), twin.Status(), g.states(), g.Status())
	}
	return twin
}

func (g table) merge(other table) table {
	g.t.Helper()
	merged, _, err := g.Merge(other.Log, noon)
	if err != nil {
		g.t.Fatalf("%v", err)
	}
	return table{merged, g.t}.copy()
}

// states has a letter for each line: effective, undone or void.
func (g table) states() string {
	var letters strings.Builder
	for e := range g.Walk() {
		letters.WriteByte(e.State[0])
	}
	return letters.String()
}

func (g table) wantLast(states string) {
	g.t.Helper()
	if got := g.states(); !strings.HasSuffix(got, states) {
		g.t.Fatalf("the lines are %s, want them to end in %s", got, states)
	}
}

func (g table) job(name events.Player) string {
	return *g.Status().Players[slices.Index(trio, name)].Job
}

func (g table) cash(name events.Player) events.Money {
	return g.Status().Players[slices.Index(trio, name)].Cash
}
