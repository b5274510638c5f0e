// Scrip referees Stock Market and the 18xx games from an append-only log.
package main

import (
	"os"

	"scrip/commands"
)

func main() { os.Exit(commands.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
