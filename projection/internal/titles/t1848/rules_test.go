package t1848_test

import (
	"strings"
	"testing"

	"scrip/projection/internal/railtest"
)

func TestAuction(t *testing.T) {
	railtest.Run(t, "1848", []railtest.Case{
		{Name: "a price comes down by 5", Play: "reduce P2", Want: "privates.P2.lot.price 65"},
		{Name: "and no lower than its floor", Play: strings.Repeat("reduce P1; ", 7), Refused: "lowest-price"},
		{Name: "only an owner may pass", Play: "pass", Refused: "must-own-a-private"},
		{Name: "nobody bids more", Play: "bid P2 75", Refused: "bad-bid"},
		{Name: "P6 starts CAR", Play: "bid P6 230", Want: "CAR.par 100; CAR.president Ann"},
	})
}

func TestBankOfEngland(t *testing.T) {
	const most = "start.players.Ann.shares = { BOE = 70 }"
	railtest.Run(t, "1848", []railtest.Case{
		{Name: "its shares have the usual limit", Variant: most, Play: "buy_share BOE pool 10", Refused: "holding-limit"},
		{Name: "unless it is traded freely", Set: "boe_free_trading=true", Variant: most, Play: "buy_share BOE pool 10", Want: "Ann.shares.BOE 80"},
		{Name: "a sale does not move it", Variant: most, Play: "sell_shares BOE 10", Want: "BOE.price 70"},
		{Name: "60 is no par price", Variant: most, Play: "par VR 60", Refused: "not-a-par-price"},
		{Name: "unless the switch says so", Set: "par_60=true", Variant: most, Play: "par VR 60", Want: "VR.price 60"},
	})
}

// car is an operating round of a phase, in which Ann's CAR has a route and these further keys.
func car(phase, keys string) string {
	return `[start]
round = "operating"
phase = "` + phase + `"
players.Ann.shares = { CAR = 60 }
players.Bob.shares = { VR = 60 }
companies.CAR = { par = 100, tokens = ["E4"], ` + keys + ` }
companies.VR = { par = 70, trains = ["2"] }
tiles = { F5 = "57/2", E4 = "6/3" }`
}

func TestLoans(t *testing.T) {
	poor, indebted := car("3", "cash = 0"), car("3", "cell = [1, 7], cash = 100, loans = 5")
	railtest.Run(t, "1848", []railtest.Case{
		{Name: "a loan brings 100, costs two cells and lifts the Bank of England", Variant: poor, Play: "loan",
			Want: "CAR.cash 100; CAR.loans 1; CAR.cell 1 3; BOE.price 80"},
		{Name: "a turn has one", Variant: poor, Play: "loan; loan", Refused: "no-loan"},
		{Name: "phase 2 has none", Variant: car("2", "cash = 0"), Play: "loan", Refused: "no-loan"},
		{Name: "five are the most", Variant: indebted, Play: "loan", Refused: "no-loan"},
		{Name: "the voluntary one comes before any forced one", Variant: poor, Play: "done; buy_train 3 200", Refused: "loan-first"},
		{Name: "a turn's first forced loan costs two cells", Variant: indebted, Play: "done; buy_train 3 200", Want: "CAR.loans 6; CAR.cell 1 4"},
		{Name: "or three", Set: "first_forced_loan_two=false", Variant: indebted, Play: "done; buy_train 3 200", Want: "CAR.cell 1 3"},
	})
}

const (
	twoFailing = `[start]
round = "operating"
phase = "3"
players.Ann.shares = { WA = 40, VR = 60 }
players.Bob.shares = { WA = 20 }
companies.WA = { par = 90, cell = [0, 1], tokens = ["D1"] }
companies.VR = { par = 70, cell = [4, 1], tokens = ["H11"] }
tiles.H11 = "57/1"`

	owing = `[start]
round = "operating"
phase = "3"
players.Ann = { cash = 0, shares = { WA = 40, BOE = 40 } }
players.Bob.shares = { WA = 30 }
companies.WA = { par = 80, cell = [0, 1], cash = 20, tokens = ["D1"] }`
)

func TestReceivership(t *testing.T) {
	railtest.Run(t, "1848", []railtest.Case{
		{Name: "holders get par, the Bank the stations, and the limits fall", Variant: twoFailing, Play: "done",
			Want: "Bob.cash 1020; BOE.tokens D1; Ann.certificate_limit 16; Bob.certificate_limit 18"},
		{Name: "the second removes a 5 train", Variant: twoFailing, Play: "done; done", Want: "phase 3; trains.4.name 5; trains.4.left 2"},
		{Name: "or does not, before the permanent trains", Set: "export_before_permanents=false", Variant: twoFailing, Play: "done; done", Want: "trains.4.left 3"},
		{Name: "a president who cannot pay the others is in debt", Variant: owing, Play: "done", Want: "Ann.cash -180; step debt"},
		{Name: "and sells no more than the debt needs", Variant: owing, Play: "done; sell_shares BOE 40", Refused: "needless-sale"},
	})
}

const (
	toAliceSprings = `[start]
round = "operating"
phase = "5"
players.Ann.shares = { CAR = 60 }
companies.CAR = { par = 100, cash = 520, trains = ["2E"], tokens = ["F5"] }
tiles = { F5 = "57/2", E4 = "6/3", D5 = "9/0", C6 = "9/0", B7 = "8/0" }`

	twoCapitals = `[start]
round = "operating"
phase = "3"
players.Ann.shares = { SAR = 60 }
companies.SAR = { par = 100, trains = ["3+"], tokens = ["G6"] }
tiles = { G6 = "6/2", G8 = "8/5", H9 = "6/2", H11 = "57/1" }`
)

func TestTrains(t *testing.T) {
	railtest.Run(t, "1848", []railtest.Case{
		{Name: "the Ghan earns its station and Alice Springs", Variant: toAliceSprings, Play: "done; run", Want: "revenue 60"},
		{Name: "it starts at a station", Variant: toAliceSprings, Play: "done; run 2E:E4-A6", Refused: "bad-route"},
		{Name: "it is no compulsory train", Variant: toAliceSprings, Play: "done; run; payout; pass", Refused: "must-buy-train"},
		{Name: "two K cities earn a bonus, and a plus train changes gauge once for nothing", Variant: twoCapitals, Play: "done; run", Want: "revenue 110"},
		{Name: "companies trade no trains in phase 2", Variant: car("2", "cash = 500"), Play: "done; buy_train 2 100 seller=VR", Refused: "train-not-on-sale"},
	})
}
