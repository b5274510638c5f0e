// Package look holds the commands that show the position and the history.
package look

import "scrip/commands/internal/verbs"

// Verbs are the commands of this group.
var Verbs = []*verbs.Verb{boardVerb, hexVerb, holdingsVerb, logVerb, movesVerb, pricesVerb, replayVerb, routesVerb, standingsVerb, statusVerb, tilesVerb}
