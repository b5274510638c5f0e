package projection

import (
	"maps"
	"math"
	"slices"

	"scrip/events"
)

// Results is what came of a Simulation.
type Results struct {
	Title   events.Title `json:"title"`
	Seed    events.Seed  `json:"seed"`
	Players int          `json:"players"`
	Games   int          `json:"games"`
	// Finished leaves out the games that were stopped for being too long.
	Finished int `json:"finished"`
	// Moves counts the moves of all games, and Median those of the middle one.
	Moves  int64 `json:"moves"`
	Median int   `json:"median_moves"`
	// Bots and Seats count the same wins in two ways.
	Bots    []Wins   `json:"bots"`
	Seats   []Wins   `json:"seats"`
	Lengths []Bucket `json:"lengths"`
}

// Wins is how often a bot or a seat won.
type Wins struct {
	Name string `json:"name"`
	// About says how a bot plays.
	About string `json:"about,omitzero"`
	// Played counts the games that it was in, and Seats the seats that it had in them.
	Played int   `json:"played"`
	Seats  int64 `json:"seats"`
	// Wins counts a shared win in part.
	Wins float64 `json:"wins"`
	// Rate is Wins over Played, from 0 to 1. Low and High bound it with 95% confidence.
	Rate float64 `json:"rate"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Bucket counts the games of From to To moves, both included.
type Bucket struct {
	From  int `json:"from"`
	To    int `json:"to"`
	Games int `json:"games"`
}

// wholeWin divides evenly among up to eight winners. Tallies are thus integers,
// which add up the same in any order.
const wholeWin = 840

// tally is what one worker's games came to.
type tally struct {
	finished    int
	seats, bots []int64 // wins, in parts of wholeWin
	lengths     map[int]int
}

func newTally(seats, bots int) *tally {
	return &tally{seats: make([]int64, seats), bots: make([]int64, bots), lengths: map[int]int{}}
}

func (t *tally) count(p *playout, winners []events.Seat, botAt func(events.Seat) int) {
	t.lengths[p.moves]++
	if p.game.Next() != events.NoSeat {
		return
	}
	t.finished++
	for _, seat := range winners {
		part := int64(wholeWin / len(winners))
		t.seats[seat] += part
		t.bots[botAt(seat)] += part
	}
}

func (t *tally) add(other *tally) {
	t.finished += other.finished
	for i, won := range other.seats {
		t.seats[i] += won
	}
	for i, won := range other.bots {
		t.bots[i] += won
	}
	for moves, games := range other.lengths {
		t.lengths[moves] += games
	}
}

func (t *tally) results(s Simulation, bots []bot) *Results {
	r := &Results{Title: s.Header.Title, Seed: s.Seed, Players: len(t.seats), Games: s.Games, Finished: t.finished}
	for seat, won := range t.seats {
		w := Wins{Name: string(s.Header.Players[seat]), Played: s.Games, Seats: int64(s.Games)}
		r.Seats = append(r.Seats, w.scored(won))
	}
	for i, b := range bots {
		if slices.IndexFunc(bots, func(other bot) bool { return other.name == b.name }) == i {
			r.Bots = append(r.Bots, t.winsOf(b.name, s.Games, bots))
		}
	}
	seen := 0
	for _, moves := range slices.Sorted(maps.Keys(t.lengths)) {
		r.Moves += int64(moves) * int64(t.lengths[moves])
		if seen <= s.Games/2 {
			r.Median = moves
		}
		seen += t.lengths[moves]
	}
	r.Lengths = histogram(t.lengths)
	return r
}

// winsOf adds up a bot that may stand in the line-up more than once. The seating
// repeats after as many games as there are bots in the line-up.
func (t *tally) winsOf(name string, games int, bots []bot) Wins {
	w, won := Wins{Name: name}, int64(0)
	for first, b := range bots {
		if b.name == name {
			w.About, won = b.about, won+t.bots[first]
		}
		seats := 0
		for seat := range t.seats {
			if bots[(first+seat)%len(bots)].name == name {
				seats++
			}
		}
		repeats := (games - first + len(bots) - 1) / len(bots)
		w.Played += repeats * min(seats, 1)
		w.Seats += int64(repeats) * int64(seats)
	}
	return w.scored(won)
}

// scored fills in the wins and their Wilson score interval, which stays sound
// for few games and for rates near 0 or 1.
func (w Wins) scored(won int64) Wins {
	const z = 1.96
	if w.Played == 0 {
		w.High = 1
		return w
	}
	wins, n := float64(won)/wholeWin, float64(w.Played)
	centre, spread := (wins+z*z/2)/(n+z*z), z*math.Sqrt(wins*(n-wins)/n+z*z/4)/(n+z*z)
	round := func(x float64) float64 { return max(math.Round(x*1e4)/1e4, 0) }
	w.Wins, w.Rate, w.Low, w.High = round(wins), round(wins/n), round(centre-spread), round(centre+spread)
	return w
}

// histogram sorts lengths into about a dozen buckets of a round width. The
// longest hundredth of the games share the last, so that one of them cannot
// squeeze all the others into the first.
func histogram(lengths map[int]int) []Bucket {
	const most = 12
	sorted := slices.Sorted(maps.Keys(lengths))
	games := 0
	for _, n := range lengths {
		games += n
	}
	shortest, longest, long := sorted[0], sorted[len(sorted)-1], 0
	for i, seen := 0, 0; seen < games-games/100; i++ {
		long, seen = sorted[i], seen+lengths[sorted[i]]
	}
	width := 1
	for step := 0; long/width-shortest/width >= most; step++ {
		width = width * [...]int{4, 5, 4}[step%3] / 2 // 1, 2, 5, 10, 20...
	}
	var buckets []Bucket
	for from := shortest / width * width; from <= long; from += width {
		buckets = append(buckets, Bucket{From: from, To: from + width - 1})
	}
	last := len(buckets) - 1
	buckets[last].To = max(buckets[last].To, longest)
	for moves, n := range lengths {
		buckets[min(moves/width-shortest/width, last)].Games += n
	}
	return buckets
}
