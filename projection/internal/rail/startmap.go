package rail

import (
	"scrip/events"
	"scrip/projection/internal/rail/track"
)

// placeStartTile lays a tile, after any lower ones that lead up to it.
func (g scenario) placeStartTile(e events.Lay) error {
	h, _ := g.Map.FindHex(e.Hex)
	tile, _ := g.Map.FindTile(e.Tile)
	lay := track.Lay{Hex: h, Tile: tile, Rotation: e.Rotation}
	board, why := buildUp(g.Board, lay)
	if why != track.OK {
		return impossible("tiles."+string(e.Hex), "tile %s cannot lie there in rotation %d: %v", e.Tile, e.Rotation, why)
	}
	g.Board = board
	return nil
}

func buildUp(board *track.Board, lay track.Lay) (*track.Board, track.Reason) {
	why := board.Fit(lay, track.ByPower)
	if why == track.OK {
		board.Lay(lay)
	}
	if why != track.WrongColour || board.Map.Tile(lay.Tile).Colour.Rank() <= board.Colour(lay.Hex).Rank() {
		return board, why
	}
	for _, lower := range board.Lays(lay.Hex, track.Ordinary) {
		next := board.Clone()
		next.Lay(lower)
		if next, why = buildUp(next, lay); why == track.OK {
			return next, why
		}
	}
	return board, why
}

func (g scenario) placeStartTokens(key string, c *Company, tokens []events.Token) error {
	for _, token := range tokens {
		h, _ := g.Map.FindHex(token.Hex)
		city := track.City{Hex: h, Stop: token.City}
		if why := g.Board.Room(city, c.Owner()); why != track.OK {
			return impossible(key, "no token can go on %s: %v", token.Hex, why)
		}
		if c.TokensLeft() == 0 {
			return impossible(key, "%v has only %d tokens", c, c.TokensUsed)
		}
		g.PlaceToken(c, city)
	}
	if len(tokens) > 0 {
		g.Board.Release(c.Owner())
	}
	return nil
}
