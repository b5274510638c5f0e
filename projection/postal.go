package projection

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"scrip/events"
	"scrip/projection/view"
)

// Postal is the state of a game's keys, dice and votes.
type Postal struct {
	Seats []Member `json:"seats"`
	// CutBy is the player who owes a cut, if one is due.
	CutBy events.Player `json:"cut_by,omitzero"`
	// Proposals are those still open.
	Proposals []OpenProposal `json:"proposals"`
	// Warnings name each seat that was handed over without its key's consent.
	Warnings []string `json:"warnings"`
}

// Member is a seat of a postal game. It has no key until its player joins.
type Member struct {
	Name        events.Player    `json:"name"`
	Key         events.PublicKey `json:"key,omitzero"`
	Fingerprint string           `json:"fingerprint,omitzero"`
	Email       string           `json:"email,omitzero"`
}

// OpenProposal is a proposal that waits for votes.
type OpenProposal struct {
	Line events.Seq `json:"line"`
	// ID is what a Vote names.
	ID events.Hash   `json:"id"`
	By events.Player `json:"by"`
	// Aim is what it asks for, in words that follow "to".
	Aim     string          `json:"aim"`
	Waiting []events.Player `json:"waiting"`
}

// Postal shows the keys, dice and votes. In a game that is not postal it has
// only the players' names.
func (l *Log) Postal() Postal {
	var p Postal
	for i, s := range l.seats {
		m := Member{Name: l.header.Players[i], Key: s.key, Email: s.email}
		if s.key != "" {
			m.Fingerprint = s.key.Fingerprint()
		}
		p.Seats = append(p.Seats, m)
	}
	if l.cutDue() && l.halted() == nil {
		p.CutBy = l.header.Players[l.Next()]
	}
	for _, o := range l.open {
		p.Proposals = append(p.Proposals, OpenProposal{o.line.Seq, o.line.AsideID(), o.line.By, o.Aim(), l.names(o.waiting)})
	}
	for _, o := range l.allProposals() {
		if o.ousted != "" {
			p.Warnings = append(p.Warnings, fmt.Sprintf("Line %d handed %s's seat to key %s without the consent of key %s.",
				o.line.Seq, o.line.By, o.Key.Fingerprint(), o.ousted.Fingerprint()))
		}
	}
	return p
}

// Ousts refuses a game in which a key lost its seat without consenting. It is
// for the machine that holds that key, which is evidently not lost.
func (l *Log) Ousts(key events.PublicKey) error {
	for _, p := range l.allProposals() {
		if p.ousted == key && l.Owner(key) == "" {
			return events.Damaged(p.line, events.Forged,
				"it hands your seat to another key, %s, and your key did not consent. "+
					"If you took the seat yourself on another machine, copy your key from there", p.Key.Fingerprint())
		}
	}
	return nil
}

func (l *Log) allProposals() []*proposal {
	return slices.SortedFunc(maps.Values(l.proposals), func(a, b *proposal) int { return cmp.Compare(a.line.Seq, b.line.Seq) })
}

// Awaited names whom the game waits for, to join, to settle a conflict or to
// move, and since when. It names nobody once the game is over.
func (l *Log) Awaited() (players []events.Player, since time.Time) {
	if absent := l.Absent(); len(absent) > 0 {
		return absent, l.lines[0].Time
	}
	if i := slices.IndexFunc(l.open, (*proposal).settles); i >= 0 {
		return l.names(l.open[i].waiting), l.open[i].line.Time
	}
	if l.Next() == events.NoSeat {
		return nil, l.clock
	}
	// A note does not restart the wait; an undo or a carried proposal does.
	for _, r := range slices.Backward(l.records) {
		_, joining := r.line.Event.(*events.Join)
		if since = r.line.Time; isMove(r.line) || r.undoesFrom != 0 || r.role == carryOffer || joining {
			break
		}
	}
	return []events.Player{l.header.Players[l.Next()]}, since
}

// Halted reports whether a join or the settling of a conflict holds up play.
func (l *Log) Halted() bool { return l.Next() != events.NoSeat && l.halted() != nil }

// Moves lists what the title's rules allow now. While a postal game waits for a
// player to join or a conflict to be settled, that is asides alone.
func (l *Log) Moves() []view.Move {
	moves := l.Position.Moves()
	if l.halted() == nil {
		return moves
	}
	return slices.DeleteFunc(slices.Clone(moves), func(m view.Move) bool { return !events.IsAside(m.Event) || l.seats[m.By].key == "" })
}
