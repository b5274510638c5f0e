package session

import (
	"slices"
	"strings"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/words"
)

// WithFreshHint replaces a hint that is the very command which failed. That command
// is given as its verb and the words after it.
func WithFreshHint(err error, failed []string) error {
	if err == nil || len(failed) == 0 {
		return err
	}
	p := ProblemOf(err)
	hinted, _ := words.Split(p.Hint, nil) // A hint that cannot be read repeats nothing.
	if len(hinted) == 0 || !repeats(hinted, failed) {
		return err
	}
	if p.Hint = "help " + strings.ToLower(failed[0]); p.Exit == ExitRefused && moves.Exists(strings.ToLower(failed[0])) {
		p.Hint = "moves"
	} else if strings.EqualFold(failed[0], "help") {
		p.Hint = ""
	}
	return &p
}

// repeats compares two commands in any letter case and order. A hint takes the log and
// the form of the answer for granted, unless it names them.
func repeats(hinted, failed []string) bool {
	implied := []words.Flag{{Name: "game", Aliases: []string{"g"}}, {Name: "json", Kind: words.Switch}}
	hintedFlags, hinted, _ := words.TakeFlags(hinted, implied)
	failedFlags, failed, _ := words.TakeFlags(failed, implied)
	folded := func(line []string) []string {
		return slices.Sorted(strings.FieldsSeq(strings.ToLower(strings.Join(line, " "))))
	}
	return slices.Equal(folded(hinted), folded(failed)) &&
		!slices.ContainsFunc(hintedFlags, func(flag string) bool { return !slices.Contains(failedFlags, flag) })
}
