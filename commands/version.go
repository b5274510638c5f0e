package commands

import (
	"runtime/debug"

	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
)

// release is set by the linker in a release archive.
var release string

var versionVerb = &verbs.Verb{Usage: words.Usage{
	Name: "version", Group: words.Helping,
	Summary:  "show which scrip this is",
	Examples: []string{"version", "--version"},
}, Run: func(c *verbs.Call) error {
	if c.JSON() {
		return c.Out.JSON(map[string]string{"version": version()})
	}
	c.Out.Line("scrip %s", version())
	return nil
}}

func version() string {
	if release != "" {
		return release
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" && build.Main.Version != "(devel)" {
		return build.Main.Version
	}
	return "v0.1.0-dev"
}
