package bots

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// lay likes a tile by what it brings within the company's reach, less its cost.
func (b *bot) lay(e *events.Lay) Score {
	if e.Private != "" {
		return b.chance(0.2, Good)
	}
	c := b.Operating()
	h, _ := b.Map.FindHex(e.Hex)
	tile, _ := b.Map.FindTile(e.Tile)
	lay := track.Lay{Hex: h, Tile: tile, Rotation: e.Rotation}
	if b.prospect == 0 {
		b.prospect = prospect(b.Board, c)
	}
	after := b.Board.CloneOver(&b.trial)
	after.Lay(lay)
	return (prospect(after, c)-b.prospect)/5 - Score(b.LayCost(c, lay, rail.LayTerms{}))/60
}

// prospect values a company's network: the stops that it reaches, and a little
// for those that its track points at.
func prospect(board *track.Board, c *rail.Company) Score {
	reach, total := board.Reach(c.Owner()), Fair
	for h := range board.Map.Hexes() {
		if !reach.Touches(h) {
			continue
		}
		total++
		for i, stop := range board.Stops(h) {
			switch city := (track.City{Hex: h, Stop: i}); {
			case reach.Stop(city):
				total += Score(board.Value(city)) + 8
			case stop.Kind != variants.Town:
				total += 8
			}
		}
	}
	return total
}

func (b *bot) token(e *events.Token) Score {
	h, _ := b.Map.FindHex(e.Hex)
	return b.chance(0.5, Score(b.Board.Value(track.City{Hex: h, Stop: e.City})+1)/20)
}
