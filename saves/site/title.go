package site

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/view"
	"scrip/variants"
)

// title is what the site's version of a game has that others lack.
type title struct {
	// options are the optional rules, which scrip's house rules name alike.
	options []variants.Flag
	// cities holds the site's name for the tile printed on each hex that has a
	// city. It is the hex and a serial number, unless this says otherwise.
	cities map[events.Hex]string
	// fromOne lists the printed hexes and the tiles whose stop the site numbers 1, not 0.
	fromOne []string
	// keepsOwnShare lets a sale name the president's certificate and leave out a single share.
	keepsOwnShare bool
	// readers come before the common ones.
	readers readers
	// write gives the action for one of the title's own events, or nil.
	write func(*table, events.Event) (*action, error)
	// automatic lists the actions that the site records after a move, for what
	// scrip does without one. It is told what the game waited for before that move.
	automatic func(*table, view.Waiting) []action
}

func titles() map[events.Title]func() title {
	return map[events.Title]func() title{"1830": title1830, "1889": title1889, "1848": title1848, "1849": title1849}
}

func titleNames() string { return prose.Join(slices.Sorted(maps.Keys(titles())), ", ") }

// header is line 1 of a game under the site's rules, with some of its options on.
func (t *title) header(name events.Title, players []events.Player, on func(variants.Flag) bool) (*events.Header, error) {
	request := variants.Request{Title: name, Players: players, Imported: true}
	for _, option := range t.options {
		request.Set = append(request.Set, fmt.Sprintf("%s=%t", option, on(option)))
	}
	header, err := variants.Resolve(request)
	if err == nil {
		header.Nonce, header.Dice = events.NewNonce(), events.Table
	}
	return header, err
}

// printed lists printed tiles, each named for its hex.
func printed(names string) map[events.Hex]string {
	cities := map[events.Hex]string{}
	for name := range strings.FieldsSeq(names) {
		hex, _, _ := strings.Cut(name, "-")
		cities[events.Hex(hex)] = name
	}
	return cities
}

func title1830() title {
	cities := printed("A19-0 B16-0 D2-0 D10-1 D14-0 E5-0 E11-0 E23-0 F4-0 F6-0 F16-0 F22-2 G19-0 H12-0 H18-1 I15-0 J14-1 K15-0")
	maps.Copy(cities, map[events.Hex]string{"E19": "city-0", "H4": "city-1", "B10": "city-2", "H10": "city-3", "H16": "city-4"})
	return title{options: []variants.Flag{variants.MultipleBrownFromIPO, variants.Optional6Train}, cities: cities}
}

func title1889() title {
	return title{
		options: []variants.Flag{variants.BeginnerGame},
		cities:  printed("A10-3 B7-0 C4-0 C10-9 E2-6 F3-0 F9-0 G4-1 G12-5 H7-2 I2-7 I4-0 J11-4 K4-0 K8-8"),
	}
}
