package t1849

import (
	"cmp"
	"slices"
	"strings"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/projection/refusal"
	"scrip/variants"
)

// electricOption adds a train that only the holder of a licence may buy.
const electricOption variants.Flag = "electric_dreams"

// electricRight is what a move calls the licence.
const electricRight = "electric"

var noLicence = refusal.NewRule("no-licence", "Only a company with an electric licence may buy an E train. It buys one licence, just before its trains step.")

// licences are the figures of that option.
type licences struct {
	Train events.Train `toml:"train"`
	// Prices are in the order of their phases. None is on sale before the first.
	Prices []licencePrice `toml:"prices"`
}

type licencePrice struct {
	Phase string       `toml:"id"`
	First events.Money `toml:"first"`
	Later events.Money `toml:"later"`
}

// addElectric puts the licence step before the trains step.
func addElectric(s *rail.Setup, r *rail.Rules) error {
	l := new(licences)
	if err := s.Spec.Table("licences", l); err != nil {
		return err
	}
	if !s.Switches.On(bondsOption) || !s.Switches.On(variants.AcquiringStationTokens) {
		return &variants.Error{Key: "rules." + string(electricOption), Problem: "it needs both bonds=true and acquiring_station_tokens=true"}
	}
	r.Turn = slices.Insert(r.Turn, r.StepIndex(trainStep.Name), l.step())
	r.SideMoves.Add(&rail.Step{Handlers: []rail.Handler{rail.On(refuseLicenceElsewhere)}, Offer: func(*rail.Game, *rail.Offers) {}})
	r.May.Suffice.Add(l.allow)
	r.May.BuyTrain.Add(l.mayBuy)
	r.On.StartPlaced.Add(l.place)
	var err error
	for _, price := range l.Prices {
		err = cmp.Or(err, parts.CheckPhases(s, "licences.prices", price.Phase))
	}
	return err
}

// price is what a licence costs now, if any is on sale.
func (l *licences) price(g *rail.Game) (price events.Money, onSale bool) {
	for _, row := range l.Prices {
		if !g.Reached(row.Phase) {
			continue
		}
		if price, onSale = row.First, true; stateOf(g).LicenceSold {
			price = row.Later
		}
	}
	return price, onSale
}

func (l *licences) step() *rail.Step {
	return &rail.Step{
		Name: "licence",
		Task: "buy an electric licence or pass",
		Waits: func(g *rail.Game) bool {
			price, onSale := l.price(g)
			return onSale && !stateOf(g).Licensed.Has(g.Operating()) && price <= g.Treasury(g.Operating())
		},
		Handlers: []rail.Handler{rail.On(l.planBuy)},
		Pass:     rail.Optional,
		Offer: func(g *rail.Game, o *rail.Offers) {
			if price, _ := l.price(g); o.Add(&events.BuyRight{Company: g.Operating().ID, Right: electricRight}, "the licence to buy %s trains", l.Train) {
				o.Costs(price)
			}
		},
	}
}

func (l *licences) planBuy(g *rail.Game, by events.Seat, e *events.BuyRight) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused == nil && !strings.EqualFold(e.Right, electricRight) {
		refused = g.Refuse(game.UnknownName, "This game has no right %q.", e.Right)
	}
	return rail.Then(g.CloseStep, refused, func() {
		s, which := stateOf(g), "the game's first"
		if s.LicenceSold {
			which = "a later"
		}
		price, _ := l.price(g)
		g.Narrate("%v buys an electric licence for %v.", c, price)
		g.Because("%s licence costs %v in phase %s", which, price, g.Phase().ID)
		g.Pay(c.Account, books.Bank, price, "electric licence", c)
		s.license(c)
	})
}

func (s *state) license(c *rail.Company) {
	s.Licensed.Add(c)
	s.LicenceSold = true
}

func refuseLicenceElsewhere(g *rail.Game, by events.Seat, e *events.BuyRight) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused != nil {
		return nil, refused
	}
	return nil, g.Refuse(noLicence, "%v cannot buy a licence now. It is asked before its trains step, if one is on sale that it lacks and can pay for.", c)
}

// allow reports whether a company may own a train.
func (l *licences) allow(g *rail.Game, c *rail.Company, t *rail.Train) bool {
	return t.Name != l.Train || stateOf(g).Licensed.Has(c)
}

func (l *licences) mayBuy(g *rail.Game, p rail.Purchase) rail.Refusal {
	if !l.allow(g, p.Buyer, p.Train) {
		return g.Refuse(noLicence, "%v has no electric licence, so it cannot buy %s train.", p.Buyer, rail.WithArticle(p.Train.Name))
	}
	return nil
}

// place gives a licence to each company of a start position that is listed for one, or owns such a train.
func (l *licences) place(g *rail.Game, p *variants.RailStart) error {
	var listed []events.Company
	if err := p.Table(g.Spec, "licensed", &listed); err != nil {
		return err
	}
	for i := range g.Companies {
		c := &g.Companies[i]
		if !slices.Contains(listed, c.ID) && !slices.Contains(c.Trains, g.Train(l.Train)) {
			continue
		}
		if _, onSale := l.price(g); !onSale || !c.Started {
			return &variants.Error{Key: "start.licensed", Problem: c.String() + " can have a licence only once it has started and licences are on sale"}
		}
		stateOf(g).license(c)
	}
	return nil
}
