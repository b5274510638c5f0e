package t1835

import (
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/refusal"
	"scrip/projection/view"
	"scrip/variants"
)

// The switches of the start rounds, and the values of the first.
const (
	packetOrder variants.Choice = "start_packet_order"
	minorsWait  variants.Flag   = "minors_wait_for_by"

	snake   = "snake"
	clemens = "clemens"
)

// lastStartRound stops a game in which the packet is never sold.
const lastStartRound = 100

var notOnOffer = refusal.NewRule("lot-not-on-offer",
	"The start packet is sold at its printed prices, from the top row down. When one lot is left in a row, the first of the next row is on offer too.")

func (t *tables) addPacket(r *rail.Rules) {
	r.Auction = &rail.Step{
		Name:      "packet",
		Task:      "buy a lot of the start packet, or pass",
		Waits:     t.canAffordALot,
		Actor:     func(g *rail.Game) rail.Actor { return rail.Actor{Seat: g.Auction.Seat} },
		Handlers:  []rail.Handler{rail.On(t.planLot)},
		Pass:      func(g *rail.Game) (rail.Effect, rail.Refusal) { return func() { passLots(g) }, nil },
		PassMeans: "buy nothing in this turn",
		Skip: func(g *rail.Game) {
			g.Narrate("%v can afford no lot, and passes.", g.Player(g.Auction.Seat))
			passLots(g)
		},
		Offer: func(g *rail.Game, o *rail.Offers) {
			for _, lot := range t.onOffer(g) {
				o.Add(&events.Bid{Private: lot.ID, Price: lot.Price}, "buy %s", lot.Spec.Name)
			}
		},
	}
	r.OrderedBid = t.orderedLot
	r.On.SetUp.Add(t.layOutPacket)
	r.On.RoundEnded.Add(resumePacket)
	r.May.Operate.Add(t.minorsMayOperate)
	r.NextRound = func(g *rail.Game) {
		if g.Round == view.AuctionRound {
			g.Number = 1
		}
		rail.UsualRounds(g)
	}
}

// layOutPacket makes lots of the companies in the packet. The operating rounds that
// come before it is sold out are numbered 0.1, 0.2 and so on.
func (t *tables) layOutPacket(g *rail.Game) {
	order := slices.Concat(t.packet...)
	for _, id := range order {
		switch c := g.Company(events.Company(id)); {
		case c == nil:
		case c.IsMinor():
			g.AddPrivate(&variants.Private{ID: id, Name: c.Spec.Name, Price: c.Spec.Price})
		default:
			g.AddPrivate(&variants.Private{ID: id, Name: c.Spec.Name, Price: c.Value(c.PresidentsCert().Percent, c.Par)})
		}
	}
	slices.SortFunc(g.Privates, func(a, b rail.Private) int { return slices.Index(order, a.ID) - slices.Index(order, b.ID) })
	g.Number = 0
	setBuyer(g)
}

// onOffer lists the lots that may be bought now.
func (t *tables) onOffer(g *rail.Game) (lots []*rail.Private) {
	all := g.Switches.Chosen(packetOrder) == clemens
	for _, row := range t.packet {
		var unsold []*rail.Private
		for _, id := range row {
			if lot := g.Private(id); lot != nil && lot.Unsold() {
				unsold = append(unsold, lot)
			}
		}
		switch {
		case all || len(lots) == 0:
			lots = append(lots, unsold...)
		case len(lots) == 1:
			return append(lots, unsold[:min(1, len(unsold))]...)
		}
	}
	return lots
}

func (t *tables) canAffordALot(g *rail.Game) bool {
	return slices.ContainsFunc(t.onOffer(g), func(lot *rail.Private) bool { return lot.Price <= g.Cash(g.Auction.Seat) })
}

// setBuyer corrects whose turn it is, where the first start round does not simply go round the table.
func setBuyer(g *rail.Game) {
	turn, seats := stateOf(g).packetTurns, len(g.Players)
	switch order := g.Switches.Chosen(packetOrder); {
	case g.Op.Opened > 0:
	case order == clemens && turn < seats, order == snake && turn/seats == 1:
		g.Auction.Seat = events.Seat(seats - 1 - turn%seats)
	default:
		g.Auction.Seat = events.Seat(turn % seats)
	}
}

func passLots(g *rail.Game) {
	stateOf(g).packetTurns++
	switch {
	case !g.PassAuctionTurn():
		setBuyer(g)
	case g.Op.Opened >= lastStartRound:
		g.EndNow("a hundred start rounds were played")
	default:
		g.AllPassed(func(g *rail.Game) {
			g.Op.Of = g.Op.Number + 1
			g.Interrupt(rail.OperatingRound)
		})
	}
}

// resumePacket follows an operating round that came before the packet was sold out.
func resumePacket(g *rail.Game) {
	if !g.Auction.Over && !g.EndsWithThisRound() {
		g.Auction.Seat = g.Priority
		g.Narrate("A new start round begins, with %v.", g.Player(g.Priority))
	}
}

func (t *tables) planLot(g *rail.Game, by events.Seat, e *events.Bid) (rail.Effect, rail.Refusal) {
	lot, refused := g.FindLot(e.Private)
	switch offered := t.onOffer(g); {
	case refused != nil:
		return nil, refused
	case !slices.Contains(offered, lot):
		return nil, g.Refuse(notOnOffer, "%v is not on offer yet: the choice is %s.", lot, lotNames(offered, "or"))
	case e.Price != lot.Price:
		return nil, g.Refuse(notOnOffer, "There is no bidding: %v costs exactly %v.", lot, lot.Price)
	case lot.Price > g.Cash(by):
		return nil, g.Refuse(game.TooLittle, "%v cannot pay %v for %v, having %v.", g.Player(by), lot.Price, lot, g.Cash(by))
	}
	return func() {
		buyLot(g, by, lot)
		g.EndAuctionTurn()
		stateOf(g).packetTurns++
		setBuyer(g)
	}, nil
}

func lotNames(lots []*rail.Private, conjunction string) string {
	var names []events.Private
	for _, lot := range lots {
		names = append(names, lot.ID)
	}
	return prose.List(names, conjunction)
}

// buyLot sells a lot with all that it brings.
func buyLot(g *rail.Game, by events.Seat, lot *rail.Private) {
	tied := g.Company(lot.Company)
	floated, held := tied != nil && tied.Floated, events.Percent(0)
	if floated {
		held = g.Holding(by, tied)
	}
	g.Award(lot, by, lot.Price)
	if c := g.Company(events.Company(lot.ID)); c != nil {
		lot.Closed, lot.Owner = true, books.Box
		startCompany(g, by, c)
	}
	switch {
	case floated:
		payCapital(g, tied, g.Holding(by, tied)-held)
	case lot.Power(variants.ComesWithPresidency) != nil:
		startCompany(g, by, tied)
	}
	closeBuiltOver(g)
}

// startCompany gives a player a minor, or the president's certificate of a major.
func startCompany(g *rail.Game, by events.Seat, c *rail.Company) {
	switch {
	case c.Started:
	case c.IsMinor():
		parts.StartMinor(g, c, by)
		g.PlaceHome(c)
	default:
		c.Started = true
		g.Deliver(by, c, c.PresidentsCert(), "start packet")
	}
}

// orderedLot has an order to bid buy its lot, once that is on offer.
func (t *tables) orderedLot(g *rail.Game, by events.Seat, lot *rail.Private, limit events.Money) (e events.Event, stop string) {
	switch {
	case lot.Price > min(limit, g.Cash(by)):
		return nil, string(lot.ID) + " cannot be had within the limit"
	case !slices.Contains(t.onOffer(g), lot):
		return nil, ""
	}
	return &events.Bid{Private: lot.ID, Price: lot.Price}, ""
}

// minorsMayOperate holds the minors back, where a switch says so, until the major in the packet has floated.
func (t *tables) minorsMayOperate(g *rail.Game, c *rail.Company) bool {
	if !c.IsMinor() || !g.Switches.On(minorsWait) && g.Switches.Chosen(packetOrder) != clemens {
		return true
	}
	return !slices.ContainsFunc(slices.Concat(t.packet...), func(id events.Private) bool {
		awaited := g.Company(events.Company(id))
		return awaited != nil && !awaited.IsMinor() && !awaited.Floated
	})
}
