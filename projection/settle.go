package projection

import (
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
func (l *Log) Concede(winning *Log, sub Submission) (*Log, Entry, error) {
	if err := l.sameGame(winning); err != nil {
		return nil, Entry{}, err
	}
	diff := l.Diff(winning)
	offer := winning.settlementOf(l, "")
	if !diff.Conflict || offer == nil {
		return nil, Entry{}, ruleVote.Refuse("That copy has no open settlement that holds all of this copy's moves.").Try("diff FILE")
	}
	merged, err := l.keep(winning, l, diff, sub.Time)
	if err != nil {
		return nil, Entry{}, err
	}
	// The vote must not land in the caller's copy.
	if merged, err = foldFrom(l.checkpoints[0], merged.lines); err != nil {
		return nil, Entry{}, err
	}
	sub.Event = &events.Vote{Proposal: offer.line.AsideID(), Accept: true}
	entry, err := merged.Play(sub)
	return merged, entry, err
}

// settlementOf is a proposal with this fate whose evidence reaches to the last
// move of the losing copy, and so holds all its moves.
func (l *Log) settlementOf(losing *Log, fate Fate) *proposal {
	last := losing.lines[losing.lastMove-1].Hash
	for _, p := range l.allProposals() {
		if p.fate == fate && slices.ContainsFunc(p.Losing, func(line *events.Line) bool { return line.Hash == last }) {
			return p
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
	voidRoll := l.voidUncut(r)
	return func() {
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
