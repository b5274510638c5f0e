package projection

import (
	"math/rand/v2"
	"reflect"
	"sync"
	"testing"

	"scrip/events"
	"scrip/variants"
)

// readAll asks a game all that can be asked of it without a move.
func readAll(l *Log) []any {
	move, _ := l.BotMove("", rand.New(rand.NewPCG(1, 1)))
	_, happened, _ := l.After(l.header.Players[l.Next()], move)
	seen := []any{l.Status(), l.Moves(), l.Draw(), l.Halted(), move, happened}
	if r, ok := l.Railway(); ok {
		best, _ := r.BestRun("")
		hex, _ := r.Hex(r.Names().Hexes[0])
		seen = append(seen, best, hex, r.Waiting(), r.Board(), r.Chart(), r.Phases(), r.Tiles())
	}
	return seen
}

// readTogether has several goroutines read a game at once, and compares what they see.
func readTogether(t *testing.T, l *Log, read func(*Log) []any) {
	t.Helper()
	var readers sync.WaitGroup
	var seen [2][]any
	for i := range seen {
		readers.Go(func() { seen[i] = read(l) })
	}
	readers.Wait()
	if !reflect.DeepEqual(seen[0], seen[1]) {
		t.Fatalf("two readers of line %d saw different games", l.seq)
	}
}

func readHistory(l *Log) (seen []any) {
	for entry := range l.Walk() {
		seen = append(seen, entry)
	}
	return append(seen, l.Audit(), l.Samples(2))
}

// TestConcurrentReaders shows, under -race, that reading a position never changes it.
func TestConcurrentReaders(t *testing.T) {
	const moves, readOneIn = 240, 12
	for _, title := range variants.Titles() {
		t.Run(string(title.Name), func(t *testing.T) {
			header := botHeader(t, title.Name, 4)
			header.Dice = events.Seeded
			l, err := New(header, Submission{Time: botClock(0)})
			chance := rand.New(rand.NewPCG(1, 1))
			for n := 0; err == nil && n < moves && l.Next() != events.NoSeat; n++ {
				if n%readOneIn == 0 {
					readTogether(t, l, readAll)
				}
				move, _ := l.BotMove("", chance)
				_, err = l.Play(Submission{Event: move, Time: botClock(0)})
			}
			if err != nil {
				t.Fatal(err)
			}
			readTogether(t, l, readHistory)
		})
	}
}
