// Package start holds the commands that start a game or sit down to one.
package start

import "scrip/commands/internal/verbs"

// Verbs are the commands of this group.
var Verbs = []*verbs.Verb{newVerb, openVerb, playVerb, rulesVerb, variantsVerb}
