package projection

import (
	"fmt"

	"scrip/events"
	"scrip/projection/refusal"
	"scrip/variants"
)

var ruleRevision = refusal.NewRule("later-revision", "A game keeps the revision of the rules that it began with, and holds nothing that a scrip of that time could not read.")

// checkRevision refuses an event that a player who has not upgraded could not read.
func checkRevision(setup *variants.Setup, e events.Event) *refusal.Error {
	lacking := setup.Lacks(e)
	if lacking == "" {
		return nil
	}
	return ruleRevision.Refuse(fmt.Sprintf("This game is at revision %d of %s, which does not have %s. A new game has revision %d.",
		setup.Revision, setup.Title.Label, lacking, setup.Title.Revision)).Try("rules")
}
