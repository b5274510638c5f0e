package variants

import (
	"slices"
	"strconv"

	"scrip/events"
)

// Colour is the colour of a hex or a tile.
type Colour string

// The colours. Empty land has none.
const (
	White  Colour = ""
	Yellow Colour = "yellow"
	Green  Colour = "green"
	Brown  Colour = "brown"
	Gray   Colour = "gray"
	Red    Colour = "red"
	Blue   Colour = "blue"
)

// Rank orders the colours as tiles follow each other, from 0 for White. It is
// -1 for an unknown colour.
func (c Colour) Rank() int {
	return slices.Index([]Colour{White, Yellow, Green, Brown, Gray, Red, Blue}, c)
}

// RailMap says how hex ids turn into positions.
type RailMap struct {
	// Orientation is "pointy" or "flat": what is at the top of a hex.
	Orientation string `toml:"orientation"`
	// Letters is "rows" or "columns": what the letter of an id names.
	Letters string `toml:"letters"`
}

// Position returns where a hex lies, with x to the right and y down. A small
// letter counts backwards from A.
func (m RailMap) Position(id events.Hex) (x, y int, ok bool) {
	if len(id) < 2 || len(id) > 3 {
		return 0, 0, false
	}
	number, err := strconv.ParseUint(string(id[1:]), 10, 8)
	letter := int(id[0])
	switch {
	case err != nil:
		return 0, 0, false
	case 'A' <= letter && letter <= 'Z':
		letter -= 'A'
	case 'a' <= letter && letter <= 'z':
		letter = 'a' - letter - 1
	default:
		return 0, 0, false
	}
	if m.Letters == "columns" {
		return letter, int(number) - 1, true
	}
	return int(number) - 1, letter, true
}

// Hex is one hex of the map, as printed.
type Hex struct {
	ID   events.Hex `toml:"id"`
	Name string     `toml:"name"`
	// Map is "" for the main map, or the name of another.
	Map    string `toml:"map"`
	Colour Colour `toml:"colour"`
	Label  string `toml:"label"`
	// LabelFromGreen takes plain yellow tiles, then those with this label.
	LabelFromGreen string `toml:"label_from_green"`
	Stops          Stops  `toml:"stops"`
	Track          Track  `toml:"track"`
	// Group joins stops of which a route may include only one. With
	// QuirkUngrouped, a game under site_quirks leaves this hex out of it.
	Group          string `toml:"group"`
	QuirkUngrouped bool   `toml:"quirk_ungrouped"`

	Cost events.Money `toml:"cost"`
	// Terrain holds words such as "water mountain".
	Terrain string `toml:"terrain"`
	// Impassable and GaugeChange list edges. Either side of an edge may list it.
	Impassable  []int `toml:"impassable"`
	GaugeChange []int `toml:"gauge_change"`

	// Customs comes off a train that crosses the hex without a stop.
	Customs events.Money `toml:"customs"`
	// Alpine hexes take no tile, but track may lead into them and tunnels cross them.
	Alpine bool `toml:"alpine"`
	// MaxTunnels is a lower limit on tunnels than the rules'. Zero: it has none.
	MaxTunnels int `toml:"max_tunnels"`
	// MustJoin lists edges that a tile or a tunnel here has to continue.
	MustJoin []int `toml:"must_join"`
	// Rotations are the only ones allowed here, by tile.
	Rotations map[events.Tile][]int `toml:"rotations"`
	// Upgrades are the only tiles that may replace the printed one, whatever their stops.
	Upgrades []events.Tile `toml:"upgrades"`
}

// Tile is a type of track tile, at rotation 0.
type Tile struct {
	ID     events.Tile `toml:"id"`
	Colour Colour      `toml:"colour"`
	Count  int         `toml:"count"`
	Label  string      `toml:"label"`
	Stops  Stops       `toml:"stops"`
	Track  Track       `toml:"track"`
	// Upgrades are the only tiles that may replace it, whatever their stops.
	Upgrades []events.Tile `toml:"upgrades"`
	// Cost is paid by the tile that replaces it.
	Cost events.Money `toml:"cost"`
	// PrivateOnly tiles are laid by a private's power alone.
	PrivateOnly bool `toml:"private_only"`
	// Option is the optional rule without which the tile is not in the supply.
	Option string `toml:"option"`
}

// The most hexes and companies that a rail title may have.
const (
	MaxHexes     = 160
	MaxCompanies = 30
)
