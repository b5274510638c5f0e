package tables

import (
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
)

// MailWidth is the width to which the sentences of a mail are wrapped.
const MailWidth = 76

// Digest is the text of a mail: who must do what, what has happened since each
// reader last moved, and the tables.
func Digest(game *projection.Log, sender events.Player) string {
	var text strings.Builder
	out := screen.New(&text)
	digestDuties(out, game, sender)
	digestHistory(out, game, sender)
	out.Blank()
	Status(out, game)
	byFamily(out, game, marketOnSale, railOnSale)
	out.Blank()
	out.Line("Fingerprint after line %d: %s", len(game.Lines()), game.Fingerprint())
	if !game.Header().Postal {
		out.Line("This game is not postal: its moves are unsigned, and its dice are not sealed.")
	}
	_ = out.Flush() // Writing to memory cannot fail.
	return text.String()
}

func digestDuties(out *screen.Screen, game *projection.Log, sender events.Player) {
	const receive = "save this mail or its attachment, and type"
	h, invited, cutter := game.Header(), game.Absent(), game.Postal().CutBy
	switch {
	case len(invited) > 0:
		hang(out, "", fmt.Sprintf("%s invites you to a game of %s, refereed by scrip. %s",
			game.Lines()[0].By, session.TitleLabel(h.Title), session.Standing(game)))
		hang(out, "", "Once you have received it, scrip rules lists the house rules.")
		hang(out, "", whereToGet(game))
	case cutter != "" && len(game.Postal().Proposals) == 0:
		hang(out, "", fmt.Sprintf("Next: %s. A throw is sealed, and receiving this mail opens it.", cutter))
	default:
		hang(out, "", session.Standing(game))
	}
	Pending(out, game)
	for _, name := range h.Players {
		var then string
		switch {
		case name == sender || !session.Needs(game, name):
			continue
		case slices.Contains(invited, name):
			if then = "join --as " + quoteForAnyShell(string(name)) + " --email ADDRESS"; session.LacksJob(game, name) {
				then += " --job NAME"
			}
		case session.VotesDue(game, name):
			then = "accept    (or: scrip reject)"
		}
		out.Printf("\n%s: %s\n    scrip receive FILE\n", name, receive)
		if then == "" {
			out.Line("It says what you can play. Then answer with")
		} else {
			out.Line("    scrip %s", then)
		}
		out.Line("    scrip mail -o turn.eml")
		out.Line("Or let scrip sync do the receiving and the mailing for you.")
	}
}

// whereToGet tells an invitee how to come by a scrip that can play the game.
func whereToGet(game *projection.Log) string {
	inviter := game.Lines()[0].By
	return fmt.Sprintf(`To get scrip, ask %s for the release archive for Linux, macOS or Windows, or run "go install ." in its source. `+
		"A player on scrip's first release needs a game that was started with --revision 1, in a title which that release has; "+
		"this one is at revision %d.", inviter, game.Header().Revision)
}

// mostLinesTold keeps a mail short for a reader who has not moved for long.
const mostLinesTold = 200

// digestHistory tells the game from the oldest of the readers' last moves on.
func digestHistory(out *screen.Screen, game *projection.Log, sender events.Player) {
	moved := map[events.Player]events.Seq{}
	for _, line := range game.Lines()[1:] {
		if !events.IsAside(line.Event) {
			moved[line.By] = line.Seq
		}
	}
	readers, from := map[events.Seq][]events.Player{}, events.Seq(len(game.Lines()))
	for _, name := range game.Header().Players {
		if name != sender {
			readers[moved[name]] = append(readers[moved[name]], name)
			from = min(from, moved[name])
		}
	}
	if omitted := events.Seq(len(game.Lines())) - mostLinesTold; omitted > from {
		from = omitted
		out.Blank()
		hang(out, "", fmt.Sprintf("Here are the last %d lines. For the earlier ones: scrip log.", mostLinesTold))
	}
	for e := range game.Walk() {
		if e.Line.Seq <= from {
			continue
		}
		if names := readers[e.Line.Seq-1]; len(names) > 0 {
			out.Blank()
			if e.Line.Seq == 1 {
				out.Line("Since the start (for %s):", prose.List(names, "and"))
			} else {
				out.Line("Since %s last moved:", names[0])
			}
		}
		Recount(out, e)
	}
}

// hang writes a paragraph whose later lines are indented as far as its label
// reaches, so that a long note cannot pass for a line of the game.
func hang(out *screen.Screen, label, text string) {
	for line := range strings.SplitSeq(screen.Wrap(screen.Escape(text), MailWidth-len(label)), "\n") {
		out.Line("%s%s", label, line)
		label = strings.Repeat(" ", len(label))
	}
}

// quoteForAnyShell prefers double quotes, which cmd.exe needs, since nobody knows the reader's shell.
func quoteForAnyShell(text string) string {
	if quoted := events.Quote(text); quoted == text || strings.ContainsAny(text, "\"\\$`!“”„") {
		return quoted
	}
	return `"` + text + `"`
}
