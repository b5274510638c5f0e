package t1856

import (
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/internal/rail/track"
	"scrip/projection/refusal"
	"scrip/projection/view"
)

// nationalForms is an event of the TOML's trains.
const nationalForms = "cgr_forms"

var badChoice = refusal.NewRule("repay-or-merge", "As the national forms, each company in debt in its turn has all its loans repaid, with its president's cash, or is absorbed.")

// merger is how far the forming of the national has come. Clones share its lists.
type merger struct {
	// due is set from the train's purchase until the move is complete.
	due bool
	// first is the president of that train's buyer.
	first    events.Seat
	absorbed []rail.CompanyIndex
	// homes and others are the cities that held the tokens of those companies.
	homes, others []track.City
	// surplus is set while the new company may still have tokens or trains to give up.
	surplus bool
}

// callInLoans has every company repay what its treasury can.
func callInLoans(g *rail.Game, event string) {
	s := stateOf(g)
	if event != nationalForms || national(g).Started || national(g).Closed {
		return
	}
	g.Narrate("The bank calls in all loans.")
	s.merger = merger{due: true, first: g.Operating().President}
	for _, c := range g.InOrder() {
		if loans := min(c.Loans, int(g.Treasury(c)/s.loans.Amount)); loans > 0 {
			s.loans.Repay(g, c, loans)
		}
	}
}

// mergerRound interrupts the turn in which that train is bought.
var mergerRound = rail.RoundOf(view.OperatingRound, formNational, &rail.Step{
	Name:     "merger",
	Task:     "repay its loans or merge",
	Waits:    func(g *rail.Game) bool { return nextInDebt(g) != nil },
	Actor:    func(g *rail.Game) rail.Actor { return nextInDebt(g).Actor() },
	Handlers: []rail.Handler{rail.On(planRescue), rail.On(planAbsorb)},
	Offer: func(g *rail.Game, o *rail.Offers) {
		c := nextInDebt(g)
		o.Add(&events.Repay{Company: c.ID}, "keep %v: %v pays %v towards its %s", c, g.Player(c.President), rescueCost(g, c), prose.Count(c.Loans, "loan"))
		o.Add(&events.Merge{Company: c.ID, With: national(g).ID}, "give %v up, for one new share for every two", c)
	},
})

// seatsFrom lists the seats in order from that of the first president.
func seatsFrom(g *rail.Game) []events.Seat {
	seats := []events.Seat{stateOf(g).merger.first}
	for len(seats) < len(g.Players) {
		seats = append(seats, g.After(seats[len(seats)-1]))
	}
	return seats
}

// nextInDebt is the company to be asked next, or nil. They are asked by president,
// and for one president in the order of this round.
func nextInDebt(g *rail.Game) *rail.Company {
	order := slices.Concat(stateOf(g).operated, g.Op.Queue)
	for _, seat := range seatsFrom(g) {
		for _, i := range order {
			if c := &g.Companies[i]; c.Loans > 0 && c.President == seat {
				return c
			}
		}
	}
	return nil
}

func rescueCost(g *rail.Game, c *rail.Company) events.Money {
	return max(0, events.Money(c.Loans)*stateOf(g).loans.Amount-g.Treasury(c))
}

func planRescue(g *rail.Game, by events.Seat, e *events.Repay) (rail.Effect, rail.Refusal) {
	switch c := nextInDebt(g); {
	case e.Company != c.ID:
		return nil, g.Refuse(badChoice, "It is the turn of %v to repay its loans or merge.", c)
	case rescueCost(g, c) > g.Cash(by):
		return nil, g.Refuse(game.TooLittle, "%v cannot pay %v for the loans of %v, having %v. No shares may be sold for that.", g.Player(by), rescueCost(g, c), c, g.Cash(by))
	default:
		return func() { stateOf(g).loans.Repay(g, c, c.Loans) }, nil
	}
}

func planAbsorb(g *rail.Game, _ events.Seat, e *events.Merge) (rail.Effect, rail.Refusal) {
	c, n := nextInDebt(g), national(g)
	if e.Company != c.ID || e.With != n.ID {
		return nil, g.Refuse(badChoice, "It is the turn of %v to repay its loans or merge into %v.", c, n)
	}
	return func() { absorb(g, c, n) }, nil
}

// absorb hands the national what a company owns. Its shares and its marker stay
// until all companies have been asked.
func absorb(g *rail.Game, c, n *rail.Company) {
	s := stateOf(g)
	m := &s.merger
	g.Narrate("%v merges into %v, with %v and %s. Its loans are cancelled.", c, n, g.Treasury(c), prose.Count(len(c.Trains), "train"))
	g.Because("all the cash of %v goes to %v: %v", c, n, g.Treasury(c))
	parts.Absorb(g, n, c)
	for kind, held := range charterOf(g, c).Rights {
		if held && charterOf(g, n).Rights[kind] {
			s.RightsTaken[kind]--
		}
		charterOf(g, n).Rights[kind] = charterOf(g, n).Rights[kind] || held
	}
	for _, city := range g.Board.Stations(c.Owner()) {
		if g.Map.Hex(city.Hex).ID == c.Spec.Home {
			m.homes = append(slices.Clip(m.homes), city)
		} else {
			m.others = append(slices.Clip(m.others), city)
		}
	}
	g.ClearTokens(c)
	charterOf(g, c).Rights, c.Loans, m.absorbed = [maxRights]bool{}, 0, append(slices.Clip(m.absorbed), c.Index)
}

// formNational follows the last choice.
func formNational(g *rail.Game) {
	m, n := &stateOf(g).merger, national(g)
	defer limitCertificates(g)
	if len(m.absorbed) == 0 {
		g.Narrate("No company is left in debt, so %v never forms.", n)
		dissolve(g, n)
		return
	}
	cell := nationalCell(g)
	g.Narrate("%v forms, at %v: the top row's nearest price to the average of its companies, and at least %v.", n, cell.Price, stateOf(g).national.LowestPrice)
	explainPrice(g, n, cell)
	exchangeShares(g, n)
	explainShares(g, n)
	n.Floated, n.Pegged = true, !slices.ContainsFunc(n.Trains, permanent)
	g.Start(n, cell)
	convertTokens(g, n)
	if !slices.ContainsFunc(m.absorbed, func(i rail.CompanyIndex) bool { return !slices.Contains(g.Op.Queue, i) }) {
		g.Op.Queue = slices.Insert(g.Op.Queue, 0, n.Index)
	}
	for _, i := range m.absorbed {
		dissolve(g, &g.Companies[i])
	}
	g.Op.Queue = slices.DeleteFunc(g.Op.Queue, func(i rail.CompanyIndex) bool { return g.Companies[i].Closed })
	m.surplus = true
}

// countedPrices are those of the absorbed companies, without the cheapest of three or more.
func countedPrices(g *rail.Game) (prices []events.Money) {
	for _, i := range stateOf(g).merger.absorbed {
		prices = append(prices, g.Companies[i].Price())
	}
	if slices.Sort(prices); len(prices) >= 3 {
		return prices[1:]
	}
	return prices
}

// roundedAverage is rounded down to a multiple of 5.
func roundedAverage(prices []events.Money) events.Money {
	var sum events.Money
	for _, price := range prices {
		sum += price
	}
	return sum / events.Money(len(prices)) / 5 * 5
}

// nationalCell is the cell of the top row that is nearest to the average of the counted prices.
func nationalCell(g *rail.Game) (nearest *rail.Cell) {
	aim := max(roundedAverage(countedPrices(g)), stateOf(g).national.LowestPrice)
	gap := func(cell *rail.Cell) events.Money { return max(cell.Price-aim, aim-cell.Price) }
	for _, cell := range g.Chart.Row(0) {
		if cell != nil && (nearest == nil || gap(cell) <= gap(nearest)) {
			nearest = cell
		}
	}
	return nearest
}

// convertTokens gives the national each absorbed home, and then the other cities
// that are not on the hex of such a home.
func convertTokens(g *rail.Game, n *rail.Company) {
	m := &stateOf(g).merger
	for _, city := range m.homes {
		g.PlaceToken(n, city)
	}
	for i, city := range m.others {
		onHome := slices.ContainsFunc(m.homes, func(home track.City) bool { return home.Hex == city.Hex })
		if !onHome && slices.Index(m.others, city) == i {
			g.PlaceToken(n, city)
		}
	}
}

// limitCertificates sets the limit by the number of companies that have not closed.
func limitCertificates(g *rail.Game) {
	open := 0
	for i := range g.Companies {
		if !g.Companies[i].Closed {
			open++
		}
	}
	if g.House.Quirks && national(g).Closed { // 18xx.games changes it only if the national forms
		return
	}
	limits := stateOf(g).national.CertLimits[g.Seating.ID]
	limit := limits[min(max(open, 1), len(limits))-1]
	for i := range g.Players {
		g.Players[i].CertLimit = limit
	}
	g.Narrate("The certificate limit is now %d.", limit)
}
