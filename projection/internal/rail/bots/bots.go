// Package bots plays the rail titles. A bot stands on top of the kernel, and
// chooses among the legal moves as a player does.
package bots

import (
	"math/rand/v2"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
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
// It is asked about a lay only if that would be the best move so far. A move
// that it is asked about may yet prove to be against the rules.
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

// Bot makes a bot of this style for one seat. It plays the move of the highest score, give or take.
func (s Style) Bot() game.Bot { return (&bot{Style: s}).play }

func (b *bot) play(position game.Game, rng *rand.Rand) events.Event {
	b.Reader = b.list.Fill(position.(*rail.Game))
	b.rng, b.seat, b.best, b.forecastMade = rng, b.Next(), nil, false
	b.weigh(b.list.Moves)
	for _, e := range b.list.Unchecked {
		if score := b.rate(e); b.beats(score) && b.Allows(e) {
			b.best, b.most = e, score
		}
	}
	for _, plot := range b.list.Plots {
		b.weighLays(plot)
	}
	if b.best == nil {
		b.weigh(b.Choices())
	}
	return b.best
}

// weigh keeps the best of some legal moves.
func (b *bot) weigh(moves []view.Move) {
	for _, move := range moves {
		if score := b.rate(move.Event); b.beats(score) {
			b.best, b.most = move.Event, score
		}
	}
}

// rate is the score of a move, with the title's advice and a little luck.
func (b *bot) rate(e events.Event) Score {
	score := b.advised(e, b.score(e))
	if score != 0 {
		score += Score(b.rng.Float64())
	}
	return score
}

func (b *bot) beats(score Score) bool { return b.best == nil || score > b.most }

func (b *bot) advised(e events.Event, usual Score) Score {
	if b.Style.Advice == nil {
		return usual
	}
	return b.Style.Advice(b.Game, b.Style, e, usual)
}

type bot struct {
	rail.Reader
	Style Style
	rng   *rand.Rand
	seat  events.Seat
	list  rail.Shortlist
	// best is the move that it likes most so far, and most is its score.
	best events.Event
	most Score
	// forecast is that of the operating company, once it is needed.
	forecast     track.Forecast
	forecastMade bool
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
	case *events.Tunnel:
		return b.tunnel(e)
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
