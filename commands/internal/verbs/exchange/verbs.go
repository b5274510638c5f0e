// Package exchange holds the commands that write pictures, and exchange games with other programs.
package exchange

import "scrip/commands/internal/verbs"

// Verbs are the commands of this group.
var Verbs = []*verbs.Verb{exportVerb, importVerb, mapVerb, reportVerb}
