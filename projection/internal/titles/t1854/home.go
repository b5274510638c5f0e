package t1854

import (
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// homeTerms are those of the green tile that gives a local public its home.
var homeTerms = rail.LayTerms{Licence: track.Direct, Free: true, Anywhere: true, Extra: true}

func homeless(c *rail.Company) bool { return isPublic(c) && c.TokensUsed == 0 }

// homeStep has a local public take a slot in one of its two hexes, or make one.
// If it can do neither, its turn is lost.
var homeStep = &rail.Step{
	Name:     rail.HomeStep.Name,
	Task:     "choose its home",
	Waits:    func(g *rail.Game) bool { return homeless(g.Operating()) && len(homeChoices(g)) > 0 },
	Handlers: []rail.Handler{rail.On(planHomeToken), rail.On(planHomeTile)},
	Offer: func(g *rail.Game, o *rail.Offers) {
		for _, e := range homeChoices(g) {
			o.Add(e, "its home, free")
		}
	},
	Skip: func(g *rail.Game) {
		if c := g.Operating(); homeless(c) {
			g.Narrate("%v can find no home, and loses its turn.", c)
			g.Withhold(c)
			g.Op.Turn.Step = len(g.Rules.Turn)
		}
	},
}

func homeChoices(g *rail.Game) (choices []events.Event) {
	c := g.Operating()
	for _, id := range c.Spec.HomeChoices {
		h, _ := g.Map.FindHex(id)
		if g.Board.Room(track.City{Hex: h}, c.Owner()) == track.OK {
			choices = append(choices, &events.Token{Company: c.ID, Hex: id})
		}
		for _, lay := range g.Board.Lays(h, track.Direct) {
			if tile := g.Map.Tile(lay.Tile).ID; makesHome(g, c, id, tile) {
				choices = append(choices, &events.Lay{Company: c.ID, Hex: id, Tile: tile, Rotation: lay.Rotation})
			}
		}
	}
	return choices
}

func makesHome(g *rail.Game, c *rail.Company, hex events.Hex, tile events.Tile) bool {
	h, _ := g.Map.FindHex(hex)
	return slices.Contains(c.Spec.HomeChoices, hex) && slices.Contains(c.Spec.HomeTiles, tile) &&
		g.Board.Colour(h).Rank() < variants.Green.Rank()
}

func planHomeToken(g *rail.Game, by events.Seat, e *events.Token) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	if !slices.Contains(c.Spec.HomeChoices, e.Hex) {
		return nil, g.Refuse(rail.BadToken, "The home of %v is %s.", c, prose.Join(c.Spec.HomeChoices, " or "))
	}
	city, refused := g.FreeCity(c, e)
	return rail.Then(func() { g.PlaceToken(c, city) }, refused, g.CloseStep)
}

func planHomeTile(g *rail.Game, by events.Seat, e *events.Lay) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	if !makesHome(g, c, e.Hex, e.Tile) {
		return nil, g.Refuse(rail.BadTile, "%v first needs a home on %s: a token there or, if the hex is not yet green, tile %s.",
			c, prose.Join(c.Spec.HomeChoices, " or "), prose.Join(c.Spec.HomeTiles, " or "))
	}
	do, refused := g.PlanLay(c, e, homeTerms)
	return rail.Then(do, refused, func() {
		h, _ := g.Map.FindHex(e.Hex)
		g.PlaceToken(c, track.City{Hex: h})
		g.CloseStep()
	})
}

// notOnPublicHome keeps other tokens out of the local publics' hexes until all
// of them have a home.
func notOnPublicHome(g *rail.Game, _ *rail.Company, city track.City) rail.Refusal {
	for i := range g.Companies {
		if c := &g.Companies[i]; homeless(c) && slices.Contains(c.Spec.HomeChoices, g.Map.Hex(city.Hex).ID) {
			return g.Refuse(rail.BadToken, "%s takes no other token until every local public has its home.", g.PlaceName(city.Hex))
		}
	}
	return nil
}
