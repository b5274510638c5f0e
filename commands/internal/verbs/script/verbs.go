// Package script holds the commands that run scripts and what-ifs.
package script

import "scrip/commands/internal/verbs"

// Verbs are the commands of this group.
var Verbs = []*verbs.Verb{forkVerb, positionVerb, scriptVerb, simulateVerb}
