// Package bots plays the rail titles. A bot stands on top of the kernel, and
// chooses among the legal moves as a player does.
package bots

import (
	"math/rand/v2"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
)

// Score is how much a bot likes a move. Passing has none.
type Score float64

// How a sensible bot ranks moves.
const (
	Never  Score = -100
	Rarely Score = -0.97 // wins over a pass now and then, by the luck of the draw
	Fair   Score = 1
	Good   Score = 10
	Urgent Score = 100
)

// Style is a sensible bot's temperament.
type Style struct {
	// Companies is how many presidencies it wants.
	Companies int
	// Thrift is the chance that it withholds while its company needs a train.
	Thrift float64
	// Bold is set if it sells out of companies that have no train, and borrows gladly.
	Bold bool
	// Advice is the title's, or nil.
	Advice Advice
}

// Advice corrects the usual score of a move, for a title that has moves of its own.
type Advice func(g *rail.Game, style Style, e events.Event, usual Score) Score

// Random picks a type of move at random, and then a move of that type.
func Random(position game.Game, rng *rand.Rand) events.Event {
	var types []events.Type
	byType := map[events.Type][]events.Event{}
	for _, move := range position.(*rail.Game).Read().Choices() {
		t := move.Event.Type()
		if byType[t] == nil {
			types = append(types, t)
		}
		byType[t] = append(byType[t], move.Event)
	}
	choices := byType[types[rng.IntN(len(types))]]
	return choices[rng.IntN(len(choices))]
}

// Play is a bot of this style: it makes the move of the highest score, give or take.
func (s Style) Play(position game.Game, rng *rand.Rand) events.Event {
	g := position.(*rail.Game).Read()
	b := &bot{Game: g.Game, Style: s, rng: rng, seat: g.Next()}
	var best events.Event
	var most Score
	for _, move := range g.Choices() {
		score := b.score(move.Event)
		if s.Advice != nil {
			score = s.Advice(g.Game, s, move.Event, score)
		}
		if score != 0 {
			score += Score(rng.Float64())
		}
		if best == nil || score > most {
			best, most = move.Event, score
		}
	}
	return best
}

type bot struct {
	*rail.Game
	Style Style
	rng   *rand.Rand
	seat  events.Seat
	// prospect is that of the operating company as the map stands, once worked out.
	prospect Score
	// trial is where it tries tiles out.
	trial track.Board
}

func (b *bot) chance(p float64, score Score) Score {
	if b.rng.Float64() < p {
		return score
	}
	return -Fair
}

func (b *bot) score(e events.Event) Score {
	switch e := e.(type) {
	case *events.Pass:
		return 0
	case *events.Done:
		return Never
	case *events.Bid:
		return b.bid(e)
	case *events.Par:
		return b.par(e)
	case *events.BuyShare:
		return b.buyShare(e)
	case *events.SellShares:
		return b.sell(e)
	case *events.BuyPrivate:
		return b.buyPrivate(e)
	case *events.Lay:
		return b.lay(e)
	case *events.Token:
		return b.token(e)
	case *events.Run:
		return Fair + Score(len(e.Routes))*Good
	case *events.Payout:
		return Fair
	case *events.PayHalf:
		return b.withhold() / 2
	case *events.Withhold:
		return b.withhold()
	case *events.BuyTrain:
		return b.buyTrain(e)
	case *events.Discard:
		return -Score(b.Train(e.Train).Price)
	}
	return b.ownShares(e, b.chance(0.3, Fair))
}
