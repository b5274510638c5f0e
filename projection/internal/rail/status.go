package rail

import (
	"slices"
	"strconv"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/view"
	"scrip/variants"
)

func (g Reader) status() view.Status {
	s := view.Status{Title: g.Title, Over: g.over(), Winners: []events.Player{}, Currency: g.books.Currency(), Rail: g.showRail()}
	s.Players = slices.Grow(s.Players, len(g.Players))
	for i := range g.Players {
		s.Players = append(s.Players, g.showPlayer(&g.Players[i]))
	}
	if s.Over {
		s.Ending = g.end.Why
		best := g.bestWorth()
		for _, p := range s.Players {
			if p.Worth == best {
				s.Winners = append(s.Winners, p.Name)
			}
		}
	} else {
		actor := g.actor()
		s.Next, s.Mover = new(g.id(actor)), g.Player(actor.Seat).Name
		s.Waiting, s.Step = g.waiting.task(g.Game), string(g.waiting.Name)
		s.Facts = append(s.Facts, g.showLimits()...)
		if g.end.Due != notDue {
			s.Facts = append(s.Facts, view.Fact{Name: "ending", Value: g.end.Why})
		}
	}
	notify(g.Game, g.Rules.Adjust.Status, &s)
	return s
}

func (g Reader) showRail() *view.Rail {
	r := &view.Rail{
		Round: g.Round, Turn: g.Number, Phase: g.Phase().ID, Bank: g.books.Cash(books.Bank),
		Priority: g.Player(g.Priority).Name, Trains: g.showDepot(), EndlessBank: g.Rules.BrokenBank == NeverBreaks,
	}
	if g.Round == view.OperatingRound {
		r.InSet, r.SetLength = g.Op.Number, g.Op.Of
		for _, i := range g.Op.Queue {
			r.ToOperate = append(r.ToOperate, g.Companies[i].ID)
		}
	}
	if g.InTurn() && !g.over() {
		r.Operating, r.Revenue = g.Operating().ID, g.Op.Turn.Revenue
	}
	started := g.InOrder()
	r.Companies = slices.Grow(r.Companies, len(started))
	for _, c := range started {
		r.Companies = append(r.Companies, g.showCompany(c))
	}
	for i := range g.Companies {
		if c := &g.Companies[i]; !c.Started && !c.Closed {
			r.Unstarted = append(r.Unstarted, g.showCompany(c))
		}
	}
	for i := range g.Privates {
		if p := &g.Privates[i]; !p.Closed {
			r.Privates = append(r.Privates, g.showPrivate(p))
		}
	}
	return r
}

func (g Reader) showPlayer(p *Player) view.Player {
	shown := view.Player{
		Name: p.Name, Cash: g.Cash(p.Seat), Worth: g.worth(p.Seat), Shares: map[string]events.Shares{}, Orders: p.orders.String(),
		RailPlayer: &view.RailPlayer{
			Privates: g.privateIDs(books.Of(p.Seat)), Certificates: g.Certificates(p.Seat), CertificateLimit: p.CertLimit,
			OrdersInForce: p.orders.words(),
		},
	}
	for i := range g.Companies {
		if c := &g.Companies[i]; g.Holding(p.Seat, c) > 0 {
			shown.Shares[c.String()] = events.Shares(g.Holding(p.Seat, c))
		}
	}
	return shown
}

func (g Reader) privateIDs(owner books.Account) (ids []events.Private) {
	for p := range g.privatesIn(owner) {
		ids = append(ids, p.ID)
	}
	return ids
}

func (g Reader) showCompany(c *Company) view.Company {
	shown := view.Company{
		ID: c.ID, Name: c.Spec.Name, Colour: c.Spec.Colour, Cash: g.Treasury(c), Price: c.Price(), Par: c.Par,
		Share: c.Share, Floated: c.Floated, Unsold: map[events.Place]events.Percent{},
		Tokens: g.tokenHexes(c), TokensLeft: c.TokensLeft(), Privates: g.privateIDs(c.Account), Loans: c.Loans,
	}
	if c.Cell != nil {
		shown.Cell = &view.Cell{c.Cell.Row, c.Cell.Column}
	}
	if c.President != events.NoSeat {
		shown.President = new(g.Player(c.President).Name)
	}
	if c.LastRun != nil {
		shown.LastRun = new(*c.LastRun)
	}
	for _, place := range places {
		if holder, _ := g.Holder(c, place); g.Held(holder, c) > 0 {
			shown.Unsold[place] = g.Held(holder, c)
		}
	}
	for _, t := range c.Trains {
		shown.Trains = append(shown.Trains, t.Name)
	}
	slices.Sort(shown.Trains)
	return shown
}

func (g Reader) showPrivate(p *Private) view.Private {
	shown := view.Private{ID: p.ID, Name: p.Spec.Name, Value: p.Value, Income: g.income(p), Power: g.describePowers(p)}
	if !p.Unsold() {
		shown.Owner = g.Name(p.Owner)
		return shown
	}
	shown.Lot = &view.Lot{Price: p.Price, Bids: map[events.Player]events.Money{}}
	for i := range g.Players {
		if p.Bids[i] > 0 {
			shown.Lot.Bids[g.Players[i].Name] = p.Bids[i]
		}
	}
	return shown
}

func (g Reader) showDepot() (stock []view.TrainStock) {
	for _, t := range g.Trains {
		row := view.TrainStock{Name: t.Name, Price: t.Price, RustedBy: t.RustedBy}
		if n := len(g.Depot.Discards) - len(slices.DeleteFunc(slices.Clone(g.Depot.Discards), func(d *Train) bool { return d == t })); n > 0 {
			discarded := row
			discarded.Left, discarded.OnSale, discarded.Discarded = &n, true, true
			stock = append(stock, discarded)
		}
		left := g.Depot.Left[t.Card]
		if left != variants.Unlimited {
			row.Left = &left
		}
		if row.OnSale = g.OnSale(t.Card); left != 0 {
			stock = append(stock, row)
		}
	}
	return stock
}

// ShowPhases lists the title's phases.
func (g Reader) ShowPhases() (phases []view.Phase) {
	for _, p := range g.Spec.Phases {
		shown := view.Phase{Name: p.ID, TrainLimit: p.TrainLimit, OperatingRounds: p.OperatingRounds}
		for _, colour := range []variants.Colour{variants.Yellow, variants.Green, variants.Brown, variants.Gray} {
			if colour.Rank() <= p.TilesUpTo.Rank() {
				shown.Colours = append(shown.Colours, string(colour))
			}
		}
		phases = append(phases, shown)
	}
	notify(g.Game, g.Rules.Adjust.Phases, phases)
	return phases
}

// showLimits gives the house rules that will end this game early.
func (g Reader) showLimits() (facts []view.Fact) {
	house := &g.House
	if house.WinTarget > 0 {
		facts = append(facts, view.Fact{Name: "target", Value: g.books.Currency().Format(house.WinTarget)})
	}
	if house.RoundLimit > 0 {
		facts = append(facts, view.Fact{Name: "last set of operating rounds", Value: strconv.Itoa(house.RoundLimit)})
	}
	if house.TimeLimit > 0 && !g.clock.began.IsZero() {
		facts = append(facts, view.Fact{Name: "time runs out", Value: g.deadline()})
	}
	return facts
}

// tokenHexes lists where a company's stations are, sorted.
func (g Reader) tokenHexes(c *Company) (hexes []events.Hex) {
	for _, city := range g.Board.Stations(c.Owner()) {
		hexes = append(hexes, g.Map.Hex(city.Hex).ID)
	}
	slices.Sort(hexes)
	return hexes
}
