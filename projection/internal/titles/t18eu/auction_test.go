package t18eu_test

import (
	"strconv"
	"strings"
	"testing"

	"scrip/projection/internal/railtest"
)

// passes is so many of them, to stand between other moves.
func passes(n int) string { return strings.Repeat("pass; ", n) }

// allSold has the three players buy the minors in turn, at 90 each.
func allSold() (play string) {
	for minor := 1; minor <= 15; minor++ {
		id := strconv.Itoa(minor)
		play += "bid " + id + " 0; " + passes(2) + "bid " + id + " 90; "
	}
	return play
}

func TestAuction(t *testing.T) {
	const littleCash = "players.3.cash = 195"
	railtest.Run(t, "18EU", []railtest.Case{
		{Name: "the first train on sale is a 3", Want: "trains.0.name 3; trains.0.on_sale true; 15.trains 2; bank 10650"},
		{Name: "the chooser cannot pass", Play: "pass", Refused: "must-decide"},
		{Name: "an opening bid is 100 or more", Play: "bid 7 95", Refused: "bad-minor-bid"},
		{Name: "a bid is a multiple of 5", Play: "bid 7 100; bid 7 107", Refused: "bad-minor-bid"},
		{Name: "a bid is within the bidder's cash", Play: "bid 7 455", Refused: "cannot-afford"},
		{Name: "one minor is sold at a time", Play: "bid 7 0; bid 8 100", Refused: "bad-minor-bid"},
		{Name: "the last bidder pays, and the token is placed", Play: "bid 7 100; bid 7 120; pass; pass", Want: "7.president Bob; 7.tokens J5; 7.cash 0; Bob.cash 330; next Bob"},
		{Name: "a minor is no share, certificate or worth", Play: "bid 7 100; pass; pass", Want: "Ann.shares.7; Ann.certificates 0; Ann.worth 350; 7.price"},
		{Name: "who declined to open may still bid", Play: "bid 7 0; pass; bid 7 100; pass; bid 7 105", Want: "next Cy"},
		{Name: "a pass in the bidding is for good", Play: "bid 7 100; pass; bid 7 105; bid 7 110", Want: "next Cy"},
		{Name: "who cannot raise drops out unasked", Play: "bid 7 450", Want: "7.president Ann; next Bob"},
		{Name: "the falling price starts with the chooser", Play: "bid 7 0; pass; pass", Want: "next Ann; privates.7.lot.price 90"},
		{Name: "there is no bidding once it has fallen", Play: "bid 7 0; pass; pass; bid 7 100", Refused: "bad-minor-bid"},
		{Name: "who cannot pay is skipped", Variant: littleCash, Play: "bid 1 100; bid 1 110; pass; pass; bid 7 0; pass; pass", Want: "next Cy; privates.7.lot.price 90"},
		{Name: "the chooser gets it free in the end", Play: "bid 7 0; " + passes(2+9*3), Want: "7.president Ann; Ann.cash 450; next Bob"},
		{Name: "two operating rounds follow", Variant: "players.3.cash = 600", Play: allSold(), Want: "round operating; operating_rounds 2; next 1; priority Ann"},
		{Name: "an order bids up to its limit", Play: "Bob: order bid private=7 limit=110; bid 7 100; pass; bid 7 115", Want: "7.president Ann; Ann.cash 335"},
		{Name: "an order waits for the price to fall", Play: "Bob: order bid private=7 limit=80; bid 7 0; " + passes(4), Want: "7.president Bob; Bob.cash 370"},
		{Name: "an order keeps out of another sale", Play: "Bob: order bid private=7 limit=110; bid 8 100", Want: "next Bob"},
		{Name: "an order to pass ends with the sale", Play: "Cy: order pass; bid 7 100; pass; bid 8 100", Want: "7.president Ann; next Cy"},
	})
}

func TestOptions(t *testing.T) {
	railtest.Run(t, "18EU", []railtest.Case{
		{Name: "either option adds a 3 train", Set: "second_extra_three_train=true", Want: "trains.0.left 6; trains.1.left 4"},
		{Name: "all three add up", Set: "extra_three_train=true second_extra_three_train=true extra_four_train=true", Want: "trains.0.left 7; trains.1.left 5"},
		{Name: "two play", Players: 2, Want: "Ann.cash 750; Ann.certificate_limit 28"},
		{Name: "six play", Players: 6, Want: "Flo.cash 250; Flo.certificate_limit 11"},
	})
}
