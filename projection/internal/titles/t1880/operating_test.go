package t1880_test

import (
	"strings"
	"testing"
	"time"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/internal/railtest"
	"scrip/variants"
)

// operating has Ann's BCR about to operate from Chengdu, with a town and then Chongqing to its east.
func operating(phase string, keys ...string) string {
	return start(phase, append(keys, "round = 'operating'", "players.Ann.shares.BCR = 20", "companies.BCR.par = 100", "companies.BCR.tokens = ['M3']",
		"tiles.M3 = '57/1'", "tiles.M5 = '8852/1'", "tiles.M7 = '57/1'")...)
}

// alone has Ann's HKR about to operate, with no track. Without a permit, its turn begins with its trains.
func alone(phase string, keys ...string) string {
	permits := "charters.HKR.permits = 'A'"
	if phase[0] == 'A' {
		permits = "charters.HKR.permits = 'D'"
	}
	return start(phase, append(keys, "round = 'operating'", "players.Ann.shares.HKR = 40", "companies.HKR.par = 90", "companies.HKR.tokens = ['K15']", permits)...)
}

const (
	withNJR  = "players.Bob.shares.NJR = 40\ncompanies.NJR.par = 70\ncompanies.NJR.tokens = ['K13']"
	ownNJR   = "players.Ann.shares.NJR = 20\ncompanies.NJR.par = 70\ncompanies.NJR.tokens = ['K13']\n"
	marker   = "train_marker = 'HKR'"
	hkrRich  = "companies.HKR.cash = 3000"
	hkrBroke = "companies.HKR.cash = 0"
)

func hkrOwns(trains ...string) string {
	return "companies.HKR.trains = ['" + strings.Join(trains, "', '") + "']"
}

func TestBuilding(t *testing.T) {
	green := strings.Replace(operating("C1"), "M7 = '57/1'", "M7 = '14/0'", 1)
	railtest.Run(t, "1880", []railtest.Case{
		{Name: "without the permit there is no track step", Variant: operating("A1", "charters.BCR.permits = 'BCD'"), Want: "step token"},
		{Name: "BCR lays two yellow tiles from the start", Variant: operating("A1"), Play: "lay M9 9 1; lay M11 9 1", Want: "step token"},
		{Name: "others lay one", Variant: strings.Replace(alone("A1"), "'D'", "'A'", 1), Play: "lay K15 8877 2", Want: "step trains"},
		{Name: "an upgrade is the turn's only tile", Variant: operating("B1"), Play: "lay M7 14 0", Want: "step token"},
		{Name: "and cannot be the second", Variant: operating("B1"), Play: "lay M9 9 1; lay M7 14 0", Refused: "not-now"},
		{Name: "611 gives way to 63", Variant: green, Play: "lay M7 611 0", Refused: "tile-does-not-fit"},
		{Name: "unless none is left", Variant: "tiles.63.count = 0\n" + green, Play: "lay M7 611 0", Want: "step token"},
		{Name: "P4 serves on a river with a mountain", Variant: strings.Replace(operating("A1", "players.Ann.privates = ['P4']"), "M7 = '57/1'", "M7 = '6/1'", 1),
			Play: "lay L8 9 0", Want: "BCR.cash 470"},
		{Name: "tokens cost double from D1", Variant: operating("D1", "charters.BCR.permits = 'A'"), Play: "token M7 0", Want: "BCR.cash 420"},
		{
			Name: "QSR chooses its city after another's tile", Play: "lay D12 235 2", Want: "step home; next QSR; QSR.tokens",
			Variant: start("A1", "round = 'operating'", "tiles.C11 = '57/2'", "players.Ann.shares.BZU = 20", "companies.BZU = { par = 90, tokens = ['C11'] }",
				"players.Bob.shares.QSR = 20", "companies.QSR.par = 70"),
		},
	})
}

func TestRuns(t *testing.T) {
	running := func(phase, train string, more ...string) string {
		return operating(phase, append(more, "charters.BCR.permits = 'D'", "companies.BCR.cash = 0", "companies.BCR.trains = ['"+train+"']")...)
	}
	dalian := func(more string) string {
		return start("A1", more, "round = 'operating'", "players.Ann.shares.2 = 100", "companies.2 = {}", "tiles.E13 = '5/5'", "tiles.F10 = '57/1'")
	}
	// The line from Hong Kong to Taiwan has five stops. Hong Kong is worth 10, and Taiwan only P3's 20.
	coast := "trains.6E.reach = 4\n" + start("C3", "round = 'operating'", "players.Ann = { privates = ['P3'], shares.SCR = 20 }", "charters.SCR.permits = 'A'",
		"companies.SCR = { par = 70, cash = 0, trains = ['6E'], tokens = ['P14'] }",
		"tiles = { P14 = '6/5', P12 = '5/3', O13 = '8/4', O15 = '8851/3' }")
	north := start("C3", "round = 'operating'", "players.Ann.shares.BZU = 20", "charters.BZU.permits = 'A'",
		"companies.BZU = { par = 70, cash = 0, trains = ['6E'], tokens = ['A5'] }",
		"tiles = { A5 = '57/1', A7 = '8852/1', A9 = '9/1', A11 = '9/1', A13 = '9/1' }")
	railtest.Run(t, "1880", []railtest.Case{
		{Name: "a 2 counts a town", Variant: running("A2", "2"), Play: "run", Want: "revenue 40"},
		{Name: "a 2+2 takes it on top", Variant: running("A2", "2+2"), Play: "run", Want: "revenue 60"},
		{Name: "the chart adds its bonus", Variant: running("A2", "2", "companies.BCR.price = 125"), Play: "run", Want: "revenue 140"},
		{Name: "even to no route at all", Variant: running("A2", "2", "companies.BCR.price = 200"), Play: "run none; payout", Want: "Ann.cash 680"},
		{Name: "the Trans-Siberian earns 50 more", Variant: north, Play: "run", Want: "revenue 160"},
		{Name: "an express counts its best stops", Variant: coast, Play: "run 6E:Q15-N16", Want: "revenue 80"},
		{Name: "the site picks them by their printed values", Set: quirks, Variant: coast, Play: "run 6E:Q15-N16", Want: "revenue 70"},
		{Name: "a ferry takes its toll", Variant: dalian(""), Play: "pass; run 2:E13-F10", Want: "2.cash 30"},
		{Name: "but not from P2's owner", Variant: dalian("players.Ann.privates = ['P2']"), Play: "pass; run 2:E13-F10", Want: "2.cash 40"},
	})
}

func TestInvestors(t *testing.T) {
	// Bob's investor 3 in Taiyuan has Ann's NXR in Xi'an for its partner.
	near := func(phase string, more ...string) string {
		return start(phase, append(more, "round = 'operating'", "players.Bob.shares = { 3 = 100, NXR = 20 }", "players.Ann.shares.NXR = 20", "companies.3 = {}", "partners.3 = 'NXR'",
			"companies.NXR = { par = 70, cash = 0, tokens = ['J6'] }", "tiles.H6 = '57/2'", "tiles.J6 = '57/0'")...)
	}
	const link, merges = "tiles.I7 = '8/0'", "pass; run; "
	railtest.Run(t, "1880", []railtest.Case{
		{Name: "it pays terrain from its own cash", Variant: near("A1"), Play: "lay I7 8 0", Refused: "cannot-afford"},
		{Name: "unconnected, it stays", Variant: near("A1"), Play: "pass", Want: "next NXR; 3.shares.NXR 10; 3.price"},
		{
			Name: "connected, it runs and merges", Variant: near("A1", link), Play: merges,
			Want: "3.cash 40; Bob.cash 650; Bob.shares.NXR 30; NXR.president Bob; next 3",
		},
		{Name: "its cash goes to the partner", Variant: near("A1", link), Play: merges + "choose cash treasury; choose token replace", Want: "NXR.cash 40; NXR.tokens H6 J6; 3.name"},
		{Name: "or a fifth to the owner", Variant: near("A1", link), Play: merges + "choose cash owner; choose token discard", Want: "Bob.cash 658; NXR.cash 0; NXR.tokens J6"},
		{Name: "from B3 it only merges, and without cash is not asked", Variant: near("B3", link), Want: "step merger token; next NXR; 3.cash 0"},
	})
}

func TestTrains(t *testing.T) {
	njrOwns := "companies.NJR.trains = ['2+2']"
	railtest.Run(t, "1880", []railtest.Case{
		{Name: "a train is compulsory without a route", Variant: alone("A1"), Play: "pass", Refused: "must-own-train"},
		{Name: "a 2R does not count", Variant: alone("C2", hkrOwns("2R")), Play: "pass", Refused: "must-own-train"},
		{Name: "one 2R is the most", Variant: alone("C2", hkrOwns("2R")), Play: "buy_train 2R 250", Refused: "one-restored-train"},
		{Name: "the president does not help with it", Variant: alone("C2", hkrBroke), Play: "buy_train 2R 250", Refused: "one-restored-train"},
		{Name: "no deal before B1", Variant: alone("A2", ownNJR+njrOwns), Play: "buy_train 2+2 1 seller=NJR", Refused: "train-not-on-sale"},
		{Name: "none with another president", Variant: alone("B1", withNJR, njrOwns), Play: "buy_train 2+2 1 seller=NJR", Refused: "train-not-on-sale"},
		{Name: "but with one's own", Variant: alone("B1", ownNJR+njrOwns), Play: "buy_train 2+2 1 seller=NJR", Want: "HKR.trains 2+2; HKR.cash 449"},
		{Name: "the bank lends the rest", Variant: alone("C1", hkrBroke, "players.Ann.cash = 349"), Play: "buy_train 4+4 450", Want: "Ann.cash 0; Ann.debt 152"},
		{Name: "nobody goes bankrupt", Variant: alone("C1", hkrBroke, "players.Ann.cash = 0"), Play: "bankrupt", Refused: "not-bankrupt"},
		{Name: "a president sells for a train under communism", Variant: alone("C1", hkrBroke, "players.Ann.cash = 0"), Play: "sell_shares HKR 20", Want: "Ann.cash 170; HKR.price 90"},
		{Name: "the bank's price is fixed", Variant: alone("A1"), Play: "buy_train 2 60", Refused: "bad-price"},
		{Name: "but not on the site", Set: quirks, Variant: alone("A1"), Play: "buy_train 2 60", Want: "HKR.cash 390"},
	})
}

func TestStockRounds(t *testing.T) {
	const buyLast, startNJR = "buy_train 2 100; ", "par NJR 70; choose slot 1; choose presidency 20; choose permits ABC; " + allPass
	last := "trains.2.count = 1\n" + alone("A1")
	idle := alone("A1", marker, hkrOwns("2"), hkrBroke)
	railtest.Run(t, "1880", []railtest.Case{
		{Name: "the last train brings a stock round", Variant: last, Play: buyLast, Want: "round stock; turn 3; phase A1"},
		{Name: "the turn then goes on", Variant: last, Play: buyLast + allPass + "buy_train 2+2 180", Want: "HKR.trains 2 2+2; phase A2"},
		{Name: "a new company with a later slot operates", Variant: last, Play: buyLast + startNJR, Want: "next HKR; to_operate NJR; NJR.tokens K13"},
		{Name: "one with an earlier slot waits", Variant: last, Play: buyLast + strings.Replace(startNJR, "70", "100", 1), Want: "next HKR; to_operate; NJR.tokens K13"},
		{Name: "an order to pass outlasts the purchase", Variant: last, Play: "Bob: order pass; " + buyLast + "pass", Want: "next Cy"},
		{Name: "the holder's pass removes a type", Variant: alone("A2", marker, hkrOwns("2")), Play: "pass", Want: "round stock; trains.0.name 3"},
		{Name: "and does not close the step", Variant: alone("A2", marker, hkrOwns("2")), Play: "pass; " + allPass, Want: "step trains; operating_round 1; turn 3"},
		{Name: "a purchase keeps them", Variant: alone("A2", marker, withNJR), Play: "buy_train 2+2 180; pass", Want: "next NJR; trains.0.left 4"},
		{Name: "a skipped step removes them too", Variant: idle, Play: startNJR, Want: "next NJR; turn 3; operating_round 1"},
		{
			Name: "on the site such a turn is over first", Set: quirks, Play: startNJR, Want: "next WNR; to_operate",
			Variant: idle + "players.Bob.shares.WNR = 20\ncompanies.WNR.par = 70\ncharters.WNR.slot = 4",
		},
		{Name: "the round limit ends the game in its place", Set: "round_limit=2", Variant: last, Play: buyLast, Want: "over true"},
		{Name: "a game without a marker still comes to one", Variant: start("A1", "round = 'operating'"), Want: "round stock; turn 3"},
	})
}

func TestEnd(t *testing.T) {
	const investors = "players.Ann.shares.1 = 100\nplayers.Bob.shares.2 = 100\ncompanies.1.cash = 104\ncompanies.2.cash = 200"
	lastEight := "trains.8.count = 1\n" + alone("D1", hkrRich, investors)
	const twoMore = "buy_train 8 800; " + allPass + "pass; pass; pass; pass"
	railtest.Run(t, "1880", []railtest.Case{
		{Name: "both 8Es are removed with no stock round", Variant: lastEight, Play: twoMore, Want: "over false; phase D2; trains.0.name 10; turn 3"},
		{Name: "the third turn is the last", Variant: lastEight, Play: twoMore + "; pass", Want: "over true; Ann.cash 620; Bob.cash 640"},
		{Name: "the site misses an investor", Set: quirks, Variant: lastEight, Play: twoMore + "; pass", Want: "over true; Ann.cash 620; Bob.cash 600; 2.cash 200"},
		{Name: "investors pay at any end", Variant: lastEight, Play: "end_game", Want: "Bob.worth 640"},
	})
}

func TestPrivates(t *testing.T) {
	owns := func(id string) string { return "players.Ann.privates = ['" + id + "']" }
	firstFour := func(keys ...string) string { return alone("B2", append(keys, hkrRich)...) }
	const toFour = "buy_train 3+3 300; pass; pass; pass; buy_train 4 300"
	oneLeft := "trains.'3+3'.count = 1\n"
	railtest.Run(t, "1880", []railtest.Case{
		{Name: "P0 is cashed before the first turn", Variant: start("B1", owns("P0")), Play: "use P0", Want: "Ann.cash 670; next Ann; Ann.privates"},
		{Name: "or kept", Variant: start("A2", owns("P0")), Play: "pass; use P0", Refused: "no-such-power"},
		{Name: "in B2 it closes by itself", Variant: start("B2", owns("P0")), Want: "Ann.cash 700; step stock"},
		{Name: "privates pay nothing from B3", Variant: alone("B3", owns("P4")), Want: "Ann.cash 600"},
		{Name: "P5 stops a turn in the D phases", Variant: alone("D1", owns("P5")), Want: "step permit"},
		{Name: "and lets the company build", Variant: alone("D1", owns("P5")), Play: "assign P5 HKR", Want: "step track; Ann.privates P5"},
		{Name: "it is not for another player's company", Variant: alone("B1", owns("P5"), withNJR), Play: "assign P5 NJR", Refused: "no-such-power"},
		{Name: "except on the site", Set: quirks, Variant: alone("B1", owns("P5"), withNJR), Play: "assign P5 NJR", Want: "NJR.facts.0.value ABCD"},
		{Name: "P7 holds the track step open", Variant: alone("A1", owns("P7")), Play: "lay K15 8877 2", Refused: "no-permit"},
		{Name: "and gives the next train", Variant: alone("A1", owns("P7")), Play: "use P7", Want: "HKR.trains 2; HKR.cash 450; Ann.privates"},
		{
			Name: "it has to as B3 begins", Variant: oneLeft + firstFour("players.Bob.privates = ['P7']", withNJR), Play: toFour + "; assign P7 NJR",
			Want: "NJR.trains 4; trains.0.left 3; next HKR",
		},
		{Name: "without a company it is lost", Variant: oneLeft + firstFour("players.Bob.privates = ['P7']"), Play: toFour, Want: "Bob.privates; trains.0.left 3"},
		{
			Name: "a removal keeps the last 4 for it", Variant: "trains.'3+3'.count = 0\n" + firstFour("players.Bob.privates = ['P7']", withNJR, marker, hkrOwns("3")),
			Play: "pass; assign P7 NJR", Want: "NJR.trains 4; round stock; trains.0.name 4+4",
		},
	})
}

func TestWhatCannotBeIsRefusedByItsKey(t *testing.T) {
	for text, key := range map[string]string{
		"charters.slots = 0": "charters.slots",
		"charters.presidencies = [{ percent = 25, permits = ['A'] }]": "charters.presidencies",
		"phase_rules.A1.permit = ''":                                  "phase_rules.A1.permit",
		"course.last_train = ''":                                      "course.last_train",
		alone("A1", "charters.HKR.presidency = 50"):                   "start.charters.HKR.presidency",
		alone("A1", "charters.HKR.slot = 5"):                          "start.charters.HKR.slot",
		alone("A1", "partners.4 = 'HKR'"):                             "start.partners.4",
		alone("B1", "companies.HKR.pool = 10"):                        "start.companies.HKR.pool",
		alone("A1", "players.Bob.shares.HKR = 20"):                    "start.companies.HKR",
		alone("A1", "debts.Zed = 5"):                                  "start.debts",
		alone("D2"):                                                   "start.train_marker",
	} {
		if err := open(text); err == nil || !strings.Contains(err.Error(), key) {
			t.Errorf("%q gave %v, and should name %s", text, err, key)
		}
	}
}

func open(text string) error {
	variant, err := variants.Read("case.toml", strings.NewReader(text))
	if err != nil {
		return err
	}
	header, err := variants.Resolve(variants.Request{Title: "1880", Players: []events.Player{"Ann", "Bob", "Cy"}, Variant: variant})
	if err != nil {
		return err
	}
	header.Dice = events.Seeded
	_, err = projection.New(header, projection.Submission{Time: time.Now()})
	return err
}
