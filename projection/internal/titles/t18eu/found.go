package t18eu

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
)

func (f *tables) addFounding(r *rail.Rules) {
	r.May.Start.Add(f.mayStart)
	r.On.Started.Add(payTokenFee)
	r.On.Floated.Add(f.sellUnsold)
}

func (f *tables) needsMinor(g *rail.Game) bool { return !g.Reached(f.Minors.NotNeededFrom) }

func (f *tables) mayStart(g *rail.Game, by events.Seat, c *rail.Company) rail.Refusal {
	switch {
	case !f.needsMinor(g):
		if !hasFreeCity(g, c) {
			return g.Refuse(rail.CannotStart, "No city has a free slot for the home of %v.", c)
		}
	case !ownsMinor(g, by):
		return g.Refuse(rail.CannotStart, "Before phase %s a corporation starts by merging a minor, and %v owns none.", f.Minors.NotNeededFrom, g.Player(by))
	}
	return nil
}

// stops lists every stop on the map, for the rules to say which would take a token.
func stops(g *rail.Game) (all []track.City) {
	for h := range g.Map.Hexes() {
		for stop := range g.Board.Stops(h) {
			all = append(all, track.City{Hex: h, Stop: stop})
		}
	}
	return all
}

func hasFreeCity(g *rail.Game, c *rail.Company) bool {
	for h := range g.Map.Hexes() {
		for stop := range g.Board.Stops(h) {
			if g.Board.Room(track.City{Hex: h, Stop: stop}, c.Owner()) == track.OK {
				return true
			}
		}
	}
	return false
}

func payTokenFee(g *rail.Game, c *rail.Company) {
	fee := min(c.Spec.TokenFee, g.Treasury(c))
	g.Narrate("%v pays %v for its tokens.", c, fee)
	g.Because("a corporation pays once for all %d of its tokens: %v", c.TokensLeft(), fee)
	g.Pay(c.Account, books.Bank, fee, "token fee", c)
}

// sellUnsold has the bank buy what is left in the treasury of a corporation that floats late in the game.
func (f *tables) sellUnsold(g *rail.Game, c *rail.Company) {
	unsold := g.Held(c.Account, c)
	// A start position, which is laid out before its round opens, says for itself where the shares are.
	if f.needsMinor(g) || unsold == 0 || g.Round != view.StockRound {
		return
	}
	proceeds := c.Value(unsold, c.Price())
	g.Narrate("%v puts its other %d%% in the pool, and gets %v.", c, unsold, proceeds)
	g.Because("from phase %s the bank buys the %d%% that is unsold, at %v a share: %v", f.Minors.NotNeededFrom, unsold, c.Price(), proceeds)
	g.Pay(books.Bank, c.Account, proceeds, "capital", c)
	for _, cert := range c.Ordinary(c.Account) {
		g.MoveCert(c, cert, g.Pool(), "share issue")
	}
}

// homeless is a corporation that has started and has yet to choose its home, or nil.
func homeless(g *rail.Game) *rail.Company {
	for i := range g.Companies {
		if c := &g.Companies[i]; c.Started && c.TokensUsed == 0 && !c.Closed && !c.IsMinor() {
			return c
		}
	}
	return nil
}

// merges reports whether the corporation that is choosing its home takes over a minor.
// One that a start position leaves without a token does not.
func (f *tables) merges(g *rail.Game) bool {
	return f.needsMinor(g) && g.Round == view.StockRound && g.Stock.Turn.Started
}

func (f *tables) homeStep() *rail.Step {
	return &rail.Step{
		Name: "home", Task: "choose a city for its home token",
		ExactTask: func(g *rail.Game) string {
			if f.merges(g) {
				return "place its home token in the city of the minor that it takes over"
			}
			return ""
		},
		Waits: func(g *rail.Game) bool {
			c := homeless(g)
			return c != nil && (f.merges(g) || hasFreeCity(g, c))
		},
		Actor:    func(g *rail.Game) rail.Actor { return homeless(g).Actor() },
		Handlers: []rail.Handler{rail.On(f.planHome)},
		Offer:    f.offerHomes,
	}
}

func (f *tables) offerHomes(g *rail.Game, o *rail.Offers) {
	c := homeless(g)
	for _, city := range stops(g) {
		e := &events.Token{Company: c.ID, Hex: g.Map.Hex(city.Hex).ID, City: city.Stop}
		if minor := minorIn(g, city, c.President); o.Add(e, "the home of %v, in %s", c, g.PlaceName(city.Hex)) && minor != nil && f.merges(g) {
			o.Remark(", taking over minor %v with %s", minor, assets(g, minor))
		}
	}
}

// minorIn is the first of a player's minors that has its token in a city, or nil.
func minorIn(g *rail.Game, city track.City, owner events.Seat) *rail.Company {
	for _, minor := range parts.MinorsOf(g, owner) {
		if slices.Contains(g.Board.Stations(minor.Owner()), city) {
			return minor
		}
	}
	return nil
}

func (f *tables) planHome(g *rail.Game, by events.Seat, e *events.Token) (rail.Effect, rail.Refusal) {
	c := homeless(g)
	if e.Company != c.ID || e.Private != "" {
		return nil, nil
	}
	h, refused := g.FindHex(e.Hex)
	if refused != nil {
		return nil, refused
	}
	if f.merges(g) {
		if minor := minorIn(g, track.City{Hex: h, Stop: e.City}, by); minor != nil {
			return func() { found(g, c, minor) }, nil
		}
		// 18xx.games also takes a free city on the hex of a minor, and then merges nothing.
		onHex := func(minor *rail.Company) bool { return stationOf(g, minor).Hex == h }
		if !g.House.Quirks || !slices.ContainsFunc(parts.MinorsOf(g, by), onHex) {
			return nil, g.Refuse(rail.BadToken, "The home of %v has to be the city of one of %v's minors.", c, g.Player(by))
		}
	}
	city, refused := g.FreeCity(c, e)
	return rail.Then(func() { g.PlaceToken(c, city) }, refused, g.MapChanged)
}

// found merges a minor into the corporation that its owner has just started.
func found(g *rail.Game, c, minor *rail.Company) {
	if cert := c.Smallest(c.Account); cert != nil {
		g.Narrate("%v gets %d%% of %v for minor %v.", g.Player(minor.President), cert.Percent, c, minor)
		g.Deliver(minor.President, c, cert, books.Reason("exchange of minor "+minor.ID))
	}
	absorb(g, c, minor)
	replaceToken(g, c, minor)
}

// absorb gives a corporation the cash and the trains of a minor.
func absorb(g *rail.Game, c, minor *rail.Company) {
	if g.Books().Narrating() {
		g.Narrate("%v takes over %s from minor %v.", c, assets(g, minor), minor)
		g.Because("minor %v brings all its cash: %v", minor, g.Treasury(minor))
	}
	parts.Absorb(g, c, minor)
	dropPullmans(g)
}
