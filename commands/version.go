package commands

import "runtime/debug"

// release is set by the linker in a release archive.
var release string

func init() {
	register(verb{usage: usage{
		name: "version", group: helping,
		summary:  "show which scrip this is",
		examples: []string{"version", "--version"},
	}, run: func(c *call) error {
		if c.json() {
			return c.out.JSON(map[string]string{"version": version()})
		}
		c.out.Line("scrip %s", version())
		return nil
	}})
}

func version() string {
	if release != "" {
		return release
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" && build.Main.Version != "(devel)" {
		return build.Main.Version
	}
	return "v0.1.0-dev"
}
