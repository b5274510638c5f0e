package projection

import (
	"fmt"
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
)

// proposal is a proposal and how it has fared.
type proposal struct {
	*record
	*events.Proposal
	// waiting are the seats whose accept it still needs.
	waiting []events.Seat
	// fate is empty while it is open.
	fate Fate
	// pledges are the fresh secrets of those who have agreed to a settlement.
	pledges map[events.Seat]events.Pledge
	// consented is whether the seat's own key agreed to hand it over, and ousted
	// is that key if the seat was handed over without.
	consented bool
	ousted    events.PublicKey
}

// Fate is how a proposal ended.
type Fate string

// The ends of a proposal.
const (
	Carried  Fate = "carried"
	Rejected Fate = "rejected"
	Lapsed   Fate = "lapsed"
)

// maxOpen bounds the work that each line spends on open proposals.
const maxOpen = 32

func (p *proposal) settles() bool { return len(p.Losing) > 0 }

func (l *Log) readProposal(r *record, e *events.Proposal) (effect, error) {
	p := &proposal{record: r, Proposal: e}
	if !l.header.Postal && !p.settles() {
		return nil, notPostal("propose")
	}
	if why := l.malformed(p); why != nil {
		return nil, why
	}
	if why := l.untimely(p); why != nil {
		return refuseOrVoid(r, why)
	}
	for i, name := range l.header.Players {
		if s := events.Seat(i); l.header.Postal && s != r.by && (e.With == "" || e.With == name) {
			p.waiting = append(p.waiting, s)
		}
	}
	if e.Move.Event != nil {
		r.role = checkOffer
	}
	p.pledges = map[events.Seat]events.Pledge{r.by: e.Pledge}
	var carry effect
	if len(p.waiting) == 0 {
		carry = l.carry(r, p)
	} else {
		r.narration = fmt.Sprintf("%s proposes to %s. It needs the consent of %s.", r.line.By, e.Aim(), prose.List(l.names(p.waiting), "and"))
	}
	return func() {
		l.proposals[r.line.AsideID()], l.open = p, append(l.open, p)
		if e.Key != "" {
			l.seats[r.by].otherKeys = append(l.seats[r.by].otherKeys, e.Key)
		}
		if carry != nil {
			carry()
		}
	}, nil
}

// malformed says why no state of the game could excuse a proposal.
func (l *Log) malformed(p *proposal) *refusal.Error {
	aims := 0
	for _, set := range []bool{p.Undo != nil, p.Move.Event != nil, p.Key != "", p.settles()} {
		if set {
			aims++
		}
	}
	switch partner := l.seatOf(p.With); {
	case aims != 1:
		return ruleProposal.Refuse(fmt.Sprintf("A proposal must ask for one thing, and this asks for %d.", aims))
	case p.With != "" && (p.Move.Event == nil || partner == events.NoSeat || partner == p.by):
		return ruleProposal.Refuse("Only a deal names one other player to decide it.")
	case p.settles():
		return l.falseEvidence(p)
	}
	return nil
}

// untimely says why a proposal cannot be made where it stands.
func (l *Log) untimely(p *proposal) *refusal.Error {
	_, ending := p.Move.Event.(*events.EndGame)
	switch {
	case len(l.open) >= maxOpen:
		return ruleProposal.Refuse(fmt.Sprintf("%d proposals are open already.", maxOpen)).Try("status")
	case p.settles():
		return l.alreadySettled(p)
	case p.line.Seen.Move != l.lastMove:
		return ruleProposal.Refuse(fmt.Sprintf("It lapsed at the move at line %d.", l.lastMove))
	case p.Undo != nil:
		return l.cannotUndo(l.target(p.Undo), p.Undo)
	case p.Key != "" && l.seats[p.by].key == "":
		return ruleAllJoined.Refuse(fmt.Sprintf("Nobody holds %s's seat yet.", p.line.By)).Try(joinAs(p.line.By))
	case p.Key != "":
		return l.cannotSeat(p.Key, p.Pledge)
	case l.uncut != nil && !ending:
		return l.cutFirst(p.by)
	}
	return l.halted()
}

// carry has r, the deciding line, put a proposal into effect.
func (l *Log) carry(r *record, p *proposal) effect {
	var enact effect
	switch {
	case p.Undo != nil:
		enact = l.takeBack(r, l.target(p.Undo), true)
	case p.Key != "":
		enact = l.handOver(r, p)
	case p.settles():
		enact = l.settle(r, p)
	default:
		r.role, r.about = carryOffer, p.record
		r.narration = fmt.Sprintf("It is agreed: %s.", quotedOffer(p))
		enact = func() { l.moves = append(l.moves, r) }
	}
	return func() {
		l.close(p, Carried)
		enact()
		// The others were proposed in a position that no longer stands.
		l.lapse()
	}
}

func quotedOffer(p *proposal) string { return string(p.line.By) + ": " + p.Move.Words() }

func (l *Log) handOver(r *record, p *proposal) effect {
	r.narration = fmt.Sprintf("%s's seat passes to key %s.", p.line.By, p.Key.Fingerprint())
	voidRoll := l.voidUncut(r)
	return func() {
		s := &l.seats[p.by]
		if !p.consented {
			p.ousted = s.key
		}
		s.key, s.otherKeys = p.Key, append(s.otherKeys, s.key)
		if p.Email != "" {
			s.email = p.Email
		}
		s.pledge(p.Pledge)
		voidRoll()
		// Only the new key can pledge the seat's secrets, so it votes afresh.
		for _, other := range l.open {
			if other.settles() && !slices.Contains(other.waiting, p.by) {
				other.waiting = append(other.waiting, p.by)
			}
		}
	}
}

func (l *Log) close(p *proposal, fate Fate) {
	p.fate = fate
	l.open = slices.DeleteFunc(l.open, func(o *proposal) bool { return o == p })
}

// lapse ends the open proposals. A settlement stays, even past a move that
// crossed it: those who have left the losing branch rely on its fresh secrets.
func (l *Log) lapse() {
	l.open = slices.DeleteFunc(l.open, func(p *proposal) bool {
		if !p.settles() {
			p.fate = Lapsed
		}
		return p.fate != ""
	})
}

// consent reports whether an act needs others to agree, and names the partner
// if one player's word is enough.
func (p *Position) consent(act game.Act) (with events.Player, needed bool) {
	switch act.Event.(type) {
	case *events.Correct, *events.EndGame:
		return "", true
	}
	if partner := p.game.Partner(act); partner != events.NoSeat && partner != act.By {
		return p.header.Players[partner], true
	}
	return "", false
}

// offer plays a proposed move on g, at the time of the line now.
func (p *Position) offer(g game.Game, proposed, now *record) error {
	e := proposed.line.Event.(*events.Proposal)
	act := now.act(e.Move.Event)
	act.By = proposed.by
	if with, needed := p.consent(act); !needed || with != e.With {
		return ruleConsent.Refuse(fmt.Sprintf("%q is not put to the players whose consent it needs.", e.Move.Words()))
	}
	return g.Apply(act)
}
