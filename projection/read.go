package projection

import (
	"fmt"
	"slices"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
)

// role is what the second pass does with a line.
type role uint8

const (
	silent     role = iota // nothing: the first pass has dealt with it
	playMove               // apply it
	playAside              // apply it, after the cut if one is due
	holdRoll               // check a sealed roll, and wait for its cut
	cutRoll                // apply the held roll
	checkOffer             // check that a proposed move could be made
	carryOffer             // apply the move that this vote has carried
)

// record is what the first pass makes of a line.
type record struct {
	line *events.Line
	role role
	by   events.Seat
	// clock is the game's clock with this line, in Unix seconds.
	clock int64
	// unseen is the first earlier line that the author of an aside may not have seen, or 0.
	unseen events.Seq
	// about is the roll that a cut answers, or the proposal that a vote carries.
	about *record
	// narration says what a line did that the game's own rules know nothing of.
	narration string
	// undoesFrom is the earliest line that this one takes back, and undoneBy the
	// line that took this one back.
	undoesFrom, undoneBy events.Seq
	// past is set once a rewind has passed over this line.
	past shortcut
	// void and lapsed say why it does not apply, as found by the first pass and
	// by the second.
	void, lapsed string
}

// effect is what a line changes in the first pass. It is kept apart from the
// checks, so that a line which the second pass refuses leaves no trace.
type effect func()

// signer reports whether a key is the one behind the line being read.
type signer func(events.PublicKey) bool

// read is the first pass over the next line. It changes nothing.
func (l *Log) read(line *events.Line, signed signer) (*record, effect, error) {
	if err := l.checkShape(line); err != nil {
		return nil, nil, err
	}
	if tooNew := checkRevision(l.setup, line.Event); tooNew != nil {
		return nil, nil, tooNew
	}
	r := &record{line: line, by: l.seatOf(line.By), clock: max(l.clock.Unix(), line.Time.Unix())}
	if _, remark := line.Event.(*events.Note); r.by == events.NoSeat && (!remark || line.By != "" || l.header.Postal) {
		return nil, nil, game.UnknownName.Refuse(fmt.Sprintf("%.64q is not a player in this game.", line.By)).Try("status")
	}
	if l.header.Postal {
		seated, err := l.authenticate(r, signed)
		if err != nil {
			return nil, nil, err
		}
		if !seated {
			return r, l.readUnseated(r, signed), nil
		}
	}
	enter, err := l.readEvent(r)
	return r, enter, err
}

func (l *Log) readEvent(r *record) (effect, error) {
	switch e := r.line.Event.(type) {
	case *events.Header:
		return nil, ruleText.Refuse("Only line 1 starts a game.")
	case *events.Note:
		return nil, nil
	case *events.Undo:
		return l.readUndo(r, e)
	case *events.Join:
		return l.readJoin(r, e)
	case *events.Proposal:
		return l.readProposal(r, e)
	case *events.Vote:
		return l.readVote(r, e)
	case events.Aside:
		return l.readAside(r)
	}
	return l.readMove(r)
}

func (l *Log) readMove(r *record) (effect, error) {
	r.role = playMove
	if l.header.Postal {
		return l.readPostalMove(r)
	}
	switch e := r.line.Event.(type) {
	case *events.Cut:
		return nil, notPostal("cut")
	case *events.Roll:
		if e.Reveal != (events.Reveal{}) {
			return nil, notPostal("seal")
		}
	}
	return nil, nil
}

// readAside takes an aside that the title's own rules judge.
func (l *Log) readAside(r *record) (effect, error) {
	if _, calling := r.line.Event.(*events.CallTime); calling && l.uncut != nil && r.by == l.cutter(l.uncut) {
		return refuseOrVoid(r, ruleCut.Refuse(fmt.Sprintf("%s cannot call time while owing a cut.", r.line.By)).Try("cut"))
	}
	// Whoever carries the mail could otherwise hold back a choice that its author
	// has since changed, and deliver it when that suits them.
	if r.line.Seen.Lines < l.seats[r.by].spoke {
		r.void = fmt.Sprintf("A later word from %s had already arrived.", r.line.By)
		return nil, nil
	}
	r.role, r.unseen = playAside, l.firstUnseen(r.line.Seen)
	return func() {
		l.seats[r.by].spoke = r.line.Seen.Lines
		l.asides = append(l.asides, r)
	}, nil
}

// refuseOrVoid refuses an aside that was against the rules when it was written, and
// voids one that may only have crossed other lines in the post.
func refuseOrVoid(r *record, why *refusal.Error) (effect, error) {
	if inPlace(r.line) {
		return nil, why
	}
	r.void = why.Message
	return nil, nil
}

// add makes a line that has been read part of the log.
func (l *Log) add(r *record, enter effect) {
	l.lines, l.records = append(l.lines, r.line), append(l.records, r)
	if r.line.Time.After(l.clock) {
		l.clock = r.line.Time
	}
	if events.IsAside(r.line.Event) {
		l.asideByID[r.line.AsideID()] = r
	} else {
		l.lastMove, l.moves = r.line.Seq, append(l.moves, r)
		l.lapse()
	}
	if enter != nil {
		enter()
	}
}

func (p *Position) seatOf(name events.Player) events.Seat {
	return events.Seat(slices.Index(p.header.Players, name))
}

func notPostal(verb string) *refusal.Error {
	return rulePostalOnly.Refuse(fmt.Sprintf("This is not a postal game, so there is nothing to %s.", verb))
}
