package projection

import (
	"fmt"
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/refusal"
)

// readPostalMove holds a move to the order of roll and cut, and spends the
// secret that it reveals.
func (l *Log) readPostalMove(r *record) (effect, error) {
	if why := l.halted(); why != nil {
		if i := slices.IndexFunc(l.open, func(p *proposal) bool { return p.settles() && slices.Contains(p.waiting, r.by) }); i >= 0 {
			why = why.Try(fmt.Sprint("accept ", l.open[i].line.Seq))
		}
		return nil, why
	}
	cut, cutting := r.line.Event.(*events.Cut)
	switch {
	case l.uncut != nil && (!cutting || r.by != l.cutter(l.uncut)):
		return nil, l.cutFirst(r.by)
	case cutting && l.uncut == nil:
		return nil, ruleCut.Refuse("There is no roll to cut.").Try("status")
	case cutting:
		r.role, r.about = cutRoll, l.uncut
		return l.spend(r, cut.Reveal, nil)
	}
	roll, rolling := r.line.Event.(*events.Roll)
	if !rolling {
		return nil, nil
	}
	if !roll.Equal(events.Outcome{}) {
		return nil, ruleChosenDice.Refuse("A sealed roll names no dice: the next player's cut settles them.").Try("roll")
	}
	r.role = holdRoll
	r.narration = fmt.Sprintf("%s rolls. The throw is sealed until %s cuts.", r.line.By, l.header.Players[l.cutter(r)])
	return l.spend(r, roll.Reveal, r)
}

// spend checks a secret against its commitment. uncut is the roll that waits after it.
func (l *Log) spend(r *record, shown events.Reveal, uncut *record) (effect, error) {
	s := &l.seats[r.by]
	if shown.Secret.Commit() != s.commit || shown.Commit == (events.Hash{}) {
		return nil, ruleChosenDice.Refuse(fmt.Sprintf(
			"%s must reveal the secret that they committed to, and commit to the next; any other would choose the dice.", r.line.By))
	}
	return func() { s.spent, s.commit, l.uncut = s.spent+1, shown.Commit, uncut }, nil
}

// halted says why nobody may move in a postal game, if that is so.
func (l *Log) halted() *refusal.Error {
	if absent := l.Absent(); len(absent) > 0 {
		return ruleAllJoined.Refuse(fmt.Sprintf("The game is waiting for %s to join.", prose.List(absent, "and"))).Try("players")
	}
	// Until it is carried, secrets revealed on the losing branch are still in force.
	for _, p := range l.open {
		if p.settles() {
			return ruleSettling.Refuse(fmt.Sprintf("The game is waiting for %s to vote on the settlement at line %d.",
				prose.List(l.names(p.waiting), "and"), p.line.Seq)).Try("status")
		}
	}
	return nil
}

func (l *Log) cutFirst(by events.Seat) *refusal.Error {
	cutter, hint := l.cutter(l.uncut), "status"
	if by == cutter {
		hint = "cut"
	}
	return ruleCut.Refuse(fmt.Sprintf("%s has rolled, and nothing else can be played until %s cuts.",
		l.uncut.line.By, l.header.Players[cutter])).Try(hint)
}

// cutter is the player who cuts a roll: the one in the next seat.
func (p *Position) cutter(roll *record) events.Seat {
	return (roll.by + 1) % events.Seat(len(p.header.Players))
}

// voidUncut has r take back the roll that waits for its cut, if there is one.
// Whoever starts new secrets has seen that roll's, and could choose the throw.
func (l *Log) voidUncut(r *record) effect {
	roll := l.uncut
	if roll == nil {
		return func() {}
	}
	r.undoesFrom = roll.line.Seq
	r.narration += fmt.Sprintf(" The roll at line %d is void, and %s rolls again.", r.undoesFrom, roll.line.By)
	return func() {
		roll.void = "New secrets were started before it was cut."
		l.moves, l.uncut = takeBackFrom(l.moves, r), nil
	}
}
