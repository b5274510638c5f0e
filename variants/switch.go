package variants

import (
	"fmt"
	"strings"
	"time"
)

// The key of a house rule has a type that says how its value is read. A rail title
// declares its rules in its TOML, and reads each by a constant of the type.
type (
	// Flag is the key of a rule that is on or off.
	Flag string
	// Number is the key of a rule that is a whole number.
	Number string
	// Choice is the key of a rule that is one of some words.
	Choice string
	// Span is the key of a rule that is a length of time.
	Span string
)

// Kind is the sort of value that a switch takes.
type Kind string

// The kinds of switch.
const (
	FlagKind   Kind = "bool"
	NumberKind Kind = "number"
	ChoiceKind Kind = "choice"
	SpanKind   Kind = "duration"
)

// Switch describes a house rule. Its values are written as for --set.
type Switch struct {
	Key     string `json:"key"`
	Kind    Kind   `json:"kind"`
	Default string `json:"default"`
	// Imported is the value for a game from 18xx.games, where that differs.
	Imported string `json:"imported,omitzero"`
	// Ruling marks a default that is scrip's reading of an unclear or missing rule.
	Ruling  bool     `json:"ruling,omitzero"`
	About   string   `json:"about"`
	Min     int64    `json:"min,omitzero"`
	Max     int64    `json:"max,omitzero"`
	Choices []string `json:"choices,omitempty"`
}

func (k Number) declare(value, low, high int64, about string) Switch {
	return Switch{Key: string(k), Kind: NumberKind, Default: fmt.Sprint(value), Min: low, Max: high, About: about}
}

func (k Choice) declare(value string, choices []string, about string) Switch {
	return Switch{Key: string(k), Kind: ChoiceKind, Default: value, Choices: choices, About: about}
}

func (k Span) declare(about string) Switch {
	return Switch{Key: string(k), Kind: SpanKind, Default: formatSpan(0), About: about}
}

// ruling marks the default as a ruling.
func (s Switch) ruling() Switch {
	s.Ruling = true
	return s
}

// Values says in words what the switch may be set to.
func (s Switch) Values() string {
	switch s.Kind {
	case FlagKind:
		return "true or false"
	case NumberKind:
		return fmt.Sprintf("%d to %d", s.Min, s.Max)
	case ChoiceKind:
		return strings.Join(s.Choices, " or ")
	default:
		return "a time such as 90m, 3d or 2w, or 0"
	}
}

// parse reads a value, of any kind, as a number: 1 for on, the place of a
// choice, or a time.Duration.
func (s Switch) parse(text string) (int64, error) {
	key, text := below("rules", s.Key), strings.Trim(text, ` "'`)
	switch s.Kind {
	case FlagKind:
		i, err := pick(key, "setting", text, []string{"false", "true", "off", "on", "no", "yes", "0", "1"})
		if err != nil {
			return 0, unknown(key, "setting", text, []string{"true", "false"})
		}
		return int64(i % 2), nil
	case NumberKind:
		n, err := parseAmount(key, text)
		if err != nil {
			return 0, err
		}
		return n, within(key, n, s.Min, s.Max)
	case ChoiceKind:
		i, err := pick(key, "choice", text, s.Choices)
		return int64(i), err
	default:
		span, err := ParseSpan(key, text)
		return int64(span), err
	}
}

// value is the reverse of parse: what line 1 holds.
func (s Switch) value(n int64) any {
	switch s.Kind {
	case FlagKind:
		return n == 1
	case NumberKind:
		return n
	case ChoiceKind:
		return s.Choices[n]
	default:
		return formatSpan(time.Duration(n))
	}
}
