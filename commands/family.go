package commands

import (
	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

// family is what differs between Stock Market and the rail titles.
type family struct {
	// moves is the group of its moves.
	moves group
	// views has its own tables for status, prices, holdings and board, by verb.
	// Each also answers --json, but for status.
	views map[string]func(*call, *projection.Log) error
}

var (
	marketFamily = family{moves: marketMoves}
	railFamily   = family{moves: railMoves}
)

func familyOf(title events.Title) *family {
	if title == variants.StockMarket {
		return &marketFamily
	}
	return &railFamily
}

// byFamily shows the game by its family's view for the verb.
func byFamily(c *call, game *projection.Log) error {
	return familyOf(game.Header().Title).views[c.name](c, game)
}

func titleNames() (names []string) {
	for _, title := range variants.Titles() {
		names = append(names, string(title.Name))
	}
	return names
}

func titleLabel(name events.Title) string {
	if title, err := variants.Find(name); err == nil {
		return title.Label
	}
	return string(name)
}
