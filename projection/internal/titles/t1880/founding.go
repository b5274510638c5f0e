package t1880

import (
	"fmt"
	"slices"
	"strconv"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
	"scrip/variants"
)

// startsCompany is the power to start a company at a par price, with its smallest presidency for nothing.
const startsCompany variants.PowerType = "starts_company"

// The questions that starting a company asks, in their order.
const (
	askSlot       events.Question = "slot"
	askPresidency events.Question = "presidency"
	askPermits    events.Question = "permits"
)

// founding is a company that is being started. Nothing is paid until the last question is answered.
type founding struct {
	// asks is empty while none is.
	asks    events.Question
	company rail.CompanyIndex
	by      events.Seat
	par     events.Money
	// gift is the private that pays for it, if one does.
	gift events.Private
}

func addFounding(r *rail.Rules) {
	r.Stock = r.Stock.With(rail.On(planPar))
	r.Interrupts.Add(
		foundingStep(askSlot, "choose the company's slot in the operating order", slotChoices),
		foundingStep(askPresidency, "choose the size of the president's certificate", presidencyChoices),
		foundingStep(askPermits, "choose the company's building permits", permitChoices),
	)
	r.On.Awarded.Add(func(g *rail.Game, p *rail.Private) {
		if power := p.Power(startsCompany); power != nil {
			c, by := g.Company(power.Company), g.PlayerOwning(p)
			g.Narrate("With it, %v starts %v at %v.", g.Player(by), c, power.Par)
			stateOf(g).founding = founding{asks: askSlot, company: c.Index, by: by, par: power.Par, gift: p.ID}
		}
	})
}

func foundingStep(word events.Question, task string, choices func(*rail.Game, *founding, *rail.Company) []parts.Choice) *rail.Step {
	return parts.Question{
		Word: word, Step: rail.StepName(word), Task: task,
		Asked: func(g *rail.Game) bool { return stateOf(g).founding.asks == word },
		Actor: func(g *rail.Game) rail.Actor { return rail.Actor{Seat: stateOf(g).founding.by} },
		Choices: func(g *rail.Game) []parts.Choice {
			f := &stateOf(g).founding
			return choices(g, f, &g.Companies[f.company])
		},
	}.Interrupt()
}

// planPar makes the usual checks, but only begins to start the company.
func planPar(g *rail.Game, by events.Seat, e *events.Par) (rail.Effect, rail.Refusal) {
	if _, refused := rail.StockStep.Check(g, by, e); refused != nil {
		return nil, refused
	}
	if len(freeSlots(g, e.Price)) == 0 {
		return nil, g.Refuse(rail.CannotStart, "All the slots at %v are taken.", e.Price)
	}
	return func() {
		c := g.Company(e.Company)
		g.Narrate("%v sets the par price of %v at %v.", g.Player(by), c, e.Price)
		stateOf(g).founding = founding{asks: askSlot, company: c.Index, by: by, par: e.Price}
	}, nil
}

func freeSlots(g *rail.Game, par events.Money) (free []int) {
	for slot := 1; slot <= tablesOf(g).charters.Slots; slot++ {
		taken := false
		for i := range g.Companies {
			c := &g.Companies[i]
			taken = taken || c.Par == par && charterOf(g, c).Slot == slot
		}
		if !taken {
			free = append(free, slot)
		}
	}
	return free
}

func slotChoices(g *rail.Game, f *founding, c *rail.Company) (choices []parts.Choice) {
	others := started(g)
	for ahead, slot := range freeSlots(g, f.par) {
		about := c.String() + " operates before the others"
		for _, other := range others {
			if other.Par > f.par || other.Par == f.par && charterOf(g, other).Slot < slot {
				about = fmt.Sprintf("%v operates after %v", c, other)
			}
		}
		if ahead > 0 {
			about += ", with " + prose.Count(ahead, "free slot") + " ahead of it"
		}
		choices = append(choices, parts.Choice{Answer: events.Reply(strconv.Itoa(slot)), About: about, Do: func() {
			g.Narrate("%v takes slot %d at %v.", c, slot, f.par)
			charterOf(g, c).Slot, f.asks = slot, askPermits
			if f.gift == "" && len(presidencyChoices(g, f, c)) > 1 {
				f.asks = askPresidency
			}
		}})
	}
	return choices
}

func presidencyChoices(g *rail.Game, f *founding, c *rail.Company) (choices []parts.Choice) {
	for i, size := range tablesOf(g).charters.Presidencies {
		if cost := c.Value(size.Percent, f.par); i == 0 || cost <= g.Cash(f.by) {
			choices = append(choices, parts.Choice{
				Answer: events.Reply(strconv.Itoa(int(size.Percent))),
				About:  g.Books().Currency().Sprintf("%d%% for %v, with the permits %s", size.Percent, cost, prose.List(size.Permits, "or")),
				Do: func() {
					g.Narrate("The president's certificate of %v is one of %d%%.", c, size.Percent)
					enlargePresidency(c, size.Percent)
					f.asks = askPermits
				},
			})
		}
	}
	return choices
}

// enlargePresidency makes some unsold shares part of the unsold president's certificate.
func enlargePresidency(c *rail.Company, size events.Percent) {
	struck := int((size - c.Certs[0].Percent) / c.Share)
	c.Certs, c.Certs[0].Percent = c.Certs[:len(c.Certs)-struck], size
}

// permitsFor lists the choices of permits that go with a company's president's certificate.
func permitsFor(g *rail.Game, c *rail.Company) []string {
	sizes := tablesOf(g).charters.Presidencies
	return sizes[max(0, slices.IndexFunc(sizes, func(p presidency) bool { return p.Percent == c.Certs[0].Percent }))].Permits
}

func permitChoices(g *rail.Game, f *founding, c *rail.Company) (choices []parts.Choice) {
	for _, permits := range permitsFor(g, c) {
		choices = append(choices, parts.Choice{Answer: events.Reply(permits), About: "it may lay track in phases " + phasesOf(g, permits), Do: func() {
			g.Narrate("%v gets the permits %s.", c, permits)
			charterOf(g, c).Permits, f.asks = permits, ""
			found(g, f, c)
		}})
	}
	return choices
}

// phasesOf names the phases in which some permits allow track.
func phasesOf(g *rail.Game, permits string) string {
	var names []string
	for i, phase := range tablesOf(g).phases {
		if allows(permits, phase.Permit) {
			names = append(names, g.Spec.Phases[i].ID)
		}
	}
	return prose.List(names, "and")
}

// found hands over the president's certificate, once all the questions are answered.
func found(g *rail.Game, f *founding, c *rail.Company) {
	if f.gift != "" {
		g.Narrate("%v gets %d%% of %v.", g.Player(f.by), c.Certs[0].Percent, c)
		g.Deliver(f.by, c, c.PresidentsCert(), "comes with a private")
		g.Start(c, parCell(g.Setup, f.par))
		g.ClosePrivate(g.Private(f.gift))
		return
	}
	if buy, refused := rail.StockStep.Check(g, f.by, &events.Par{Company: c.ID, Price: f.par}); refused == nil {
		buy()
		return
	}
	// Only a correction can have taken the money away since the par price was set.
	g.Narrate("%v can no longer start %v.", g.Player(f.by), c)
	*charterOf(g, c) = charter{}
	for i, size := range g.Spec.CertificatesOf(c.Spec) {
		if i == len(c.Certs) {
			c.Certs = append(c.Certs, rail.Cert{})
		}
		c.Certs[i].Percent = size
		g.Reassign(&c.Certs[i], g.IPO())
	}
}
