package calls

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
)

// maxTrialMoves bounds the work that one call can ask for.
const maxTrialMoves = 2000

// try begins a trial at a line, or at the last one.
func (d *Desk) try(r Request) (Answer, error) {
	t, err := d.open(r.Game)
	if err != nil {
		return Answer{}, err
	}
	s, err := d.trialScene(t, Trial{From: cmp.Or(r.At, events.Seq(len(t.game.Lines()))), Version: t.game.Fingerprint()})
	if err != nil {
		return Answer{}, err
	}
	return Answer{Screen: s.screen()}, nil
}

// trialScene plays a trial's moves on a copy of the game.
func (d *Desk) trialScene(t *table, trial Trial) (*scene, error) {
	if s := t.trial; s != nil && s.trial.From == trial.From && s.trial.Version == trial.Version && slices.Equal(s.trial.Moves, trial.Moves) {
		return d.sceneOfTrial(t, s.game, trial), nil
	}
	if len(trial.Moves) > maxTrialMoves {
		return nil, words.Errorf("A trial may have at most %s.", prose.Count(maxTrialMoves, "move"))
	}
	start, err := t.game.At(trial.From)
	if err != nil {
		return nil, words.Errorf("%s", words.Sentence(err.Error()))
	}
	game, err := session.WithTableDice(start)
	for i := 0; err == nil && i < len(trial.Moves); i++ {
		_, err = tryMove(game, Request{Move: trial.Moves[i]})
	}
	if err != nil {
		return nil, err
	}
	return d.sceneOfTrial(t, game, trial), nil
}

// tryMove plays a move on a trial's copy, and gives it as a line of a script. A roll gets
// dice that are drawn afresh, so that a trial gives no throw of the real game away.
func tryMove(game *projection.Log, r Request) (string, error) {
	by, event, err := parse(game, r)
	if err != nil {
		return "", err
	}
	if roll, ok := event.(*events.Roll); ok && roll.Equal(events.Outcome{}) {
		roll.Outcome = game.Draw().Seeded(session.SeedOr(nil), 1)
	}
	entry, err := game.Play(projection.Submission{By: by, Event: event, Time: game.Clock()})
	if err != nil {
		return "", err
	}
	return moves.ScriptLine(entry.Line.By, entry.Line.Event.Words()), nil
}

func (d *Desk) sceneOfTrial(t *table, game *projection.Log, trial Trial) *scene {
	trial.Keepable = 0
	actual := d.sceneOf(t)
	if trial.Version == t.game.Fingerprint() && trial.From == actual.status.Seq && !t.game.Halted() && t.game.Postal().CutBy == "" {
		trial.Keepable = keepable(actual, game.Lines()[len(game.Lines())-len(trial.Moves):])
	}
	trial.About = fmt.Sprintf("This is a trial, on a copy from line %d. Nothing is saved, and you move for everybody.", trial.From)
	switch n := len(trial.Moves); {
	case n == 0:
	case trial.Keepable == n:
		trial.About += " Its " + prose.Count(n, "move") + " can be played for real."
	case trial.Keepable > 0:
		trial.About += fmt.Sprintf(" The first %d of its %d moves can be played for real; the next is not yours, or needs dice.", trial.Keepable, n)
	default:
		trial.About += " Only your own moves without dice, from the game as it stands, can be played for real."
	}
	t.trial = d.newScene(t, game)
	t.trial.trial = &trial
	return t.trial
}

// keepable counts the first lines of a trial that are the player's own, and need no dice.
func keepable(actual *scene, lines []*events.Line) int {
	for i, line := range lines {
		if _, rolls := line.Event.(*events.Roll); rolls || !actual.actsFor(line.By) {
			return i
		}
	}
	return len(lines)
}

// playInTrial adds a move to a trial, or for an undo takes the last one off.
func (d *Desk) playInTrial(t *table, r Request) (Answer, error) {
	trial := *r.Trial
	s, err := d.trialScene(t, trial)
	if err != nil {
		return Answer{}, err
	}
	_, event, err := parse(s.game, r)
	if undo, ok := event.(*events.Undo); ok && err == nil {
		back := 1
		if undo.Onward {
			back = len(s.game.Lines()) - int(undo.Line) + 1
		}
		if back > len(trial.Moves) {
			return Answer{}, words.Errorf("That is before the trial began. Throw the trial away, step back, and try from there.")
		}
		trial.Moves = trial.Moves[:len(trial.Moves)-back]
		if s, err = d.trialScene(t, trial); err != nil {
			return Answer{}, err
		}
		return Answer{Screen: s.screen()}, nil
	}
	line, err := tryMove(s.game, r)
	if err != nil {
		return Answer{}, err
	}
	trial.Moves = append(slices.Clip(trial.Moves), line)
	return d.sceneOfTrial(t, s.game, trial).told(linesAfter(s.game, len(s.game.Lines())-1)), nil
}

// keep plays for real those moves of a trial that can be.
func (d *Desk) keep(r Request) (Answer, error) {
	if r.Trial == nil {
		return Answer{}, words.Errorf("There is no trial to keep.")
	}
	s, err := d.sceneFor(Request{Game: r.Game, Trial: r.Trial})
	if err != nil {
		return Answer{}, err
	}
	kept := s.trial.Moves[:s.trial.Keepable]
	return d.update(s.table, Request{Version: cmp.Or(r.Trial.Version, "none")}, func(game *projection.Log, at time.Time) error {
		if len(kept) == 0 {
			return words.Errorf("No move of this trial can be played for real.")
		}
		for _, move := range kept {
			by, event, err := parse(game, Request{Move: move})
			if err != nil {
				return err
			}
			entry, err := d.Device.Apply(game, at, by, event)
			if err != nil {
				return err
			}
			// A deal waits for the other player's vote, so what followed it in the trial cannot be played yet.
			if _, proposed := entry.Line.Event.(*events.Proposal); proposed {
				break
			}
		}
		return nil
	})
}
