package session

import (
	"slices"

	"scrip/commands/internal/moves"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// Tile is a row of the manifest of tiles.
type Tile struct {
	view.TileSupply
	UpgradesTo []events.Tile `json:"upgrades_to"`
}

// Tiles lists a game's tiles, with how many are left and what each upgrades to.
func Tiles(rail projection.Railway) (tiles []Tile) {
	for _, supply := range rail.Tiles() {
		tiles = append(tiles, Tile{supply, rail.Successors(supply.Tile)})
	}
	return tiles
}

// Hex is a hex with the tiles that fit it, and the reasons against the others.
type Hex struct {
	view.HexOptions
	// Why says why the tile that was asked for, or else any tile, cannot be laid now.
	Why []string `json:"why,omitempty"`
	// Misfits are all the tiles that do not fit, by reason. It is empty if one tile was asked for.
	Misfits []view.Misfit `json:"misfits,omitempty"`
}

// HexOf looks at a hex of a rail title, for one tile or, if that is "", for all.
func HexOf(game *projection.Log, id events.Hex, tile events.Tile) (hex Hex, err error) {
	rail, _ := game.Railway()
	if hex.HexOptions, err = rail.Hex(id); err != nil {
		return hex, err
	}
	if hex.Why = moves.WhyNoTile(game, id, tile); tile == "" {
		hex.Misfits = rail.Misfits(id)
	} else {
		hex.Lays = slices.DeleteFunc(hex.Lays, func(lay view.LayOption) bool { return lay.Tile != tile })
	}
	return hex, nil
}
