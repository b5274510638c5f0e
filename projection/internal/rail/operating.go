package rail

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/view"
)

// OperatingState is how far a set of operating rounds has come.
type OperatingState struct {
	// Number of Of is the round within its set.
	Number, Of int
	// Opened counts the operating rounds of the whole game.
	Opened int
	// Queue is the companies still to operate in this round.
	Queue []CompanyIndex
	// Company is the one whose turn it is or last was.
	Company CompanyIndex
	Turn    Turn
}

// Turn is what the operating company has done so far.
type Turn struct {
	// Step indexes Rules.Turn.
	Step int `json:"step"`
	// Acted is set once the company has made a move or passed.
	Acted bool `json:"acted"`
	// EndsDone makes a done stop at the step that waits next.
	EndsDone bool         `json:"-"`
	Lays     int          `json:"lays"`
	Upgraded bool         `json:"upgraded"`
	Tokened  bool         `json:"tokened"`
	Revenue  events.Money `json:"revenue"`
	routes   []events.Route
	// Sold is the companies that the president has sold to pay for a train, and
	// SalePrice what one share fetched in the latest such sale.
	Sold      CompanySet   `json:"sold"`
	SalePrice events.Money `json:"sale_price"`
}

// Operating is the company whose turn it is.
func (g *Game) Operating() *Company { return &g.Companies[g.Op.Company] }

// Acting is the operating company, if a move that names it may be made for it.
func (g *Game) Acting(by events.Seat, id events.Company) (*Company, Refusal) {
	if !g.InTurn() {
		return nil, g.Refuse(game.NotNow, "No company is operating: the game waits for %s to %s.", g.describe(g.actor()), g.waiting.Task)
	}
	c := g.Operating()
	if id != c.ID || by != c.President {
		return nil, g.Refuse(game.NotYourTurn, "%v cannot move for %s now: it is the turn of %s.", g.Player(by), id, g.describe(c.Actor()))
	}
	if g.waiting.Exclusive {
		return nil, g.Refuse(game.NotNow, "First %s has to %s.", g.describe(g.actor()), g.waiting.Task)
	}
	return c, nil
}

// At reports whether the operating turn stands at the step of a name.
func (g *Game) At(name StepName) bool { return g.InTurn() && g.Op.Turn.Step == g.Rules.StepIndex(name) }

// Past reports whether the latest operating turn has closed the step of a name.
func (g *Game) Past(name StepName) bool { return g.Op.Turn.Step > g.Rules.StepIndex(name) }

// CloseStep closes the step at which the operating turn stands.
func (g *Game) CloseStep() {
	g.Op.Turn.Step++
	g.Op.Turn.Acted = true
}

// OperatingRound pays the privates, and gives each floated company a turn.
var OperatingRound = &Round{Shown: view.OperatingRound, Open: openOperatingRound, Advance: func(g *Game) *Step {
	switch g.stage {
	case roundOpened:
		fixOrder(g)
	case betweenTurns:
		nextTurn(g)
	default:
		return advanceTurn(g)
	}
	return nil
}}

// OpenSet begins a set of operating rounds.
func (g *Game) OpenSet(rounds int) {
	g.Op.Number, g.Op.Of = 0, rounds
	g.Begin(OperatingRound)
}

func openOperatingRound(g *Game) {
	g.Op.Number++
	g.Op.Opened++
	g.books.RoundOpens()
	g.Narrate("Operating round %d.%d begins.", g.Number, g.Op.Number)
	announce(g, g.Rules.On.RoundOpened)
}

func fixOrder(g *Game) {
	g.stage = betweenTurns
	g.PayPrivates()
	g.Op.Queue = g.Op.Queue[:0]
	for i := range g.Companies {
		if c := &g.Companies[i]; c.Floated && c.President != events.NoSeat {
			g.Op.Queue = append(g.Op.Queue, c.Index)
		}
	}
	g.Reorder()
	announce(g, g.Rules.On.OrderFixed)
}

// Reorder puts the companies still to operate in order again.
func (g *Game) Reorder() {
	slices.SortStableFunc(g.Op.Queue, func(a, b CompanyIndex) int { return g.precedence(&g.Companies[a], &g.Companies[b]) })
}

// precedence compares companies by operating order: those without a marker as
// listed, then the higher price, the cell further right, the higher row, and the
// marker on top.
func (g *Game) precedence(a, b *Company) int {
	switch {
	case g.Rules.Precedence != nil:
		return g.Rules.Precedence(g, a, b)
	case a.Cell == nil && b.Cell == nil:
		return cmp.Compare(a.Index, b.Index)
	case a.Cell == nil:
		return -1
	case b.Cell == nil:
		return 1
	}
	return cmp.Or(cmp.Compare(b.Cell.Price, a.Cell.Price), cmp.Compare(b.Cell.x, a.Cell.x),
		cmp.Compare(a.Cell.Row, b.Cell.Row), cmp.Compare(a.arrival, b.arrival))
}

// InOrder lists the started companies that have not closed, in operating order.
func (g *Game) InOrder() []*Company {
	list := make([]*Company, 0, len(g.Companies))
	for i := range g.Companies {
		if c := &g.Companies[i]; c.Started && !c.Closed {
			list = append(list, c)
		}
	}
	slices.SortFunc(list, g.precedence)
	return list
}

func mayOperate(g *Game, c *Company) bool {
	return !slices.ContainsFunc(g.Rules.May.Operate, func(allows func(*Game, *Company) bool) bool { return !allows(g, c) })
}

func nextTurn(g *Game) {
	for len(g.Op.Queue) > 0 {
		c := &g.Companies[g.Op.Queue[0]]
		g.Op.Queue = g.Op.Queue[1:]
		if c.Floated && mayOperate(g, c) {
			g.Op.Company, g.Op.Turn, g.stage = c.Index, Turn{}, inTurn
			g.TurnCount++
			g.Narrate("%v operates.", c)
			notify(g, g.Rules.On.TurnOpened, c)
			return
		}
	}
	g.EndRound()
	announce(g, g.Rules.On.RoundEnded)
}

// advanceTurn returns the turn's step if it waits, and otherwise closes it.
func advanceTurn(g *Game) *Step {
	c, turn := g.Operating(), &g.Op.Turn
	if !c.Floated || turn.Step >= len(g.Rules.Turn) {
		endTurn(g, c)
		return nil
	}
	step := g.Rules.Turn[turn.Step]
	if step.Waits(g) {
		return step
	}
	turn.Step++
	step.skip(g)
	return nil
}

func endTurn(g *Game, c *Company) {
	g.stage = betweenTurns
	if c.Floated {
		c.Operated = true
		c.sawBoard = g.builds
	}
	if g.end.Due == afterTurn && g.end.Company == c.Index {
		g.EndNow(g.end.Why)
		return
	}
	notify(g, g.Rules.On.TurnEnded, c)
}
