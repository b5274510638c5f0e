package expect

import (
	"fmt"
	"slices"
	"strings"

	"scrip/projection"
	"scrip/projection/view"
)

// boardKeys are the keys that the map and the bank's stock add to a rail position.
var boardKeys = []string{"tiles", "tokens", "tiles_left", "trains_left"}

// AddBoard adds the map and the stock of tiles and trains, if the words of an
// expectation may ask for them. They cost more than all the rest of a position.
func (p Position) AddBoard(game *projection.Log, line []string) {
	rail, isRail := game.Railway()
	if !isRail || len(line) == 0 || p["tiles"] != nil {
		return
	}
	if key, _, _ := strings.Cut(strings.ToLower(line[0]), "."); !slices.Contains(boardKeys, key) || p.namesAccount(key) {
		return
	}
	tiles, tokens, tilesLeft := map[string]any{}, map[string]any{}, map[string]any{}
	for _, hex := range rail.Board().Hexes {
		if tiles[string(hex.ID)], tokens[string(hex.ID)] = nil, tokensOn(hex); hex.Tile != "" {
			tiles[string(hex.ID)] = fmt.Sprintf("%s/%d", hex.Tile, hex.Rotation)
		}
	}
	for _, supply := range rail.Tiles() {
		tilesLeft[string(supply.Tile)] = float64(supply.Left)
	}
	p["tiles"], p["tokens"], p["tiles_left"], p["trains_left"] = tiles, tokens, tilesLeft, trainsLeft(rail, game.Status().Trains)
}

// namesAccount reports whether a key is a player's name, which may start a path too.
func (p Position) namesAccount(key string) bool {
	name, _ := leadingKey(p.object("players"), key)
	return name != ""
}

func tokensOn(hex view.Hex) []any {
	companies := []any{}
	for _, stop := range hex.Stops {
		for _, slot := range stop.Slots {
			if slot.Company != "" && !slot.Reserved {
				companies = append(companies, string(slot.Company))
			}
		}
		for _, company := range stop.Beside {
			companies = append(companies, string(company))
		}
	}
	return companies
}

// trainsLeft counts the bank's trains, new and discarded.
func trainsLeft(rail projection.Railway, stocks []view.TrainStock) map[string]any {
	left := map[string]any{}
	for _, name := range rail.Names().Trains {
		left[string(name)] = 0.0
	}
	for _, stock := range stocks {
		if n, counted := left[string(stock.Name)].(float64); counted && stock.Left != nil {
			left[string(stock.Name)] = n + float64(*stock.Left)
		} else {
			left[string(stock.Name)] = "unlimited"
		}
	}
	return left
}
