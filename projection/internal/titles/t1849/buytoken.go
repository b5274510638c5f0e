package t1849

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/projection/refusal"
	"scrip/variants"
)

var stationNotForSale = refusal.NewRule("station-not-for-sale", "A company with a token left may buy a station that it reaches, on a hex where it has none, unless it is the seller's home.")

// buyTokenStep buys one station from another company. 18xx.games has it wait in
// every turn of every phase, and allows any number.
var buyTokenStep = &rail.Step{
	Name: "buy token",
	Task: "buy a station or pass",
	Waits: func(g *rail.Game) bool {
		open := g.Reached(g.Spec.Option(string(variants.AcquiringStationTokens)).FromPhase)
		return g.House.Quirks || open && g.Treasury(g.Operating()) > 0 && len(stationsForSale(g)) > 0
	},
	Handlers: []rail.Handler{rail.On(planBuyToken)},
	Pass:     rail.Optional,
	Offer: func(g *rail.Game, o *rail.Offers) {
		c := g.Operating()
		for _, t := range stationsForSale(g) {
			seller := &g.Companies[t.Owner]
			e := &events.BuyToken{Company: c.ID, Hex: g.Map.Hex(t.Hex).ID, Seller: seller.ID, Price: 1}
			o.AddRange(c.President, e, 1, g.Treasury(c), "in %s, if %v agrees", g.PlaceName(t.Hex), g.Player(seller.President))
		}
	},
}

// stationsForSale lists those that the operating company could buy. A company's
// oldest station counts as its home.
func stationsForSale(g *rail.Game) (tokens []track.Token) {
	c := g.Operating()
	var homeSeen rail.CompanySet
	for _, t := range g.Board.Tokens() {
		if t.Reserved {
			continue
		}
		seller := &g.Companies[t.Owner]
		_, there := g.Board.StationOn(t.Hex, c.Owner())
		if homeSeen.Has(seller) && !there && c.TokensLeft() > 0 && g.Reach(c).Stop(t.City) {
			tokens = append(tokens, t)
		}
		homeSeen.Add(seller)
	}
	return tokens
}

func planBuyToken(g *rail.Game, by events.Seat, e *events.BuyToken) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	tokens := stationsForSale(g)
	i := slices.IndexFunc(tokens, func(t track.Token) bool { return g.Map.Hex(t.Hex).ID == e.Hex && g.Companies[t.Owner].ID == e.Seller })
	switch {
	case i < 0:
		return nil, g.Refuse(stationNotForSale, "%s has no station on %s that %v could buy.", e.Seller, e.Hex, c)
	case e.Price < 1:
		return nil, g.Refuse(rail.BadPrice, "A station costs at least %v.", events.Money(1))
	case e.Price > g.Treasury(c):
		return nil, g.Refuse(game.TooLittle, "%v cannot pay %v for a station: it has %v.", c, e.Price, g.Treasury(c))
	}
	return func() {
		seller := g.Company(e.Seller)
		g.Narrate("%v buys the station of %v on %s for %v.", c, seller, e.Hex, e.Price)
		g.Pay(c.Account, seller.Account, e.Price, "station", c)
		g.Board.Remove(tokens[i].Hex, seller.Owner())
		seller.TokensUsed--
		g.PlaceToken(c, tokens[i].City)
		g.MapChanged()
		if !g.House.Quirks {
			g.CloseStep()
		}
	}, nil
}
