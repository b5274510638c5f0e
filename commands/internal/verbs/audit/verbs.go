// Package audit holds the commands that check and mend a log.
package audit

import "scrip/commands/internal/verbs"

// Verbs are the commands of this group.
var Verbs = []*verbs.Verb{diffVerb, explainVerb, ledgerVerb, repairVerb, verifyVerb}
