package projection

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/view"
)

// Submission is something that a player wants to add to the log.
type Submission = Say

// Say is the released name of Submission. It holds the definition, because apidiff
// does not follow an alias into the signatures of other packages.
type Say struct {
	// By defaults to the owner of Key in a postal game. Otherwise it defaults to
	// whoever is next, and for an undo to whoever made the move.
	By    events.Player
	Event events.Event
	Time  time.Time
	// Source is set on an imported line.
	Source events.Source
	// Key is needed in a postal game, and ignored in any other.
	Key *events.Key
	// AnyStamp has Concede take a copy with lines that are stamped in the future.
	AnyStamp bool
}

// ErrNoKey matches the error for a line of a postal game that there is no key to sign.
var ErrNoKey = errors.New("a postal game needs your key")

// Play adds a line, or returns a *refusal.Error and changes nothing.
//
// It fills in what a player does not choose: the dice of an empty Roll, the
// secrets of a Roll or Cut, the key of a Join, the line of an empty Undo, and the
// proposal of a Vote if there is only one. In a postal game, what needs the
// consent of others is written as a Proposal, and with no time limit a Cut is
// stamped as its Roll was.
func (l *Log) Play(sub Submission) (Entry, error) {
	sub, err := l.complete(sub)
	if err != nil {
		return Entry{}, err
	}
	line, err := l.draft(sub)
	if err != nil {
		return Entry{}, err
	}
	return l.write(line, sub.Key)
}

// write takes a drafted line through both passes, finishes it and adds it.
func (l *Log) write(line *events.Line, key *events.Key) (Entry, error) {
	r, enter, err := l.read(line, func(public events.PublicKey) bool { return public == key.Public() })
	if err != nil {
		return Entry{}, err
	}
	var heard []view.Happening
	if r.undoesFrom == 0 {
		l.auditing = true
		heard, err = l.listen(r)
		l.auditing = false
		if err != nil {
			return Entry{}, err
		}
	}
	if isMove(line) {
		line.Books = l.game.Books().Digest()
		line.Chain(l.last())
	}
	if l.header.Postal {
		line.Sig = key.Sign(l.claim(line))
	}
	l.add(r, enter)
	if r.undoesFrom != 0 {
		err = l.rewind(r.undoesFrom, (*Position).replay)
	}
	l.checkpoint()
	return l.entry(r, l.Position, heard), err
}

// draft is the next line, but for what depends on playing it.
func (l *Log) draft(sub Submission) (*events.Line, error) {
	line, err := events.NewLine(sub.By, l.stampFor(sub), sub.Event)
	if err == nil && (sub.Source < 0 || sub.Source > events.MaxNumber) {
		err = fmt.Errorf("%d is no id of an action", sub.Source)
	}
	if err != nil {
		return nil, ruleText.Refuse(fmt.Sprintf("That cannot be written in the log: %v.", err))
	}
	line.Seq, line.Source = l.last().Seq+1, sub.Source
	if events.IsAside(line.Event) {
		line.Seen = events.Seen{Lines: l.last().Seq, Move: l.lastMove}
		line.Chain(l.last())
	}
	return line, nil
}

// complete fills in the author and the event, and leaves the caller's event alone.
func (l *Log) complete(sub Submission) (Submission, error) {
	if l.header.Postal {
		if sub.Key == nil {
			return sub, ErrNoKey
		}
		if sub.By == "" {
			sub.By = l.Owner(sub.Key.Public())
		}
		if sub.By == "" {
			return sub, l.noSeat(sub.Key.Public())
		}
	}
	if undo, ok := sub.Event.(*events.Undo); ok {
		return l.completeUndo(sub, *undo)
	}
	if sub.By == "" {
		sub.By = l.defaultAuthor(sub.Event)
	}
	switch e := sub.Event.(type) {
	case *events.Note:
		if strings.TrimSpace(e.Text) == "" {
			return sub, ruleText.Refuse("A note needs some text.").Try("note 'Back on Monday'")
		}
	case *events.Vote:
		return l.completeVote(sub, *e)
	default:
		if l.header.Postal {
			sub.Event = l.completePostal(sub)
		} else if roll, ok := e.(*events.Roll); ok {
			sub.Event = l.completeRoll(*roll)
		}
	}
	return sub, nil
}

// defaultAuthor is whoever is next. Once the game is over a note is nobody's,
// and a move goes to the first seat, for the rules to refuse.
func (l *Log) defaultAuthor(e events.Event) events.Player {
	next := l.Next()
	if _, remark := e.(*events.Note); remark && next == events.NoSeat {
		return ""
	}
	return l.header.Players[max(next, 0)]
}

func (l *Log) completeRoll(roll events.Roll) *events.Roll {
	switch draw := l.game.Draw(); {
	case !roll.Equal(events.Outcome{}):
	case l.header.Dice == events.Seeded:
		roll.Outcome = draw.Seeded(l.header.Seed, l.rolls+1)
	case draw.Dice == 0:
		// Table dice cannot draw names, so the game's own nonce does.
		roll.Outcome = draw.From(events.Material(l.ID().String()))
	}
	return &roll
}

func (l *Log) completePostal(sub Submission) events.Event {
	by := l.seatOf(sub.By)
	if by == events.NoSeat {
		return sub.Event
	}
	switch e := sub.Event.(type) {
	case *events.Join:
		return &events.Join{Key: sub.Key.Public(), Pledge: l.pledge(sub), Email: e.Email}
	case *events.Roll:
		roll := *e
		roll.Reveal = sub.Key.Reveal(l.ID(), l.seats[by].nonce, l.seats[by].spent)
		return &roll
	case *events.Cut:
		cut := &events.Cut{Reveal: sub.Key.Reveal(l.ID(), l.seats[by].nonce, l.seats[by].spent)}
		if l.held != nil {
			cut.Outcome = l.game.Draw().From(l.held.material(cut))
		}
		return cut
	case *events.Proposal:
		proposal := *e
		if e.Key != "" || len(e.Losing) > 0 {
			proposal.Pledge = l.pledge(sub)
		}
		return &proposal
	case events.Aside:
		return e
	}
	if with, needed := l.consent(game.Act{By: by, At: l.clock, Event: sub.Event}); needed {
		return &events.Proposal{Move: events.Offer{Event: sub.Event}, With: with}
	}
	return sub.Event
}
