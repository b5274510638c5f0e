package projection

import (
	"fmt"
	"slices"
	"time"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/view"
	"scrip/variants"
)

// Position is a game after some line, to be looked at.
type Position struct {
	game   game.Game
	header *events.Header
	setup  *variants.Setup
	seq    events.Seq
	// rolls counts the surviving throws, and throw is the last of them.
	rolls int
	throw Throw
	held  *held
	// undone is the latest line to take back any so far. An aside before it was
	// written in a position that the fold no longer passes through.
	undone events.Seq
	// overtaken is the latest order that stopped at once, for a move that crossed it.
	overtaken events.Seq
	// auditing adds the checks that need a search.
	auditing bool
}

// auditor is a game with rules too costly to check each time a log is opened.
type auditor interface {
	Audit(game.Act) error
}

// clone copies a position in which no roll is held.
func (p *Position) clone() *Position {
	twin := *p
	twin.game = p.game.Clone()
	return &twin
}

func (r *record) act(e events.Event) game.Act {
	return game.Act{By: r.by, At: time.Unix(r.clock, 0).UTC(), Event: e, Line: r.line.Seq, Unseen: r.unseen}
}

func (r *record) lapse(why error) {
	if r.lapsed == "" {
		r.lapsed = why.Error()
	}
}

// replay is the second pass over a line that somebody has written.
func (p *Position) replay(r *record) error {
	if err := p.step(r); err != nil {
		return blame(r.line, err)
	}
	if r.undoneBy != 0 || events.IsAside(r.line.Event) {
		return nil
	}
	return p.checkDigest(r.line)
}

func (p *Position) checkDigest(line *events.Line) error {
	if digest := p.game.Books().Digest(); digest != line.Books {
		return events.Damaged(line, events.Disputed,
			"it gives the books after it as %.16q, and these rules make them %q: it was written under other rules, or changed", line.Books, digest)
	}
	return nil
}

// step plays a line, or refuses it and changes nothing.
func (p *Position) step(r *record) error {
	if r.undoneBy == 0 && r.void == "" {
		if err := p.apply(r); err != nil {
			if !events.IsAside(r.line.Event) || inPlace(r.line) && p.undone < r.line.Seq {
				return err
			}
			r.lapse(err)
		}
	}
	p.seq, p.undone = r.line.Seq, max(p.undone, r.undoneBy)
	return nil
}

func (p *Position) apply(r *record) error {
	switch r.role {
	case playMove:
		return p.move(r)
	case playAside:
		if p.postpones(r) {
			return p.postpone(r)
		}
		act := r.act(r.line.Event)
		if adviser, ok := p.game.(game.Adviser); ok && adviser.Overtaken(act) {
			p.overtaken = r.line.Seq
		}
		return p.game.Apply(act)
	case holdRoll:
		return p.hold(r)
	case cutRoll:
		return p.cut(r)
	case checkOffer:
		return p.offer(p.game.Clone(), r, r)
	case carryOffer:
		return p.offer(p.game, r.about, r)
	}
	return nil
}

func (p *Position) move(r *record) error {
	act := r.act(r.line.Event)
	if roll, ok := act.Event.(*events.Roll); ok {
		return p.roll(r, roll)
	}
	if p.header.Postal {
		if _, needed := p.consent(act); needed {
			return ruleConsent.Refuse(fmt.Sprintf("%s cannot play %q alone: it must be proposed and accepted.", r.line.By, act.Event.Words()))
		}
	}
	if a, ok := p.game.(auditor); ok && p.auditing {
		if err := a.Audit(act); err != nil {
			return err
		}
	}
	return p.game.Apply(act)
}

// roll plays a throw that is not sealed.
func (p *Position) roll(r *record, roll *events.Roll) error {
	throw := Throw{Roll: r.line.Seq, By: r.line.By, Outcome: roll.Outcome}
	if draw := p.game.Draw(); p.header.Dice == events.Seeded && !draw.IsZero() {
		throw.Material = events.SeededMaterial(p.header.Seed, p.rolls+1)
		if !roll.Equal(draw.From(throw.Material)) {
			return ruleChosenDice.Refuse("This game's dice are seeded, and the seed does not give this throw.").Try("roll")
		}
	}
	if err := p.game.Apply(r.act(roll)); err != nil {
		return err
	}
	p.threw(throw)
	return nil
}

func (p *Position) threw(t Throw) { p.rolls, p.throw = p.rolls+1, t }

// cutDue reports whether the game waits for a cut.
func (p *Position) cutDue() bool { return p.held != nil && p.game.Next() != events.NoSeat }

// Header is line 1's event. Do not change it.
func (p *Position) Header() *events.Header { return p.header }

// Next is the player whom the game waits for, or NoSeat when it is over.
func (p *Position) Next() events.Seat {
	if p.cutDue() {
		return p.cutter(p.held.roll)
	}
	return p.game.Next()
}

// Status shows the position.
func (p *Position) Status() view.Status {
	status := p.game.Status()
	status.Seq, status.Revision = p.seq, p.header.Revision
	if p.cutDue() {
		status.Mover = p.header.Players[p.Next()]
		status.Next = new(string(status.Mover))
		status.Waiting = fmt.Sprintf("cut %s's roll", p.held.roll.line.By)
	}
	return status
}

// Moves lists all that the title's rules allow now, Next's first.
func (p *Position) Moves() []view.Move {
	moves := p.game.Moves()
	if !p.cutDue() {
		return moves
	}
	cutter := p.Next()
	if p.held.trial != nil {
		moves = p.held.trial.Moves()
	}
	moves = slices.DeleteFunc(slices.Clone(moves), func(m view.Move) bool {
		_, calling := m.Event.(*events.CallTime)
		return !events.IsAside(m.Event) || calling && m.By == cutter
	})
	return slices.Insert(moves, 0, view.Move{By: cutter, Event: &events.Cut{}, About: "settle the sealed throw"})
}

// RuleFor says in plain words which rule governs an event.
func (p *Position) RuleFor(e events.Event) string {
	switch e.(type) {
	case *events.Header:
		return "Line 1 fixes the title, the players and every house rule for the whole game."
	case *events.Note:
		return "Anybody may add a note at any time. It changes nothing."
	case *events.Undo:
		return ruleUndo.Text
	case *events.Join:
		return ruleJoin.Text
	case *events.Cut:
		return ruleCut.Text + " " + p.game.RuleFor(&events.Roll{})
	case *events.Proposal:
		return ruleConsent.Text + " " + ruleProposal.Text
	case *events.Vote:
		return ruleVote.Text
	}
	return p.game.RuleFor(e)
}

// Draw is what a roll would leave to chance now.
func (p *Position) Draw() events.Draw { return p.game.Draw() }

// Currency is how this game writes money.
func (p *Position) Currency() events.Currency { return p.game.Books().Currency() }

// Accounts names all who can hold money or shares.
func (p *Position) Accounts() []string { return slices.Clone(p.game.Books().Accounts()) }

// Stocks names all kinds of share.
func (p *Position) Stocks() []string { return slices.Clone(p.game.Books().Stocks()) }
