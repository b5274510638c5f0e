package projection

import (
	"fmt"
	"time"

	"scrip/events"
	"scrip/projection/internal/game"
)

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
	p.game.Books().Narrate("A throw is sealed, so this counts from the next one.")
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
	if err := p.game.Apply(game.Act{By: thrower.by, At: now, Event: &roll, Line: r.line.Seq}); err != nil {
		return err
	}
	p.threw(Throw{Roll: thrower.line.Seq, By: thrower.line.By, CutBy: r.line.By, Material: material, Outcome: roll.Outcome})
	for _, aside := range p.held.deferred {
		if err := p.game.Apply(game.Act{By: aside.by, At: now, Event: aside.line.Event, Line: r.line.Seq}); err != nil {
			aside.lapse(err)
		}
	}
	p.held = nil
	return nil
}
