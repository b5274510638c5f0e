package t18al_test

import (
	"testing"

	"scrip/projection/internal/railtest"
)

// operating has Ann's ABC about to operate from Anniston, on a line from Birmingham
// by Oxmoor to Atlanta. More keys may follow.
func operating(phase, more string) string {
	return `[start]
round = "operating"
phase = "` + phase + `"
tiles = { G4 = "441a/5", G6 = "6/5", H7 = "8/2" }
players.Ann.shares.ABC = 60
companies.ABC.par = 70
companies.ABC.tokens = ["G6"]
` + more
}

// abc gives ABC its cash, trains and privates.
func abc(cash, trains, privates string) string {
	return "companies.ABC.cash = " + cash + "\ncompanies.ABC.trains = [" + trains + "]\ncompanies.ABC.privates = [" + privates + "]\n"
}

const (
	withTAG = "players.Bob.shares.TAG = 60\ncompanies.TAG.par = 60\n"
	// toRun passes the track and the token, which a company of less than 40 is not asked about.
	toRun = "pass; pass; "
)

func TestMap(t *testing.T) {
	lumber := operating("3", abc("0", "", `"BLC"`))
	railtest.Run(t, "18AL", []railtest.Case{
		{Name: "a token on the objective is paid for, and earns 100", Variant: operating("2", abc("40", "", "")), Play: "pass; token G4 0", Want: "ABC.cash 100"},
		{Name: "a token elsewhere earns nothing", Variant: operating("2", abc("40", "", "")), Play: "pass; token H5 0", Want: "ABC.cash 0"},
		{Name: "the bonus does not pay for the token", Variant: operating("2", abc("39", "", "")), Play: "pass; token G4 0", Refused: "not-now"},
		{Name: "Birmingham takes no plain tile", Variant: operating("3", ""), Play: "lay G4 15 3", Refused: "tile-does-not-fit"},
		{Name: "nor does Montgomery, from green on", Variant: operating("3", `tiles.L5 = "57/2"`), Play: "lay L5 15 2", Refused: "tile-does-not-fit"},
		{Name: "the lumber terminal is free and extra", Variant: lumber, Play: "lay G2 445 0 private=BLC", Want: "step track; ABC.cash 15; ABC.privates BLC"},
		{Name: "it is laid only by BLC", Variant: lumber, Play: "lay G2 445 0", Refused: "tile-does-not-fit"},
		{Name: "it is never upgraded", Variant: lumber, Play: "lay G2 445 0 private=BLC; lay G2 144 0", Refused: "tile-does-not-fit"},
		{
			Name: "a 4D doubles cities and off-board areas", Variant: operating("4D", abc("0", `"4D"`, "")),
			Play: "pass; run", Want: "revenue 260",
		},
		{
			Name: "but not towns", Play: "pass; run 4D:E6-D7", Want: "revenue 50",
			Variant: "[start]\nround = 'operating'\nphase = '4D'\nplayers.Ann.shares.TAG = 60\ncompanies.TAG = { cash = 0, trains = ['4D'] }",
		},
	})
}

func TestCoal(t *testing.T) {
	const place = "marker H5 company=ABC private=SNAR"
	snar := abc("0", `"2"`, `"SNAR"`)
	second := operating("3", snar+withTAG+"companies.TAG.price = 90")
	placed := `coal = { company = "ABC", hex = "G6" }` + "\n"
	railtest.Run(t, "18AL", []railtest.Case{
		{Name: "each route with the city earns 10 more", Variant: operating("3", abc("0", `"2", "2"`, `"SNAR"`)), Play: "marker G6 company=ABC private=SNAR; pass; run", Want: "revenue 130; ABC.privates SNAR"},
		{Name: "the city must be within a train's reach", Variant: operating("3", snar), Play: "marker G4 company=ABC private=SNAR", Refused: "no-such-power"},
		{Name: "on the site any distance will do", Set: "site_quirks=true", Variant: operating("3", snar), Play: "marker G4 company=ABC private=SNAR", Want: "ABC.facts.0.value $10 more at G4"},
		{Name: "a longer train reaches it", Variant: operating("3", abc("0", `"3"`, `"SNAR"`)), Play: "marker G4 company=ABC private=SNAR; pass; run 3:G4-H5-G6", Want: "revenue 70"},
		{Name: "it takes a train", Variant: operating("3", abc("0", "", `"SNAR"`)), Play: place, Refused: "no-such-power"},
		{Name: "it is placed once", Variant: operating("3", snar), Play: place + "; " + place, Refused: "no-such-power"},
		{Name: "not in another company's turn", Variant: second, Play: "Ann: " + place, Refused: "not-your-turn"},
		{Name: "but on the site", Set: "site_quirks=true", Variant: second, Play: "Ann: " + place, Want: "ABC.facts.0.value $10 more at H5; next TAG"},
		{Name: "it outlasts SNAR", Variant: operating("5", placed+abc("0", `"3"`, "")), Play: "pass; run 3:G6-H5", Want: "revenue 60"},
		{
			Name: "the 6 removes it", Variant: "trains.5.count = 1\n" + operating("5", placed+abc("630", `"5"`, "")),
			Play: toRun + "run; payout; buy_train 6 630", Want: "phase 6; ABC.facts.0.name objective; ABC.facts.1.name",
		},
	})
}

func TestNamedTrains(t *testing.T) {
	four := abc("50", `"4"`, "")
	// Bob takes ABC over in the stock round, and it then runs.
	takeover := `[start]
phase = "5"
named_trains = "ABC"
tiles = { G4 = "441a/5", G6 = "6/5", H7 = "8/2" }
players.Ann = { cash = 0, shares = { ABC = 30 } }
players.Bob = { cash = 70, shares = { ABC = 30 } }
players.Cy.cash = 0
companies.ABC = { par = 70, cash = 0, tokens = ["G6"], trains = ["4"] }
`
	const buyAndRun = "pass; buy_share ABC ipo 10; pass; pass; pass; pass; run"
	railtest.Run(t, "18AL", []railtest.Case{
		{Name: "the buyer of M&C earns them at once", Variant: operating("4", four+`players.Ann.privates = ["M&C"]`), Play: "buy_private M&C 50; pass; run", Want: "revenue 120"},
		{Name: "a player's M&C earns nothing", Variant: operating("4", four+`players.Ann.privates = ["M&C"]`), Play: toRun + "run", Want: "revenue 100"},
		{
			Name: "each is earned once a turn", Play: "pass; run", Want: "revenue 130",
			Variant: `named_trains."Robert E. Lee".hexes = ["G6"]` + "\n" + operating("3", abc("0", `"2", "2"`, `"M&C"`)),
		},
		{
			Name: "one route may earn both", Play: "pass; run", Want: "revenue 160",
			Variant: `named_trains."Pan American".hexes = ["H5", "G8"]` + "\n" + operating("4", abc("0", `"4"`, `"M&C"`)),
		},
		{Name: "a new president loses them", Variant: takeover, Play: buyAndRun, Want: "ABC.president Bob; revenue 130"},
		{Name: "on the site they stay", Set: "site_quirks=true", Variant: takeover, Play: buyAndRun, Want: "ABC.president Bob; revenue 150"},
	})
}

func TestHalfPrice(t *testing.T) {
	const ran = "run; payout; "
	railtest.Run(t, "18AL", []railtest.Case{
		{
			Name: "the step waits for half the price, and NDY closes", Variant: operating("3", abc("70", `"2"`, `"NDY"`)),
			Play: toRun + ran + "buy_train 3 90 private=NDY company=ABC", Want: "ABC.trains 2 3; ABC.cash 0; ABC.privates",
		},
		{
			Name: "it is the turn's one bank train", Variant: operating("3", abc("500", `"2"`, `"NDY"`)),
			Play: toRun + ran + "buy_train 3 90 private=NDY company=ABC; buy_train 3 180", Refused: "one-bank-train",
		},
		{
			Name: "a 2 has no discount", Variant: operating("2", abc("500", "", `"NDY"`)),
			Play: toRun + "buy_train 2 50 private=NDY company=ABC", Refused: "no-such-power",
		},
		{
			Name: "the president makes up the half", Variant: operating("4", abc("0", "", `"NDY"`)),
			Play: "pass; buy_train 4 150 private=NDY company=ABC", Want: "ABC.trains 4; Ann.cash 470; ABC.cash 0",
		},
		{
			Name: "the first 5 starts its phase", Variant: "trains.4.count = 1\n" + operating("4", abc("225", `"4"`, `"NDY"`)),
			Play: toRun + ran + "buy_train 5 225 private=NDY company=ABC", Want: "phase 5; ABC.trains 4 5",
		},
		{
			Name: "a discarded train is halved too", Variant: "trains.3.count = 4\n" + operating("3", abc("400", "", `"NDY"`)+withTAG+`companies.TAG.trains = ["3", "3", "3", "3"]`),
			Play: toRun + "buy_train 4 300; Bob: discard TAG 3; buy_train 3 90 private=NDY company=ABC discarded=true", Want: "ABC.trains 3 4; ABC.cash 30",
		},
	})
}

func TestObsoleteTrains(t *testing.T) {
	beforeThe7 := operating("6", abc("700", `"4"`, "")+withTAG+`companies.TAG.trains = ["4", "6"]`)
	const buy = toRun + "run; payout; buy_train 7 700"
	railtest.Run(t, "18AL", []railtest.Case{
		{Name: "the 7 leaves the 4s with their owners", Variant: beforeThe7, Play: buy, Want: "ABC.trains 4 7; ABC.facts.1.name obsolete; TAG.trains 4 6"},
		{Name: "each rusts with its owner's next dividend", Variant: beforeThe7, Play: buy + "; pass; run; payout", Want: "TAG.trains 6"},
		{Name: "under hard_rust_t4 they rust at once", Set: "hard_rust_t4=true", Variant: beforeThe7, Play: buy, Want: "ABC.trains 7; TAG.trains 6"},
		{Name: "a new train is then compulsory", Variant: operating("7", abc("0", `"4"`, "")), Play: "pass; run; payout; pass", Refused: "must-buy-train"},
	})
}

func TestOptionsAndEnd(t *testing.T) {
	first := "[start]\nround = 'operating'\nplayers.Ann.shares = { 'L&N' = 60 }\ncompanies.'L&N'.par = 70\n"
	railtest.Run(t, "18AL", []railtest.Case{
		{Name: "L&N moves to Decatur, and pays for it", Set: "LN_home_city_moved=true", Variant: first, Play: "lay C4 57 0", Want: "L&N.tokens C4; L&N.cash 680"},
		{Name: "two yellow tiles in a first turn", Set: "double_yellow_first_or=true", Variant: first, Play: "lay C4 57 0; lay E4 9 0", Want: "step token"},
		{Name: "there are eight 4Ds", Set: "unlimited_4d=true", Want: "trains.6.name 4D; trains.6.left 8"},
		{Name: "a broken bank ends the game with that round", Variant: operating("5", abc("0", `"5"`, "")+"bank = 10"), Play: "pass; run; payout", Want: "over true; ending the bank broke"},
		{Name: "so does a price of 300", Variant: operating("5", abc("0", `"5"`, "")+"companies.ABC.price = 270"), Play: "pass; run; payout", Want: "over true; ABC.price 300"},
		{
			Name: "a bankruptcy ends it at once", Variant: operating("4D", abc("0", "", "")+"players.Ann.cash = 0"),
			Play: "pass; bankrupt", Want: "over true; ending Ann went bankrupt",
		},
	})
}
