// Package variants holds what a game is played with and under: each title's
// components (embedded TOML), its house rules and start positions.
//
// [Resolve] turns what a user asks for (a title, a variant file, --set flags)
// into line 1 of a log. [Load] turns line 1 back into a [Setup], through the same
// checks, so nothing beside the log can change a game and no header can put
// the rules in an impossible position. Only the title in play is ever built.
//
// A rail title is titles/NAME.toml and nothing else: its components, and then a
// declaration of its players, house rules, options and own keys. Its rules read
// those keys with [Rail.Table]. After any change to a title's file, "go generate"
// compiles those two parts into Go, so that no command has to parse them. A named
// variant is named/NAME.toml.
package variants
