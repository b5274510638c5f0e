// Scrip referees Stock Market and the 18xx games from an append-only log.
package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"scrip/commands"
)

func main() {
	putOffFirstCollection()
	os.Exit(commands.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// putOffFirstCollection lets the heap reach 16 MB, not 4, before garbage is
// first collected. Most commands end sooner, and save a tenth of their time.
func putOffFirstCollection() {
	usual := debug.SetGCPercent(400)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
