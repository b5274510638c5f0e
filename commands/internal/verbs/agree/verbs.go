// Package agree holds the commands that settle a matter with the other players.
package agree

import "scrip/commands/internal/verbs"

// Verbs are the commands of this group.
var Verbs = []*verbs.Verb{concedeVerb, settleVerb, takeSeatVerb}
