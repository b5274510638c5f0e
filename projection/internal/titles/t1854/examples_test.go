package t1854_test

import (
	"testing"

	"scrip/projection/internal/railtest"
)

// These are the worked examples that came with the rulings on 1854. No game of it
// has been recorded, so they are what its code is held to.

const (
	twoAt77 = `[start]
round = "operating"
phase = "3"
players.Ann.shares = { KE = 60, SD = 60 }
companies.KE = { par = 77, trains = ["2"], tokens = ["C23/1"] }
companies.SD = { par = 77, trains = ["2"], tokens = ["C23/0"] }
tiles.C21 = "55/1"`

	forSale = `[start]
players.Ann = { cash = 0, shares = { KE = 80, SD = 30, SB = 100 } }
players.Bob.shares = { NT = 100 }
companies.KE.par = 82
companies.SD = { cell = [1, 11], split = true }
companies.SB.par = 77
companies.NT.par = 93`
)

// running is a position in which KE, with a train and a route, stands on a cell.
func running(cell, more string) string {
	return `[start]
round = "operating"
players.Ann.shares = { KE = 60 }
companies.KE = { cell = ` + cell + more + `, trains = ["2"], tokens = ["C23/1"] }
tiles.C21 = "55/1"`
}

func TestChart(t *testing.T) {
	const split = ", split = true"
	railtest.Run(t, "1854", []railtest.Case{
		{Name: "a payout moves right", Variant: twoAt77, Play: "done; run; payout", Want: "KE.cell 3 3; KE.price 80"},
		{Name: "withholding moves left", Variant: twoAt77, Play: "done; run; withhold", Want: "KE.cell 3 1; KE.price 74"},
		{Name: "a traded train moves its buyer up-left and its seller down-right", Variant: twoAt77,
			Play: "done; run; withhold; buy_train 2 1 seller=SD", Want: "KE.cell 2 0; SD.cell 4 3"},
		{Name: "sold out moves up-right, or stays on the top row", Variant: forSale, Play: "pass; pass; pass", Want: "SB.cell 2 2; NT.cell 0 2"},
		{Name: "a certificate sold moves down-left", Variant: forSale, Play: "sell_shares SB 20", Want: "SB.cell 4 2; SB.price 72"},
		{Name: "two certificates fetch the first price", Variant: forSale, Play: "sell_shares KE 40", Want: "Ann.cash 328; KE.cell 4 2"},
		{Name: "a sale with no cell below moves nothing", Variant: forSale, Play: "sell_shares SD 10", Want: "SD.cell 1 11"},
		{Name: "a payout at the end of row 2 moves up-right", Variant: running("[2, 10]", split), Play: "done; run; payout", Want: "KE.price 134"},
		{Name: "a payout at the end of row 1 moves up-right", Variant: running("[1, 15]", split), Play: "done; run; payout", Want: "KE.price 230"},
		{Name: "withholding at the start of a row moves down-left", Variant: running("[3, 0]", ""), Play: "done; run; withhold", Want: "KE.price 66"},
		{Name: "withholding at 56 moves nothing", Variant: running("[6, 0]", ""), Play: "done; run; withhold", Want: "KE.cell 6 0"},
	})
}

const (
	nearTheLine = `tiles.55.stops = "town 80, town 80"
[start]
round = "operating"
players.Ann = { cash = 0, shares = { KE = 60 } }
players.Bob = { cash = 0, shares = { KE = 20 } }
companies.KE = { par = 87, price = 91, cash = 0, trains = ["2"], tokens = ["C23/1"] }
tiles.C21 = "55/1"`

	optionOnOffer = `tiles.57.stops = "city 80"
[start]
next = "Bob"
players.Ann = { cash = 0, shares = { SB = 40 } }
players.Cy.shares = { SB = 20 }
companies.SB = { par = 72, cash = 0, trains = ["2"], tokens = ["E13"] }
tiles.E13 = "57/2"`
	// optionEarns takes an option, and plays on until SB has paid out 100.
	optionEarns = "option SB ipo; pass; pass; done; run; payout"

	lastCertificate = `[start]
next = "Cy"
players.Ann = { cash = 0, shares = { NT = 60 } }
players.Bob = { cash = 0, shares = { NT = 20 } }
players.Cy.cash = 100
companies.NT = { par = 67, cell = [2, 4] }`

	finalScore = `[start]
phase = "5"
players.Ann = { cash = 1307, shares = { KE = 50, KT = 20, B = 50 } }
players.Bob.shares = { KT = 40, B = 50 }
companies.KE = { price = 146, split = true }
companies.KT = { par = 67, price = 80 }
companies.B.price = 78`
)

func TestSplitsAndOptions(t *testing.T) {
	railtest.Run(t, "1854", []railtest.Case{
		{Name: "a split halves each certificate, pays for the loss and raises the limit", Players: 4, Variant: nearTheLine, Play: "done; run; payout",
			Want: "KE.price 95; Ann.shares.KE 30; Ann.cash 357; Bob.shares.KE 10; Bob.cash 119; KE.unsold.ipo 10; KE.unsold.treasury 50; Ann.certificate_limit 9"},
		{Name: "a new share's price goes to the company", Players: 4, Variant: nearTheLine,
			Play: "done; run; payout; pass; pass; buy_share KE treasury 10", Want: "KE.cash 95; Cy.cash 555"},
		{Name: "an option's paid half floats a major", Variant: "start.turn = 2", Play: "par SB 72; option SB ipo",
			Want: "Ann.cash 572; Bob.cash 788; Bob.shares.SB 10; SB.cash 720"},
		{Name: "an option earns on its paid half", Variant: optionOnOffer, Play: optionEarns, Want: "Ann.cash 40; Bob.cash 798"},
		{Name: "an open option bars other purchases", Variant: optionOnOffer, Play: optionEarns + "; pass; par KE 67", Refused: "option-open"},
		{Name: "an option is paid off at its first price", Variant: optionOnOffer, Play: optionEarns + "; pass; exercise SB",
			Want: "SB.price 75; Bob.cash 726; Bob.shares.SB 20; Bob.option"},
		{Name: "a sold option fetches 10% and puts 20% in the pool", Variant: optionOnOffer, Play: optionEarns + "; pass; sell_option SB",
			Want: "Bob.cash 873; SB.cell 5 3; SB.unsold.pool 20; next Bob"},
		{Name: "a split closes an option unpaid", Variant: lastCertificate, Play: "option NT ipo; pass; pass",
			Want: "NT.price 95; NT.split true; Ann.cash 285; Bob.cash 95; Cy.cash 33; Cy.shares.NT 10; Cy.option"},
		{Name: "the score counts an option as 10% and a local public at its price", Variant: finalScore, Play: "option KT ipo", Want: "Ann.cash 1240; Ann.worth 2288"},
	})
}

const (
	sixLocals = `[start]
round = "operating"
phase = "5"
players.Ann.shares = { 1 = 100, 2 = 100 }
players.Bob.shares = { 4 = 100, 5 = 100 }
players.Cy.shares = { 3 = 100, 6 = 100 }
tiles.D18 = "55/0"
[start.companies]
1 = { cash = 0 }
2 = { cash = 130, trains = ["3+"] }
3 = { cash = 0 }
4 = { cash = 0 }
5 = { cash = 85, trains = ["4"] }
6 = { cash = 0 }`
	twoAndFiveMerge = "pass; merge 5; merge 2; form B"
	// untilB closes the merger window and passes the turns of the other four locals.
	untilB = "; pass; pass; pass; done; done; done; done"

	fourLocalsLeft = `[start]
round = "operating"
phase = "6"
players.Ann.shares = { 1 = 100, B = 100 }
players.Bob.shares = { 4 = 100, 6 = 100 }
players.Cy.shares = { 3 = 100 }
companies = { 1 = { cash = 0 }, 3 = { cash = 0 }, 4 = { cash = 0 }, 6 = { cash = 0 }, B = { cash = 0 } }`
)

func TestMergers(t *testing.T) {
	railtest.Run(t, "1854", []railtest.Case{
		{Name: "two locals pool their cash and lose their trains", Variant: sixLocals, Play: twoAndFiveMerge,
			Want: "B.president Ann; Bob.shares.B 50; B.cash 215; B.cell 5 2; B.trains; trains.0.name 4; trains.0.discarded true"},
		{Name: "a local public makes its home with a free green tile", Variant: sixLocals, Play: twoAndFiveMerge + untilB + "; lay D18 14 0",
			Want: "B.tokens D18; B.cash 215; step track"},
		{Name: "it then falls for want of a train, and buys a renewed one", Variant: sixLocals,
			Play: twoAndFiveMerge + untilB + "; lay D18 14 0; pass; buy_train R2 100", Want: "B.price 64; B.cash 115"},
		{Name: "from phase 6 the rest merge in number order", Variant: fourLocalsLeft, Play: "pass; pass; pass; pass; form A",
			Want: "Ann.shares.A 50; Cy.shares.A 50; Bob.shares.C 100"},
	})
}

// innsbruck is a position from which NT can tunnel to Salzburg. Its president has some privates.
func innsbruck(privates string) string {
	return `[start]
round = "operating"
phase = "3"
players.Ann = { shares = { NT = 60 }, privates = [` + privates + `] }
companies.NT = { par = 67, cash = 1000, trains = ["2"], tokens = ["F8"] }
tiles = { F8 = "57/1", E13 = "5/5" }`
}

func TestTunnels(t *testing.T) {
	const (
		build    = "lay F10 9 1; tunnel F12 468 1"
		nextTurn = "; run; payout; done"
	)
	railtest.Run(t, "1854", []railtest.Case{
		{Name: "a tunnel costs 100 on top of the tile, and carries a train", Variant: innsbruck(""), Play: build + "; run", Want: "NT.cash 850; revenue 40"},
		{Name: "P2 takes 40 off", Variant: innsbruck(`"P2"`), Play: build, Want: "NT.cash 890"},
		{Name: "a second tunnel may lie beside the first", Variant: innsbruck(""),
			Play: build + nextTurn + "; tunnel F14 469 1; done" + nextTurn + "; pass; pass; pass; tunnel F12 469 4", Want: "NT.cash 650"},
		{Name: "tunnels may not cross", Variant: innsbruck(""), Play: build + nextTurn + "; tunnel F12 468 2", Refused: "bad-tunnel"},
		{Name: "tunnels may not share a side", Variant: innsbruck(""), Play: build + nextTurn + "; tunnel F12 469 3", Refused: "bad-tunnel"},
	})
}

// mailIn is a position in which KR, with no train and a large mail contract, has just begun its turn.
func mailIn(phase string) string {
	return `[start]
round = "operating"
phase = "` + phase + `"
players.Ann.shares = { KR = 60 }
companies.KR = { par = 72, cash = 0, mail = "large" }`
}

const homeless = `[start]
round = "operating"
phase = "3"
players.Ann.shares = { SB = 60 }
companies.SB.par = 67`

func TestMail(t *testing.T) {
	railtest.Run(t, "1854", []railtest.Case{
		{Name: "a contract ends one turn and pays at the start of the next", Variant: homeless, Play: "pass; pass; buy_mail large", Want: "SB.mail large; SB.cash 510"},
		{Name: "its income is no revenue", Variant: mailIn("3"), Play: "pass", Want: "KR.price 69; KR.last_run.revenue 0"},
		{Name: "it pays 50 from phase 5", Variant: mailIn("5"), Want: "KR.cash 50"},
		{Name: "it pays 60 in phase 8", Variant: mailIn("8"), Want: "KR.cash 60"},
		{Name: "there is no second", Variant: homeless, Play: "pass; pass; buy_mail large; pass; pass", Want: "round stock; SB.mail large"},
	})
}

const (
	pastCustoms = `[start]
round = "operating"
phase = "3"
players.Ann.shares = { SB = 60 }
companies.SB = { par = 67, trains = ["3"], tokens = ["E13"] }
tiles = { E13 = "57/1", E11 = "14/0", D14 = "9/1", D16 = "58/1" }`

	parisToKonstantinopel = `[start]
round = "operating"
phase = "8"
players.Ann.shares = { KE = 60 }
companies.KE = { par = 67, cash = 0, trains = ["OE", "8"], tokens = ["C23"] }
[start.tiles]
E3 = "611/3"
E5 = "9/1"
E7 = "9/1"
E9 = "9/1"
E11 = "1/0"
D14 = "9/1"
D16 = "58/1"
C17 = "915/0"
C19 = "4/1"
C21 = "14/0"
C23 = "456/0"
D24 = "58/2"
D26 = "4/1"`

	hieflau = `[start]
round = "operating"
phase = "3"
players.Ann = { cash = 0, shares = { 3 = 100 } }
companies.3 = { cash = 0, trains = ["1+", "2+"], tokens = ["M35"] }
tiles = { L36 = "3/5", L38 = "7/5" }`
)

func TestRuns(t *testing.T) {
	railtest.Run(t, "1854", []railtest.Case{
		{Name: "customs takes 10 off", Variant: pastCustoms, Play: "done; run 3:E13-E11-D16", Want: "revenue 50"},
		{Name: "the Orient Express counts its best eight stops", Variant: parisToKonstantinopel,
			Play: "done; run OE:D0-E1-E3-E11-D16-C17-C19-C21-C23-D24-D26-D28-F28", Want: "revenue 450"},
		{Name: "an 8 train runs from Zürich to Wien", Variant: parisToKonstantinopel, Play: "done; run 8:E1-E3-E11-D16-C17-C19-C21-C23", Want: "revenue 260"},
		{Name: "no other train reaches Paris", Variant: parisToKonstantinopel, Play: "done; run 8:D0-E1-E3", Refused: "bad-route"},
		{Name: "a 1+ counts one city and any towns", Variant: hieflau, Play: "pass; run 1+:M35-L36-M37", Want: "3.last_run.revenue 40"},
		{Name: "a local pays its owner half", Variant: hieflau, Play: "pass; run 2+:M35-L36-M37-M39", Want: "Ann.cash 30; 3.cash 30"},
	})
}

const (
	firstRenewal = `trains.5.count = 0
[start]
round = "operating"
phase = "5"
players.Ann.shares = { B = 100, SB = 60 }
companies.B = { price = 93, cash = 500, tokens = ["D18"] }
companies.SB.par = 67
tiles = { D18 = "14/1", D20 = "14/1" }`

	lastRenewal = `[start]
round = "operating"
phase = "8"
players.Ann.shares = { A = 100, B = 100, C = 100 }
companies.A = { price = 72, cash = 500, tokens = ["D18"] }
companies.B = { trains = ["R2", "R3"], tokens = ["D20"] }
companies.C = { trains = ["R2"], tokens = ["D20"] }
tiles = { D18 = "14/1", D20 = "14/1" }`

	noTrain = `[start]
round = "operating"
phase = "4"
players.Ann.shares = { SB = 60 }
players.Bob.shares = { FJ = 60 }
companies.SB = { par = 77, cell = [3, 3], cash = 140, tokens = ["E13"] }
companies.FJ = { par = 67, cell = [2, 4], trains = ["3"] }
tiles.E13 = "57/2"`
)

func TestTrains(t *testing.T) {
	railtest.Run(t, "1854", []railtest.Case{
		{Name: "phase 5 has no R3", Variant: firstRenewal, Play: "pass; buy_train R3 200", Refused: "train-not-on-sale"},
		{Name: "no major buys a renewed train", Variant: firstRenewal, Play: "pass; buy_train R2 100; done; pass; buy_train R2 100 seller=B", Refused: "train-not-on-sale"},
		{Name: "phase 6 brings the R3", Variant: firstRenewal,
			Play: "pass; buy_train R2 100; done; pass; buy_train 6 670; done; run; withhold; buy_train R3 200", Want: "B.trains R2 R3; step mail"},
		{Name: "the first R4 rusts every R2", Variant: lastRenewal, Play: "pass; buy_train R4 320", Want: "B.trains R3; C.trains"},
		{Name: "a local public with a route must own a train", Variant: lastRenewal,
			Play: "pass; buy_train R4 320; done; done; run; payout; pass; pass", Refused: "must-buy-train"},
		{Name: "the president adds what the bank's train lacks", Variant: noTrain, Play: "done; done; buy_train 4 320", Want: "Ann.cash 680; SB.cash 0"},
		{Name: "the president helps with another company's train", Variant: noTrain, Play: "done; done; buy_train 3 200 seller=FJ",
			Want: "Ann.cash 800; SB.cash 0; FJ.cell 3 4; SB.cell 2 1"},
		{Name: "but not above its printed price", Variant: noTrain, Play: "done; done; buy_train 3 201 seller=FJ", Refused: "no-help-from-president"},
		{Name: "a train that it cannot run does not meet the duty", Variant: noTrain, Play: "done; done; buy_train 2+ 120; pass", Refused: "must-buy-train"},
	})
}
