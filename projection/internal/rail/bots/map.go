package bots

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
)

// weighLays likes a tile by what it brings within the company's reach, less its cost.
// Cost and legality are dear to work out, so only a lay that could be the best is asked them.
func (b *bot) weighLays(plot rail.Plot) {
	for lay := range b.Board.Fitting(plot.Hex, plot.Licence) {
		var score, luck Score
		if plot.Private != "" {
			score = b.chance(0.2, Good)
		} else {
			score = worth(b.gain(lay))
		}
		if score != 0 && b.beats(score+1) {
			luck = Score(b.rng.Float64())
		}
		if plot.Private == "" && b.beats(score+luck) {
			score -= Score(b.LayCost(b.Operating(), lay, rail.LayTerms{})) / 60
		}
		if b.beats(score + luck) {
			b.tryLay(plot, lay, score, luck)
		}
	}
}

// tryLay takes a lay as the best move, unless the title's advice or the rules are against it.
func (b *bot) tryLay(plot rail.Plot, lay track.Lay, usual, luck Score) {
	e := &events.Lay{Company: plot.Company, Private: plot.Private, Hex: b.Map.Hex(lay.Hex).ID, Tile: b.Map.Tile(lay.Tile).ID, Rotation: lay.Rotation}
	if score := b.advised(e, usual) + luck; b.beats(score) && b.Allows(e) {
		b.best, b.most = e, score
	}
}

// gain is what a lay would add to the operating company's network.
func (b *bot) gain(lay track.Lay) track.Extent {
	if !b.forecastMade {
		b.forecast.Start(b.Board, b.Operating().Owner())
		b.forecastMade = true
	}
	return b.forecast.Gain(lay)
}

// worth values the stops that a network reaches, and a little those that its track points at.
func worth(x track.Extent) Score {
	return (Score(x.Value) + Score(8*(x.Stops+x.Ahead)+x.Hexes)) / 5
}

// tunnel likes one that brings a further stop within reach. That is dear to work out, so the advice comes first.
func (b *bot) tunnel(e *events.Tunnel) Score {
	if b.advised(e, Fair) == Never {
		return Never
	}
	h, _ := b.Map.FindHex(e.Hex)
	piece, _ := b.Map.FindTile(e.Tile)
	if b.gain(track.Lay{Hex: h, Tile: piece, Rotation: e.Rotation}).Stops > 0 {
		return Fair
	}
	return Never
}

func (b *bot) token(e *events.Token) Score {
	h, _ := b.Map.FindHex(e.Hex)
	return b.chance(0.5, Score(b.Board.Value(track.City{Hex: h, Stop: e.City})+1)/20)
}
