package rail

import (
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail/track"
	"scrip/projection/refusal"
	"scrip/projection/view"
	"scrip/variants"
)

// The rules on laying track.
var (
	BadTile     = refusal.NewRule("tile-does-not-fit", "A tile has to be in the supply, of the next colour and one that the phase allows, match the hex, keep its track and lead only where track may go.")
	unconnected = refusal.NewRule("not-connected", "A tile has to join the company's track, and in some titles an upgrade has to be of use to it.")
	HexBlocked  = refusal.NewRule("hex-blocked", "No tile may be laid on a hex that a player's private, or a title's own rule, blocks.")
)

// TrackStep lays the turn's tile.
var TrackStep = &Step{
	Name:  "track",
	Task:  "lay a tile or pass",
	Waits: func(g *Game) bool { return g.Op.Turn.Lays == 0 },
	Handlers: []Handler{On(func(g *Game, by events.Seat, e *events.Lay) (Effect, Refusal) {
		if e.Private != "" {
			return nil, nil
		}
		c, refused := g.Acting(by, e.Company)
		if refused != nil {
			return nil, refused
		}
		return g.PlanLay(c, e, LayTerms{})
	})},
	Pass: Optional,
	Offer: func(g *Game, o *Offers) {
		if g.Op.Turn.Lays > 0 && g.Rules.LaysAgain == nil {
			return
		}
		c := g.Operating()
		reach := g.Reach(c)
		for h := range g.Map.Hexes() {
			if reach.Touches(h) {
				o.Lays(c.President, events.Lay{Company: c.ID}, h, LayTerms{})
			}
		}
	},
}

// LayTerms say what a lay is excused.
type LayTerms struct {
	Licence track.Licence
	// Free pays no terrain, Anywhere needs no connection, and Extra is on top of
	// the turn's tile.
	Free, Anywhere, Extra bool
	Discount              events.Money
}

// FindHex finds a hex, or refuses its name.
func (g *Game) FindHex(id events.Hex) (track.Hex, Refusal) {
	h, ok := g.Map.FindHex(id)
	if !ok {
		return h, g.Refuse(game.UnknownName, "The map has no hex %q.", id)
	}
	return h, nil
}

// PlanLay checks a tile for a company, which is nil for a player's free, extra tile.
func (g *Game) PlanLay(c *Company, e *events.Lay, terms LayTerms) (Effect, Refusal) {
	h, refused := g.FindHex(e.Hex)
	if refused != nil {
		return nil, refused
	}
	tile, ok := g.Map.FindTile(e.Tile)
	if !ok || g.Map.IsTunnel(tile) {
		return nil, g.Refuse(game.UnknownName, "This game has no tile %q.", e.Tile)
	}
	lay := track.Lay{Hex: h, Tile: tile, Rotation: e.Rotation}
	if refused := g.mayLay(c, lay, terms); refused != nil {
		return nil, refused
	}
	cost := g.LayCost(c, lay, terms)
	if cost > 0 && cost > g.Treasury(c) {
		return nil, g.Refuse(game.TooLittle, "%v cannot build on %s: that costs %v, and it has %v.", c, e.Hex, cost, g.Treasury(c))
	}
	return func() { g.lay(c, lay, terms, cost) }, nil
}

func (g *Game) mayLay(c *Company, lay track.Lay, terms LayTerms) Refusal {
	hex := g.Map.Hex(lay.Hex).ID
	refuse := func(rule *refusal.Rule, why track.Reason) Refusal {
		return g.Refuse(rule, "Tile %s cannot go on %s in rotation %d: %v.", g.Map.Tile(lay.Tile).ID, hex, lay.Rotation, why).Try("hex " + string(hex))
	}
	if !terms.Extra && g.Op.Turn.Lays > 0 && (g.Rules.LaysAgain == nil || !g.Rules.LaysAgain(g, lay)) {
		return g.Refuse(game.NotNow, "%v has no lay left for that tile in this turn.", c)
	}
	for p, power := range g.Powers(variants.BlocksHexes) {
		if slices.Contains(power.Hexes, hex) && g.PlayerOwning(p) != events.NoSeat {
			return g.Refuse(HexBlocked, "%s is blocked while %s owns %v.", hex, g.Name(p.Owner), p)
		}
	}
	if refused := checkFor(g, g.Rules.May.Lay, c, lay); refused != nil {
		return refused
	}
	switch why := g.Board.Fit(lay, terms.Licence); {
	case why != track.OK:
		return refuse(BadTile, why)
	case terms.Anywhere:
	case !g.Board.Connects(lay, c.Owner()) && !g.Board.Connected(lay, g.Reach(c)):
		return refuse(unconnected, track.NotConnected)
	case g.Rules.UsefulUpgrades && !g.Board.OfUse(lay, c.Owner()):
		return refuse(unconnected, track.OfNoUse)
	}
	return nil
}

// terrainCost is what the next tile on a hex costs, before any discount.
func (g *Game) terrainCost(h track.Hex) events.Money {
	cost := g.Map.Hex(h).Cost
	if old := g.Board.TileOn(h).Tile; old != track.NoTile {
		cost = g.Map.Tile(old).Cost
	}
	return adjust(g, g.Rules.Adjust.Terrain, h, cost)
}

// LayCost is what a company pays for a lay.
func (g *Game) LayCost(c *Company, lay track.Lay, terms LayTerms) (cost events.Money) {
	if terms.Free {
		return 0
	}
	cost = g.terrainCost(lay.Hex)
	for _, correct := range g.Rules.Adjust.TileCost {
		cost = correct(g, c, lay, cost)
	}
	return max(0, cost-terms.Discount)
}

func (g *Game) lay(c *Company, lay track.Lay, terms LayTerms, cost events.Money) {
	if g.books.Narrating() {
		g.Narrate("Tile %s is laid on %s, in rotation %d.", g.Map.Tile(lay.Tile).ID, g.PlaceName(lay.Hex), lay.Rotation)
	}
	if cost > 0 {
		g.Narrate("%v pays %v for the terrain.", c, cost)
		if full := g.terrainCost(lay.Hex); full > cost {
			g.Because("%s costs %v to build on, less %v: %v", g.PlaceName(lay.Hex), full, full-cost, cost)
		} else {
			g.Because("this tile costs %v on %s", cost, g.PlaceName(lay.Hex))
		}
		g.Pay(c.Account, books.Bank, cost, books.Reason("track on "+g.Map.Hex(lay.Hex).ID), c)
	}
	if turn := &g.Op.Turn; !terms.Extra {
		turn.Lays++
		turn.Acted = true
		turn.Upgraded = turn.Upgraded || g.Board.Colour(lay.Hex) != variants.White
	}
	trackless := g.Board.TileOn(lay.Hex).Tile == track.NoTile && g.Map.Hex(lay.Hex).Track == ""
	g.Board.Lay(lay)
	g.MapChanged()
	if trackless && c != nil {
		g.liftHomes(c, lay.Hex)
	}
	for _, listen := range g.Rules.On.Laid {
		listen(g, c, lay)
	}
}

// PlaceName is a hex's id with its name, if it has one.
func (g *Game) PlaceName(h track.Hex) string {
	hex := g.Map.Hex(h)
	if hex.Name == "" {
		return string(hex.ID)
	}
	return string(hex.ID) + " (" + hex.Name + ")"
}

// exits names the neighbours of a hex that some track on it leads to.
func (g *Game) exits(h track.Hex, segments []view.Segment) string {
	var names []string
	for edge, neighbour := range g.Board.ViewHex(h).Neighbours {
		if slices.ContainsFunc(segments, func(s view.Segment) bool { return s.Edge == edge || !s.ToStop && s.To == edge }) {
			names = append(names, string(neighbour))
		}
	}
	return strings.Join(names, " ")
}

// Lays offers every tile that fits a hex. The event says whose lay it would be.
func (o *Offers) Lays(by events.Seat, e events.Lay, h track.Hex, terms LayTerms) {
	g := o.g
	if o.short != nil {
		if by == g.next {
			o.short.Plots = append(o.short.Plots, Plot{Hex: h, Licence: terms.Licence, Company: e.Company, Private: e.Private})
		}
		return
	}
	for lay := range g.Board.Fitting(h, terms.Licence) {
		e.Hex, e.Tile, e.Rotation = g.Map.Hex(h).ID, g.Map.Tile(lay.Tile).ID, lay.Rotation
		offered := new(e)
		if o.AddFor(by, offered, "%s", g.Map.Tile(lay.Tile).Colour) && !o.movesOnly {
			face, _ := g.Board.ViewLay(lay)
			o.Remark(", to %s", g.exits(h, face.Track))
			o.Costs(g.LayCost(g.Operating(), lay, terms))
			if other := g.Partner(game.Act{By: by, Event: offered}); other != events.NoSeat {
				o.Remark(", if %v agrees", g.Player(other))
			}
		}
	}
}
