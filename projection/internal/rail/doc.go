// Package rail is the kernel that all 18xx titles share. It never names a title.
//
// Each title brings its components, in TOML, and a Rules value that lists its Steps
// and fills in a few hooks. The game always rests on one waiting Step. After
// each act it settles: it closes every step that has nothing to decide, across
// turns and rounds, until another one waits.
//
// A move is played in two halves. A Handler checks it and returns an Effect,
// without touching the position; only the Effect changes anything, and it cannot
// fail. So a refused move leaves no trace, and the list of legal moves is made
// by the same checks that judge a move.
//
// Steps and hooks hold no state. All of it is in Game, where StateOf finds a title's own.
package rail
