package t1851_test

import (
	"strings"
	"testing"

	"scrip/projection/internal/railtest"
)

func TestDealAndFloating(t *testing.T) {
	const floated = "par L&N 100; buy_share L&N ipo 10"
	railtest.Run(t, "1851", []railtest.Case{
		{Name: "five players pay for five privates", Players: 5, Play: "par L&N 100", Want: "bank 6820; round stock; next Ann; L&N.president Ann; Ann.worth 600"},
		{Name: "L&N's president may be followed instead", Players: 5, Set: "first_stock_turn=after_ln_president", Play: "par L&N 100", Want: "next Bob"},
		{Name: "half the shares float a company", Players: 5, Play: floated, Want: "L&N.cash 400; L&N.price 110; L&N.cell 1 4; L&N.tokens B16; L&N.unsold.treasury 50"},
		{Name: "it then sells its own, at the market price", Players: 5, Play: floated + "; buy_share L&N treasury 10", Want: "L&N.cash 510"},
		{
			Name: "a par of 70 brings 250, at 75", Variant: "[start]\nplayers.Ann.shares.IC = 40\ncompanies.IC.par = 70",
			Play: "buy_share IC ipo 10", Want: "IC.cash 250; IC.price 75; Ann.cash 430",
		},
		{
			Name: "a position gives the price itself", Variant: "[start]\nplayers.Ann.shares.IC = 60\ncompanies.IC.par = 70",
			Want: "IC.cash 250; IC.price 70; IC.tokens A5; IC.unsold.treasury 40",
		},
	})
}

// position has Ann as president of L&N, which has operated. More keys may follow.
func position(round, phase, more string) string {
	return `[start]
round = "` + round + `"
phase = "` + phase + `"
[start.companies."L&N"]
par = 100
tokens = ["B16"]
` + more
}

// ann ends a position with Ann's holding of L&N.
func ann(percent string) string { return "\n[start.players.Ann]\nshares.'L&N' = " + percent + "\n" }

func TestStockRounds(t *testing.T) {
	operated := position("stock", "2", "pool = 10"+ann("60"))
	railtest.Run(t, "1851", []railtest.Case{
		{Name: "a company is not sold before its first turn", Variant: "[start]\nplayers.Ann.shares.IC = 60\ncompanies.IC.par = 70", Play: "sell_shares IC 10", Refused: "too-early-to-sell"},
		{Name: "a second sale gets the lower price", Variant: operated, Play: "sell_shares L&N 10; sell_shares L&N 10", Want: "Ann.cash 690; L&N.price 82"},
		{Name: "the purchase ends the turn", Variant: operated, Play: "par IC 70", Want: "next Bob"},
		{Name: "the pool's shares pay the bank", Variant: operated, Play: "pass; buy_share L&N pool 10", Want: "L&N.cash 400; Bob.cash 400"},
		{Name: "treasury shares keep it from selling out", Variant: position("stock", "2", "trains = ['2']"+ann("60")), Play: "pass; pass; pass", Want: "round operating; L&N.price 100"},
		{
			Name: "privates are never sold", Variant: position("operating", "3", ann("60")+"privates = ['M&C']"),
			Play: "buy_private M&C 50", Refused: "private-not-for-sale",
		},
	})
}

func TestDividends(t *testing.T) {
	// L&N has three shares in its treasury and one in the pool, and its train earns what the variant makes Louisville worth.
	earning := func(city, price string) string {
		return `hexes.B16.stops = "city ` + city + `, city ` + city + `"` + "\n" +
			position("operating", "2", "price = "+price+"\ncash = 0\npool = 10\ntrains = ['2']"+ann("60"))
	}
	railtest.Run(t, "1851", []railtest.Case{
		{Name: "half of 190 pays 100, and moves a price of 100", Variant: earning("95", "100"), Play: "pass; run; pay_half", Want: "L&N.cash 120; Ann.cash 560; L&N.price 110"},
		{Name: "but not one of 110", Variant: earning("95", "110"), Play: "pass; run; pay_half", Want: "L&N.price 110"},
		{Name: "a payout below the price leaves it", Variant: earning("40", "82"), Play: "pass; run; payout", Want: "L&N.price 82; L&N.cash 24"},
		{Name: "withholding lowers it", Variant: earning("40", "82"), Play: "pass; run; withhold", Want: "L&N.price 75; L&N.cash 80"},
	})
}

func TestMap(t *testing.T) {
	gmo := func(phase, train string) string {
		return `[start]
round = "operating"
phase = "` + phase + `"
tiles = { H4 = "511/1", G5 = "8/4", G7 = "14/1", H8 = "8/0", I7 = "9/0" }
players.Ann.shares."GM&O" = 60
companies."GM&O" = { par = 70, tokens = ["G7"], trains = ["` + train + `"] }
`
	}
	huntsville := func(phase string) string {
		return "[start]\nround = 'operating'\nphase = '" + phase + "'\ntiles.I13 = '57/0'\nplayers.Ann.shares.IC = 60\ncompanies.IC = { tokens = ['I13'], trains = ['3'] }"
	}
	louisville := func(phase, more string) string { return position("operating", phase, more+ann("60")) }
	railtest.Run(t, "1851", []railtest.Case{
		{Name: "red to red earns 10 more a stop", Variant: gmo("4", "4"), Play: "pass; pass; run", Want: "revenue 180"},
		{Name: "one red end earns none", Variant: gmo("4", "3"), Play: "pass; pass; run 3:H2-H4-G7", Want: "revenue 100"},
		{Name: "Louisville is a route for one train", Variant: louisville("2", "trains = ['2', '2']"), Play: "pass; run", Want: "revenue 40"},
		{
			Name: "so L&N needs a train in its first turn", Variant: "[start]\nround = 'operating'\nplayers.Ann.shares.'L&N' = 60\ncompanies.'L&N'.par = 70",
			Play: "pass; pass", Refused: "must-buy-train",
		},
		{
			Name: "both tokens stay when its cities join", Play: "lay B16 511 0", Want: "L&N.tokens B16; IC.tokens B16",
			Variant: louisville("3", "") + "[start.players.Bob]\nshares.IC = 60\n[start.companies.IC]\ntokens = ['B16/1']",
		},
		{Name: "Birmingham is closed in phase 3", Variant: huntsville("3"), Play: "pass", Want: "step trains"},
		{Name: "and worth 30 in phase 4", Variant: huntsville("4"), Play: "pass; run", Want: "revenue 50"},
		{Name: "phase 2 allows one tile", Variant: louisville("2", ""), Play: "lay C15 9 0; lay D14 57 0", Refused: "not-now"},
		{Name: "phase 3 allows two yellow ones", Variant: louisville("3", ""), Play: "lay C15 9 0; lay D14 57 0; token D14 0", Want: "L&N.tokens B16 D14; L&N.cash 400"},
		{Name: "but no upgrade after one", Variant: louisville("3", ""), Play: "lay C15 9 0; lay B16 511 0", Refused: "not-now"},
		{Name: "gray waits for phase 8", Variant: strings.Replace(gmo("6", "6"), "511/1", "216/1", 1), Play: "lay H4 512 0", Refused: "tile-does-not-fit"},
		{Name: "and then goes on a Y city", Variant: strings.Replace(gmo("8", "8"), "511/1", "216/1", 1), Play: "lay H4 512 0; pass; run", Want: "revenue 220"},
	})
}

func TestTrains(t *testing.T) {
	seller := func(phase, owner string) string {
		shares := "\n[start.players.Bob]\nshares.IC = 60\n"
		if owner == "Ann" {
			shares = "shares.IC = 60\n"
		}
		return position("operating", phase, ann("60")+shares+"[start.companies.IC]\ntrains = ['2']")
	}
	poor := func(phase, cash string) string {
		return position("operating", phase, "cash = 0"+ann("60")+"cash = "+cash+"\n")
	}
	railtest.Run(t, "1851", []railtest.Case{
		{Name: "companies trade none in phase 2", Variant: seller("2", "Bob"), Play: "pass; buy_train 2 100 seller=IC", Refused: "train-not-on-sale"},
		{Name: "two presidents trade at face value", Variant: seller("3", "Bob"), Play: "pass; buy_train 2 100 seller=IC", Want: "L&N.trains 2; IC.cash 350"},
		{Name: "and at no other price", Variant: seller("3", "Bob"), Play: "pass; buy_train 2 99 seller=IC", Refused: "bad-price"},
		{Name: "unless that rule is off", Set: "face_value_between_presidents=false", Variant: seller("3", "Bob"), Play: "pass; buy_train 2 1 seller=IC", Want: "IC.cash 251"},
		{Name: "one president trades at any price", Variant: seller("3", "Ann"), Play: "pass; buy_train 2 1 seller=IC", Want: "IC.cash 251"},
		{Name: "the president sells shares for a compulsory train", Variant: poor("2", "20"), Play: "pass; sell_shares L&N 10; buy_train 2 100", Want: "Ann.cash 10; L&N.cash 0; step issue"},
		{Name: "the company cannot issue for it", Variant: poor("2", "20"), Play: "pass; issue 10", Refused: "not-now"},
		{
			Name: "nor is a company sold in its first turn", Play: "pass; sell_shares L&N 10", Refused: "too-early-to-sell",
			Variant: "[start]\nround = 'operating'\nplayers.Ann = { cash = 0, shares.'L&N' = 60 }\ncompanies.'L&N'.cash = 0",
		},
		{Name: "a bankruptcy ends the game", Variant: poor("8", "0"), Play: "pass; bankrupt", Want: "over true; ending Ann went bankrupt"},
		{
			Name: "the first 8 rusts the 4s", Play: "pass; run; payout; buy_train 8 800", Want: "phase 8; L&N.trains 8; trains.0.name 8; trains.0.left",
			Variant: position("operating", "6", "cash = 800\ntrains = ['4']"+ann("60")+"[start.players.Bob]\nshares.IC = 60\n[start.companies.IC]\ntrains = ['6', '6']"),
		},
	})
}

func TestOwnShares(t *testing.T) {
	const toTheStep = "pass; run; payout; "
	// L&N is at its train limit, and keeps its price.
	own := func(keys, held string) string {
		return position("operating", "5", "trains = ['5', '5']\n"+keys+ann(held))
	}
	threeAndThree := own("price = 90\npool = 30", "40")
	railtest.Run(t, "1851", []railtest.Case{
		{Name: "an issue drops a row a share", Variant: own("cell = [1, 4]", "60"), Play: toTheStep + "issue 20", Want: "L&N.cash 636; L&N.cell 3 4; L&N.price 90"},
		{Name: "it keeps within the pool's limit", Variant: threeAndThree, Play: toTheStep + "issue 30", Refused: "pool-limit"},
		{Name: "redeeming leaves the price", Variant: threeAndThree, Play: toTheStep + "redeem 20", Want: "L&N.cash 232; L&N.price 90; L&N.unsold.treasury 50"},
		{Name: "the treasury holds at most half", Variant: threeAndThree, Play: toTheStep + "redeem 30", Refused: "holding-limit"},
		{Name: "it has to pay", Variant: own("price = 90\npool = 30\ncash = 100", "40"), Play: toTheStep + "redeem 20", Refused: "cannot-afford"},
		{Name: "one action ends the turn", Variant: threeAndThree, Play: toTheStep + "redeem 10", Want: "step track; operating_round 2"},
		{
			Name: "a first turn has no such step", Play: "pass; pass", Want: "round stock",
			Variant: "[start]\nround = 'operating'\nplayers.Ann.shares.IC = 60\ncompanies.IC.par = 70",
		},
		{Name: "a broken bank ends the game with that round", Variant: strings.Replace(threeAndThree, "\n", "\nbank = 10\n", 1), Play: toTheStep + "pass", Want: "over true; ending the bank broke"},
	})
}
