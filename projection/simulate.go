package projection

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"scrip/events"
	"scrip/projection/internal/game"
)

// errSimulation matches the error for a Simulation that cannot be run as asked.
var errSimulation = errors.New("cannot simulate")

// MaxGames is the most games in one Simulation.
const MaxGames = 1_000_000_000

// MaxJobs is the most games that are played at once.
const MaxJobs = 1024

// maxSeats is far more than any title seats.
const maxSeats = 1000

// Simulation is a series of games among bots.
type Simulation struct {
	// Header gives the title, the players and the variant.
	Header *events.Header
	Games  int
	// Seed decides every game. Game n is the same however many others are played.
	Seed events.Seed
	// Bots are dealt round the seats, one seat further on in each game, so that each
	// has every seat in turn. None means all of the title's but the random one.
	Bots []string
	// Jobs is how many games are played at once. It does not change the results.
	Jobs int
	// Progress, if set, is called after each game, and Save with its number, from
	// 1, and its log. They are called from many goroutines, but one at a time.
	Progress func()
	Save     func(n int, log *Log) error
}

// SeatNames names the players of a game among bots.
func SeatNames(n int) []events.Player {
	var names []events.Player
	for seat := range min(n, maxSeats) {
		names = append(names, events.Player(fmt.Sprint("Seat ", seat+1)))
	}
	return names
}

// Simulate plays the games through the same rules as any other.
func Simulate(ctx context.Context, s Simulation) (*Results, error) {
	bots, err := s.lineUp()
	if err != nil {
		return nil, err
	}
	run := &series{Simulation: s, bots: bots}
	tallies := make([]*tally, min(max(s.Jobs, 1), s.Games, MaxJobs))
	group, ctx := errgroup.WithContext(ctx)
	for i := range tallies {
		group.Go(func() (err error) {
			tallies[i], err = run.work(ctx)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for _, t := range tallies[1:] {
		tallies[0].add(t)
	}
	return tallies[0].results(s, bots), nil
}

func (s Simulation) lineUp() ([]bot, error) {
	if s.Games < 1 || s.Games > MaxGames {
		return nil, fmt.Errorf("%w %d games: the number is from 1 to %d", errSimulation, s.Games, MaxGames)
	}
	if len(s.Bots) > len(s.Header.Players) {
		return nil, fmt.Errorf("%w %d bots in %d seats", errSimulation, len(s.Bots), len(s.Header.Players))
	}
	var bots []bot
	for _, name := range s.Bots {
		b, err := findBot(s.Header.Title, name)
		if err != nil {
			return nil, fmt.Errorf("%w: %w", errSimulation, err)
		}
		bots = append(bots, b)
	}
	if len(bots) == 0 {
		bots = slices.Clone(titles[s.Header.Title].bots)
		if len(bots) > 1 {
			bots = slices.DeleteFunc(bots, func(b bot) bool { return b.name == randomBot })
		}
	}
	if len(bots) == 0 {
		return nil, fmt.Errorf("%w %s: it has no bots", errSimulation, s.Header.Title)
	}
	return bots, nil
}

// series is a Simulation under way.
type series struct {
	Simulation
	bots []bot
	// taken counts the games that workers have begun.
	taken     atomic.Int64
	reporting sync.Mutex
}

// work plays games until none is left. Each worker opens the title for itself,
// so that they share nothing that the rules might keep.
func (s *series) work(ctx context.Context) (*tally, error) {
	opening, err := newGame(s.Header)
	if err != nil {
		return nil, err
	}
	t := newTally(len(s.Header.Players), len(s.bots))
	for ctx.Err() == nil {
		n := int(s.taken.Add(1))
		if n > s.Games {
			return t, nil
		}
		if err := s.play(n, opening.Clone(), t); err != nil {
			return nil, fmt.Errorf("game %d: %w", n, err)
		}
	}
	return nil, ctx.Err()
}

// botAt is the place in bots of the one that has a seat in game n.
func (s *series) botAt(n int, seat events.Seat) int { return (n - 1 + int(seat)) % len(s.bots) }

// deal seats the bots for game n.
func (s *series) deal(n int, g game.Game) *playout {
	p := &playout{game: g, bots: make([]game.Bot, len(s.Header.Players)), chance: rand.New(rand.NewPCG(uint64(s.Seed), uint64(n)))}
	for seat := range events.Seat(len(p.bots)) {
		p.bots[seat] = s.bots[s.botAt(n, seat)].make()
	}
	return p
}

func (s *series) play(n int, g game.Game, t *tally) (err error) {
	p := s.deal(n, g)
	var log *Log
	if s.Save != nil {
		if log, err = p.record(*s.Header, fmt.Sprintf("simulation-%d-%d", s.Seed, n)); err != nil {
			return err
		}
	}
	if err := p.run(); err != nil {
		return err
	}
	t.count(p, s.winners(g), func(seat events.Seat) int { return s.botAt(n, seat) })

	s.reporting.Lock()
	defer s.reporting.Unlock()
	if s.Progress != nil {
		s.Progress()
	}
	if s.Save != nil {
		return s.Save(n, log)
	}
	return nil
}

// scorer is a game that can name its winners without drawing its whole position,
// which costs as much as playing a short game.
type scorer interface {
	Winners() []events.Seat
}

func (s *series) winners(g game.Game) (seats []events.Seat) {
	if quick, ok := g.(scorer); ok {
		return quick.Winners()
	}
	for _, name := range g.Status().Winners {
		seats = append(seats, events.Seat(slices.Index(s.Header.Players, name)))
	}
	return seats
}
