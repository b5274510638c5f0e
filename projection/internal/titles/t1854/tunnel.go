package t1854

import (
	"iter"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/projection/refusal"
	"scrip/variants"
)

var badTunnel = refusal.NewRule("bad-tunnel", "A company may build one tunnel a turn, on its own map, on a hex without a city. It joins two free sides, continues track and crosses no other tunnel.")

func tunnelsBuilt(g *rail.Game) int {
	if s := stateOf(g); s.tunnelsIn == g.TurnCount {
		return s.tunnels
	}
	return 0
}

func perHex(g *rail.Game) int { return int(g.Switches.Number(variants.MaxTunnelsPerHex)) }

func tunnelCost(g *rail.Game, c *rail.Company, h track.Hex, discount events.Money) events.Money {
	return leastTunnelCost(g, c, discount) + terrainOver(g, h)
}

func leastTunnelCost(g *rail.Game, c *rail.Company, discount events.Money) events.Money {
	return max(0, g.Spec.Tunnels.Cost-discount-standingDiscount(g, c, variants.TunnelDiscount, ""))
}

// terrainOver is what a tunnel pays for the terrain of its hex.
func terrainOver(g *rail.Game, h track.Hex) events.Money {
	if cost := g.Map.Hex(h).Cost; cost > 0 && g.Board.TileOn(h).Tile == track.NoTile && g.Switches.On(variants.TunnelPaysTerrain) {
		return cost
	}
	return 0
}

func joins(g *rail.Game, c *rail.Company, lay track.Lay) bool {
	if g.Switches.On(variants.TunnelNeedsConnection) {
		return g.Board.Connected(lay, g.Reach(c))
	}
	return isLocal(c) == (g.Map.Hex(lay.Hex).Map != "") && g.Board.JoinsTrack(lay)
}

func planTunnel(g *rail.Game, by events.Seat, e *events.Tunnel) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	lay, refused := fitTunnel(g, c, e)
	if refused != nil {
		return nil, refused
	}
	cost, spend := tunnelCost(g, c, lay.Hex, 0), func() {}
	if e.Private != "" {
		p, power, refused := singleDiscount(g, c, e.Private, variants.TunnelDiscount)
		if refused != nil {
			return nil, refused
		}
		cost, spend = tunnelCost(g, c, lay.Hex, power.Amount), func() { g.UsePower(p) }
	}
	if cost > g.Treasury(c) {
		return nil, g.Refuse(game.TooLittle, "%v cannot pay %v for a tunnel: it has %v.", c, cost, g.Treasury(c))
	}
	return func() {
		g.Narrate("%v builds tunnel %s on %s, in rotation %d, for %v.", c, e.Tile, g.PlaceName(lay.Hex), e.Rotation, cost)
		g.Pay(c.Account, books.Bank, cost, books.Reason("tunnel on "+e.Hex), c)
		g.Board.Lay(lay)
		stateOf(g).tunnels, stateOf(g).tunnelsIn = tunnelsBuilt(g)+1, g.TurnCount
		spend()
	}, nil
}

func fitTunnel(g *rail.Game, c *rail.Company, e *events.Tunnel) (track.Lay, rail.Refusal) {
	h, refused := g.FindHex(e.Hex)
	piece, known := g.Map.FindTile(e.Tile)
	lay := track.Lay{Hex: h, Tile: piece, Rotation: e.Rotation}
	switch {
	case refused != nil:
		return lay, refused
	case !known || !g.Map.IsTunnel(piece):
		return lay, g.Refuse(game.UnknownName, "This game has no tunnel piece %q.", e.Tile)
	case tunnelsBuilt(g) >= g.Spec.Tunnels.PerTurn:
		return lay, g.Refuse(badTunnel, "%v has built this turn's tunnel.", c)
	}
	why := g.Board.FitTunnel(lay, perHex(g))
	if why == track.OK && !joins(g, c, lay) {
		why = track.NotConnected
	}
	if why != track.OK {
		return lay, g.Refuse(badTunnel, "Tunnel %s cannot go on %s in rotation %d: %v.", e.Tile, e.Hex, e.Rotation, why)
	}
	return lay, nil
}

// tunnels yields those that the operating company can build and pay for, with their cost.
func tunnels(g *rail.Game) iter.Seq2[*events.Tunnel, events.Money] {
	c := g.Operating()
	type discount struct {
		private events.Private
		amount  events.Money
	}
	discounts := []discount{{}}
	for p, power := range g.Powers(variants.TunnelDiscount) {
		if _, _, refused := singleDiscount(g, c, p.ID, power.Type); refused == nil {
			discounts = append(discounts, discount{p.ID, power.Amount})
		}
	}
	return func(yield func(*events.Tunnel, events.Money) bool) {
		for _, d := range discounts {
			for lay := range fittingTunnels(g, c, g.Treasury(c)-leastTunnelCost(g, c, d.amount)) {
				e := &events.Tunnel{Company: c.ID, Hex: g.Map.Hex(lay.Hex).ID, Tile: g.Map.Tile(lay.Tile).ID, Rotation: lay.Rotation, Private: d.private}
				if !yield(e, tunnelCost(g, c, lay.Hex, d.amount)) {
					return
				}
			}
		}
	}
}

// fittingTunnels yields those whose terrain costs no more than a company can spare.
func fittingTunnels(g *rail.Game, c *rail.Company, spare events.Money) iter.Seq[track.Lay] {
	return func(yield func(track.Lay) bool) {
		if spare < 0 {
			return
		}
		anywhere, reach, most := !g.Switches.On(variants.TunnelNeedsConnection), g.Reach(c), perHex(g)
		for h := range g.Map.Hexes() {
			if !anywhere && !g.Board.HasLooseEnd(h, reach) || terrainOver(g, h) > spare {
				continue
			}
			for lay := range g.Board.TunnelLays(h, most) {
				if (anywhere && joins(g, c, lay) || !anywhere && g.Board.Connected(lay, reach)) && !yield(lay) {
					return
				}
			}
		}
	}
}

func canTunnel(g *rail.Game) bool {
	if tunnelsBuilt(g) < g.Spec.Tunnels.PerTurn {
		for range tunnels(g) {
			return true
		}
	}
	return false
}

func offerTunnels(g *rail.Game, o *rail.Offers) {
	for e, cost := range tunnels(g) {
		if o.AddOneOfMany(g.Operating().President, e, "tunnel") {
			o.Costs(cost)
		}
	}
}
