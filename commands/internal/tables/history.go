package tables

import (
	"fmt"
	"iter"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/projection"
)

// History tells lines under a heading for each round. Each move has what came of it
// below, across the whole width. With times, it shows when each was written.
func History(out *screen.Screen, lines iter.Seq[session.HistoryLine], times bool) {
	round := ""
	for line := range lines {
		if line.Round != round {
			if round != "" {
				out.Blank()
			}
			round = line.Round
			out.Heading("%s", roundHeading(round))
		}
		label := fmt.Sprintf("%4d  ", line.Seq)
		if times {
			label += line.Time.Format("2006-01-02 15:04  ")
		}
		move, outcome := strings.TrimSpace(string(line.By)+"  "+line.Brief), line.Outcome()
		if line.State == projection.Undone {
			move, outcome = move+"  "+outcome, ""
		}
		if hang(out, label, move); outcome != "" {
			hang(out, "        ", outcome)
		}
	}
	if round == "" {
		out.Paragraph("There is no such line.")
	}
}

// roundHeading spells a round out, beside the name that --at and --round take.
func roundHeading(name string) string {
	for _, kind := range [][2]string{{"SR", "Stock round"}, {"OR", "Operating round"}, {"R", "Round"}} {
		if number, found := strings.CutPrefix(name, kind[0]); found {
			return fmt.Sprintf("%s %s (%s)", kind[1], number, name)
		}
	}
	return words.Capitalised(name)
}
