package t1835

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/view"
)

// joiner is a minor or a private that can be exchanged for a certificate of the Prussian.
type joiner struct {
	minor   events.Company
	private events.Private
	// cert is the number of the certificate that is reserved for it.
	cert int
}

func (j joiner) String() string { return string(j.minor) + string(j.private) }

// owner is NoSeat for one that is unsold, or has left the game.
func (j joiner) owner(g *rail.Game) events.Seat {
	if c := g.Company(j.minor); c != nil {
		return c.President
	}
	if p := g.Private(j.private); p != nil {
		return g.PlayerOwning(p)
	}
	return events.NoSeat
}

// reserve is the account of the Prussian's reserved certificates.
func reserve(g *rail.Game) books.Account { return g.Account(0) }

func (t *tables) thePrussian(g *rail.Game) *rail.Company { return g.Company(t.prussian.Company) }

func (t *tables) founder() joiner { return joiner{minor: t.prussian.Founder} }

// outside lists what a player owns that has yet to join.
func (t *tables) outside(g *rail.Game, seat events.Seat) []joiner {
	return slices.DeleteFunc(slices.Clone(t.joiners), func(j joiner) bool { return j.owner(g) != seat })
}

func (t *tables) addPrussian(r *rail.Rules) {
	r.On.SetUp.Add(t.reserveCerts)
	r.On.TrainEvent.Add(t.callWindow)
	r.On.RoundEnded.Add(t.openWindowBetweenRounds)
	r.Adjust.SoldOut.Add(func(g *rail.Game, c *rail.Company, _ bool) bool { return g.Held(g.IPO(), c)+g.Held(g.Pool(), c) == 0 })
	r.Adjust.Earning.Add(func(g *rail.Game, c *rail.Company, holder books.Account, usual events.Percent) events.Percent {
		if seat := g.Books().Seat(holder); seat != events.NoSeat && c.ID == t.prussian.Company {
			return max(0, usual-stateOf(g).round.earned[seat])
		}
		return usual
	})
}

func (t *tables) reserveCerts(g *rail.Game) {
	prussian := t.thePrussian(g)
	prussian.Capital.FloatAt = rail.NeverFloats
	for _, j := range t.joiners {
		g.MoveCert(prussian, &prussian.Certs[j.cert], reserve(g), "set-up")
		if p := g.Private(j.private); p != nil {
			// It has to outlast the closing of the privates, until the window in which it joins.
			p.StaysUntilUsed = true
		}
	}
}

// form floats the Prussian, with its founder as the first to join. It takes a turn in
// this round only if the founder was still to have one.
func (t *tables) form(g *rail.Game) {
	prussian, founder := t.thePrussian(g), g.Company(t.prussian.Founder)
	stateOf(g).FormedBy = founder.President
	g.Narrate("%v forms %v.", g.Player(founder.President), prussian)
	prussian.Started, prussian.President = true, founder.President
	g.Float(prussian)
	operates := isStillToOperate(g, founder)
	if t.join(g, t.founder()); operates {
		g.Op.Queue = append(g.Op.Queue, prussian.Index)
		g.Reorder()
	}
}

func isStillToOperate(g *rail.Game, c *rail.Company) bool {
	return g.Round == view.OperatingRound && slices.Contains(g.Op.Queue, c.Index)
}

// join exchanges a minor or a private for its certificate. The presidency is left to the end of the window.
func (t *tables) join(g *rail.Game, j joiner) {
	prussian, owner, minor := t.thePrussian(g), j.owner(g), g.Company(j.minor)
	cert := &prussian.Certs[j.cert]
	g.Narrate("%v joins %v, and %v gets %d%% for it.", j, prussian, g.Player(owner), cert.Percent)
	g.MoveCert(prussian, cert, books.Of(owner), books.Reason("exchange of "+j.String()))
	if minor == nil || !isStillToOperate(g, minor) {
		stateOf(g).round.earned[owner] += cert.Percent
	}
	if minor == nil {
		g.ClosePrivate(g.Private(j.private))
		return
	}
	if cash := g.Treasury(minor); cash > 0 {
		g.Narrate("%v brings %v.", minor, cash)
		g.Because("all the cash of %v goes to %v: %v", minor, prussian, cash)
	}
	for _, train := range minor.Trains {
		g.Narrate("%v brings %s train.", minor, rail.WithArticle(train.Name))
	}
	parts.Absorb(g, prussian, minor)
	replaceToken(g, prussian, minor)
	closeMinor(g, minor)
}

// replaceToken puts a token of the Prussian in the place of a minor's, unless it has one on that hex.
func replaceToken(g *rail.Game, prussian, minor *rail.Company) {
	for _, city := range g.Board.Stations(minor.Owner()) {
		g.Board.RemoveFrom(city, minor.Owner())
		if _, there := g.Board.StationOn(city.Hex, prussian.Owner()); there || prussian.TokensLeft() == 0 {
			g.Narrate("The token of %v leaves %s.", minor, g.PlaceName(city.Hex))
		} else {
			g.PlaceToken(prussian, city)
		}
	}
}

func closeMinor(g *rail.Game, minor *rail.Company) {
	parts.Dissolve(g, minor)
	g.Op.Queue = slices.DeleteFunc(g.Op.Queue, func(i rail.CompanyIndex) bool { return i == minor.Index })
}
