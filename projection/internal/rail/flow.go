package rail

import (
	"slices"

	"scrip/projection/view"
)

// Round is a kind of round. A title may have kinds of its own: see RoundOf.
type Round struct {
	// Shown is what status calls it.
	Shown view.Round
	// Open, if set, comes first.
	Open func(*Game)
	// Advance returns the step that waits. If none does, it moves the round on by
	// one notch, or calls EndRound, and returns nil.
	Advance func(*Game) *Step
}

// RoundOf is a round that waits for the first of its steps that does, and ends
// when none does. Its last act, which may be nil, comes then.
func RoundOf(shown view.Round, last func(*Game), steps ...*Step) *Round {
	return &Round{Shown: shown, Advance: func(g *Game) *Step {
		step := firstWaiting(g, steps)
		if step == nil {
			if g.EndRound(); last != nil {
				last(g)
			}
		}
		return step
	}}
}

// stage is how far a round has come. Interrupts are looked at between any two stages.
type stage int

const (
	roundOpened stage = iota
	betweenTurns
	inTurn
	roundOver
)

// course is a round under way.
type course struct {
	round *Round
	stage stage
}

// Begin starts a round in the place of the present one.
func (g *Game) Begin(round *Round) {
	g.course, g.Round = course{round: round}, round.Shown
	if round.Open != nil {
		round.Open(g)
	}
}

// Interrupt starts a round at once. When that has ended, the present one goes
// on where it stopped, even in the middle of a company's turn.
func (g *Game) Interrupt(round *Round) {
	g.suspended = append(slices.Clip(g.suspended), g.course)
	g.Begin(round)
}

// InterruptNext is Interrupt for the moment when the present move, or the closing of a step, is complete.
func (g *Game) InterruptNext(round *Round) { g.pending = round }

// EndRound marks the present round as over. Interrupts may still come before the next.
func (g *Game) EndRound() { g.stage = roundOver }

// In reports whether the present round is of a kind.
func (g *Game) In(round *Round) bool { return g.round == round }

// InTurn reports whether a company is taking its turn.
func (g *Game) InTurn() bool { return g.stage == inTurn && g.Operating().Floated }

// RoundOver reports whether an operating round has had its last turn.
func (g *Game) RoundOver() bool { return g.stage == roundOver && g.Round == view.OperatingRound }

// settle moves the game on until a step waits or the game is over.
func (g *Game) settle() {
	defer g.Quietly()()
	for g.waiting = nil; g.waiting == nil && !g.over(); {
		if round := g.pending; round != nil {
			g.pending = nil
			g.Interrupt(round)
		}
		g.waiting = firstWaiting(g, g.Rules.Interrupts)
		switch {
		case g.waiting != nil:
		case g.stage == roundOver:
			leaveRound(g)
		default:
			g.waiting = g.round.Advance(g)
		}
	}
	if !g.over() {
		g.next = g.actor().Seat
	}
}

func firstWaiting(g *Game, steps []*Step) *Step {
	for _, step := range steps {
		if step.Waits(g) {
			return step
		}
	}
	return nil
}

func leaveRound(g *Game) {
	switch last := len(g.suspended) - 1; {
	case g.end.Due == afterRound && g.In(OperatingRound):
		g.EndNow(g.end.Why)
	case last >= 0:
		g.course, g.suspended = g.suspended[last], g.suspended[:last]
		g.Round = g.round.Shown
		announce(g, g.Rules.On.Resumed)
	default:
		g.Rules.NextRound(g)
	}
}

// UsualRounds is the usual Rules.NextRound. After the auction, a stock round and
// a set of operating rounds take turns.
func UsualRounds(g *Game) {
	switch {
	case g.Round == view.AuctionRound:
		g.Begin(StockRound)
	case g.Round == view.StockRound:
		g.OpenSet(g.Phase().OperatingRounds)
	case g.Op.Number < g.Op.Of:
		g.Begin(OperatingRound)
	case !g.EndIfDue():
		g.Number++
		g.Begin(StockRound)
	}
}
