package rail

import (
	"cmp"
	"fmt"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
	"scrip/variants"
)

const startReason books.Reason = "start position"

func impossible(key, format string, args ...any) error {
	return &variants.Error{Key: "start." + key, Problem: fmt.Sprintf(format, args...)}
}

// placeStart sets up a scenario in place of the auction.
func (g *Game) placeStart(p *variants.RailStart) error {
	g.Auction.Over, g.Number, g.Priority = true, p.Turn, p.First
	g.reachPhase(p.Phase)
	tell(g, g.Rules.StartBegun, p)
	for _, lay := range p.Laid {
		if err := g.placeStartTile(lay); err != nil {
			return err
		}
	}
	for i := range p.Charters {
		if err := g.placeCompany(p, &p.Charters[i]); err != nil {
			return err
		}
	}
	for i := range p.Seats {
		if err := g.placePlayer(events.Seat(i), &p.Seats[i]); err != nil {
			return err
		}
	}
	for i := range g.Privates {
		g.Privates[i].Closed = g.Privates[i].Owner == books.Box
	}
	if err := g.retirePrivates(); err != nil {
		return err
	}
	if p.Bank != nil {
		g.books.Pay(books.Box, books.Bank, *p.Bank-g.books.Cash(books.Bank), startReason, books.NoStock)
	}
	if g.end = (ending{}); g.books.Cash(books.Bank) < 0 {
		return impossible("bank", "the position holds more money than the bank has: say how much is left in it")
	}
	if g.Rules.StartPlaced != nil {
		if err := g.Rules.StartPlaced(g, p); err != nil {
			return err
		}
	}
	if p.Round == string(view.OperatingRound) {
		g.OpenSet(g.Phase().OperatingRounds)
	} else {
		g.openStockRound()
	}
	return nil
}

// reachPhase leaves the bank as it is when a phase has begun: earlier trains sold
// out or rusted, and the train that starts it the next on sale.
func (g *Game) reachPhase(phase string) {
	g.setPhase(g.Spec.PhaseIndex(phase))
	first := g.Train(g.Phase().StartsWith)
	if first == nil {
		return
	}
	for card, spec := range g.Spec.Trains[:first.Card+1] {
		if spec.Stack != first.Spec.Stack {
			continue
		}
		g.Depot.sold |= 1 << card
		g.rustFor(spec.ID)
		if card < first.Card {
			g.Depot.Left[card] = 0
		}
	}
}

// retirePrivates leaves, in a phase that has closed the privates, only those that
// outlast that.
func (g *Game) retirePrivates() error {
	if !g.Happened(privatesClose) {
		return nil
	}
	dealt := slices.Clone(g.Privates)
	g.closePrivates()
	for i, p := range dealt {
		if !p.Closed && g.Privates[i].Closed {
			return impossible("phase", "%s, which %s is given, has closed by phase %s", p.ID, g.Name(p.Owner), g.Phase().ID)
		}
	}
	return nil
}

// setCash brings an account to an amount, out of the bank.
func (g *Game) setCash(a books.Account, cash *events.Money) {
	if cash == nil {
		return
	}
	if more := *cash - g.books.Cash(a); more >= 0 {
		g.books.Pay(books.Bank, a, more, startReason, books.NoStock)
	} else {
		g.books.Pay(a, books.Bank, -more, startReason, books.NoStock)
	}
}

func (g *Game) placePlayer(seat events.Seat, given *variants.RailSeat) error {
	key := "players." + g.Player(seat).String()
	for i := range g.Companies {
		c := &g.Companies[i]
		if err := g.dealShares(key+".shares", c, books.Of(seat), given.Shares[c.String()]); err != nil {
			return err
		}
	}
	g.setCash(books.Of(seat), given.Cash)
	return g.dealPrivates(key, books.Of(seat), given.Privates)
}

// dealShares brings an account's holding up to a part of a company.
func (g *Game) dealShares(key string, c *Company, to books.Account, part events.Percent) error {
	for g.Held(to, c) < part {
		cert := cmp.Or(c.Smallest(g.Unsold(c)), c.Smallest(c.Account))
		if c.PresidentsCert() == nil {
			cert = c.Smallest(g.Pool())
		}
		if cert == nil || g.Held(to, c)+cert.Percent > part {
			return impossible(key, "%d%% of %v cannot be made up of the certificates that are left", part, c)
		}
		g.MoveCert(c, cert, to, startReason)
	}
	return nil
}

func (g *Game) dealPrivates(key string, to books.Account, ids []string) error {
	for _, id := range ids {
		p := g.Private(events.Private(id))
		if p == nil || !p.Unsold() {
			return impossible(key+".privates", "%s is not in this game, or has another owner", id)
		}
		p.Owner = to
	}
	return nil
}

func (g *Game) placeCompany(p *variants.RailStart, given *variants.StartCompany) error {
	c, key := g.Company(given.ID), "companies."+string(given.ID)
	if c.Started || c.PresidentsCert() == nil {
		return impossible(key, "%v cannot be started in a start position", c)
	}
	part := func(seat events.Seat) events.Percent { return p.Seats[seat].Shares[c.String()] }
	c.President = max(0, given.Seat)
	for i := range p.Seats {
		if part(events.Seat(i)) > part(c.President) {
			c.President = events.Seat(i)
		}
	}
	if part(c.President) < c.PresidentsCert().Percent || given.Seat != events.NoSeat && given.Seat != c.President {
		return impossible(key, "the president of %v is its largest holder, and needs at least %d%%", c, c.PresidentsCert().Percent)
	}
	g.MoveCert(c, c.PresidentsCert(), books.Of(c.President), startReason)
	if double := c.Double(g.Unsold(c)); given.DoubleSeat != events.NoSeat {
		if double == nil || g.Holding(given.DoubleSeat, c)+double.Percent > part(given.DoubleSeat) {
			return impossible(key+".double", "%s cannot hold a double certificate of %v", given.Double, c)
		}
		g.MoveCert(c, double, books.Of(given.DoubleSeat), startReason)
	}
	for i := range p.Seats {
		if err := g.dealShares(key, c, books.Of(events.Seat(i)), part(events.Seat(i))); err != nil {
			return err
		}
	}
	if err := cmp.Or(g.dealShares(key+".pool", c, g.Pool(), given.Pool), g.priceCompany(key, c, given)); err != nil {
		return err
	}
	g.SettleFloat(c)
	if !c.Floated && (given.Cash != nil || len(given.Trains)+len(given.Placed)+len(given.Privates) > 0) {
		return impossible(key, "%v owns nothing until %d%% of it is sold", c, c.Spec.Float)
	}
	g.setCash(c.Account, given.Cash)
	c.Operated = len(given.Placed) > 0
	return cmp.Or(g.dealTrains(key+".trains", c, given.Trains), g.placeStartTokens(key+".tokens", c, given.Placed),
		g.dealPrivates(key, c.Account, given.Privates))
}

func (g *Game) priceCompany(key string, c *Company, given *variants.StartCompany) error {
	c.Started = true
	if c.Spec.Kind == variants.LocalCompany {
		return nil
	}
	par := g.openPar(cmp.Or(given.Par, given.Price))
	if par == nil && given.Par == 0 {
		par = g.cheapestPar()
	}
	if par == nil {
		return impossible(key+".par", "%d is not a par price in phase %s", given.Par, g.Phase().ID)
	}
	cell := g.Chart.nearest(par, cmp.Or(given.Price, par.Price))
	if given.Cell != nil {
		cell = g.Chart.At(*given.Cell)
	}
	if cell == nil || cell.In(variants.ClosesZone|variants.BankZone) || given.Price != 0 && cell.Price != given.Price {
		return impossible(key+".price", "the chart has no such cell for %v", c)
	}
	c.Par = par.Price
	g.PlaceMarker(c, cell)
	return nil
}

// nearest is the cell of a price that is fewest rows, then columns, from another.
func (c *Chart) nearest(from *Cell, price events.Money) (found *Cell) {
	distance := func(to *Cell) int {
		return 100*max(to.Row-from.Row, from.Row-to.Row) + max(to.Column-from.Column, from.Column-to.Column)
	}
	for _, cell := range slices.Concat(c.rows...) {
		if cell != nil && cell.Price == price && !cell.In(variants.BankZone) && (found == nil || distance(cell) < distance(found)) {
			found = cell
		}
	}
	return found
}

func (g *Game) dealTrains(key string, c *Company, names []string) error {
	for _, name := range names {
		t := g.Train(events.Train(name))
		if rusts := g.Train(t.RustedBy); rusts != nil && g.Depot.sold&(1<<rusts.Card) != 0 {
			return impossible(key, "the %v trains have rusted by phase %s", t, g.Phase().ID)
		}
		if g.Depot.Left[t.Card] > 0 {
			g.Depot.Left[t.Card]--
		}
		c.Trains = append(c.Trains, t)
	}
	if c.TrainCount() > g.TrainLimit(c) {
		return impossible(key, "the limit in phase %s is %d trains", g.Phase().ID, g.TrainLimit(c))
	}
	return nil
}

// placeStartTile lays a tile, after any lower ones that lead up to it.
func (g *Game) placeStartTile(e events.Lay) error {
	h, _ := g.Map.FindHex(e.Hex)
	tile, _ := g.Map.FindTile(e.Tile)
	lay := track.Lay{Hex: h, Tile: tile, Rotation: e.Rotation}
	board, why := buildUp(g.Board, lay)
	if why != track.OK {
		return impossible("tiles."+string(e.Hex), "tile %s cannot lie there in rotation %d: %v", e.Tile, e.Rotation, why)
	}
	g.Board = board
	return nil
}

func buildUp(board *track.Board, lay track.Lay) (*track.Board, track.Reason) {
	why := board.Fit(lay, track.ByPower)
	if why == track.OK {
		board.Lay(lay)
	}
	if why != track.WrongColour || board.Map.Tile(lay.Tile).Colour.Rank() <= board.Colour(lay.Hex).Rank() {
		return board, why
	}
	for _, lower := range board.Lays(lay.Hex, track.Ordinary) {
		next := board.Clone()
		next.Lay(lower)
		if next, why = buildUp(next, lay); why == track.OK {
			return next, why
		}
	}
	return board, why
}

func (g *Game) placeStartTokens(key string, c *Company, tokens []events.Token) error {
	for _, token := range tokens {
		h, _ := g.Map.FindHex(token.Hex)
		city := track.City{Hex: h, Stop: token.City}
		if why := g.Board.Room(city, c.Owner()); why != track.OK {
			return impossible(key, "no token can go on %s: %v", token.Hex, why)
		}
		if c.TokensLeft() == 0 {
			return impossible(key, "%v has only %d tokens", c, c.TokensUsed)
		}
		g.PlaceToken(c, city)
	}
	if len(tokens) > 0 {
		g.Board.Release(c.Owner())
	}
	return nil
}
