package projection

import (
	"iter"

	"scrip/projection/internal/game"
	"scrip/projection/view"
	"scrip/variants"
)

// Openings lists the rounds that WriteRound can write. Unlike Rounds, it has those
// that were over within a line, and has an interrupted round only once.
func (l *Log) Openings() (rounds []view.RoundStart) {
	for round := range l.openings() {
		rounds = append(rounds, round)
	}
	return rounds
}

// FindOpening is FindRound among the Openings.
func (l *Log) FindOpening(typed string) (view.RoundStart, bool) {
	return findRound(l.Openings(), typed)
}

// WriteRound writes the variant file whose start position is the game at one of
// its Openings, before anything has been paid or played in that round.
func (l *Log) WriteRound(wanted view.RoundStart) ([]byte, error) {
	for round, opening := range l.openings() {
		if round == wanted && opening != nil {
			now, usual, err := opening.StartPosition()
			if err != nil {
				return nil, err
			}
			return variants.WritePosition(l.header, now, usual)
		}
	}
	return variants.WritePosition(l.header, nil, nil)
}

// openings yields each round with the game at the instant that it opens, which is
// nil for the round that line 1 leads to.
func (l *Log) openings() iter.Seq2[view.RoundStart, game.Game] {
	return func(yield func(view.RoundStart, game.Game) bool) {
		p := l.checkpoints[0].clone()
		wanted := yield(view.RoundStart{Name: p.RoundName(), Line: 1}, nil)
		for _, r := range l.records[1:] {
			if !wanted {
				return
			}
			p.game.Books().WatchRounds(func() {
				wanted = wanted && yield(view.RoundStart{Name: p.RoundName(), Line: r.line.Seq}, p.game)
			})
			_ = p.step(r) // It has been taken once.
		}
	}
}
