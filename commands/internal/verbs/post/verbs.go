// Package post holds the commands that play a game by post.
package post

import "scrip/commands/internal/verbs"

// Verbs are the commands of this group.
var Verbs = []*verbs.Verb{gamesVerb, joinVerb, keyVerb, mailVerb, playersVerb, receiveVerb, syncVerb}
