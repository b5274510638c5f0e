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

// Say is something that a player wants to add to the log.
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
}

// ErrNoKey matches the error for a line of a postal game that there is no key to sign.
var ErrNoKey = errors.New("a postal game needs your key")

// Play adds a line, or returns a *refusal.Error and changes nothing.
//
// It fills in what a player does not choose: the dice of an empty Roll, the
// secrets of a Roll or Cut, the key of a Join, the line of an empty Undo, and the
// proposal of a Vote if there is only one. In a postal game, what needs the
// consent of others is written as a Proposal.
func (l *Log) Play(say Say) (Entry, error) {
	say, err := l.complete(say)
	if err != nil {
		return Entry{}, err
	}
	line, err := l.draft(say)
	if err != nil {
		return Entry{}, err
	}
	r, enter, err := l.read(line, func(key events.PublicKey) bool { return key == say.Key.Public() })
	if err != nil {
		return Entry{}, err
	}
	var heard []view.Happening
	if r.strikes == 0 {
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
		line.Sig = say.Key.Sign(l.claim(line))
	}
	l.add(r, enter)
	if r.strikes != 0 {
		err = l.rewind(r.strikes, (*Position).replay)
	}
	l.checkpoint()
	return l.entry(r, l.Position, heard), err
}

// draft is the next line, but for what depends on playing it.
func (l *Log) draft(say Say) (*events.Line, error) {
	line, err := events.NewLine(say.By, say.Time, say.Event)
	if err == nil && (say.Source < 0 || say.Source > events.MaxNumber) {
		err = fmt.Errorf("%d is no id of an action", say.Source)
	}
	if err != nil {
		return nil, ruleText.Refuse(fmt.Sprintf("That cannot be written in the log: %v.", err))
	}
	line.Seq, line.Source = l.last().Seq+1, say.Source
	if events.IsAside(line.Event) {
		line.Seen = events.Seen{Lines: l.last().Seq, Move: l.lastMove}
		line.Chain(l.last())
	}
	return line, nil
}

// complete fills in the author and the event, and leaves the caller's event alone.
func (l *Log) complete(say Say) (Say, error) {
	if l.header.Postal {
		if say.Key == nil {
			return say, ErrNoKey
		}
		if say.By == "" {
			say.By = l.Owner(say.Key.Public())
		}
		if say.By == "" {
			return say, ruleSignature.Refuse(fmt.Sprintf("Your key, %s, has no seat in this game.", say.Key.Public().Fingerprint())).Try("join --as NAME")
		}
	}
	if undo, ok := say.Event.(*events.Undo); ok {
		return l.completeUndo(say, *undo)
	}
	if say.By == "" {
		say.By = l.defaultAuthor(say.Event)
	}
	switch e := say.Event.(type) {
	case *events.Note:
		if strings.TrimSpace(e.Text) == "" {
			return say, ruleText.Refuse("A note needs some text.").Try("note 'Back on Monday'")
		}
	case *events.Vote:
		return l.completeVote(say, *e)
	default:
		if l.header.Postal {
			say.Event = l.completePostal(say)
		} else if roll, ok := e.(*events.Roll); ok {
			say.Event = l.completeRoll(*roll)
		}
	}
	return say, nil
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

func (l *Log) completePostal(say Say) events.Event {
	by := l.seatOf(say.By)
	if by == events.NoSeat {
		return say.Event
	}
	switch e := say.Event.(type) {
	case *events.Join:
		return &events.Join{Key: say.Key.Public(), Pledge: l.pledge(say), Email: e.Email}
	case *events.Roll:
		roll := *e
		roll.Reveal = say.Key.Reveal(l.ID(), l.seats[by].nonce, l.seats[by].spent)
		return &roll
	case *events.Cut:
		cut := &events.Cut{Reveal: say.Key.Reveal(l.ID(), l.seats[by].nonce, l.seats[by].spent)}
		if l.held != nil {
			cut.Outcome = l.game.Draw().From(l.held.material(cut))
		}
		return cut
	case *events.Proposal:
		proposal := *e
		if e.Key != "" || len(e.Losing) > 0 {
			proposal.Pledge = l.pledge(say)
		}
		return &proposal
	case events.Aside:
		return e
	}
	if with, needed := l.consent(game.Act{By: by, At: l.clock, Event: say.Event}); needed {
		return &events.Proposal{Move: events.Offer{Event: say.Event}, With: with}
	}
	return say.Event
}
