package events

import "strings"

// Quote writes text as one word of a script line or a shell command.
func Quote(text string) string {
	if text != "" && !strings.ContainsAny(text, " \t\r\n\"'\\#$`&|;<>()*?![]{}~“”„‘") && strings.IndexAny(text, "‐‑‒–—―−") != 0 {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
