package moves

import (
	"cmp"
	"slices"
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
)

var _ = declareRail(words.Usage{
	Name: "lay", Syntax: "HEX TILE [ROTATION] [with PRIVATE]",
	Summary: "lay or upgrade a tile",
	About: `ROTATION is 0 to 5, clockwise, and may be left out if only one is legal.
"hex H10" lists the tiles and rotations for a hex, and where their exits lead.`,
	Examples: []string{"lay H14 9 1", "lay B20 58 2 with CS"},
}, parseLay)

func parseLay(t *railInput) (events.Event, error) {
	power, err := t.power()
	if err != nil {
		return nil, err
	}
	// A private that the game waits for is used by whoever is next, who need not own it.
	awaited := t.rail.Waiting().Private
	lay := &events.Lay{Private: cmp.Or(power, awaited)}
	if lay.Private == "" {
		lay.Company = t.status.Operating
	} else if lay.Private != awaited {
		t.madeBy(t.rail.UserOf(lay.Private))
	}
	lay.Hex, lay.Tile, lay.Rotation, err = t.piece()
	return lay, err
}

// piece reads HEX TILE [ROTATION], which may also be typed HEX TILE/ROTATION.
func (t *railInput) piece() (hex events.Hex, tile events.Tile, rotation events.Rotation, err error) {
	args := strings.Fields(strings.ReplaceAll(strings.Join(t.args, " "), "/", " "))
	if err = t.Counted(args, 1, 3); err != nil {
		return hex, tile, rotation, err
	}
	if hex, err = HexNamed(t.rail, args[0]); err != nil {
		return hex, tile, rotation, err
	}
	look := "hex " + string(hex)
	if len(args) == 1 {
		return hex, tile, rotation, words.Errorf("Name the tile, and its rotation.").Try(look)
	}
	if tile, err = words.Exact("tile", strings.TrimPrefix(args[1], "#"), t.rail.Names().Tiles); err != nil {
		return hex, tile, rotation, words.WithHint(err, look)
	}
	if len(args) == 3 {
		rotation, err = words.Number[events.Rotation]("a rotation", args[2])
		return hex, tile, rotation, err
	}
	shown, err := t.rail.Hex(hex)
	var fits []string
	for _, lay := range shown.Lays {
		if lay.Tile == tile && !slices.Contains(fits, prose.Grouped(lay.Rotation)) {
			rotation, fits = lay.Rotation, append(fits, prose.Grouped(lay.Rotation))
		}
	}
	if len(fits) > 1 {
		err = words.Errorf("Tile %s can lie on %s in rotation %s: say which.", tile, hex, prose.List(fits, "or")).Try(look)
	}
	return hex, tile, rotation, err
}
