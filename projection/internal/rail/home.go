package rail

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// homeChoice is a home token that waits for its city to be chosen.
type homeChoice struct {
	company, chooser CompanyIndex
	hexes            []events.Hex
}

// HomeStep waits for the choice of a home city.
var HomeStep = &Step{
	Name:  "home",
	Task:  "choose a city for a home token",
	Waits: func(g *Game) bool { return len(g.homes) > 0 },
	Actor: func(g *Game) Actor { return g.Companies[g.homes[0].chooser].Actor() },
	Handlers: []Handler{On(func(g *Game, _ events.Seat, e *events.Token) (Effect, Refusal) {
		choice := g.homes[0]
		c := &g.Companies[choice.company]
		if e.Company != g.Companies[choice.chooser].ID || !slices.Contains(choice.hexes, e.Hex) {
			return nil, g.Refuse(BadToken, "The home token of %v goes on one of %v.", c, choice.hexes)
		}
		city, refused := g.FreeCity(c, e)
		return Then(func() { g.PlaceToken(c, city) }, refused, func() {
			g.homes = g.homes[1:]
			g.MapChanged()
		})
	})},
	Offer: func(g *Game, o *Offers) {
		choice := g.homes[0]
		for _, id := range choice.hexes {
			h, _ := g.Map.FindHex(id)
			for city := range g.Board.Stops(h) {
				e := &events.Token{Company: g.Companies[choice.chooser].ID, Hex: id, City: city}
				if o.Add(e, "the home of %v, in %s", &g.Companies[choice.company], g.PlaceName(h)) {
					o.whichCity(track.City{Hex: h, Stop: city})
				}
			}
		}
	},
}

// AskHome has a company choose its home among some hexes, one of which must have room.
func (g *Game) AskHome(c *Company, hexes ...events.Hex) {
	g.homes = append(g.homes, homeChoice{company: c.Index, chooser: c.Index, hexes: hexes})
}

// PlaceHome places a company's home token in the city kept for it, if it has yet
// to. Where a whole hex is kept and has a tile, the company chooses the city.
func (g *Game) PlaceHome(c *Company) {
	h, ok := g.Map.FindHex(c.Spec.Home)
	if !ok || c.TokensUsed > 0 {
		return
	}
	city, kept := g.Board.ReservedOn(h, c.Owner())
	switch {
	case !kept:
	case city.Stop == track.AnyCity && g.Board.TileOn(h).Tile != track.NoTile:
		g.AskHome(c, c.Spec.Home)
	default:
		city.Stop = max(city.Stop, 0)
		g.FreezeReach()
		g.PlaceToken(c, city)
	}
}

// liftHomes follows the first track on a hex. If the tile has several cities,
// whoever laid it, or else each token's owner, chooses again where that token goes.
func (g *Game) liftHomes(layer *Company, h track.Hex) {
	stops := g.Board.Stops(h)
	if len(stops) < 2 || stops[1].Kind != variants.City {
		return
	}
	for i := range g.Companies {
		c := &g.Companies[i]
		if _, there := g.Board.StationOn(h, c.Owner()); there {
			g.Board.Remove(h, c.Owner())
			if c.TokensUsed--; g.Rules.OwnerReseatsHome {
				layer = c
			}
			g.homes = append(g.homes, homeChoice{company: c.Index, chooser: layer.Index, hexes: []events.Hex{g.Map.Hex(h).ID}})
		}
	}
}
