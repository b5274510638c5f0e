package projection

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"scrip/events"
	"scrip/projection/refusal"
)

// Settle proposes that this copy of the game stand and that losing be given up,
// and keeps the losing branch in the proposal as evidence. It ignores say.Event.
// A game that is not postal has no votes, so there it takes effect at once.
func (l *Log) Settle(losing *Log, sub Submission) (Entry, error) {
	if err := l.sameGame(losing); err != nil {
		return Entry{}, err
	}
	diff := l.Diff(losing)
	if !diff.Conflict {
		return Entry{}, ruleProposal.Refuse("The two copies are not in conflict, so there is nothing to settle.").Try("receive FILE")
	}
	sub.Event = &events.Proposal{Losing: diff.Theirs}
	return l.Play(sub)
}

// Concede gives up this copy for one in which its settlement has been proposed,
// and accepts that proposal there. It ignores say.Event, and changes neither log.
// If the player has no vote to give, nothing is written, and the entry is the proposal's.
func (l *Log) Concede(winning *Log, sub Submission) (*Log, Entry, error) {
	if err := l.sameGame(winning); err != nil {
		return nil, Entry{}, err
	}
	diff := l.Diff(winning)
	offers := winning.settlementsOf(l, "")
	if !diff.Conflict || len(offers) == 0 {
		return nil, Entry{}, ruleVote.Refuse("That copy has no open settlement that holds all of this copy's moves.").Try("receive FILE")
	}
	now := sub.Time
	if sub.AnyStamp {
		now = winning.clock
	}
	merged, err := l.keep(winning, l, diff, now)
	if err != nil {
		return nil, Entry{}, err
	}
	// The vote must not land in the caller's copy.
	if merged, err = merged.At(merged.last().Seq); err != nil {
		return nil, Entry{}, err
	}
	if sub.By == "" && sub.Key != nil {
		sub.By = merged.Owner(sub.Key.Public())
	}
	seat := merged.seatOf(sub.By)
	for _, offer := range merged.settlementsOf(l, "") {
		if slices.Contains(offer.waiting, seat) {
			sub.Event = &events.Vote{Proposal: offer.line.AsideID(), Accept: true}
			entry, err := merged.Play(sub)
			return merged, entry, err
		}
	}
	// The player has agreed already, on another machine, or has no seat to vote from.
	agreed := merged.proposals[offers[0].line.AsideID()]
	if agreed == nil {
		return nil, Entry{}, ruleVote.Refuse("That settlement no longer applies.").Try("settle FILE")
	}
	return merged, merged.entry(agreed.record, merged.Position, nil), nil
}

// settlementsOf are the proposals with this fate that hold all of a copy's moves.
func (l *Log) settlementsOf(losing *Log, fate Fate) []*proposal {
	return slices.DeleteFunc(l.allProposals(), func(p *proposal) bool { return p.fate != fate || !p.holds(losing.lines[losing.lastMove-1]) })
}

// settlementOver is a carried settlement against another copy, or else an open one.
func (l *Log) settlementOver(losing *Log) *proposal {
	if found := append(l.settlementsOf(losing, Carried), l.settlementsOf(losing, "")...); len(found) > 0 {
		return found[0]
	}
	return nil
}

// settledWith names which of two copies in conflict has a settlement against the
// other. If both have, every machine must pick the same, or the players would
// change sides for ever: a carried one, then one made in answer to the other, and
// then the earlier.
func (l *Log) settledWith(theirs *Log) (*Log, *proposal) {
	mine, other := l.settlementOver(theirs), theirs.settlementOver(l)
	var mineStands bool
	switch {
	case mine == nil && other == nil:
		return nil, nil
	case mine == nil || other == nil:
		mineStands = mine != nil
	case mine.fate != other.fate:
		mineStands = mine.fate == Carried
	case mine.holds(other.line) != other.holds(mine.line):
		mineStands = mine.holds(other.line)
	default:
		a, b := mine.line.AsideID(), other.line.AsideID()
		mineStands = cmp.Or(mine.line.Time.Compare(other.line.Time), bytes.Compare(a[:], b[:])) < 0
	}
	if mineStands {
		return l, mine
	}
	return theirs, other
}

// holds reports whether a line is in a settlement's evidence. With a move, so are
// all the moves before it.
func (p *proposal) holds(line *events.Line) bool {
	return slices.ContainsFunc(p.Losing, func(kept *events.Line) bool {
		return kept.Hash == line.Hash || !isMove(line) && kept.AsideID() == line.AsideID()
	})
}

// covers reports whether a settlement holds all the losing moves of another, which
// is then needless once it has carried.
func (l *Log) covers(p, other *proposal) bool {
	for _, line := range slices.Backward(other.Losing) {
		if isMove(line) {
			return !l.setup.Old.SettlementsStayOpen && p.holds(line)
		}
	}
	return false
}

// alreadySettled refuses a settlement that a carried one has made needless.
func (l *Log) alreadySettled(p *proposal) *refusal.Error {
	for _, carried := range l.allProposals() {
		if carried.fate == Carried && l.covers(carried, p) {
			return ruleProposal.Refuse(fmt.Sprintf("That conflict was settled by the proposal at line %d.", carried.line.Seq)).Try("status")
		}
	}
	return nil
}

// falseEvidence says why the lines in a settlement are no branch of this game.
func (l *Log) falseEvidence(p *proposal) *refusal.Error {
	if slices.Contains(p.Losing, nil) || p.Losing[0].Seq < 2 || p.Losing[0].Seq > l.lastMove {
		return ruleProposal.Refuse("The losing branch does not start within this log.")
	}
	prev := l.lines[p.Losing[0].Seq-2]
	for _, line := range p.Losing {
		if line.Seq != prev.Seq+1 || line.Prev != prev.Hash {
			return ruleProposal.Refuse(fmt.Sprintf("Line %d of the losing branch does not follow the line before it.", line.Seq))
		}
		if l.header.Postal && !events.IsAside(line.Event) && !l.everSigned(line) {
			return ruleSignature.Refuse(fmt.Sprintf("Line %d of the losing branch is not signed by its author.", line.Seq))
		}
		prev = line
	}
	if l.header.Postal && !complete(p.Pledge) {
		return ruleChosenDice.Refuse("Whoever proposes a settlement must commit to fresh secrets.")
	}
	return nil
}

// everSigned reports whether a move is signed by any key known for its author.
func (l *Log) everSigned(move *events.Line) bool {
	by := l.seatOf(move.By)
	signed := func(key events.PublicKey) bool { return key.Signed(l.claim(move), move.Sig) }
	return by != events.NoSeat && (signed(l.seats[by].key) || slices.ContainsFunc(l.seats[by].otherKeys, signed))
}

func (l *Log) settle(r *record, p *proposal) effect {
	r.narration = fmt.Sprintf("The conflict at line %d is settled in favour of this copy.", p.Losing[0].Seq)
	needless := slices.DeleteFunc(slices.Clone(l.open), func(other *proposal) bool { return other == p || !l.covers(p, other) })
	for _, other := range needless {
		r.narration += fmt.Sprintf(" That closes %s's settlement at line %d too.", other.line.By, other.line.Seq)
	}
	voidRoll := l.voidUncut(r)
	return func() {
		for _, other := range needless {
			l.close(other, Lapsed)
		}
		for s, pledge := range p.pledges {
			l.seats[s].pledge(pledge)
		}
		voidRoll()
	}
}

// pledge starts new secrets for the author of the next line.
func (l *Log) pledge(sub Submission) events.Pledge {
	return sub.Key.Pledge(l.ID(), l.last().Hash, sub.Time)
}
