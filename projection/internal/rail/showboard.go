package rail

import (
	"scrip/events"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
	"scrip/variants"
)

// ShowBoard describes the map, with what the privates and the title's rules add to it.
func (g Reader) ShowBoard() view.Board {
	board := g.Board.View()
	last := g.Spec.Phases[len(g.Spec.Phases)-1].TilesUpTo
	for h := range g.Map.Hexes() {
		if g.Board.TileOn(h).Tile == track.NoTile || g.Board.Colour(h).Rank() < last.Rank() {
			board.Hexes[h].NextCost = g.terrainCost(h)
		}
	}
	for p, power := range g.Powers(variants.BlocksHexes) {
		for _, id := range power.Hexes {
			if h, ok := g.Map.FindHex(id); ok && g.PlayerOwning(p) != events.NoSeat {
				board.Hexes[h].BlockedBy = p.ID
			}
		}
	}

	for _, c := range g.InOrder() {
		for _, bonus := range g.runner(c).Bonuses {
			hex := &board.Hexes[bonus.Hex]
			hex.Bonuses = append(hex.Bonuses, view.Bonus{Company: c.ID, Amount: bonus.Amount})
		}
	}
	return board
}

// LatestRun is the run that a company made last, though it may not have paid it out yet.
func (g Reader) LatestRun(id events.Company) *events.Run {
	run := &events.Run{Company: id}
	switch c := g.Company(id); {
	case c == nil:
	case g.InTurn() && c == g.Operating() && len(g.Op.Turn.routes) > 0:
		run.Routes = g.Op.Turn.routes
	case c.LastRun != nil:
		run.Routes = c.LastRun.Routes
	}
	return run
}
