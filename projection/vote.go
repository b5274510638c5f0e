package projection

import (
	"fmt"
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/refusal"
)

func (l *Log) readVote(r *record, e *events.Vote) (effect, error) {
	if !l.header.Postal {
		return nil, notPostal("vote on")
	}
	p := l.proposals[e.Proposal]
	if why := cannotVote(r.by, r.line.By, p, e.Accept); why != nil {
		return refuseOrVoid(r, why)
	}
	switch {
	case !e.Accept:
		r.narration = fmt.Sprintf("%s rejects the proposal to %s.", r.line.By, p.Aim())
		return func() { l.close(p, Rejected) }, nil
	case r.by == p.by && p.Key != "":
		r.narration = fmt.Sprintf("The old key consents to handing over %s's seat.", r.line.By)
		return func() { p.consented = true }, nil
	case p.settles() && !complete(e.Pledge):
		return nil, ruleChosenDice.Refuse("Whoever accepts a settlement must commit to fresh secrets.")
	}
	rest := slices.DeleteFunc(slices.Clone(p.waiting), func(s events.Seat) bool { return s == r.by })
	var carry effect
	if len(rest) == 0 {
		carry = l.carry(r, p)
	} else {
		r.narration = fmt.Sprintf("%s accepts the proposal to %s. It still needs %s.", r.line.By, p.Aim(), prose.List(l.names(rest), "and"))
	}
	return func() {
		p.waiting, p.pledges[r.by] = rest, e.Pledge
		if carry != nil {
			carry()
		}
	}, nil
}

// cannotVote says why a player has no such vote on a proposal, if they have none.
func cannotVote(by events.Seat, name events.Player, p *proposal, accept bool) *refusal.Error {
	var why string
	switch {
	case p == nil:
		why = "The proposal is not open."
	case p.fate != "":
		why = fmt.Sprintf("The proposal at line %d is closed: %s.", p.line.Seq, p.fate)
	case slices.Contains(p.waiting, by):
		return nil
	case by == p.by && (accept && p.Key != "" && !p.consented || !accept && !p.settles()):
		// The old key may consent to handing over its seat, and an author may withdraw.
		return nil
	default:
		why = fmt.Sprintf("The proposal at line %d is not waiting for %s's vote.", p.line.Seq, name)
	}
	return ruleVote.Refuse(why).Try("status")
}

// completeVote finds the proposal that a player means, if only one can be meant.
func (l *Log) completeVote(sub Submission, e events.Vote) (Submission, error) {
	if e.Proposal == (events.Hash{}) && l.header.Postal {
		by := l.seatOf(sub.By)
		choices := slices.DeleteFunc(slices.Clone(l.open), func(p *proposal) bool { return cannotVote(by, sub.By, p, e.Accept) != nil })
		switch len(choices) {
		case 0:
			return sub, ruleVote.Refuse(fmt.Sprintf("No proposal is waiting for %s's vote.", sub.By)).Try("status")
		case 1:
			e.Proposal = choices[0].line.AsideID()
		default:
			return sub, ruleVote.Refuse(fmt.Sprintf("%d proposals are open; name the line of one.", len(choices))).
				Try(fmt.Sprintf("%s %d", e.Words(), choices[0].line.Seq))
		}
	}
	if p := l.proposals[e.Proposal]; p != nil && p.settles() && e.Accept && l.header.Postal {
		e.Pledge = l.pledge(sub)
	}
	sub.Event = &e
	return sub, nil
}
