package stockmarket

import (
	"fmt"

	"scrip/events/prose"
	"scrip/variants"
)

func (g *Game) sprintf(format string, args ...any) string {
	return g.books.Currency().Sprintf(format, args...)
}

// sentence is put into words only when somebody asks, which a simulation never does.
type sentence struct {
	format string
	args   []any
}

func because(format string, args ...any) sentence { return sentence{format, args} }

func (g *Game) word(s sentence) string { return g.sprintf(s.format, s.args...) }

// waiting completes the sentence "Ann must ...".
func (g *Game) waiting() string {
	switch g.stage {
	case picking:
		return "pick a job"
	case rehiring:
		return "pick a job after going broke"
	case asking:
		return g.sprintf("say whether to go into the %s meeting, with %s to go", g.Stocks[g.stockHere()].Name, prose.Count(g.walk.left, "step"))
	case buying:
		return g.sprintf("buy %s at %v or decline", g.Stocks[g.stockHere()].Name, g.price(g.stockHere()))
	case owing:
		if g.cash() >= g.fee {
			return g.sprintf("pay the %s of %v", g.feeName(), g.fee)
		}
		return g.sprintf("raise %v more for a %s of %v, or go broke", g.fee-g.cash(), g.feeName(), g.fee)
	}
	if g.mustEnter {
		return "enter the market"
	}
	return "throw the dice"
}

func (g *Game) aboutJob(i int) string {
	job := g.Jobs[i]
	return g.sprintf("%s, paid %v on a %s", job.Name, job.Salary, prose.List(job.Throws, "or"))
}

// locate names a spot, and describe adds what is printed on it.
func (g *Game) locate(at spot) string {
	if at.space == 0 {
		return fmt.Sprint("square ", at.ring)
	}
	return fmt.Sprintf("space %d of the %s meeting", at.space, g.Stocks[g.Squares[at.ring].StockAt].Name)
}

func (g *Game) describe(at spot) string {
	square := &g.Squares[at.ring]
	if at.space == 0 {
		return fmt.Sprintf("%s (%s)", g.locate(at), g.label(square))
	}
	return fmt.Sprintf("%s (%d for 1)", g.locate(at), g.Stocks[square.StockAt].Meeting[at.space-1])
}

func (g *Game) label(square *variants.MarketSquare) string {
	switch square.Kind {
	case variants.StartSquare:
		return "START"
	case variants.BrokerSquare:
		return "broker"
	case variants.SellAllSquare:
		return "sell all " + g.Stocks[square.StockAt].Name
	case variants.EntranceSquare:
		return g.Stocks[square.StockAt].Name + " entrance"
	default:
		return g.Stocks[square.StockAt].Name
	}
}
