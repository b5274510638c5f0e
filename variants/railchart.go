package variants

import (
	"fmt"
	"strings"

	"scrip/events"
)

// Cell is a place on a stock chart: row and column, from 0.
type Cell [2]int

// RailChart is a stock chart.
type RailChart struct {
	// Shape is "" for a grid, or "hex": each lower row then starts half a cell
	// further left.
	Shape string `toml:"shape"`
	// Rows hold prices with their zones' letters, such as "60y 67", and "-" for no cell.
	Rows []string  `toml:"rows"`
	Par  []ParCell `toml:"par"`
	// Moves lists, for each cause, the directions to try in turn. A grid has the
	// usual ones unless it lists others.
	Moves map[string][]Direction `toml:"moves"`
}

// ParCell is a cell where a company may start, from a phase on if it names one.
type ParCell struct {
	Cell      Cell   `toml:"cell"`
	FromPhase string `toml:"from_phase"`
}

// Direction is a way to move on a chart.
type Direction string

// Step returns the change of row and column, and whether d is a direction at all.
func (d Direction) Step() (rows, columns int, ok bool) {
	switch d {
	case "right":
		return 0, 1, true
	case "left":
		return 0, -1, true
	case "up", "up_right":
		return -1, 0, true
	case "down", "down_left":
		return 1, 0, true
	case "up_left":
		return -1, -1, true
	case "down_right":
		return 1, 1, true
	}
	return 0, 0, false
}

// Zone is a set of the zones that a cell lies in.
type Zone uint16

// The zones, in the order of their letters.
const (
	YellowZone Zone = 1 << iota
	OrangeZone
	BrownZone
	ClosesZone
	EndsGameZone
	LastPhaseZone
	BankZone
	SplitZone
	TopZone
)

const zoneLetters = "yobcelkst"

// ChartCell is one place in a row. Its zero value is a gap.
type ChartCell struct {
	Exists bool
	Price  events.Money
	Zones  Zone
}

// Grid reads the rows.
func (c *RailChart) Grid() ([][]ChartCell, error) {
	grid := make([][]ChartCell, len(c.Rows))
	for r, row := range c.Rows {
		words := strings.Fields(row)
		grid[r] = make([]ChartCell, len(words))
		for i, word := range words {
			if word == "-" {
				continue
			}
			digits := strings.TrimRight(word, zoneLetters)
			price, ok := parseFigure(digits)
			if !ok {
				return nil, fmt.Errorf("row %d: %q is not a price with zone letters from %q, or \"-\"", r, word, zoneLetters)
			}
			grid[r][i] = ChartCell{Exists: true, Price: price}
			for _, letter := range word[len(digits):] {
				grid[r][i].Zones |= 1 << strings.IndexRune(zoneLetters, letter)
			}
		}
	}
	return grid, nil
}
