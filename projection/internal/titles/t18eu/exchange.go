package t18eu

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/refusal"
)

var badExchange = refusal.NewRule("bad-minor-exchange", "A minor is exchanged for a share of a connected corporation: from the treasury, or from the pool if it has none. Before the final exchange, it must not have operated.")

// merger is an exchange that waits for the corporation to decide on the minor's token.
type merger struct {
	waits       bool
	minor, into rail.CompanyIndex
}

func addExchanges(r *rail.Rules) {
	stock := *r.Stock
	stock.Pass = func(g *rail.Game) (rail.Effect, rail.Refusal) {
		if excused(g, g.Stock.Seat) {
			return func() { g.Stock.Turn.Closed = true }, nil
		}
		return rail.StockStep.Pass(g)
	}
	r.Stock = &stock
	r.StockMoves.Add(&rail.Step{
		Waits:    stockTurnWaits,
		Handlers: []rail.Handler{rail.On(planStockExchange)},
		Offer:    func(g *rail.Game, o *rail.Offers) { offerExchanges(g, o, g.Stock.Seat) },
	})
	r.On.Played.Add(skipEmptyChoice)
	r.On.TrainEvent.Add(callFinalExchange)
	r.On.RoundEnded.Add(miscountSeats)
	r.On.RoundOpened.Add(openFinalExchange)
}

// excused reports whether a player who ought to sell may pass or exchange instead, as 18xx.games lets the owner of a minor.
func excused(g *rail.Game, seat events.Seat) bool { return g.House.Quirks && ownsMinor(g, seat) }

// stockTurnWaits keeps a turn open for an exchange. 18xx.games does so even if none is possible.
func stockTurnWaits(g *rail.Game) bool {
	if g.Stock.Turn.Purchases > 0 || !ownsMinor(g, g.Stock.Seat) {
		return false
	}
	takes := func(c *rail.Company) bool { return !c.Operated && source(g, c) != "" }
	return g.House.Quirks || slices.ContainsFunc(parts.MinorsOf(g, g.Stock.Seat), func(minor *rail.Company) bool {
		return slices.ContainsFunc(connections(g, minor), takes)
	})
}

// source is where the share for an exchange lies, and empty if players hold them all.
func source(g *rail.Game, c *rail.Company) events.Place {
	switch {
	case c.Smallest(c.Account) != nil:
		return events.Treasury
	case c.Smallest(g.Pool()) != nil:
		return events.Pool
	}
	return ""
}

func offerExchanges(g *rail.Game, o *rail.Offers, owner events.Seat) {
	for _, minor := range parts.MinorsOf(g, owner) {
		for _, c := range connections(g, minor) {
			e, taker := &events.Exchange{Minor: minor.ID, For: c.ID, From: source(g, c)}, c.String()
			if e.From == events.Pool {
				taker = "the bank"
			}
			o.Add(e, "for a share at %v; %s takes %s", c.Price(), taker, assets(g, minor))
		}
	}
}

func planStockExchange(g *rail.Game, by events.Seat, e *events.Exchange) (rail.Effect, rail.Refusal) {
	do, refused := planExchange(g, by, e)
	switch c := g.Company(e.For); {
	case refused != nil:
	case c.Operated:
		refused = g.Refuse(badExchange, "%v has operated, so it takes no minor before the final exchange.", c)
	case !excused(g, by):
		refused = g.CheckLimits(by)
	}
	return rail.Then(func() { g.CountPurchase(g.Company(e.For)) }, refused, do)
}

// planExchange checks what holds for an exchange in any round.
func planExchange(g *rail.Game, by events.Seat, e *events.Exchange) (rail.Effect, rail.Refusal) {
	minor, c := g.Company(e.Minor), g.Company(e.For)
	switch {
	case minor == nil || !minor.IsMinor() || minor.President != by || e.Private != "":
		return nil, g.Refuse(badExchange, "%v owns no minor %s.", g.Player(by), cmp.Or(string(e.Private), string(e.Minor)))
	case c == nil || c.IsMinor() || !c.Started:
		return nil, g.Refuse(badExchange, "%s is not a corporation that has been started.", e.For)
	case !connected(g, minor, c):
		return nil, g.Refuse(badExchange, "Minor %v neither reaches a token of %v nor shares a hex with one.", minor, c)
	case source(g, c) == "":
		return nil, g.Refuse(badExchange, "The players hold all of %v, so it has no share to give.", c)
	case e.From != source(g, c):
		return nil, g.Refuse(badExchange, "The share of %v has to come from the %s.", c, source(g, c).Label())
	}
	return func() {
		cert, _ := g.OnOffer(c, e.From) // The share has just been found there.
		g.Narrate("%v exchanges minor %v for %d%% of %v from the %s.", g.Player(by), minor, cert.Percent, c, e.From.Label())
		g.Deliver(by, c, cert, books.Reason("exchange of minor "+minor.ID))
		if e.From == events.Pool {
			closeCompany(g, minor)
			return
		}
		absorb(g, c, minor)
		stateOf(g).merger = merger{waits: true, minor: minor.Index, into: c.Index}
	}, nil
}

// parties are the two companies of the merger that waits.
func parties(g *rail.Game) (c, minor *rail.Company) {
	m := stateOf(g).merger
	return &g.Companies[m.into], &g.Companies[m.minor]
}

// minorTokenStep lets a corporation put a token in the place of a minor's that it has taken over.
var minorTokenStep = &rail.Step{
	Name: "minor's token", Task: "replace the minor's token or pass", PassMeans: "let the minor's token go",
	ExactTask: func(g *rail.Game) string {
		_, minor := parties(g)
		return "replace the token of minor " + minor.String() + " in " + g.PlaceName(stationOf(g, minor).Hex) + ", or pass"
	},
	Waits: func(g *rail.Game) bool { return stateOf(g).merger.waits },
	Actor: func(g *rail.Game) rail.Actor {
		c, _ := parties(g)
		return c.Actor()
	},
	Handlers: []rail.Handler{rail.On(planMinorToken)},
	Pass:     func(g *rail.Game) (rail.Effect, rail.Refusal) { return func() { letTokenGo(g) }, nil },
	Offer: func(g *rail.Game, o *rail.Offers) {
		c, minor := parties(g)
		city := stationOf(g, minor)
		o.Add(&events.Token{Company: c.ID, Hex: g.Map.Hex(city.Hex).ID, City: city.Stop}, "in %s, in the place of minor %v", g.PlaceName(city.Hex), minor)
	},
}

func planMinorToken(g *rail.Game, _ events.Seat, e *events.Token) (rail.Effect, rail.Refusal) {
	c, minor := parties(g)
	switch city := stationOf(g, minor); {
	case e.Company != c.ID || e.Private != "":
		return nil, nil
	case e.Hex != g.Map.Hex(city.Hex).ID || e.City != city.Stop:
		return nil, g.Refuse(rail.BadToken, "%v may only replace the token of minor %v, in %s.", c, minor, g.PlaceName(city.Hex))
	case c.TokensLeft() == 0:
		return nil, g.Refuse(rail.BadToken, "%v has no token left.", c)
	}
	return func() {
		replaceToken(g, c, minor)
		endMerger(g)
	}, nil
}

func letTokenGo(g *rail.Game) {
	_, minor := parties(g)
	closeCompany(g, minor)
	endMerger(g)
}

func endMerger(g *rail.Game) {
	stateOf(g).merger = merger{}
	if g.Happened(finalExchange) {
		g.TurnCount++
	}
}

// skipEmptyChoice does not ask a corporation that could only pass, though 18xx.games does.
func skipEmptyChoice(g *rail.Game, _ events.Event) {
	if g.House.Quirks || !stateOf(g).merger.waits || stockDiscardStep.Waits(g) {
		return
	}
	if c, minor := parties(g); c.TokensLeft() == 0 || slices.Contains(g.Board.Stations(c.Owner()), stationOf(g, minor)) {
		letTokenGo(g)
	}
}
