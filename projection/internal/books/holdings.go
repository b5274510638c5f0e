package books

import (
	"iter"

	"scrip/events"
)

// Holdings yields the stocks that an account holds, and how much of each.
func (b *Books) Holdings(a Account) iter.Seq2[Stock, events.Shares] {
	row := b.balances[int(a)*b.width+1:][:b.width-1]
	return func(yield func(Stock, events.Shares) bool) {
		for s, held := range row {
			if held != 0 && !yield(Stock(s), events.Shares(held)) {
				return
			}
		}
	}
}
