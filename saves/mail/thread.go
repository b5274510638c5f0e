package mail

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"scrip/events"
)

// Thread places a message among a game's others. Its ids have no angle brackets.
type Thread struct {
	ID string
	// InReplyTo is empty in a game's first message.
	InReplyTo  string
	References []string
}

const (
	// domain can never be a real host's.
	domain = "scrip.invalid"
	// recent is how many earlier messages are named, beside the first.
	recent = 8
	// reminderAfter is how long after a player's last line a mail is a reminder.
	reminderAfter = 24 * time.Hour
)

// ThreadOf threads a message by the log alone, so that no machine has to
// remember any mail. A message takes its id from its sender's last line, and
// one was sent wherever the log passes from one author to another. All refer to
// the game's id too, which holds the thread together where that guess is wrong.
// A further message with the same log takes its place by Again.
func ThreadOf(lines []*events.Line, sender events.Player, now time.Time) Thread {
	last := lines[len(lines)-1]
	var earlier []string
	for i, line := range lines[1:] {
		if line.By != lines[i].By && lines[i].By != "" {
			earlier = append(earlier, id(lines[i].Hash))
		}
	}
	t := Thread{ID: id(last.Hash)}
	if last.By != sender || now.Sub(last.Time) > reminderAfter {
		// Mail programs drop a message whose id they have seen.
		earlier = append(earlier, t.ID)
		t.ID = id(sha256.Sum256(fmt.Appendf(nil, "%s %s %d", last.Hash, sender, now.Unix())))
	}
	if len(earlier) > 0 {
		t.InReplyTo = earlier[len(earlier)-1]
		earlier = slices.Delete(earlier, 1, max(1, len(earlier)-recent))
	}
	t.References = append([]string{"game." + id(lines[0].Hash)}, earlier...)
	return t
}

// Again places another message after t's, under an id that no message has had.
func (t Thread) Again() Thread {
	return Thread{ID: id(sha256.Sum256([]byte(rand.Text()))), InReplyTo: t.ID, References: append(slices.Clone(t.References), t.ID)}
}

func id(h events.Hash) string { return fmt.Sprintf("%x@%s", h[:12], domain) }
