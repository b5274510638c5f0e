package rail

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail/track"
	"scrip/projection/refusal"
	"scrip/projection/view"
)

// BadToken refuses a token.
var BadToken = refusal.NewRule("bad-token", "A token goes in a city that the company reaches, in a slot that is neither filled nor kept, and on a hex where it has none.")

// TokenStep places the turn's token.
var TokenStep = &Step{
	Name: "token",
	Task: "place a token or pass",
	Waits: func(g *Game) bool {
		c := g.Operating()
		return !g.Op.Turn.Tokened && c.TokensLeft() > 0 && g.canPayForToken(c) && g.SeesSite(c)
	},
	Handlers: []Handler{On(func(g *Game, by events.Seat, e *events.Token) (Effect, Refusal) {
		c, refused := g.Acting(by, e.Company)
		if refused != nil {
			return nil, refused
		}
		city, refused := g.FreeCity(c, e)
		if refused != nil {
			return nil, refused
		}
		do, refused := g.PlanToken(c, e, g.TokenPrice(c, city))
		if refused == nil && !g.Reach(c).Stop(city) {
			return nil, g.Refuse(BadToken, "%v cannot place a token on %s: %v.", c, e.Hex, track.NotReached)
		}
		return do, refused
	})},
	Pass: Optional,
	Offer: func(g *Game, o *Offers) {
		c := g.Operating()
		for _, city := range g.sitesIn(c, g.Reach(c)) {
			if o.Add(&events.Token{Company: c.ID, Hex: g.Map.Hex(city.Hex).ID, City: city.Stop}, "in %s", g.PlaceName(city.Hex)) {
				o.whichCity(city)
				o.Costs(g.TokenPrice(c, city))
			}
		}
	},
}

// whichCity tells the city of the move last added from others on its hex, by its track.
func (o *Offers) whichCity(city track.City) {
	if o.movesOnly || len(o.g.Board.Stops(city.Hex)) == 1 {
		return
	}
	its := slices.DeleteFunc(o.g.Board.ViewHex(city.Hex).Track, func(s view.Segment) bool { return !s.ToStop || s.To != city.Stop })
	if len(its) > 0 {
		o.Remark(", with track to %s", o.g.exits(city.Hex, its))
	}
}

// TokensLeft counts the tokens still on a company's charter.
func (c *Company) TokensLeft() int { return max(0, len(c.Spec.TokenCosts)-c.TokensUsed) }

// TokenCost is the price of the next token, of which there must be one.
func (c *Company) TokenCost() events.Money { return c.Spec.TokenCosts[c.TokensUsed] }

// TokenPrice is what a company pays for its next token in a city.
func (g *Game) TokenPrice(c *Company, city track.City) events.Money {
	return adjustFor(g, g.Rules.Adjust.TokenCost, c, city, c.TokenCost())
}

// canPayForToken looks at the cities only where a title adjusts the price.
func (g *Game) canPayForToken(c *Company) bool {
	if len(g.Rules.Adjust.TokenCost) == 0 {
		return c.TokenCost() <= g.Treasury(c)
	}
	return slices.ContainsFunc(g.sitesIn(c, g.Reach(c)), func(city track.City) bool { return g.TokenPrice(c, city) <= g.Treasury(c) })
}

// sitesIn lists the cities within a reach that a company may place a token in.
func (g *Game) sitesIn(c *Company, reach *track.Reach) []track.City {
	sites := g.Board.Sites(c.Owner(), reach)

	return slices.DeleteFunc(sites, func(city track.City) bool { return checkFor(g, g.Rules.May.Token, c, city) != nil })
}

// FreeCity checks that there is room for a company's token where an event says.
func (g *Game) FreeCity(c *Company, e *events.Token) (track.City, Refusal) {
	h, refused := g.FindHex(e.Hex)
	city := track.City{Hex: h, Stop: e.City}
	if refused != nil {
		return city, refused
	}
	if why := g.Board.Room(city, c.Owner()); why != track.OK {
		return city, g.Refuse(BadToken, "%v cannot place a token on %s: %v.", c, e.Hex, why)
	}
	return city, nil
}

// PlanToken checks the turn's token at a cost, but not whether the company reaches it.
func (g *Game) PlanToken(c *Company, e *events.Token, cost events.Money) (Effect, Refusal) {
	city, refused := g.FreeCity(c, e)
	if refused == nil {
		refused = checkFor(g, g.Rules.May.Token, c, city)
	}
	switch {
	case refused != nil:
		return nil, refused
	case cost > g.Treasury(c):
		return nil, g.Refuse(game.TooLittle, "%v cannot pay %v for a token: it has %v.", c, cost, g.Treasury(c))
	}
	return func() {
		g.Op.Turn.Tokened, g.Op.Turn.Acted = true, true
		g.PlaceToken(c, city)
		g.MapChanged()
		if cost > 0 {
			g.Narrate("%v pays %v for the token.", c, cost)
			if g.books.Narrating() {
				g.Because("%s", g.tokenReason(c, city, cost))
			}
			g.Pay(c.Account, books.Bank, cost, books.Reason("token on "+e.Hex), c)
		}
		notify(g, g.Rules.On.Tokened, c)
	}, nil
}

// tokenReason accounts for the cost of the token that a company has just placed.
func (g *Game) tokenReason(c *Company, city track.City, cost events.Money) string {
	money := g.books.Currency()
	usual := money.Sprintf("a token of %v costs %v in %s", c, cost, g.PlaceName(city.Hex))
	if cost == c.Spec.TokenCosts[c.TokensUsed-1] {
		usual = money.Sprintf("token number %d of %v costs %v", c.TokensUsed, c, cost)
	}
	return adjustFor(g, g.Rules.Adjust.TokenReason, c, city, usual)
}

// PlaceToken puts a company's next token in a city.
func (g *Game) PlaceToken(c *Company, city track.City) {
	if g.books.Narrating() {
		g.Narrate("%v places a token in %s.", c, g.PlaceName(city.Hex))
	}
	c.TokensUsed++
	g.Board.Place(city, c.Owner())
}

// ClearTokens takes a company's stations off the map, and frees what is kept for it.
func (g *Game) ClearTokens(c *Company) {
	g.Board.RemoveAll(c.Owner())
	g.Board.Release(c.Owner())
}
