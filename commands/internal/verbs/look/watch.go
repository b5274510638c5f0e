package look

import (
	"errors"
	"fmt"
	"os"
	"time"

	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
)

// watchEvery is how often the file is looked at. Synced and network folders do
// not reliably announce their changes.
const watchEvery = 250 * time.Millisecond

// watching is viewing, but with --watch it first waits for the player's turn.
func watching(show func(*verbs.Call, *projection.Log) error) func(*verbs.Call) error {
	return verbs.Viewing(func(c *verbs.Call, game *projection.Log) (err error) {
		if c.Bool("watch") {
			if game, err = watch(c, game); err != nil {
				return err
			}
		}
		return show(c, game)
	})
}

// watch waits until the game needs this player, or is over.
func watch(c *verbs.Call, game *projection.Log) (*projection.Log, error) {
	you, err := c.You(game, c.String("as"))
	switch {
	case err != nil:
		return nil, err
	case c.IsSet("at") || c.Draft != nil:
		return nil, words.Errorf("--watch waits for the log to change, so it cannot go with --at or in a script.")
	case you == "":
		return nil, words.Errorf("Whose turn are you waiting for? Add --as and your name.").Try("status --watch --as NAME")
	}
	path, err := c.Path()
	if err != nil {
		return nil, err
	}
	c.WarnUnsigned(game)
	for seen, said := "", ""; ; {
		seen = awaitChange(path, seen)
		var news string
		switch game, err := c.Session(path).Open(); {
		case midSync(err):
			news = "Still watching, since the file may be half synced: " + err.Error()
		case err != nil || game.Next() == events.NoSeat || session.Needs(game, you) || len(session.Duties(game, you)) > 0:
			return game, err
		default:
			news = fmt.Sprintf("%s Watching for %s's turn; Ctrl-C stops.", session.Standing(game), you)
		}
		if news != said {
			said = news
			c.Errs.Paragraph("%s", news)
			_ = c.Errs.Flush() // The watch is of use even if nobody hears of it.
		}
	}
}

// awaitChange returns a file's size and time once they are not those seen.
func awaitChange(path, seen string) string {
	for ; ; time.Sleep(watchEvery) {
		stamp := "missing"
		if info, err := os.Stat(path); err == nil {
			stamp = fmt.Sprint(info.Size(), info.ModTime())
		}
		if stamp != seen {
			return stamp
		}
	}
}

// midSync reports whether an error is one that a file shows while it is copied.
func midSync(err error) bool {
	damage, ok := errors.AsType[*events.Damage](err)
	return ok && (damage.Kind == events.Torn || damage.Kind == events.Missing)
}
