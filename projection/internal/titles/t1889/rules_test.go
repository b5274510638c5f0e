package t1889_test

import (
	"testing"

	"scrip/projection/internal/railtest"
)

const (
	twoHoldings = `[start]
players.Ann.shares = { AR = 50, IR = 40 }
companies = { AR.par = 65, IR.par = 65 }`

	withPowers = `[start]
round = "operating"
phase = "3"
players.Ann = { shares = { IR = 50 }, privates = ["MF", "SMR"] }
players.Bob = { shares = { AR = 50 }, privates = ["ER"] }
companies.IR = { par = 100, cash = 500, tokens = ["E2"] }
companies.AR.par = 65
tiles.E2 = "5/5"`

	plainTrack = `[start]
round = "operating"
phase = "3"
players.Ann.shares = { IR = 50 }
companies.IR = { par = 100, tokens = ["E2"] }
tiles = { E2 = "57/1", D3 = "9/1" }`

	beforeTheFive = `trains.4.count = 0
players.3.privates = ["SIR", "UTF"]
[start]
round = "operating"
phase = "4"
players.Ann.shares = { IR = 50 }
players.Bob.privates = ["SIR", "UTF"]
companies.IR = { par = 100, tokens = ["E2"] }`

	noTrain = `[start]
round = "operating"
phase = "3"
players.Ann = { cash = 20, shares = { IR = 50, AR = 40 } }
players.Bob.shares = { AR = 30 }
companies.IR = { par = 100, cash = 10, tokens = ["E2"] }
companies.AR = { par = 65, trains = ["3"] }
tiles.E2 = "57/1"`
)

func TestStockRounds(t *testing.T) {
	railtest.Run(t, "1889", []railtest.Case{
		{Name: "a company floats at 50%", Variant: twoHoldings, Play: "buy_share IR ipo 10", Want: "IR.cash 650"},
		{Name: "a company is sold once a turn", Variant: twoHoldings, Play: "sell_shares AR 10; sell_shares AR 10", Refused: "one-sale"},
		{Name: "a purchase after a sale ends the turn", Variant: twoHoldings, Play: "sell_shares AR 10; buy_share IR ipo 10", Want: "next Bob"},
		{Name: "sales may follow the purchase instead", Variant: twoHoldings, Play: "buy_share IR ipo 10; sell_shares AR 10", Want: "Ann.shares.AR 40; next Ann"},
		{Name: "DR is exchanged only with the IPO", Variant: `start.players.Ann.privates = ["DR"]`, Play: "exchange pool private=DR", Refused: "no-such-power"},
		{Name: "the beginner game deals the privates", Set: "beginner_game=true", Want: "round stock; Ann.certificates 1; Cy.certificates 1"},
	})
}

func TestOperatingRounds(t *testing.T) {
	railtest.Run(t, "1889", []railtest.Case{
		{Name: "all home tokens come before any turn", Variant: withPowers, Want: "next IR; AR.tokens K8"},
		{Name: "ER's seller upgrades C4 on top of the turn's tile", Variant: withPowers, Play: "buy_private ER 20; lay C4 12 0", Want: "next IR; step track"},
		{Name: "an upgrade has to be of use", Variant: plainTrack, Play: "lay D3 23 1", Refused: "not-connected"},
		{Name: "unless upgrades are permissive", Set: "permissive_upgrades=true", Variant: plainTrack, Play: "lay D3 23 1", Want: "step trains"},
		{Name: "mountains cost 80", Variant: withPowers, Play: "lay E4 9 0", Want: "IR.cash 420"},
		{Name: "but nothing with SMR", Variant: withPowers, Play: "buy_private SMR 25; lay E4 9 0", Want: "IR.cash 475"},
		{Name: "MF's port is laid once", Variant: withPowers, Play: "lay B11 437 2 private=MF; lay J9 437 1 private=MF", Refused: "no-such-power"},
		{Name: "UTF outlasts the other privates, and pays more", Variant: beforeTheFive, Play: "pass; buy_train 5 450", Want: "Bob.privates UTF; privates.UTF.income 50"},
		{Name: "no forced sale changes any president", Variant: noTrain, Play: "done; sell_shares AR 20", Refused: "forced-sale-presidency"},
		{Name: "no president pays for another company's train", Variant: noTrain, Play: "done; buy_train 3 20 seller=AR", Refused: "no-help-from-president"},
	})
}
