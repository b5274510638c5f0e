package calls_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"scrip/commands/internal/web/calls"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
)

// BenchmarkClickLateIn1830 times a call from its JSON to that of its answer, with the log on a disk.
// The position is a tile lay after the first diesel has been bought.
func BenchmarkClickLateIn1830(b *testing.B) {
	p := newPage(b)
	p.start("1830", "Ann", "Bob", "Cy", "Di")
	var lay events.Lay
	p.advance(rand.New(rand.NewPCG(1, 1)), func(game *projection.Log, next events.Event) bool {
		found, ok := next.(*events.Lay)
		if ok {
			lay = *found
		}
		return ok && game.Status().Phase == "D"
	})
	game, err := p.terminal().Open()
	if err != nil || game.Status().Over {
		b.Fatal("the game had no lay in its last phase", err)
	}
	p.Device.Saves.Store = saves.Disk{}
	p.Desk = &calls.Desk{Device: p.Device, Folder: b.TempDir(), Opened: "game.jsonl", List: func() []string { return nil }, Seating: p.store}
	for _, c := range [][2]string{
		{"lay", fmt.Sprintf(`{"call":"play","move":%q}`, lay.Words())},
		{"hex", fmt.Sprintf(`{"call":"hex","hex":%q}`, lay.Hex)},
		{"step-back", fmt.Sprintf(`{"call":"look","at":%d}`, len(game.Lines())-1)},
		{"poll", `{"call":"poll"}`},
	} {
		b.Run(c[0], func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				if err := p.Device.Saves.Store.Write(filepath.Join(p.Folder, p.Opened), saves.Encode(game.Lines()), saves.Shared); err != nil {
					b.Fatal(err)
				}
				p.look()
				b.StartTimer()
				if answer, _ := p.Answer([]byte(c[1])); string(answer[:8]) == `{"error"` {
					b.Fatalf("%s", answer)
				}
			}
			b.ReportMetric(float64(len(game.Lines())), "lines")
		})
	}
}
