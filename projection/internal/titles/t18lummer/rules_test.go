package t18lummer_test

import (
	"strings"
	"testing"

	"scrip/projection/internal/railtest"
)

func TestOpening(t *testing.T) {
	const (
		floatJK = "bid Post 20; par JK 100; buy_share JK ipo 10; buy_share JK ipo 10; buy_share JK ipo 10; buy_share JK ipo 10"
		floatLL = "; par LL 100; buy_share LL ipo 10; buy_share LL ipo 10; buy_share LL ipo 10; buy_share LL ipo 10"
	)
	railtest.Run(t, "18Lummer", []railtest.Case{
		{
			Name: "two rounds of passes bring the Postschiff to 10, and it still scores 20", Play: strings.Repeat("pass; ", 6) + "bid Post 10",
			Want: "round stock; next Bob; Ann.cash 390; Ann.worth 410",
		},
		{Name: "it cannot be bid on", Play: "bid Post 25", Refused: "bad-bid"},
		{Name: "one company at 100 leaves the bank 420", Players: 2, Play: floatJK, Want: "bank 420; JK.cash 1000"},
		{
			// The players have to start with a little more than they do, to pay for the Postschiff and both.
			Name: "two leave it 20, until the Postschiff pays 5", Players: 2, Variant: "players.2.cash = 620\nbank = 2040",
			Play: floatJK + floatLL, Want: "LL.cash 1000; bank 15",
		},
		{
			Name: "four players hold four certificates each", Players: 4, Play: "buy_share JK ipo 10", Refused: "certificate-limit",
			Variant: "[start]\nplayers.Ann = { shares = { JK = 40 }, privates = ['Post'] }\ncompanies.JK.par = 67",
		},
	})
}

// operating has Ann's JK about to take its first turn. More keys may follow.
func operating(phase, more string) string {
	return `[start]
round = "operating"
phase = "` + phase + `"
bank = 5000
players.Ann = { cash = 0, shares = { JK = 60 } }
players.Cy.cash = 0
companies.JK.par = 67
` + more
}

func TestTurns(t *testing.T) {
	withLL := "players.Bob.shares.LL = 60\ncompanies.LL.par = 67\ncompanies.LL.trains = ['2']\n"
	railtest.Run(t, "18Lummer", []railtest.Case{
		{Name: "only one line fits JK's home", Variant: operating("2", ""), Play: "lay C4 57 1", Refused: "tile-does-not-fit"},
		{Name: "one train ends the step", Variant: operating("2", ""), Play: "lay C4 57 2; buy_train 2 80", Want: "round stock; JK.trains 2"},
		{
			Name: "the next turn runs by way of B3", Variant: operating("2", "players.Bob.cash = 0"),
			Play: "lay C4 57 2; buy_train 2 80; pass; lay B5 4 1; run", Want: "revenue 30",
		},
		{Name: "the other company's train ends it too", Variant: operating("2", withLL), Play: "pass; buy_train 2 1 seller=LL", Want: "next LL; JK.trains 2"},
		{
			Name: "and so does a trade-in", Variant: operating("6", "companies.JK.cash = 2000\ncompanies.JK.trains = ['5']"),
			Play: "pass; buy_train D 800 trade_in=5", Want: "JK.trains D; operating_round 2",
		},
		{Name: "a variant may allow two", Variant: "trains_per_turn = 2\n" + operating("2", ""), Play: "pass; buy_train 2 80; buy_train 2 80", Want: "round stock; JK.trains 2 2"},
		{Name: "the first tile on C6 costs 120", Variant: operating("3", `tiles.C4 = "15/2"`), Play: "lay C6 59 1", Want: "JK.cash 550"},
	})
}

func TestCake(t *testing.T) {
	// LL operates first, and buys the 5 in the last round of the set. JK runs from green C4 to B5.
	start := operating("4", `tiles = { C4 = "15/2", B5 = "4/1" }
companies.JK.cash = 0
companies.JK.trains = ["4"]
players.Bob = { cash = 0, shares = { LL = 60 } }
companies.LL = { par = 100, price = 200, cash = 450 }
`)
	const (
		toTheFive = "pass; pass; pass; run none; pass; buy_train 5 450; pass; run"
		nextRound = toTheFive + "; payout; pass; pass; pass; pass; run"
	)
	railtest.Run(t, "18Lummer", []railtest.Case{
		{Name: "there is none in the rest of that round", Variant: start, Play: toTheFive, Want: "operating_round 2; revenue 40"},
		{Name: "it comes in the next, after the stock round", Variant: start, Play: nextRound, Want: "turn 3; operating_round 1; revenue 50"},
		{Name: "and is then gone", Variant: start, Play: nextRound + "; payout; pass; pass; run", Want: "operating_round 2; revenue 40"},
		{Name: "it can be switched off", Set: "cake=false", Variant: start, Play: nextRound, Want: "turn 3; operating_round 1; revenue 40"},
	})
}
