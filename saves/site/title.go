package site

import (
	"fmt"
	"strings"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/view"
	"scrip/variants"
)

// title is what the site's version of a game has that others lack.
type title struct {
	names
	ownActions
	// cities holds the site's name for the tile printed on each hex that has a city.
	cities map[events.Hex]string
}

// names is the table [site] of a title's TOML.
type names struct {
	// Options are the optional rules, which scrip's house rules name alike.
	Options []variants.Flag `toml:"options"`
	// Cities lists the printed tiles that have a city. One that is not named
	// for its hex, as A19-0 is, is written like E19=city-0.
	Cities string `toml:"cities"`
	// CitiesWith holds the names that differ under an option.
	CitiesWith map[variants.Flag]string `toml:"cities_with"`
	// FromOne lists the printed hexes and the tiles whose stop the site numbers 1, not 0.
	FromOne []string `toml:"from_one"`
	// KeepsOwnShare lets a sale name the president's certificate and leave out a single share.
	KeepsOwnShare bool `toml:"keeps_own_share"`
}

// ownActions reads and writes the actions that only one title has.
type ownActions struct {
	// readers come before the common ones.
	readers readers
	// write gives the action for one of the title's own events, or nil. One without a Type
	// says that the event is part of the next action.
	write func(*table, events.Event) (*action, error)
	// automatic lists the actions that the site records after a move, for what
	// scrip does without one. It is told what the game waited for before that move.
	automatic func(*table, view.Waiting) []action
	// overdue gives the move, if any, that the site would now make after any action
	// at all, even a line of chat.
	overdue func(*table) events.Event
}

// withOwnActions lists the titles that the common actions do not cover.
var withOwnActions = map[events.Title]func() ownActions{
	"1848": actions1848,
	"1849": actions1849,
	"1856": actions1856,
	"1880": actions1880,
	"18EU": actions18EU,
}

// findTitle returns a title as the site has it, if the site plays it.
func findTitle(name events.Title) (t title, found bool) {
	known, err := variants.Find(name)
	if err != nil || known.Name != name || known.Site(&t.names) != nil {
		return t, false
	}
	if own := withOwnActions[name]; own != nil {
		t.ownActions = own()
	}
	return t, t.Cities != ""
}

// nameCities fills in the printed cities of a game with some house rules.
func (t *title) nameCities(rules variants.Rules) {
	all := t.Cities
	for _, option := range t.Options {
		if rules.On(option) {
			all += " " + t.CitiesWith[option]
		}
	}
	t.cities = map[events.Hex]string{}
	for city := range strings.FieldsSeq(all) {
		hex, tile, renamed := strings.Cut(city, "=")
		if !renamed {
			hex, _, _ = strings.Cut(city, "-")
			tile = city
		}
		t.cities[events.Hex(hex)] = tile
	}
}

func plays(name events.Title) bool {
	_, found := findTitle(name)
	return found
}

func titleNames() string {
	var all []events.Title
	for _, t := range variants.Titles() {
		if plays(t.Name) {
			all = append(all, t.Name)
		}
	}
	return prose.Join(all, ", ")
}

// header is line 1 of a game under the site's rules, with some of its options on.
func (t *title) header(name events.Title, players []events.Player, on func(variants.Flag) bool) (*events.Header, error) {
	request := variants.Request{Title: name, Players: players, Imported: true}
	for _, option := range t.Options {
		request.Set = append(request.Set, fmt.Sprintf("%s=%t", option, on(option)))
	}
	header, err := variants.Resolve(request)
	if err == nil {
		header.Nonce, header.Dice = events.NewNonce(), events.Table
	}
	return header, err
}
