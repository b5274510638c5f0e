package calls

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/web/parts"
	"scrip/events"
	"scrip/projection"
)

// recent is how many of the latest lines a screen brings.
const recent = 60

// story is the lines of a log in words, with the rounds and the throws.
type story struct {
	lines  []parts.Line
	rounds []parts.Round
	throws []Dice
}

// storyOf tells a game from a line on. Of each line before that, it knows only whether it stands.
func storyOf(game *projection.Log, from events.Seq) *story {
	s := &story{lines: make([]parts.Line, 0, len(game.Lines()))}
	var rounds parts.Rounds
	for entry := range game.Skim(from) {
		line := parts.Line{Seq: entry.Line.Seq, Struck: entry.State != projection.Effective}
		if line.Seq >= from {
			line = parts.LineOf(game, entry)
		}
		rounds.Place(&line, entry.Position)
		if throw := entry.Throw; throw != nil && len(throw.Dice) > 0 {
			s.throws = append(s.throws, Dice{line.Seq, throw.By, throw.Dice})
		}
		s.lines = append(s.lines, line)
	}
	s.rounds = rounds.List
	return s
}

// diceAt is the latest throw up to a line, or nil.
func (s *story) diceAt(seq events.Seq) *Dice {
	for _, throw := range slices.Backward(s.throws) {
		if throw.Seq <= seq {
			return &throw
		}
	}
	return nil
}

// told answers with a scene, and with what happened in some of its lines.
func (s *scene) told(fresh []events.Seq) Answer {
	answer := Answer{Screen: s.screen(), Fresh: fresh}
	for _, seq := range fresh[max(0, len(fresh)-recent):] {
		switch line := s.story().lines[seq-1]; {
		case int(seq) <= len(s.story().lines)-recent:
		case line.Note != "":
			answer.Said = append(answer.Said, fmt.Sprintf("%s notes: %s", cmp.Or(line.By, "Somebody"), line.Note))
		case len(line.Happened) == 0:
			answer.Said = append(answer.Said, strings.TrimPrefix(fmt.Sprintf("%s: %s", line.By, line.Move), ": "))
		default:
			answer.Said = append(answer.Said, line.Happened...)
		}
	}
	return answer
}

// linesAfter numbers the lines of a game that follow the first few.
func linesAfter(game *projection.Log, few int) (fresh []events.Seq) {
	for _, line := range game.Lines()[few:] {
		fresh = append(fresh, line.Seq)
	}
	return fresh
}

func wholeStory(s *scene, _ Request) (Answer, error) { return Answer{Story: s.wholeStory().lines}, nil }
