package projection

import (
	"fmt"
	"slices"

	"scrip/events"
)

// WithoutJoin is a copy in which a player has not joined, for when they did so
// with a key that is not the one they play by. Their lines are dropped, with any
// line that cannot stand without them, as no move can.
func (l *Log) WithoutJoin(name events.Player) (mended *Log, dropped []*events.Line, err error) {
	seat := l.seatOf(name)
	switch {
	case seat == events.NoSeat || l.seats[seat].key == "":
		return nil, nil, ruleJoin.Refuse(fmt.Sprintf("%s has not joined in this copy, so there is no join to drop.", name)).Try("players")
	case name == l.lines[0].By:
		return nil, nil, ruleJoin.Refuse(fmt.Sprintf("%s started the game, so line 1 holds their key.", name)).Try("players")
	}
	if mended, err = l.At(1); err != nil {
		return nil, nil, err
	}
	for _, line := range l.lines[1:] {
		if line.By != name && line.Seen.Move == 1 {
			lines := append(slices.Clip(mended.lines), line.Rechain(mended.last()))
			if longer, err := foldChecked(l.checkpoints[0], lines, mended.last().Seq); err == nil {
				mended = longer
				continue
			}
		}
		dropped = append(dropped, line)
	}
	return mended, dropped, nil
}

// PlayedWith reports whether another player has made a move, or answered one, since
// a player joined. WithoutJoin would then drop that too.
func (l *Log) PlayedWith(name events.Player) bool {
	return slices.ContainsFunc(l.lines[1:], func(line *events.Line) bool { return line.By != name && (isMove(line) || line.Seen.Move > 1) })
}

// sameKeys refuses a copy in which a player has joined with another key than here,
// whichever keys have asked for that seat since. Folding the two together would
// blame whichever join sorts last.
func (l *Log) sameKeys(theirs *Log) error {
	for _, line := range theirs.lines {
		join, ok := line.Event.(*events.Join)
		if !ok {
			continue
		}
		seat := l.seatOf(line.By)
		if here := l.seats[seat].joinedWith; here != "" && here != join.Key && theirs.seats[seat].joinedWith == join.Key {
			return events.Damaged(line, events.Forged, "%s %s", seatTaken(line.By, here, join.Key).Message, l.whichKey(theirs, line.By))
		}
	}
	return nil
}

// whichKey says what to do about two keys for one seat. Either may be an impostor's,
// so it is never a hint to be followed without asking.
func (l *Log) whichKey(theirs *Log, name events.Player) string {
	drop := fmt.Sprintf(`type "scrip repair --drop-join %s"`, events.Quote(string(name)))
	switch here, there := l.PlayedWith(name), theirs.PlayedWith(name); {
	case here && !there:
		return fmt.Sprintf("Play has begun here with the first. If %s made both joins, the sender must %s", name, drop)
	case there && !here:
		return fmt.Sprintf("Play has begun there with the second. If %s says, outside the game, that they made both joins, %s", name, drop)
	}
	return fmt.Sprintf("Ask %s, outside the game, which is theirs. If it is the second, %s", name, drop)
}
