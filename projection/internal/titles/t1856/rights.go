package t1856

import (
	"cmp"
	"slices"
	"strings"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/projection/refusal"
)

var noRight = refusal.NewRule("right-not-for-sale", "A company may hold one right of each kind. None is on sale while a player owns its private, or once all are taken.")

// grantRight gives the buyer of a private the right that goes with it.
func grantRight(g *rail.Game, p *rail.Private, _ events.Seat) {
	s, c := stateOf(g), g.CompanyOf(p.Owner)
	for kind, r := range s.rights {
		if r.Private == p.ID && !charterOf(g, c).Rights[kind] {
			g.Narrate("%v gets a %s right with it.", c, r.ID)
			takeRight(g, c, kind)
		}
	}
}

func (s *state) soldOut(kind int) bool {
	limit := s.rights[kind].Limit
	return limit > 0 && s.RightsTaken[kind] >= limit
}

func takeRight(g *rail.Game, c *rail.Company, kind int) {
	charterOf(g, c).Rights[kind] = true
	stateOf(g).RightsTaken[kind]++
}

// rightMoves let a company buy a right at any point of its turn.
var rightMoves = &rail.Step{
	Handlers: []rail.Handler{rail.On(planBuyRight)},
	Offer: func(g *rail.Game, o *rail.Offers) {
		for _, r := range stateOf(g).rights {
			c := g.Operating()
			if g.InTurn() && o.AddFor(c.President, &events.BuyRight{Company: c.ID, Right: r.ID}, "%v more for each route to %s", r.Amount, prose.List(r.Hexes, "or")) {
				o.Costs(r.Price)
			}
		}
	},
}

func planBuyRight(g *rail.Game, by events.Seat, e *events.BuyRight) (rail.Effect, rail.Refusal) {
	c, refused := g.Acting(by, e.Company)
	if refused = cmp.Or(refused, notInLoanStep(g)); refused != nil {
		return nil, refused
	}
	s := stateOf(g)
	kind := slices.IndexFunc(s.rights, func(r right) bool { return strings.EqualFold(r.ID, e.Right) })
	if kind < 0 {
		return nil, g.Refuse(game.UnknownName, "This game has no right %q.", e.Right)
	}
	r, seller := &s.rights[kind], books.Bank
	if p := g.Private(r.Private); p != nil && !p.Closed {
		seller = p.Owner
	}
	switch {
	case charterOf(g, c).Rights[kind]:
		return nil, g.Refuse(noRight, "%v already has a %s right.", c, r.ID)
	case seller != books.Bank && g.CompanyOf(seller) == nil:
		return nil, g.Refuse(noRight, "No %s right is on sale while %s owns %s.", r.ID, g.Name(seller), r.Private)
	case s.soldOut(kind):
		return nil, g.Refuse(noRight, "No %s right is left.", r.ID)
	case r.Price > g.Treasury(c):
		return nil, g.Refuse(game.TooLittle, "%v cannot pay %v for a %s right: it has %v.", c, r.Price, r.ID, g.Treasury(c))
	}
	return func() {
		g.Narrate("%v buys a %s right, and pays %v to %s.", c, r.ID, r.Price, payeeName(g, seller))
		g.Because("a %s right costs %v, which goes to the company that owns %s, or to the bank once that has closed", r.ID, r.Price, r.Private)
		g.Pay(c.Account, seller, r.Price, books.Reason(r.ID+" right"), c)
		takeRight(g, c, kind)
	}, nil
}

func payeeName(g *rail.Game, a books.Account) string {
	if a == books.Bank {
		return "the bank"
	}
	return g.Name(a)
}

// addBonuses adds the port token and the rights, each once to a route.
func addBonuses(g *rail.Game, c *rail.Company, runner *track.Runner) {
	s := stateOf(g)
	if amount := portBonus(g, c); amount > 0 {
		runner.Extras = append(runner.Extras, track.Extra{Name: "port", Needs: [][]track.Hex{{s.Port.Hex}}, Amount: amount})
	}
	for kind, r := range s.rights {
		if !s.Charters[c.Index].Rights[kind] {
			continue
		}
		runner.Extras = append(runner.Extras, track.Extra{Name: r.ID, Needs: [][]track.Hex{hexesOf(g, r.Hexes)}, Amount: r.Amount})
	}
}
