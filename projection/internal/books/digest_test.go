package books

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"scrip/events"
)

// The names are short and alike, so that one often begins another.
func TestDigestIsThatOfTheSortedLines(t *testing.T) {
	names := rapid.SliceOfNDistinct(rapid.StringMatching(`[A1 &é]{1,3}`), 1, 6, rapid.ID)
	rapid.Check(t, func(t *rapid.T) {
		b := New(events.Currency{}, nil, names.Draw(t, "accounts"), names.Draw(t, "stocks"))
		var lines []string
		for a := Bank; int(a) < len(b.Accounts()); a++ {
			for column, stock := range append([]string{""}, b.Stocks()...) {
				amount := rapid.Int64Range(-2, 2).Draw(t, "amount")
				if b.transfer(Box, a, column, amount, "set-up", NoStock); amount != 0 {
					lines = append(lines, fmt.Sprintf("%s\t%s\t%d\n", b.Accounts()[a], stock, amount))
				}
			}
		}
		slices.Sort(lines)
		sum := sha256.Sum256([]byte(strings.Join(lines, "")))
		if got, want := b.Digest(), fmt.Sprintf("%x", sum[:digestBytes]); got != want {
			t.Fatalf("got %s, want %s for %q", got, want, lines)
		}
	})
}
