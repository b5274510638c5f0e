package projection

import (
	"fmt"
	"math/rand/v2"
	"time"

	"scrip/events"
	"scrip/projection/internal/game"
)

const (
	// maxBotMoves stops a game of bots that would never end.
	maxBotMoves = 50_000
	// botPace is how far each move advances the clock, so that time limits apply.
	botPace = 20 // seconds
	// botEpoch is when games of bots begin: 2000-01-01, in Unix time. It is fixed so
	// that they repeat, and past so that their logs open at once.
	botEpoch = 946_684_800
)

// playout is one game among bots, with dice of its own.
type playout struct {
	game game.Game
	// bots are in seat order.
	bots   []game.Bot
	chance *rand.Rand
	// before, if set, sees each act before it is applied.
	before func(game.Act) error

	moves int
	roll  events.Roll
}

// run plays until the game is over or maxBotMoves have been made.
func (p *playout) run() error { return p.runTo(maxBotMoves) }

// runTo plays until the game is over or has had so many moves.
func (p *playout) runTo(moves int) error {
	for ; p.moves < moves; p.moves++ {
		seat := p.game.Next()
		if seat == events.NoSeat {
			break
		}
		act := game.Act{By: seat, At: botClock(p.moves), Event: p.settle(p.bots[seat](p.game, p.chance))}
		if p.before != nil {
			if err := p.before(act); err != nil {
				return err
			}
		}
		if err := p.game.Apply(act); err != nil {
			return fmt.Errorf("move %d, %q, was refused: %w", p.moves+1, act.Event.Words(), err)
		}
	}
	return nil
}

func botClock(moves int) time.Time { return time.Unix(botEpoch+int64(moves)*botPace, 0).UTC() }

// settle gives a roll its outcome. Any other event needs none.
func (p *playout) settle(e events.Event) events.Event {
	if _, ok := e.(*events.Roll); !ok {
		return e
	}
	draw, roll := p.game.Draw(), &p.roll
	roll.Dice = roll.Dice[:0]
	for range draw.Dice {
		roll.Dice = append(roll.Dice, 1+events.Die(p.chance.IntN(int(draw.Sides))))
	}
	roll.Order = roll.Order[:0]
	if len(draw.Shuffle) > 0 {
		for _, i := range p.chance.Perm(len(draw.Shuffle)) {
			roll.Order = append(roll.Order, draw.Shuffle[i])
		}
	}
	return roll
}

// record has a playout write its game into a log as well.
func (p *playout) record(header events.Header, nonce string) (*Log, error) {
	header.Nonce, header.Dice, header.Seed, header.Postal = nonce, events.Table, 0, false
	log, err := Begin(&header, Submission{Time: botClock(0)})
	p.before = func(act game.Act) error {
		_, err := log.Play(Submission{By: header.Players[act.By], Event: act.Event, Time: act.At})
		return err
	}
	return log, err
}
