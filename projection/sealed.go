package projection

import (
	"fmt"
	"time"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
)

// readPostalMove holds a move to the order of roll and cut, and spends the
// secret that it reveals.
func (l *Log) readPostalMove(r *record) (effect, error) {
	if why := l.halted(); why != nil {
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
	r.told = fmt.Sprintf("%s rolls. The throw is sealed until %s cuts.", r.line.By, l.header.Players[l.cutter(r)])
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

// voidUncut has r strike out the roll that waits for its cut, if there is one.
// Whoever starts new secrets has seen that roll's, and could choose the throw.
func (l *Log) voidUncut(r *record) effect {
	roll := l.uncut
	if roll == nil {
		return func() {}
	}
	r.strikes = roll.line.Seq
	r.told += fmt.Sprintf(" The roll at line %d is void, and %s rolls again.", r.strikes, roll.line.By)
	return func() {
		roll.void = "New secrets were started before it was cut."
		l.moves, l.uncut = strikeFrom(l.moves, r), nil
	}
}

// held is a sealed roll in the second pass, with the asides that wait for its cut.
type held struct {
	roll     *record
	deferred []*record
	// trial is the game with the deferred asides played, to judge the next by.
	trial game.Game
}

// material is what the throw derives from, once the roll is cut.
func (h *held) material(cut *events.Cut) events.Material {
	return events.SealedMaterial(h.roll.line.Event.(*events.Roll).Secret, cut.Secret)
}

// hold accepts a sealed roll if the game would, with any outcome.
func (p *Position) hold(r *record) error {
	roll := *r.line.Event.(*events.Roll)
	roll.Outcome = p.game.Draw().From("")
	if err := p.game.Clone().Apply(r.act(&roll)); err != nil {
		return err
	}
	p.held = &held{roll: r}
	return nil
}

// postpones reports whether an aside must wait for a cut. Calling time does not:
// it is the remedy against a player who will not cut.
func (p *Position) postpones(r *record) bool {
	_, calling := r.line.Event.(*events.CallTime)
	return p.held != nil && !calling
}

// postpone keeps an aside for after the cut: its author may know the throw.
func (p *Position) postpone(r *record) error {
	if p.held.trial == nil {
		p.held.trial = p.game.Clone()
	}
	if err := p.held.trial.Apply(r.act(r.line.Event)); err != nil {
		return err
	}
	p.held.deferred = append(p.held.deferred, r)
	p.game.Books().Say("A throw is sealed, so this counts from the next one.")
	return nil
}

// cut plays the held roll with the outcome that the two secrets give.
func (p *Position) cut(r *record) error {
	if p.held == nil {
		return ruleCut.Refuse("The roll that it answers could not be played.")
	}
	thrower := p.held.roll
	roll := *thrower.line.Event.(*events.Roll)
	cut := r.line.Event.(*events.Cut)
	material := p.held.material(cut)
	draw := p.game.Draw()
	if roll.Outcome = draw.From(material); !draw.IsZero() && !roll.Equal(cut.Outcome) {
		return ruleChosenDice.Refuse(fmt.Sprintf("%s's cut records a throw that the two secrets do not give.", r.line.By))
	}
	now := time.Unix(r.clock, 0).UTC()
	if err := p.game.Apply(game.Act{By: thrower.by, At: now, Event: &roll}); err != nil {
		return err
	}
	p.threw(Throw{Roll: thrower.line.Seq, By: thrower.line.By, CutBy: r.line.By, Material: material, Outcome: roll.Outcome})
	for _, aside := range p.held.deferred {
		if err := p.game.Apply(game.Act{By: aside.by, At: now, Event: aside.line.Event}); err != nil {
			aside.lapse(err)
		}
	}
	p.held = nil
	return nil
}

// names are the players in some seats.
func (p *Position) names(seats []events.Seat) []events.Player {
	names := make([]events.Player, len(seats))
	for i, s := range seats {
		names[i] = p.header.Players[s]
	}
	return names
}
