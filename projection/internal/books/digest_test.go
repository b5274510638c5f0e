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

func TestDigestDoesNotDependOnEarlierOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := New(events.Currency{}, []events.Player{"Ann", "Bob"}, []string{"pool"}, []string{"PRR"})
		account := rapid.Map(rapid.IntRange(0, len(b.Accounts())-1), func(i int) Account { return Account(i) })
		for range 20 {
			from, to := account.Draw(t, "from"), account.Draw(t, "to")
			b.transfer(from, to, rapid.IntRange(0, 1).Draw(t, "column"), rapid.Int64Range(0, 2).Draw(t, "amount"), "deal", NoStock)
			fresh := &Books{headings: b.headings, balances: slices.Clone(b.balances)}
			if rapid.Bool().Draw(t, "digested") && b.Digest() != fresh.Digest() {
				t.Fatalf("the digest is %s, but %s for fresh books with the balances %v", b.Digest(), fresh.Digest(), b.balances)
			}
		}
	})
}
