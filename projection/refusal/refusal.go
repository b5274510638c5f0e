// Package refusal is how the rules say no: a Rule with a stable code, the
// figures of the case, and what to try instead.
package refusal

import (
	"cmp"
	"slices"
)

// Code names a rule for programs. A released code never changes its meaning.
type Code string

// Rule is one reason for which a move can be refused.
type Rule struct {
	Code Code   `json:"code"`
	Text string `json:"rule"`
}

var rules []*Rule

// NewRule declares a rule. Call it for a package-level variable, so that Rules
// lists it and the manual is held to the list.
func NewRule(code Code, text string) *Rule {
	rule := &Rule{Code: code, Text: text}
	rules = append(rules, rule)
	return rule
}

// Rules lists every declared rule by code.
func Rules() []*Rule {
	return slices.SortedFunc(slices.Values(rules), func(a, b *Rule) int { return cmp.Compare(a.Code, b.Code) })
}

// Error is a refused move.
type Error struct {
	*Rule
	// Message says what was refused and why, with the figures.
	Message string `json:"message"`
	// Hint is a command to try instead, without "scrip" in front.
	Hint string `json:"try"`
}

// Refuse breaks the news that a move is against this rule.
func (r *Rule) Refuse(message string) *Error {
	return &Error{Rule: r, Message: message, Hint: "moves"}
}

// Try sets the command to try instead.
func (e *Error) Try(words string) *Error {
	e.Hint = words
	return e
}

func (e *Error) Error() string { return e.Message }
