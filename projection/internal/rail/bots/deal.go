package bots

import (
	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
)

// runsPerStation is how many runs a bot expects one of its stations to earn from.
const runsPerStation = 5

// Verdict is what a bot makes of a deal that another player offers it.
type Verdict struct {
	// Offered is the deal's price, and Asked the least that the bot takes.
	Offered, Asked events.Money
	// Why is a clause that gives the reason for what it asks.
	Why string
}

// Judge values what a deal would take from a bot's seat. A deal of a kind that
// it knows nothing of has a zero Verdict.
func Judge(g *rail.Game, seat events.Seat, deal events.Event) (v Verdict) {
	switch e := deal.(type) {
	case *events.BuyTrain:
		v = trainWorth(g, g.Company(e.Seller), g.Train(e.Train))
		v.Offered = e.Price
	case *events.BuyPrivate:
		v = privateWorth(g, seat, g.Private(e.Private))
		v.Offered = e.Price
	case *events.BuyToken:
		v = stationWorth(g, e.Hex)
		v.Offered = e.Price
	}
	return v
}

func asking(g *rail.Game, price events.Money, format string, args ...any) Verdict {
	return Verdict{Asked: price, Why: g.Books().Currency().Sprintf(format, args...)}
}

func trainWorth(g *rail.Game, seller *rail.Company, t *rail.Train) Verdict {
	if seller == nil || t == nil {
		return Verdict{}
	}
	if next := g.CheapestTrain(seller); seller.TrainCount() == 1 && !t.Extra && next >= t.Price {
		return asking(g, next, "it is the only train of %v, and the bank asks %v for another", seller, next)
	}
	if rival := g.Train(t.RustedBy); rival != nil && g.InBank(rival) {
		return asking(g, t.Price/2, "it is worth half of its price of %v until the next %v rusts it", t.Price, rival)
	}
	return asking(g, t.Price, "%s train costs %v, and this one has runs left in it", rail.WithArticle(t.Name), t.Price)
}

func privateWorth(g *rail.Game, seat events.Seat, p *rail.Private) Verdict {
	if p == nil {
		return Verdict{}
	}
	for _, c := range g.InOrder() {
		if most := p.Spec.CompanyPays[1]; c.Floated && c.President == seat && most > p.Value && g.Treasury(c) >= most {
			return asking(g, most, "their own company %v could pay %v for it", c, most)
		}
	}
	return asking(g, p.Value, "its face value is %v", p.Value)
}

func stationWorth(g *rail.Game, id events.Hex) Verdict {
	h, found := g.Map.FindHex(id)
	if !found {
		return Verdict{}
	}
	var value events.Money
	for stop := range g.Board.Stops(h) {
		value = max(value, g.Board.Value(track.City{Hex: h, Stop: stop}))
	}
	return asking(g, runsPerStation*value, "the station earns %v a run, and has some %d runs ahead", value, runsPerStation)
}
