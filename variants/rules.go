package variants

import (
	"fmt"
	"strings"
	"time"
)

// The house rules that every title has. Each is off at 0.
const (
	WinTarget  Number = "win_target"
	RoundLimit Number = "round_limit"
	TimeLimit  Span   = "time_limit"
)

const (
	// maxTarget leaves room for a turn's growth below events.MaxNumber.
	maxTarget = 100_000_000_000_000
	maxRounds = 1_000_000
)

// limits declares the rules that every title has. Round is the title's name for
// the stretch of play after which they are judged.
func limits(target int64, round string) []Switch {
	return []Switch{
		WinTarget.declare(target, 0, maxTarget, "The worth that wins the game; 0 for no target."),
		RoundLimit.declare(0, 0, maxRounds, "The game ends with the "+round+" of this number, and the greatest worth wins; 0 for no limit."),
		TimeLimit.declare("The game ends with the " + round + " in which this much time has passed, and the greatest worth wins; 0 for no limit."),
	}
}

// Setting is a house rule and the value that it has in a game.
type Setting struct {
	Switch
	n int64
}

// Value is a bool, an int64 or a string, as line 1 holds it.
func (s Setting) Value() any { return s.value(s.n) }

// Text is the value as --set takes it.
func (s Setting) Text() string { return fmt.Sprint(s.Value()) }

// Changed reports whether the value is not the default.
func (s Setting) Changed() bool { return s.Text() != s.Default }

// Rules is every house rule of a title, with its value. A rule that the title
// lacks reads as off, zero or empty. Reading searches the list, so a hot path
// should keep what it reads.
type Rules []Setting

// On reads a Flag.
func (r Rules) On(key Flag) bool { return r.find(string(key)).n == 1 }

// Number reads a Number.
func (r Rules) Number(key Number) int64 { return r.find(string(key)).n }

// Span reads a Span.
func (r Rules) Span(key Span) time.Duration { return time.Duration(r.find(string(key)).n) }

// Chosen reads a Choice.
func (r Rules) Chosen(key Choice) string {
	if s := r.find(string(key)); s.Kind == ChoiceKind {
		return s.Choices[s.n]
	}
	return ""
}

// unset is what is read for a rule that the title lacks.
var unset Setting

func (r Rules) find(key string) *Setting {
	for i := range r {
		if r[i].Key == key {
			return &r[i]
		}
	}
	return &unset
}

// defaults is a title's rules at a revision, as they stand in a new game or an imported one.
func (t *Title) defaults(revision int, imported bool) (Rules, error) {
	var rules Rules
	for _, s := range t.vocabulary(revision).switches(t.Name, t.switches()) {
		text := s.Default
		if imported && s.Imported != "" {
			text = s.Imported
		}
		n, err := s.parse(text)
		if err != nil {
			return nil, err
		}
		rules = append(rules, Setting{s, n})
	}
	return rules, nil
}

func (r Rules) keys() []string {
	keys := make([]string, len(r))
	for i, s := range r {
		keys[i] = s.Key
	}
	return keys
}

func (r Rules) set(key, text string) error {
	i, err := pick(below("rules", key), "house rule", key, r.keys())
	if err != nil {
		return err
	}
	r[i].n, err = r[i].parse(text)
	return err
}

// setTable takes the values of a [rules] table.
func (r Rules) setTable(values table) error {
	return values.each("rules", func(key string, value any) error { return r.set(key, fmt.Sprint(value)) })
}

// setFlags takes values written KEY=VALUE.
func (r Rules) setFlags(flags []string) error {
	for _, flag := range flags {
		key, text, ok := strings.Cut(flag, "=")
		if !ok {
			return from("--set", invalid("", "%q is not KEY=VALUE, such as win_target=50000", clip(flag)))
		}
		if err := r.set(strings.TrimPrefix(strings.TrimSpace(key), "rules."), text); err != nil {
			return from("--set", err)
		}
	}
	return nil
}

func (r Rules) table() table {
	values := table{}
	for _, s := range r {
		values[s.Key] = s.Value()
	}
	return values
}
