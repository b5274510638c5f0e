package rail_test

import (
	"strings"
	"testing"

	"scrip/projection/internal/railtest"
)

// The kernel's rules are tried on 1830, which changes the fewest of them.

func TestAuction(t *testing.T) {
	const twoBids = "bid CS 45; bid CS 50; bid SV 20"
	const earlyPasses = "pass; pass; pass; bid SV 15; bid CS 40; bid DH 70; bid MH 110; bid CA 160; bid BO 220; par B&O 100; " +
		"par PRR 67; Bob: sell_shares PRR 10"
	railtest.Run(t, "1830", []railtest.Case{
		{Name: "the first lot is bought at its price", Play: "bid SV 20", Want: "Ann.privates SV; Ann.cash 780; next Bob"},
		{Name: "the first lot takes no higher bid", Play: "bid SV 25", Refused: "bad-bid"},
		{Name: "a bid beats the value by 5", Play: "bid CS 44", Refused: "bad-bid"},
		{Name: "a bid beats other bids by 5", Play: "bid CS 45; bid CS 49", Refused: "bad-bid"},
		{Name: "a bid ties up cash", Play: "bid BO 790; pass; pass; bid SV 20", Refused: "cannot-afford"},
		{Name: "a lone bidder gets the lot when its turn comes", Play: "bid CS 45; bid SV 20", Want: "Ann.privates CS; Ann.cash 755; next Cy"},
		{Name: "the lowest bidder opens a bid-off", Play: twoBids, Want: "next Ann"},
		{Name: "a bid-off is for one lot", Play: twoBids + "; bid DH 75", Refused: "bad-bid"},
		{Name: "the last to stay in wins a bid-off", Play: twoBids + "; bid CS 55; pass", Want: "Ann.privates CS; Ann.cash 745; Bob.cash 800"},
		{Name: "an unwanted first lot falls by 5", Play: "pass; pass; pass", Want: "privates.SV.lot.price 15"},
		{Name: "at nothing the next player has it", Play: strings.Repeat("pass; ", 12), Want: "Ann.privates SV; Ann.cash 800"},
		{Name: "once it is sold, a round of passes pays the privates", Play: "bid SV 20; pass; pass; pass", Want: "Ann.cash 785; round auction"},
		{Name: "passes before any sale lift no ban", Play: earlyPasses, Refused: "too-early-to-sell"},
		{Name: "except under first-pass", Set: "first_round_sell_restriction=first-pass", Play: earlyPasses, Want: "PRR.unsold.pool 10"},
		{Name: "nobody moves out of turn", Play: "Bob: bid SV 20", Refused: "not-your-turn"},
	})
}
