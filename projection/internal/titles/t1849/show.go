package t1849

import (
	"fmt"
	"strings"

	"scrip/events"
	"scrip/projection/internal/rail"
	"scrip/projection/view"
)

var explanations = map[events.Type]string{
	"par":       "Only the first company of the queue can be started. Its president pays twice the price into its treasury, and it pays its station fee.",
	"buy_share": "A share costs the market price, paid to the company if it comes from the treasury. The double certificate is sold last.",
	"lay":       "A tile has to keep all track and be of use to the company. Terrain is paid for every tile: a quarter if it adds only narrow gauge.",
	"payout":    "Each share earns a tenth, and those in the treasury pay the company. The price rises if the revenue is at least the price.",
	"issue":     "After its trains, a company that has operated before may sell treasury shares to the pool. The price falls a row for each.",
	"redeem":    "After its trains, a company that has operated before may buy one of its certificates from the pool.",
	"use":       "SMS closes, and this turn's tile and station may go in a coastal city without a connection.",
	"marker":    "CNM closes, and one port is worth more to its company for as long as that is open.",
	"buy_token": "A company may buy the place of a station that it reaches, other than a home, at an agreed price.",
	"loan":      "With bonds, a company may have one. It brings money, moves the price left, costs interest in each turn, and lowers the score of each share.",
	"repay":     "With bonds, a company may repay its bond in a later turn, which moves the price right.",
	"interest":  "A president pays what the treasury lacks of a bond's interest, selling shares if need be.",
	"buy_right": "With electric_dreams, a company may buy one licence before its trains. Only a holder may buy an E train.",
	"bankrupt":  "A president who cannot raise the price of a compulsory train, or a bond's interest, sells all that can be sold and loses all cash, and the company closes.",
	"borrow":    "A bankrupt player without shares may play on with a loan, which costs more than its amount in the final score.",
	"leave":     "A bankrupt player without shares may leave. The game ends when one player is left.",
}

func show(g *rail.Game, s *view.Status) {
	state := stateOf(g)
	var queue []string
	for _, i := range state.Queue.Order {
		queue = append(queue, g.Companies[i].String())
	}
	if len(queue) > 0 {
		s.Facts = append(s.Facts, view.Fact{Name: "next to start", Value: strings.Join(queue, ", ")})
	}
	if state.Ruined {
		s.Facts = append(s.Facts, view.Fact{Name: "Messina", Value: "cannot be rebuilt before the next stock round"})
	}
	for i := range s.Companies {
		shown := &s.Companies[i]
		shown.Facts = companyFacts(g, g.Company(shown.ID))
	}
	for i := range s.Players {
		p := s.Players[i].RailPlayer
		if state.Loans[i] > 0 {
			p.Facts = append(p.Facts, view.Fact{Name: "loans", Value: fmt.Sprint(state.Loans[i])})
		}
		if g.Players[i].Out {
			p.Facts = append(p.Facts, view.Fact{Name: "out", Value: "left the game"})
		}
	}
}

func companyFacts(g *rail.Game, c *rail.Company) (facts []view.Fact) {
	for _, cert := range c.Certs {
		if !cert.President && cert.Percent > c.Share && cert.Holder != c.Account {
			facts = append(facts, view.Fact{Name: "double certificate", Value: g.Name(cert.Holder)})
		}
	}
	if port := stateOf(g).Port; port.Company == c.Index && port.Bonus.Amount > 0 {
		facts = append(facts, view.Fact{Name: "port marker", Value: string(g.Map.Hex(port.Bonus.Hex).ID)})
	}
	if stateOf(g).Licensed.Has(c) {
		facts = append(facts, view.Fact{Name: "licence", Value: electricRight})
	}
	return facts
}
