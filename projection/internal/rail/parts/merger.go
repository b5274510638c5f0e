package parts

import (
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
)

// Absorb gives a company the cash and the trains of another, which merges into it.
func Absorb(g *rail.Game, into, from *rail.Company) {
	g.Pay(from.Account, into.Account, g.Treasury(from), books.Reason("merger of "+from.ID), into)
	into.Trains, from.Trains = append(into.Trains, from.Trains...), nil
}

// Dissolve closes a company and takes its tokens off the map, which opens their cities to the others at once.
func Dissolve(g *rail.Game, c *rail.Company) {
	g.ClearTokens(c)
	g.MapChanged()
	g.Close(c)
}
