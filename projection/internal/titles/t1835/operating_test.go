package t1835_test

import (
	"testing"

	"scrip/projection/internal/railtest"
)

// operating opens an operating round in which Ann's major is the only one. More keys may follow.
func operating(phase, id, more string) string {
	return "[start]\nround = 'operating'\nphase = '" + phase + "'\nplayers.Ann.shares." + id + " = 60\ncompanies." + id + ".pool = 0\n" + more + "\n"
}

// minor gives a player a minor, with more of its keys.
func minor(player, id, keys string) string {
	return "players." + player + ".shares." + id + " = 100\ncompanies." + id + " = { " + keys + " }\n"
}

// line runs from a town on B12 through Hamburg, Berlin, a town and Dresden to a town on I17.
const line = `tiles = { B12 = "58/4", D14 = "8/2", D16 = "9/1", D18 = "8/5", E19 = "209/0", F20 = "8/3", H20 = "207/0", I17 = "55/0" }
`

func TestTrack(t *testing.T) {
	obb, pfb := "players.Ann.privates = ['OBB']\n", "players.Ann.privates = ['PfB']\n"
	withSX := "players.Ann.shares.SX = 60\ncompanies.SX.trains = ['2']\ncompanies.BY.trains = ['2']\n"
	withBA := "players.Bob.shares.BA = 60\ncompanies.BA = {}\n"
	railtest.Run(t, "1835", []railtest.Case{
		{Name: "a major lays two yellow tiles in phase 2", Variant: operating("2", "BY", ""), Play: "lay O15 202 1; lay N16 9 0", Want: "step trains"},
		{Name: "and one later", Variant: operating("3", "BY", ""), Play: "lay O15 202 1", Want: "step trains"},
		{Name: "a minor lays one", Variant: operating("2", "BY", minor("Bob", "M3", "")), Play: "lay F14 57 1", Want: "next M3; step trains"},
		{Name: "tile 14 has no upgrade", Variant: operating("5", "SX", "tiles.H16 = '14/0'"), Play: "lay H16 63 0", Refused: "tile-does-not-fit"},
		{Name: "tile 12 has", Variant: operating("5", "SX", "tiles.H16 = '12/0'"), Play: "lay H16 63 0", Want: "step trains"},
		{Name: "brown Hamburg lies one way", Variant: operating("5", "BY", "companies.BY.tokens = ['C11/1']"), Play: "lay C11 221 1", Refused: "tile-does-not-fit"},
		{Name: "OBB's tile is free and extra", Variant: operating("3", "BY", obb), Play: "lay M15 4 0 private=OBB; lay O15 202 1", Want: "BY.cash 552; Ann.privates OBB"},
		{
			Name: "once in a round", Variant: operating("3", "BY", obb+withSX),
			Play: "lay M15 4 0 private=OBB; done; lay M17 9 1 private=OBB", Refused: "no-such-power",
		},
		{Name: "OBB closes when both hexes are built", Variant: operating("3", "BY", obb+"tiles.M17 = '9/1'"), Play: "lay M15 4 0 private=OBB", Want: "Ann.privates"},
		{Name: "a minor has no powers", Variant: operating("3", "BY", obb+minor("Ann", "M3", "")), Play: "lay M15 4 0 private=OBB", Refused: "no-such-power"},
		{Name: "PfB's tile waits for green", Variant: operating("2", "BY", pfb), Play: "lay L6 210 0 private=PfB", Refused: "tile-does-not-fit"},
		{Name: "BA chooses its home when another lays the tile", Variant: operating("3", "BY", pfb+withBA), Play: "lay L6 210 0 private=PfB", Want: "step home; next BA"},
		{
			Name: "then PfB's token may follow", Variant: operating("3", "BY", pfb+withBA), Play: "lay L6 210 0 private=PfB; token L6 0; token L6 1 company=BY private=PfB",
			Want: "BY.tokens L6 O15; BA.tokens L6; Ann.privates; step track",
		},
		{Name: "but not before", Variant: operating("3", "BY", pfb+"tiles.L6 = '210/0'"), Play: "token L6 1 company=BY private=PfB", Refused: "bad-token"},
		{Name: "BA builds its home unconnected", Variant: operating("3", "BA", ""), Play: "lay L6 210 0; token L6 1", Want: "BA.tokens L6; BA.tokens_left 1"},
		{Name: "and nothing else", Variant: operating("3", "BA", ""), Play: "lay K5 9 1", Refused: "not-connected"},
		{Name: "or chooses as its turn begins", Variant: operating("3", "BA", "tiles.L6 = '210/0'"), Want: "step home"},
	})
}

func TestTokensAndRuns(t *testing.T) {
	berlin := func(id, trains string) string {
		return operating("3", id, line+"companies."+id+".tokens = ['E19']\ncompanies."+id+".trains = ["+trains+"]")
	}
	elsass := func(phase, train string) string {
		return operating(phase, "BA", "tiles.L6 = '210/0'\ncompanies.BA.tokens = ['L6/0']\ncompanies.BA.trains = ['"+train+"']")
	}
	railtest.Run(t, "1835", []railtest.Case{
		{Name: "SX pays 40 in Dresden", Variant: berlin("SX", ""), Play: "pass; token H20 0", Want: "SX.cash 488"},
		{Name: "WT pays 200 in Hamburg", Variant: berlin("WT", ""), Play: "pass; token C11 1", Want: "WT.cash 304"},
		{Name: "a token that is too dear is not asked for", Variant: berlin("WT", "") + "companies.WT.cash = 100", Play: "pass", Want: "step trains"},
		{
			Name: "NF's token is on top of the turn's", Variant: berlin("SX", "") + "players.Ann.privates = ['NF']",
			Play: "pass; token H20 0; token L14 1 company=SX private=NF", Want: "SX.tokens E19 H20 L14; SX.cash 488; Ann.privates",
		},
		{
			Name: "which leaves no second one", Variant: berlin("BY", "") + "players.Ann.privates = ['NF']",
			Play: "pass; token H20 0; token C11 1", Refused: "bad-token",
		},
		{Name: "a 3+3 runs three cities and three towns", Variant: berlin("BY", "'3+3'"), Play: "pass; pass; run", Want: "revenue 150"},
		{Name: "a 2+2 never runs three cities", Variant: berlin("BY", "'2+2'"), Play: "pass; pass; run 2+2:C11-E19-E21-H20", Refused: "bad-route"},
		{Name: "a plain train counts towns", Variant: berlin("BY", "'3'"), Play: "pass; pass; run 3:C11-E19-E21-H20", Refused: "bad-route"},
		{Name: "Elsaß-Lothringen is open in green", Variant: elsass("3", "3"), Play: "pass; run", Want: "revenue 80"},
		{Name: "and closed from the first 5", Variant: elsass("5", "5"), Play: "pass", Want: "step trains"},
		{
			Name: "a minor pays half to its owner", Variant: operating("3", "BY", line+minor("Bob", "M2", "trains = ['3+3']")),
			Play: "pass; run", Want: "Bob.cash 675; M2.cash 245",
		},
		{
			Name: "each holder's dividend is rounded up", Players: 4, Variant: `tiles.209.stops = "city 180 slots=3"
[start]
round = "operating"
phase = "5"
players = { Ann.shares.PR = 25, Bob.shares.PR = 20, Cy.shares.PR = 10, Di.shares.PR = 5 }
companies.PR = { pool = 40, cash = 0, trains = ["3+3"], tokens = ["E19"] }
` + line,
			Play: "pass; run; payout", Want: "PR.last_run.revenue 290; Ann.cash 548; Bob.cash 533; Cy.cash 504; Di.cash 490; PR.cash 116",
		},
	})
}

func TestTrains(t *testing.T) {
	// Bob's SX has a 3 train, and comes after BY.
	seller := "players.Bob.shares.SX = 50\ncompanies.SX = { trains = ['3'], tokens = ['H16'] }\n"
	poor := func(cash string) string {
		return operating("3", "BY", seller+"companies.BY.cash = 10\nplayers.Ann.shares.SX = 30\nplayers.Ann.cash = "+cash)
	}
	// BY buys the first 4, so that Bob's minor has to discard a 3.
	discards := operating("3", "BY", minor("Bob", "M1", "trains = ['3', '3'], cash = 0")+
		"companies.BY.trains = ['3', '3']\ncompanies.BY.cash = 360\nplayers.Cy.shares.SX = 50\ncompanies.SX.cash = 200")
	toDiscard := "pass; pass; buy_train 4 360; discard M1 3; pass; "
	railtest.Run(t, "1835", []railtest.Case{
		{Name: "a major with no route still needs a train", Variant: operating("2", "BY", ""), Play: "pass; pass", Refused: "major-needs-train"},
		{Name: "unless the bank has none", Variant: "trains.'6+6'.count = 1\n" + operating("6+6", "BY", "players.Bob.shares.SX = 50\ncompanies.SX.trains = ['6+6']"), Play: "pass; pass", Want: "next SX"},
		{Name: "a minor needs none", Variant: operating("2", "BY", minor("Bob", "M1", "")), Play: "pass; pass", Want: "next BY"},
		{Name: "and gets no help", Variant: operating("3", "BY", seller+minor("Bob", "M1", "")), Play: "pass; buy_train 3 180", Refused: "cannot-afford"},
		{Name: "no trade in phase 2", Variant: operating("2", "BY", "players.Bob.shares.SX = 50\ncompanies.SX.trains = ['2']"), Play: "pass; buy_train 2 50 seller=SX", Refused: "train-not-on-sale"},
		{Name: "a discarded train is bought", Variant: "trains.'3+3'.count = 0\n" + discards, Play: toDiscard + "buy_train 3 180 discarded=true", Want: "SX.trains 3; SX.cash 20"},
		{Name: "or a dearer one, with help", Variant: "trains.'3+3'.count = 0\n" + discards, Play: toDiscard + "buy_train 4 360", Want: "SX.trains 4; Cy.cash 440"},
		{Name: "the president helps with another company's train", Variant: poor("200"), Play: "pass; buy_train 3 150 seller=SX", Want: "Ann.cash 60; SX.cash 854"},
		{Name: "up to its printed price", Variant: poor("200"), Play: "pass; buy_train 3 181 seller=SX", Refused: "no-help-from-president"},
		{Name: "the train is named before any sale", Variant: poor("0"), Play: "pass; sell_shares SX 10", Refused: "name-the-train-first"},
		{Name: "and cannot be changed", Variant: poor("0"), Play: "pass; buy_train 3 180; buy_train 3 5 seller=SX", Refused: "name-the-train-first"},
		{Name: "no more is sold than it needs", Variant: poor("0"), Play: "pass; buy_train 3 180; sell_shares SX 30", Refused: "needless-sale"},
		{
			Name: "the sale that is enough buys it", Variant: poor("0"), Play: "pass; buy_train 3 180; sell_shares SX 10; sell_shares SX 10",
			Want: "BY.trains 3; Ann.cash 6; SX.price 86; next SX",
		},
		{Name: "it has to be within the president's means", Variant: "trains.3.price = 300\n" + poor("0"), Play: "pass; buy_train 3 300", Refused: "cannot-afford"},
		{
			Name: "a sale may not put it out of reach", Play: "pass; buy_train 3 180; sell_shares MS 10", Refused: "name-the-train-first",
			Variant: operating("3", "BY", "companies.BY.cash = 30\nplayers.Ann.cash = 0\nplayers.Ann.shares.MS = 30\nplayers.Bob.shares.MS = 40\n"+
				"companies.MS = { pool = 30, double = 'Ann', tokens = ['C13'] }"),
		},
		{
			Name: "the bank's end comes with the round, not the set", Variant: operating("3", "BY", "bank = 5\nplayers.Ann.privates = ['HB']\ncompanies.BY.trains = ['3']"),
			Play: "done", Want: "over true; operating_round 1",
		},
	})
}

func TestBankruptcy(t *testing.T) {
	// Once BY has fallen to 136, Ann can raise 103 and 408, and the cheapest train costs 720.
	broke := func(more string) string {
		return `[start]
round = "operating"
phase = "6+6"
players.Ann = { cash = 100, shares = { BA = 20, BY = 30 } }
players.Bob.shares.BY = 50
companies.BY = { price = 152, tokens = ["O15"], trains = ["6+6"] }
companies.BA = { cash = 3, pool = 30 }
` + more
	}
	const bankrupt = "done; pass; bankrupt; "
	caretaker := broke("players.Cy.shares.BA = 10\n")
	// The rest of a set of three, in which neither company has a route.
	toStock := bankrupt + "done; done; done; done; "
	early := `[start]
round = "operating"
phase = "3"
players.Ann = { cash = 0, shares = { BY = 50, M1 = 100 }, privates = ["NF", "HB"] }
companies = { BY.cash = 0, M1.cash = 0 }
`
	railtest.Run(t, "1835", []railtest.Case{
		{
			Name: "the bank lends what is lacking", Variant: caretaker, Play: bankrupt,
			Want: "over false; BA.debt 209; BA.trains 6+6; BA.cash 0; Ann.worth 0; BY.unsold.pool 30; priority Bob",
		},
		{Name: "the largest holder is caretaker", Variant: caretaker, Play: bankrupt, Want: "BA.president Cy; BA.unsold.pool 50; Cy.shares.BA 10"},
		{Name: "among equals, the first from the priority", Variant: broke(""), Play: bankrupt, Want: "BA.president Bob"},
		{Name: "one who can swap is president", Variant: broke("players.Cy.shares.BA = 20"), Play: bankrupt, Want: "BA.president Cy; Cy.certificates 1"},
		{Name: "the president's certificate is bought from the pool", Variant: caretaker, Play: toStock + "buy_share BA pool 20 double=true", Want: "BA.president Bob"},
		{Name: "or swapped for", Variant: caretaker, Play: toStock + "pass; buy_share BA pool 10", Want: "BA.president Cy; Cy.certificates 1; BA.unsold.pool 40"},
		{Name: "a full pool takes no more", Variant: broke("players.Cy.shares.BA = 10\n"), Play: toStock + "pass; sell_shares BA 10", Refused: "pool-limit"},
		{Name: "the bankrupt has no more turns", Variant: caretaker, Play: toStock + "pass; pass", Want: "round operating; turn 3"},
		{Name: "minors and HB go to the priority", Variant: early, Play: "pass; pass; pass; bankrupt", Want: "M1.president Bob; Bob.privates HB; Ann.privates; BY.debt 145"},
		{Name: "one who can pay is not bankrupt", Variant: operating("3", "BY", "companies.BY.cash = 0"), Play: "pass; bankrupt", Refused: "not-bankrupt"},
		{
			Name: "the last player left wins", Play: "pass; bankrupt; pass; bankrupt", Want: "over true; winners Cy",
			Variant: operating("3", "BY", "companies.BY.cash = 0\ncompanies.SX.cash = 0\nplayers.Ann.cash = 0\nplayers.Bob = { cash = 0, shares.SX = 50 }"),
		},
		{
			Name: "a major in debt withholds, and repays first", Play: "pass; run", Want: "BA.debt; BA.cash 51; BA.price 78; Ann.cash 600",
			Variant: "tiles.209.stops = 'city 150 slots=3'\n" +
				operating("3", "BA", line+"debts.BA = 209\ncompanies.BA.cash = 0\ncompanies.BA.tokens = ['E19']\ncompanies.BA.trains = ['3+3']\nplayers.Bob.shares.OL = 60\ncompanies.OL.price = 54"),
		},
	})
}
