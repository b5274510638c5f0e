package saves

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
)

// longestPause is the gap between two stamps beyond which a wrong clock is likelier
// than a slow player.
const longestPause = 30 * 24 * time.Hour

func (m Machine) warn(format string, args ...any) {
	if m.Warn != nil {
		m.Warn(fmt.Sprintf(format, args...))
	}
}

// me is the player whose seat this machine's key holds, or "".
func (m Machine) me(log *projection.Log) events.Player {
	key, err := m.Key()
	if err != nil {
		return ""
	}
	return log.Owner(key.Public())
}

// postdated lists the lines of this machine's key whose stamps Repair would mend.
func (m Machine) postdated(log *projection.Log, now time.Time) []*events.Line {
	key, err := m.Key()
	if err != nil || startsAhead(log, now) != nil {
		return nil
	}
	return log.Postdated(key.Public(), now)
}

// warnOfLeap is for the lines that are about to be written after the first so many.
func (m Machine) warnOfLeap(log *projection.Log, before int) {
	last := slices.MaxFunc(log.Lines()[:before], func(a, b *events.Line) int { return a.Time.Compare(b.Time) }).Time
	if log.Clock().Sub(last) <= longestPause {
		return
	}
	leap := fmt.Sprintf("This is stamped %s, which is %d days after the line before.",
		log.Clock().Format(time.RFC3339), (log.Clock().Unix()-last.Unix())/(24*60*60))
	if log.Header().Postal {
		m.warn(`%s If this machine's clock is wrong, the others will refuse it: set the clock right, and type "scrip repair".`, leap)
	} else if log.Timed() {
		m.warn("%s It counts against the time limit, so check this machine's clock.", leap)
	}
}

// warnOfMistakes tells what is wrong with this machine's own part in a sound log.
func (m Machine) warnOfMistakes(log *projection.Log, now time.Time) {
	if m.Warn == nil {
		return
	}
	if ahead := m.postdated(log, now); len(ahead) > 0 {
		m.warn(`Your line %d is stamped %s, in the future, so the others will refuse it. If this machine's clock is right now, type "scrip repair".`,
			ahead[0].Seq, ahead[0].Time.Format(time.RFC3339))
	}
	if name := m.strayJoin(log); name != "" {
		m.warn(`This machine joined as %s with another key than the one that it has now. To drop that join, type "scrip repair".`, name)
	}
}

// warnOfDropped tells this machine's player of their lines that a twin has displaced.
func (m Machine) warnOfDropped(got Received) {
	if len(got.Dropped) > 0 && got.Dropped[0].By == m.me(got.Log) {
		m.warn("You made one move twice, and only one copy of it can stand. Dropped: %s.", listLines(got.Dropped))
	}
}

// listLines names some lines by their numbers and words.
func listLines(lines []*events.Line) string {
	const mostNamed = 20
	var names []string
	for _, line := range lines[:min(len(lines), mostNamed)] {
		names = append(names, events.Printable(fmt.Sprintf("line %d (%s: %s)", line.Seq, line.By, line.Event.Words())))
	}
	if len(lines) > mostNamed {
		names = append(names, fmt.Sprint(len(lines)-mostNamed, " more"))
	}
	return prose.List(names, "and")
}

// ownMistake explains the refusal of a copy if the fault lies on this machine,
// where Repair can mend it.
func (m Machine) ownMistake(mine, theirs *projection.Log, now time.Time, refusal error) error {
	if _, forked := errors.AsType[*projection.Fork](refusal); forked {
		if ahead := m.postdated(mine, now); len(ahead) > 0 {
			return &events.Damage{Kind: events.Postdated, Hint: "repair", Reason: fmt.Sprintf(
				"the copies differ, and your own line %d is stamped %s, in the future. If this machine's clock is right now, mend that first",
				ahead[0].Seq, ahead[0].Time.Format(time.RFC3339))}
		}
		return refusal
	}
	me := m.me(theirs)
	if me == "" || mine.ID() != theirs.ID() {
		return refusal
	}
	seat := slices.Index(mine.Header().Players, me)
	stray := mine.Postal().Seats[seat].Key
	if stray == "" || m.me(mine) != "" || mine.PlayedWith(me) || !isDamage(refusal, events.Forged) {
		return refusal
	}
	m.noteJoin(mine.ID(), stray)
	return &events.Damage{Kind: events.Forged, Hint: "repair", Reason: fmt.Sprintf(
		"this machine has %s joining with key %s, which is not your key, as when you join before copying your key here. "+
			"It remembers that join in %s, so deleting the log does not help", me, stray.Fingerprint(), m.acceptedPath(mine.ID()))}
}

// joinedPath is the note of the key with which this machine joined a game.
func (m Machine) joinedPath(game events.Hash) string { return m.acceptedPath(game) + ".joined" }

// noteJoin lets Repair know a stray join from another player's. Without the note,
// the first copy that is refused for that join tells it.
func (m Machine) noteJoin(game events.Hash, key events.PublicKey) {
	_ = m.lockedAtHome(m.joinedPath(game), func() error { return m.Store.Write(m.joinedPath(game), []byte(key), Private) })
}

// strayJoin is the player as whom this machine joined with a key that it has since
// given up for another, or "". Once others have played with that key, it is too late.
func (m Machine) strayJoin(log *projection.Log) events.Player {
	joined, err := readSmall(m.Store, m.joinedPath(log.ID()))
	if err != nil {
		return ""
	}
	if key, err := m.Key(); err != nil || log.Owner(key.Public()) != "" {
		return ""
	}
	name := log.Owner(events.PublicKey(joined))
	if name == log.Lines()[0].By || log.PlayedWith(name) {
		return ""
	}
	return name
}
