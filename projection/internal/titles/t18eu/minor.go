package t18eu

import (
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
)

func ownsMinor(g *rail.Game, seat events.Seat) bool {
	for i := range g.Companies {
		if c := &g.Companies[i]; c.President == seat && c.IsMinor() {
			return true
		}
	}
	return false
}

// stationOf is the city of a minor's token. Its hex is track.NoHex for a minor that has none.
func stationOf(g *rail.Game, minor *rail.Company) track.City {
	return append(g.Board.Stations(minor.Owner()), track.City{Hex: track.NoHex})[0]
}

// connected reports whether a minor reaches one of a corporation's tokens, or shares a hex with one.
func connected(g *rail.Game, minor, c *rail.Company) bool {
	home, reach := stationOf(g, minor), g.Board.Reach(minor.Owner())
	return slices.ContainsFunc(g.Board.Stations(c.Owner()), func(city track.City) bool { return city.Hex == home.Hex || reach.Stop(city) })
}

// connections lists the corporations that a minor is connected to.
func connections(g *rail.Game, minor *rail.Company) (list []*rail.Company) {
	for i := range g.Companies {
		if c := &g.Companies[i]; c.Started && !c.Closed && !c.IsMinor() && connected(g, minor, c) {
			list = append(list, c)
		}
	}
	return list
}

// assets names a minor's cash and trains.
func assets(g *rail.Game, minor *rail.Company) string {
	all := []string{g.Books().Currency().Format(g.Treasury(minor))}
	if len(minor.Trains) == 1 {
		all = append(all, rail.WithArticle(minor.Trains[0].Name)+" train")
	} else if len(minor.Trains) > 1 {
		trains := make([]events.Train, len(minor.Trains))
		for i, t := range minor.Trains {
			trains[i] = t.Name
		}
		all = append(all, "the trains "+prose.List(trains, "and"))
	}
	return prose.List(all, "and")
}

// replaceToken closes a minor, and puts a corporation's token in its city unless one is there already.
func replaceToken(g *rail.Game, c, minor *rail.Company) {
	city := stationOf(g, minor)
	closeCompany(g, minor)
	if !slices.Contains(g.Board.Stations(c.Owner()), city) {
		g.PlaceToken(c, city)
	}
}

// closeCompany takes a company off the map. The bank gets its cash, and sells its trains again.
func closeCompany(g *rail.Game, c *rail.Company) {
	name := c.String()
	if c.IsMinor() {
		name = "Minor " + name
	}
	if g.Treasury(c) > 0 || len(c.Trains) > 0 {
		g.Narrate("%s closes, and the bank takes %s.", name, assets(g, c))
	} else {
		g.Narrate("%s closes.", name)
	}
	for len(c.Trains) > 0 {
		g.Discard(c, c.Trains[0])
	}
	if g.Treasury(c) > 0 {
		g.Because("%v closes, and all its cash goes to the bank: %v", c, g.Treasury(c))
	}
	parts.Dissolve(g, c)
}

// giveUpMinors closes all a player's minors, for nothing.
func giveUpMinors(g *rail.Game, owner events.Seat) {
	for _, minor := range parts.MinorsOf(g, owner) {
		closeCompany(g, minor)
	}
}
