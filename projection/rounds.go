package projection

import (
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/view"
)

// RoundName names the round that is under way, as view.RoundStart does.
func (p *Position) RoundName() string { return p.game.RoundName() }

// WorthParts splits a player's worth.
func (p *Position) WorthParts(seat events.Seat) view.WorthParts { return p.game.WorthParts(seat) }

// Endings says how near each way of ending the game is. It is empty once the game is over.
func (p *Position) Endings() []view.Fact {
	status := p.Status()
	if status.Over {
		return nil
	}
	endings := p.game.Endings()
	if status.Rail != nil {
		endings = append(endings, status.Endings...)
	}
	return endings
}

// Rounds lists the rounds in their order, without what was undone. A round in which
// nobody had anything to decide is over within a line, and is left out. One that
// is interrupted is listed again where it resumes.
func (l *Log) Rounds() []view.RoundStart {
	p := l.checkpoints[0].clone()
	rounds := []view.RoundStart{{Name: p.RoundName(), Line: 1}}
	for _, r := range l.records[1:] {
		_ = p.step(r) // It has been taken once.
		if name := p.RoundName(); name != rounds[len(rounds)-1].Name {
			rounds = append(rounds, view.RoundStart{Name: name, Line: r.line.Seq})
		}
	}
	return rounds
}

// FindRound finds where a round first begins, by its name in any letter case and
// spacing, or spelled out as in "operating round 5.1". "OR5" is the first of that set.
func (l *Log) FindRound(typed string) (view.RoundStart, bool) { return findRound(l.Rounds(), typed) }

func findRound(rounds []view.RoundStart, typed string) (view.RoundStart, bool) {
	name := strings.NewReplacer("STOCKROUND", "SR", "SHAREROUND", "SR", "OPERATINGROUND", "OR", "ROUND", "R").
		Replace(strings.ToUpper(strings.Join(strings.Fields(typed), "")))
	i := slices.IndexFunc(rounds, func(r view.RoundStart) bool { return strings.EqualFold(r.Name, name) || r.Name == name+".1" })
	if i < 0 {
		return view.RoundStart{}, false
	}
	return rounds[i], true
}
