// Package testtitles lists the titles for the tests that play a game of each.
package testtitles

import (
	"slices"
	"testing"

	"scrip/events"
	"scrip/variants"
)

// All is every title or, under -short, one of each family.
func All() []*variants.Title {
	return slices.DeleteFunc(variants.Titles(), func(t *variants.Title) bool {
		return testing.Short() && t.Name != variants.StockMarket && t.Name != "1889"
	})
}

// Rail names the rail titles among All.
func Rail() (names []events.Title) {
	for _, title := range All() {
		if title.Name != variants.StockMarket {
			names = append(names, title.Name)
		}
	}
	return names
}
