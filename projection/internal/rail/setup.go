package rail

import (
	"slices"
	"time"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// MaxPlayers is the most that any rail title seats.
const MaxPlayers = 7

// Setup is the part of a game that never changes, shared by its clones.
type Setup struct {
	Title   events.Title
	Spec    *variants.Rail
	Seating *variants.Seating
	// Switches are all the house rules, and House those that the kernel reads.
	Switches variants.Rules
	House    House
	// Old is what the game's revision does differently from the latest.
	Old   variants.OldRules
	Rules *Rules
	Chart *Chart
	Map   *track.Map
	// Trains has every face of every card, in order of sale.
	Trains []*Train
	// boxed is the game as it is set up, before any start position or move.
	boxed *Game
}

// House is the house rules that every rail title has.
type House struct {
	// Quirks reproduces the flaws of 18xx.games, for games recorded there.
	Quirks bool
	// PassesLiftBan lets a round of passes in the auction count as the first round.
	PassesLiftBan bool
	// AnyPassesLiftBan lets it do so even before a lot is sold.
	AnyPassesLiftBan bool
	BestRun          bool
	WinTarget        events.Money
	RoundLimit       int
	TimeLimit        time.Duration
}

// Title makes a title's rules for one game. It may read its own tables and
// switches from the Setup, and amend the trains and the chart there.
type Title func(*Setup) (*Rules, error)

// New opens a game of a title.
func New(given *variants.Setup, title Title) (*Game, error) {
	setup, err := newSetup(given)
	if err == nil {
		setup.Rules, err = title(setup)
	}
	if err != nil {
		return nil, err
	}
	g := &Game{Setup: setup, states: setup.Rules.States, Board: setup.Map.NewBoard(), Number: 1}
	g.Begin(AuctionRound)
	g.openBooks(given.Players)
	g.unpack()
	announce(g, g.Rules.On.SetUp)
	setup.boxed = g.Clone().(*Game)
	if start, ok := given.Start.(*variants.RailStart); ok && start.Complete {
		err = scenario{g}.restore(start.Text)
	} else if ok {
		err = scenario{g}.place(start)
	}
	if err != nil {
		return nil, err
	}
	g.settle()
	return g, nil
}

func newSetup(given *variants.Setup) (s *Setup, err error) {
	spec, switches := given.Components.(*variants.Rail), given.Rules
	s = &Setup{
		Title: given.Title.Name, Spec: spec, Seating: spec.Seating(len(given.Players)), Switches: switches, Old: given.Old,
		House: House{
			Quirks:           switches.On(variants.SiteQuirks),
			PassesLiftBan:    switches.Chosen(variants.FirstRoundSellRestriction) != variants.FirstShareRound,
			AnyPassesLiftBan: switches.Chosen(variants.FirstRoundSellRestriction) == variants.FirstPass,
			BestRun:          switches.Chosen(variants.BestRun) == variants.BestRunRequired,
			WinTarget:        events.Money(switches.Number(variants.WinTarget)),
			RoundLimit:       int(switches.Number(variants.RoundLimit)),
			TimeLimit:        switches.Span(variants.TimeLimit),
		},
	}
	for card := range spec.Trains {
		s.addTrain(card, &spec.Trains[card])
		for face := range spec.Trains[card].Faces {
			s.addTrain(card, &spec.Trains[card].Faces[face])
		}
	}
	if s.Chart, err = newChart(spec); err != nil {
		return nil, err
	}
	option := func(id string) bool { return switches.On(variants.Flag(id)) }
	s.Map, err = track.NewMap(spec, track.Setup{SiteQuirks: s.House.Quirks, Option: option})
	return s, err
}

func (s *Setup) addTrain(card int, face *variants.Train) {
	s.Trains = append(s.Trains, &Train{Name: face.ID, Price: face.Price, RustedBy: s.Spec.Trains[card].RustedBy, Spec: face, Card: card})
}

func (g *Game) openBooks(players []events.Player) {
	var companies, treasuries []string
	for _, c := range g.Spec.Companies {
		companies, treasuries = append(companies, string(c.ID)), append(treasuries, treasuryName(c.ID, players))
	}
	others := slices.Concat([]string{string(events.IPO), string(events.Pool)}, treasuries, g.Rules.Accounts)
	g.books = books.New(g.Spec.Currency(), players, others, companies)
	g.books.Pay(books.Box, books.Bank, g.Spec.Bank, "set-up", books.NoStock)
	for i, name := range players {
		g.Players = append(g.Players, Player{Seat: events.Seat(i), Name: name, CertLimit: g.Seating.CertLimit})
		g.Pay(books.Bank, books.Of(events.Seat(i)), g.Seating.Cash, "starting cash", nil)
	}
}

// treasuryName is what the books call a company: its id, unless a player has that name.
func treasuryName(id events.Company, players []events.Player) string {
	folded := events.FoldName(string(id))
	if slices.ContainsFunc(players, func(p events.Player) bool { return events.FoldName(string(p)) == folded }) {
		return string(id) + " (company)"
	}
	return string(id)
}

// Account is the account of the i-th name in Rules.Accounts.
func (g *Game) Account(i int) books.Account {
	return g.books.Other(firstCompanyAccount + len(g.Companies) + i)
}

// unpack lays out the companies, privates and trains.
func (g *Game) unpack() {
	g.Companies = make([]Company, len(g.Spec.Companies))
	for i := range g.Companies {
		spec := &g.Spec.Companies[i]
		g.Companies[i] = Company{ID: spec.ID, Index: CompanyIndex(i), Spec: spec, Account: g.books.Other(firstCompanyAccount + i)}
		g.Open(&g.Companies[i])
	}
	for i := range g.Spec.Privates {
		if spec := &g.Spec.Privates[i]; len(g.Seating.Privates) == 0 || slices.Contains(g.Seating.Privates, spec.ID) {
			g.AddPrivate(spec)
		}
	}
	for _, card := range g.Spec.Trains {
		g.Depot.Left = append(g.Depot.Left, card.Count)
		g.Depot.Taken = append(g.Depot.Taken, 0)
	}
}

// AddPrivate adds a lot to the end of the auction.
func (g *Game) AddPrivate(spec *variants.Private) {
	p := Private{ID: spec.ID, Spec: spec, Price: spec.Price, Value: spec.Price, Income: spec.Income}
	for _, power := range spec.Powers {
		if g.Company(power.Company) != nil {
			p.Company = power.Company
		}
	}
	g.Privates = append(g.Privates, p)
}
