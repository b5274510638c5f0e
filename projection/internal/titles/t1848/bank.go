package t1848

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/view"
	"scrip/variants"
)

// bankOf is the Bank of England.
func bankOf(g *rail.Game) *rail.Company { return &g.Companies[stateOf(g).bank] }

// openBank gives the Bank of England its own money, and puts its shares in the pool.
func openBank(g *rail.Game) {
	bank, spec := g.Company("BOE"), &g.Spec.BankOfEngland
	stateOf(g).bank = bank.Index
	bank.Started, bank.Floated, bank.Pegged, bank.FreelySold, bank.PoolLimit = true, true, true, true, 100
	if g.Switches.On(variants.BoEFreeTrading) {
		bank.HoldingLimit = 100
	}
	g.PlaceMarker(bank, g.Chart.At(spec.StartCell))
	g.Pay(books.Box, bank.Account, spec.Cash, "set-up", bank)
	for i := range bank.Certs {
		g.MoveCert(bank, &bank.Certs[i], g.Pool(), "set-up")
	}
}

func allowBuyingBack(g *rail.Game, sale rail.Sale) {
	if sale.Company == bankOf(g) && g.Switches.On(variants.BoEFreeTrading) {
		g.Player(sale.Seller).Sold.Remove(sale.Company)
	}
}

// basePayouts is what the Bank of England pays without stations, by phase.
func basePayouts(g *rail.Game) []events.Money {
	amounts, _ := g.Spec.BankOfEngland.MinimumPayout.ByPhase(g.Spec) // checked when the title was loaded
	return amounts
}

// bankPayout is the base for the phase, plus the city under each station.
func bankPayout(g *rail.Game) events.Money {
	amount := basePayouts(g)[g.PhaseIndex]
	for _, city := range g.Board.Stations(bankOf(g).Owner()) {
		amount += g.Board.Value(city)
	}
	return amount
}

func payBankDividend(g *rail.Game) {
	bank, amount := bankOf(g), bankPayout(g)
	bank.LastRun = &view.LastRun{Revenue: amount, PaidOut: true}
	if amount > 0 {
		g.PayOut(bank, amount)
	}
}
