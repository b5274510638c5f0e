package t18eu

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// markedCopy is a copy of a tile on which 18xx.games has written a cost.
type markedCopy struct {
	Tile track.Tile   `json:"tile"`
	Cost events.Money `json:"cost"`
	// Ahead counts the copies that the supply will hand out before it.
	Ahead int `json:"ahead"`
}

// addMountains charges again for the green tile on a high mountain.
//
// 18xx.games writes that cost on the yellow tile itself, where it stays when the tile
// returns to the supply. Its supply hands out the unused copies first, and then the
// returned ones in order. Under site_quirks, the state follows what is written on each.
func (f *tables) addMountains(s *rail.Setup, r *rail.Rules) {
	if !s.House.Quirks {
		r.Adjust.Terrain.Add(f.secondCost)
		return
	}
	r.Adjust.Terrain.Add(func(g *rail.Game, h track.Hex, usual events.Money) events.Money {
		return usual + stateOf(g).Marked[h].Cost
	})
	r.On.Laid.Add(f.markTile)
	r.On.StartPlaced.Add(func(g *rail.Game, _ *variants.RailStart) error {
		for h := range g.Map.Hexes() {
			stateOf(g).mark(h, g.Board.TileOn(h).Tile, f.secondCost(g, h, 0))
		}
		return nil
	})
}

func (f *tables) secondCost(g *rail.Game, h track.Hex, usual events.Money) events.Money {
	if g.Board.TileOn(h).Tile != track.NoTile && g.Board.Colour(h) == variants.Yellow {
		return usual + f.SecondCost[g.Map.Hex(h).ID]
	}
	return usual
}

// markTile follows the costs that are written on a tile which has been laid, and on the one that it lifted.
func (f *tables) markTile(g *rail.Game, _ *rail.Company, lay track.Lay) {
	s := stateOf(g)
	written := s.takeCopy(lay.Tile)
	if lifted := s.Marked[lay.Hex]; lifted.Cost > 0 {
		lifted.Ahead = g.Board.CopiesLeft(lifted.Tile) - 1
		s.Returned = append(s.Returned, lifted)
		written += f.afterCost(g, lifted.Cost)
	}
	s.mark(lay.Hex, lay.Tile, written+f.secondCost(g, lay.Hex, 0))
}

// afterCost is the second cost of a high mountain whose first is so much. The site takes any tile that has come to cost that for one.
func (f *tables) afterCost(g *rail.Game, first events.Money) (second events.Money) {
	for id, cost := range f.SecondCost {
		if h, _ := g.Map.FindHex(id); g.Map.Hex(h).Cost == first {
			second = max(second, cost)
		}
	}
	return second
}

// takeCopy hands out the supply's next copy of a tile, and returns the cost that is written on it.
func (s *state) takeCopy(tile track.Tile) (written events.Money) {
	for i := range s.Returned {
		if waiting := &s.Returned[i]; waiting.Tile == tile {
			if waiting.Ahead--; waiting.Ahead < 0 {
				written = waiting.Cost
			}
		}
	}
	s.Returned = slices.DeleteFunc(s.Returned, func(c markedCopy) bool { return c.Ahead < 0 })
	return written
}

func (s *state) mark(h track.Hex, tile track.Tile, cost events.Money) {
	if s.Marked[h] = (markedCopy{Tile: tile, Cost: cost}); cost == 0 {
		delete(s.Marked, h)
	}
}
