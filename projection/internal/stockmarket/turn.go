package stockmarket

import (
	"time"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/internal/game"
)

// beginTurn is the one moment at which a player's worth can win the game.
func (g *Game) beginTurn(seat events.Seat) {
	g.turn, g.stage, g.thrown, g.fee = seat, throwing, false, 0
	g.judgeWorker()
	switch worth := g.worth(seat); {
	case g.target > 0 && worth >= g.target:
		g.end(because("%s began a turn worth %v, and the target is %v.", g.name(), worth, g.target), seat)
	case worth >= g.Ceiling:
		g.endOnWorth(because("%s began a turn worth %v or more, the most that scrip counts to.", g.name(), g.Ceiling))
	}
}

func (g *Game) judgeWorker() { g.mustEnter = !g.mover().onBoard && g.cash() >= g.LeaveWorkAt }

func (g *Game) endTurn() {
	next := g.turn + 1
	if int(next) == len(g.players) {
		next = 0
	}
	if next == g.first {
		switch {
		case g.round == g.lastRound:
			g.endOnWorth(because("Round %d was the last.", g.round))
			return
		case g.timeIsUp():
			g.endOnWorth(because("Time ran out in round %d.", g.round))
			return
		}
		g.round++
		g.books.RoundOpens()
	}
	g.beginTurn(next)
}

func (g *Game) timeIsUp() bool { return !g.deadline.IsZero() && !g.now.Before(g.deadline) }

func (g *Game) callTime(by events.Seat) error {
	switch {
	case g.timeLimit == 0:
		return g.refuse(game.TimeLeft, "This game has no time limit.")
	case g.deadline.IsZero():
		return g.refuse(game.TimeLeft, "The clock starts with the first throw.")
	case !g.timeIsUp():
		return g.refuse(game.TimeLeft, "Time runs out at %s: %s is left.",
			g.deadline.UTC().Format(time.RFC3339), g.deadline.Sub(g.now).Round(time.Second))
	}
	g.endOnWorth(because("Time ran out, and %s called it.", g.names[by]))
	return nil
}

// endOnWorth ends the game in favour of all who are level at the top.
func (g *Game) endOnWorth(why sentence) {
	var best events.Money
	var winners []events.Seat
	for seat := range events.Seat(len(g.players)) {
		switch worth := g.worth(seat); {
		case worth > best:
			best, winners = worth, []events.Seat{seat}
		case worth == best:
			winners = append(winners, seat)
		}
	}
	g.end(why, winners...)
}

func (g *Game) end(why sentence, winners ...events.Seat) {
	g.stage, g.ending, g.winners, g.fee = over, why, winners, 0
	if !g.books.Narrating() {
		return
	}
	verb := "wins"
	if len(winners) > 1 {
		verb = "share the win"
	}
	g.books.Narrate("%s %s %s with %v.", g.word(why), prose.List(g.winnerNames(), "and"), verb, g.worth(winners[0]))
}

func (g *Game) winnerNames() []events.Player {
	names := make([]events.Player, len(g.winners))
	for i, seat := range g.winners {
		names[i] = g.names[seat]
	}
	return names
}

// Winners is empty until the game is over. Do not change it.
func (g *Game) Winners() []events.Seat { return g.winners }
