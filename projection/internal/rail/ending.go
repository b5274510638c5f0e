package rail

import (
	"time"

	"scrip/events"
	"scrip/projection/internal/game"
)

// lastStockRound stops a game in which nothing else ever would.
const lastStockRound = 100

// due is when a game is going to end. A later value is sooner.
type due int

const (
	notDue due = iota
	afterSet
	afterRound
	afterTurn
	ended
)

type ending struct {
	Due     due          `json:"due"`
	Why     string       `json:"why"`
	Company CompanyIndex `json:"company"`
}

// clock is the time of the first move and of the latest act.
type clock struct{ began, now time.Time }

func (c *clock) start(at time.Time) {
	if c.began.IsZero() {
		c.began = at
	}
}

// over reports whether the game has ended.
func (g *Game) over() bool { return g.end.Due == ended }

// trigger sets the end of the game, unless one as soon is already set.
func (g *Game) trigger(e ending, news string) {
	if e.Due > g.end.Due {
		if e.Due == ended {
			announce(g, g.Rules.On.Ending)
		}
		g.end = e
		g.Narrate(news, e.Why)
	}
}

// EndNow ends the game. The reason follows "The game is over: ".
func (g *Game) EndNow(why string) { g.trigger(ending{Due: ended, Why: why}, "The game is over: %s.") }

// EndAfterSet ends the game with this set of operating rounds or, in a stock
// round, with the set that follows.
func (g *Game) EndAfterSet(why string) {
	g.trigger(ending{Due: afterSet, Why: why}, "The game will end with a full set of operating rounds: %s.")
}

// EndAfterRound ends the game with this operating round, or the next to come.
func (g *Game) EndAfterRound(why string) {
	g.trigger(ending{Due: afterRound, Why: why}, "The game will end with the operating round: %s.")
}

// EndAfterTurn ends the game when a company next finishes a turn.
func (g *Game) EndAfterTurn(c *Company, why string) {
	g.trigger(ending{Due: afterTurn, Why: why, Company: c.Index}, "The game will end with that company's turn: %s.")
}

// EndsWithThisRound reports whether the present round is the game's last.
func (g *Game) EndsWithThisRound() bool { return g.end.Due == afterRound && g.In(OperatingRound) }

// EndIfDue judges the endings that wait for a set to finish, and reports whether the game is over.
func (g *Game) EndIfDue() bool {
	switch house := &g.House; {
	case g.end.Due != notDue:
		g.EndNow(g.end.Why)
	case house.WinTarget > 0 && g.bestWorth() >= house.WinTarget:
		g.EndNow("the target was reached")
	case house.RoundLimit > 0 && g.Number >= house.RoundLimit:
		g.EndNow("the last round was played")
	case g.timeIsUp(g.clock.now):
		g.EndNow("time ran out")
	}
	return g.over()
}

func (g *Game) timeIsUp(at time.Time) bool {
	limit := g.House.TimeLimit
	return limit > 0 && !g.clock.began.IsZero() && at.Sub(g.clock.began) >= limit
}

func (g *Game) deadline() string {
	return g.clock.began.Add(g.House.TimeLimit).UTC().Format(time.RFC3339)
}

func (g *Game) planCallTime(act game.Act) (Effect, Refusal) {
	switch limit := g.House.TimeLimit; {
	case limit == 0:
		return nil, g.Refuse(game.TimeLeft, "This game has no time limit.")
	case g.clock.began.IsZero():
		return nil, g.Refuse(game.TimeLeft, "The clock starts with the first move.")
	case !g.timeIsUp(act.At):
		return nil, g.Refuse(game.TimeLeft, "Time runs out at %s.", g.deadline())
	case act.By == g.Next():
		return nil, g.Refuse(game.NotNow, "%v cannot call time while the game waits for them: only a player who is kept waiting may.", g.Player(act.By))
	}
	return func() { g.EndNow("time was called") }, nil
}

// worth is what a player would score now.
func (g *Game) worth(seat events.Seat) events.Money {
	worth := g.Cash(seat)
	for i := range g.Companies {
		c := &g.Companies[i]
		worth += c.Value(g.Holding(seat, c), g.quoted(c))
	}
	for p := range g.privatesOf(seat) {
		worth += p.Value
	}
	return adjust(g, g.Rules.Adjust.Worth, seat, worth)
}

func (g *Game) bestWorth() events.Money {
	best := g.worth(0)
	for i := range g.Players {
		best = max(best, g.worth(events.Seat(i)))
	}
	return best
}
