package postman

import (
	"fmt"
	"path/filepath"

	"scrip/commands/internal/mailsync"
	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
)

// newsOf tells a round in a few sentences. The games themselves show what their new lines did.
func newsOf(round mailsync.Round, folder string) (news []string) {
	if !round.HasNews() {
		return []string{"There is no new mail, and nothing to send."}
	}
	say := func(format string, args ...any) { news = append(news, events.Printable(fmt.Sprintf(format, args...))) }
	for _, got := range round.Received {
		log, name := got.Got.Log, nameIn(folder, got.Game)
		if h := log.Header(); got.Invitation {
			say("%s invites you to a game of %s for %s. It is among your games, as %s.", log.Lines()[0].By, session.TitleLabel(h.Title), prose.List(h.Players, "and"), name)
		} else {
			say("%s has %s. %s", name, prose.Count(linesAdded(got), "new line"), session.Standing(log))
		}
		if len(got.Got.Dropped) > 0 {
			say("%s", session.DroppedText(got.Got.Dropped))
		}
		news = append(news, got.Got.Ordered.Notes...)
	}
	news = append(news, round.Notes...)
	for _, refused := range round.Refused {
		say("The mail from %s, %q, is refused. %s", refused.From, refused.Subject, textOf(refused.Error))
	}
	for _, sent := range round.Sent {
		var to []events.Player
		for _, a := range sent.To {
			to = append(to, a.Name)
		}
		say("Sent %s to %s.", nameIn(folder, sent.Game), prose.List(to, "and"))
		if len(sent.NoAddress) > 0 {
			say("There is no address for %s. Give it once under Send your turn, and it is remembered.", prose.List(sent.NoAddress, "or"))
		}
	}
	for _, failed := range round.Failed {
		say("%s", textOf(failed.Problem()))
	}
	return news
}

// linesAdded counts the player's own cut and ordered moves too.
func linesAdded(got mailsync.Received) int {
	n := len(got.Got.New) + len(got.Got.Ordered.Entries)
	if got.Got.Cut != nil {
		n++
	}
	return n
}

func textOf(problem session.Problem) string {
	if problem.Hint == "" {
		return words.Sentence(problem.Message)
	}
	return words.Sentence(problem.Message) + " In a terminal, try: scrip " + problem.Hint
}

// nameIn is a log's name in the list of games.
func nameIn(folder, path string) string {
	if name, err := filepath.Rel(folder, path); err == nil {
		return filepath.ToSlash(name)
	}
	return path
}
