package variants

import "scrip/events"

// The tag leaves the old file out, which may no longer build once a type has changed.
//go:generate go test -tags recompile -run TestTitlesAreCompiled -update

// compiledTitle is a file of the folder titles, as Go values. Every command needs one,
// and would be a fifth slower if it had to parse the file.
type compiledTitle struct {
	name events.Title
	// declaration is nil for Stock Market, which is declared in Go.
	declaration func() declaration
	// components makes a fresh copy each time.
	components func() Components
}

// compiledTitles has Stock Market, then the others by name. "go generate" writes them into compiled_gen.go.
var compiledTitles []compiledTitle
