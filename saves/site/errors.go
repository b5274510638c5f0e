package site

import (
	"fmt"

	"scrip/events"
	"scrip/projection/refusal"
)

var (
	ruleAction = refusal.NewRule("bad-action", "An imported action is one that its title has, is made by the right kind of entity, names pieces where they lie, and gives true figures.")
	ruleExport = refusal.NewRule("cannot-export", "A game is exported only if 18xx.games, which has no house rules, would play it the same way.")
)

// IllegalAction is the first action of a file that cannot be played.
type IllegalAction struct {
	ID   events.Source
	Type string
	// Automatic is set if it is one of that action's auto_actions.
	Automatic bool
	// Cause is a *refusal.Error.
	Cause error
}

func (e *IllegalAction) Error() string {
	if e.Automatic {
		return fmt.Sprintf("Action %d has an illegal %.40s among its auto_actions. %v", e.ID, e.Type, e.Cause)
	}
	return fmt.Sprintf("Action %d (%.40s) is illegal. %v", e.ID, e.Type, e.Cause)
}

func (e *IllegalAction) Unwrap() error { return e.Cause }

// misfit refuses an action for what the rules never see: its ids and its form.
func misfit(format string, args ...any) error { return ruleAction.Refuse(fmt.Sprintf(format, args...)) }

func cannotExport(format string, args ...any) error {
	return ruleExport.Refuse(fmt.Sprintf(format, args...)).Try("rules")
}
