package tables

import (
	"slices"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
)

// Problem says what went wrong, by which rule, and what to try.
func Problem(out *screen.Screen, p session.Problem) {
	for line := range strings.SplitSeq(p.Message, "\n") {
		// A message may spell out a command itself.
		if at := strings.Index(line, "scrip "); at >= 0 {
			line = line[:at] + out.Requote(line[at:])
		}
		out.Paragraph("%s", line)
	}
	if len(p.Recent) > 0 {
		out.Blank()
		out.Paragraph("The last moves before it:")
		History(out, slices.Values(p.Recent), false)
	}
	if p.Fork != nil {
		Fork(out, p.Fork)
	}
	if p.Rule != "" {
		out.Paragraph("Rule: %s", p.Rule)
	}
	if p.Hint != "" {
		out.Line("Try: %s", out.Command(p.Hint))
	}
}
