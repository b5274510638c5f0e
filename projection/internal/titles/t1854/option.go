package t1854

import (
	"cmp"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/refusal"
	"scrip/projection/view"
	"scrip/variants"
)

var (
	optionOpen = refusal.NewRule("option-open", "A player with an open option may buy nothing else until it is closed.")
	badOption  = refusal.NewRule("bad-option", "An option is on an ordinary certificate of a started major that has not split. It is paid off on a later turn, or sold in a later stock round.")
)

// option is a certificate of which a player has paid for half. The other half
// lies in the account "options".
type option struct {
	Open    bool              `json:"open"`
	Company rail.CompanyIndex `json:"company"`
	Cert    int               `json:"cert"`
	Paid    events.Money      `json:"paid"`
	// Round is the stock round in which it was taken.
	Round int `json:"round"`
}

// Check implements rail.CheckedState.
func (s *state) Check(g *rail.Game) (key, problem string) {
	for _, p := range g.Players {
		held := s.Options[p.Seat]
		if !held.Open {
			continue
		}
		if held.Company < 0 || held.Cert < 0 || held.Cert >= len(g.Companies[held.Company].Certs) || held.Paid < 0 {
			return "options", "an open option names a company, one of its certificates, and what was paid"
		}
		if cert := g.Companies[held.Company].Certs[held.Cert]; !cert.Pledged || cert.Holder != books.Of(p.Seat) {
			return "options", "an open option is on a certificate that is pledged to its holder"
		}
	}
	return "", ""
}

func optionsAccount(g *rail.Game) books.Account { return g.Account(0) }

// optionMoves take, pay off and sell options.
var optionMoves = &rail.Step{
	Waits: func(g *rail.Game) bool {
		for _, e := range optionCandidates(g) {
			if _, refused := g.Rules.Stock.Check(g, g.Stock.Seat, e); refused == nil {
				return true
			}
		}
		return false
	},
	Handlers: []rail.Handler{rail.On(planOption), rail.On(planExercise), rail.On(planSellOption)},
	Offer: func(g *rail.Game, o *rail.Offers) {
		for _, e := range optionCandidates(g) {
			switch e := e.(type) {
			case *events.Option:
				c := g.Company(e.Company)
				cert, _ := g.OnOffer(c, e.From)
				o.Add(e, "half of %d%% for %v", cert.Percent, g.SharePrice(c, cert)/2)
			case *events.Exercise:
				o.Add(e, "pay %v for the other half of %s", stateOf(g).Options[g.Stock.Seat].Paid, e.Company)
			case *events.SellOption:
				c := g.Company(e.Company)
				o.Add(e, "for %v", c.Value(c.Share/2, c.Price()))
			}
		}
	},
}

// stockStep is the usual stock turn, in which an option is one more thing to sell.
func stockStep() *rail.Step {
	step := *rail.StockStep
	step.Pass = func(g *rail.Game) (rail.Effect, rail.Refusal) {
		if refused := checkLimits(g, g.Stock.Seat); refused != nil {
			return nil, refused
		}
		return rail.StockStep.Pass(g)
	}
	return &step
}

// checkLimits refuses anything but a sale from a player who is over a limit and
// could sell shares or an option.
func checkLimits(g *rail.Game, by events.Seat) rail.Refusal {
	if held, p := stateOf(g).Options[by], g.Player(by); held.Open && g.Certificates(by) > p.CertLimit {
		if _, refused := planSellOption(g, by, &events.SellOption{Company: g.Companies[held.Company].ID}); refused == nil {
			return g.Refuse(rail.MustSell, "%v holds %d certificates, over the limit of %d, and has to sell.", p, g.Certificates(by), p.CertLimit)
		}
	}
	return g.CheckLimits(by)
}

// payOptions pays the dividend of each option's unpaid half, under option_earns_in_full.
func payOptions(g *rail.Game, c *rail.Company, amount events.Money) {
	for i := range g.Players {
		if held := stateOf(g).Options[i]; held.Open && held.Company == c.Index && g.Switches.On(variants.OptionEarnsInFull) {
			due := amount * events.Money(c.Certs[held.Cert].Percent/2) / 100
			g.Narrate("%v gets %v for the unpaid half of the option.", &g.Players[i], due)
			g.Pay(books.Bank, books.Of(events.Seat(i)), due, "dividend", c)
		}
	}
}

func optionCandidates(g *rail.Game) (moves []events.Event) {
	if held := stateOf(g).Options[g.Stock.Seat]; held.Open {
		id := g.Companies[held.Company].ID
		return []events.Event{&events.Exercise{Company: id}, &events.SellOption{Company: id}}
	}
	for i := range g.Companies {
		for _, from := range []events.Place{events.IPO, events.Pool} {
			c := &g.Companies[i]
			if holder, _ := g.Holder(c, from); optionable(g, c) && c.Smallest(holder) != nil {
				moves = append(moves, &events.Option{Company: c.ID, From: from})
			}
		}
	}
	return moves
}

func optionable(g *rail.Game, c *rail.Company) bool {
	return c.Started && isMajor(c) && !stateOf(g).Split.Has(c)
}

func noOpenOption(g *rail.Game, by events.Seat) rail.Refusal {
	if held := stateOf(g).Options[by]; held.Open {
		return g.Refuse(optionOpen, "%v has an open option on %v, and may buy nothing else.", g.Player(by), &g.Companies[held.Company])
	}
	return nil
}

func mayBuy(g *rail.Game, by events.Seat, _ *rail.Company, _ *rail.Cert) rail.Refusal {
	return noOpenOption(g, by)
}

func maySell(g *rail.Game, sale rail.Sale) rail.Refusal {
	if stateOf(g).Options[sale.Seller].Open && g.Round == view.StockRound && g.Switches.On(variants.OptionBlocksOtherSales) {
		return g.Refuse(optionOpen, "Under option_blocks_other_sales, %v may sell nothing but the open option.", g.Player(sale.Seller))
	}
	return nil
}

func planOption(g *rail.Game, by events.Seat, e *events.Option) (rail.Effect, rail.Refusal) {
	c, refused := g.FindCompany(e.Company)
	if refused != nil {
		return nil, refused
	}
	if !optionable(g, c) {
		return nil, g.Refuse(badOption, "%v is not a started major that has yet to split.", c)
	}
	cert, refused := g.OnOffer(c, e.From)
	if refused != nil {
		return nil, refused
	}
	price := g.SharePrice(c, cert) / 2
	if refused := cmp.Or(g.MayBuy(by, c, cert, e.From, price), g.CheckLimits(by)); refused != nil {
		return nil, refused
	}
	return func() {
		g.Narrate("%v takes an option on %d%% of %v from the %s, for %v.", g.Player(by), cert.Percent, c, e.From.Label(), price)
		g.CountPurchase(c)
		g.Pay(books.Of(by), books.Bank, price, "option", c)
		stateOf(g).Options[by] = option{Open: true, Company: c.Index, Cert: c.IndexOf(cert), Paid: price, Round: g.Number}
		g.MoveCert(c, cert, books.Of(by), "option")
		g.Books().Give(books.Of(by), optionsAccount(g), c.Stock(), events.Shares(cert.Percent/2), "option")
		cert.Pledged = true
		g.SettlePresidency(c)
		g.SettleFloat(c)
	}, nil
}

// heldOption finds a player's open option on a company.
func heldOption(g *rail.Game, by events.Seat, id events.Company) (option, *rail.Company, rail.Refusal) {
	held := stateOf(g).Options[by]
	switch c := &g.Companies[held.Company]; {
	case !held.Open:
		return held, nil, g.Refuse(badOption, "%v has no open option.", g.Player(by))
	case c.ID != id:
		return held, nil, g.Refuse(badOption, "%v's option is on %v, not on %s.", g.Player(by), c, id)
	default:
		return held, c, nil
	}
}

// closeOption frees a player's certificate, and sends its unpaid half to an account.
func closeOption(g *rail.Game, by events.Seat, unpaidTo books.Account, why books.Reason) *rail.Cert {
	held := stateOf(g).Options[by]
	c := &g.Companies[held.Company]
	cert := &c.Certs[held.Cert]
	g.Books().Give(optionsAccount(g), unpaidTo, c.Stock(), events.Shares(cert.Percent/2), why)
	cert.Pledged, stateOf(g).Options[by] = false, option{}
	return cert
}

func planExercise(g *rail.Game, by events.Seat, e *events.Exercise) (rail.Effect, rail.Refusal) {
	held, c, refused := heldOption(g, by, e.Company)
	if refused != nil {
		return nil, refused
	}
	switch p := g.Player(by); {
	case g.Stock.Turn.Purchases > 0:
		return nil, g.Refuse(rail.OnePurchase, "%v has already made this turn's purchase.", p)
	case p.Sold.Has(c):
		return nil, g.Refuse(rail.SoldBefore, "%v has sold %v in this stock round.", p, c)
	case held.Paid > g.Cash(by):
		return nil, g.Refuse(game.TooLittle, "%v cannot pay %v for the option, having %v.", p, held.Paid, g.Cash(by))
	}
	return rail.Then(func() {
		g.Narrate("%v pays %v, and owns the optioned certificate of %v outright.", g.Player(by), held.Paid, c)
		g.CountPurchase(c)
		g.Pay(books.Of(by), books.Bank, held.Paid, "option paid off", c)
		closeOption(g, by, books.Of(by), "option paid off")
	}, checkLimits(g, by), func() { g.SettlePresidency(c) })
}

func planSellOption(g *rail.Game, by events.Seat, e *events.SellOption) (rail.Effect, rail.Refusal) {
	held, c, refused := heldOption(g, by, e.Company)
	switch {
	case refused != nil:
		return nil, refused
	case held.Round == g.Number:
		return nil, g.Refuse(badOption, "%v cannot sell the option until the next stock round.", g.Player(by))
	}
	return rail.Then(func() {
		proceeds := c.Value(c.Certs[held.Cert].Percent/2, c.Price())
		g.Narrate("%v sells the optioned certificate of %v for %v.", g.Player(by), c, proceeds)
		g.CountSale(by, c)
		g.Pay(books.Bank, books.Of(by), proceeds, "option sold", c)
		g.MoveCert(c, closeOption(g, by, books.Of(by), "option sold"), g.Pool(), "option sold")
		g.SettlePresidency(c)
	}, g.MaySellNow(by, c), func() { g.MoveMarker(c, rail.CertificateSold, 1) })
}
