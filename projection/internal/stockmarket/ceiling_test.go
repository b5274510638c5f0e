package stockmarket

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"scrip/events"
	"scrip/projection/internal/game"
)

// Whatever board the loader lets through, the rules and the bots can play it, and
// no amount leaves the range that a log can hold.
func TestAnyValidBoardIsPlayedWithinBounds(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		tb := sit(t, anyBoard(rt))
		tb.books.Listen(nil)
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(rt, "seed"), 0))
		bots := []game.Bot{Investor(), Random()}
		for moves := 0; moves < 300 && tb.stage != over; moves++ {
			e := bots[tb.turn](tb.Game, r)
			if roll, ok := e.(*events.Roll); ok {
				roll.Dice = []events.Die{1 + events.Die(r.IntN(6)), 1 + events.Die(r.IntN(6))}
			}
			if err := tb.Apply(game.Act{By: tb.turn, Event: e}); err != nil {
				rt.Fatalf("%s: %v", e.Words(), err)
			}
			for _, amount := range []events.Money{tb.worth(0), tb.worth(1), tb.fee} {
				if amount < 0 || amount > events.MaxNumber {
					rt.Fatalf("after %s an amount is %d", e.Words(), amount)
				}
			}
		}
	})
}

// anyBoard is a variant with one stock, two rows and a few squares, at the
// extremes of what is allowed.
func anyBoard(t *rapid.T) string {
	one := func(values ...any) any { return rapid.SampledFrom(values).Draw(t, "value") }
	square := func(kind, more string) string {
		return fmt.Sprintf("{kind='%s', move=%d, leave='%s', %s}", kind, one(-1, 0, 1), one("cw", "ccw", "odd-cw"), more)
	}
	squares := []string{square("start", fmt.Sprint("fee=", one(0, 1_000_000_000))), square("entrance", "stock='alcoa'")}
	for range rapid.IntRange(0, 4).Draw(t, "squares") {
		squares = append(squares, one(
			square("stock", "stock='alcoa'"), square("sell_all", "stock='alcoa'"), square("broker", "fee_per_share=10000"),
		).(string))
	}
	text := fmt.Sprintf(`
rules = {win_target=0, starting_cash=%d, meeting_entry='%s'}
opening_row = 0
leave_work_at = %d
squares = [%s]
stocks.alcoa = {opposite='alcoa', prices=[%d, %d], dividend=%d, meeting=%s}
`, one(0, 1000, 1_000_000_000), one("passing", "landing"), one(0, 1000), strings.Join(squares, ","),
		one(1, 10_000), one(1, 10_000), one(0, 10_000), one("[1]", "[20, 20, 20, 20, 20, 20]"))
	for _, id := range strings.Fields("motors case mills shoe maytag western wool") {
		text += "stocks." + id + ".remove = true\n"
	}
	return text
}
