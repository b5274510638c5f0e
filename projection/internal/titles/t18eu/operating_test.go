package t18eu_test

import (
	"strings"
	"testing"

	"scrip/events"
	"scrip/projection/internal/railtest"
	"scrip/projection/view"
)

// north joins London to Hamburg by way of Lille, Brussels, Cologne, Dortmund and Bremen.
const north = `tiles = { B7 = "4/2", C8 = "202/2", D7 = "57/1", E6 = "57/1", F5 = "8/1", F3 = "58/4" }`

// running has Ann's BNR, with tokens in Brussels and Cologne, about to operate on that line.
func running(phase, keys string, more ...string) string {
	return start("operating", phase, append(more, north, corporation("BNR", "Ann", 50, "par = 100, tokens = ['C8', 'D7'], "+keys))...)
}

const toRun = "pass; pass; "

func TestMinors(t *testing.T) {
	fresh := start("operating", "3", minor(13, "Ann", "cash = 60"), minor(14, "Bob", ""))
	railtest.Run(t, "18EU", []railtest.Case{
		{Name: "two yellow tiles in the first turn", Variant: fresh, Play: "lay G12 202 1; lay G10 4 0", Want: "step run"},
		{Name: "one in a later turn", Variant: start("operating", "3", minor(13, "Ann", "tokens = ['G12']")), Play: "lay G12 202 1", Want: "operating_round 2"},
		{Name: "no upgrade", Variant: start("operating", "3", minor(1, "Ann", "")), Play: "lay A10 580 3", Refused: "tile-does-not-fit"},
		{Name: "half the revenue goes to the owner", Variant: fresh, Play: "lay G12 202 1; lay G10 4 0; run", Want: "Ann.cash 470; 13.cash 80"},
		{Name: "the owner does not help with a train", Variant: fresh, Play: "pass; buy_train 3 200", Refused: "cannot-afford"},
		{
			Name: "a minor with a route needs no train", Variant: start("operating", "4", minor(2, "Ann", ""), minor(13, "Bob", ""), north),
			Play: "pass", Want: "2.trains; next 13",
		},
	})
}

func TestConsent(t *testing.T) {
	game := railtest.Case{Variant: start("operating", "2", minor(3, "Bob", ""), minor(14, "Ann", ""), `tiles = { D13 = "202/2", C12 = "9/2" }`), Play: "pass"}.Game(t, "18EU")
	railtest.Check(t, game, "3.facts.0.value B11")
	for _, move := range game.Moves() {
		if lay, ok := move.Event.(*events.Lay); ok && lay.Hex == "B11" && strings.HasSuffix(move.About, "if Bob agrees") {
			return
		}
	}
	t.Error("no tile on B11 asks for Bob's consent")
}

func TestTrack(t *testing.T) {
	// Tile 7 is down to one copy, which goes from the mountain I16 to the plain J17.
	alps := "tiles.7.count = 1\n" + start("operating", "3", `tiles = { I18 = "14/0", I16 = "7/5" }`, corporation("BNR", "Ann", 50, "par = 70, cash = 500, tokens = ['I18']"))
	const again = "lay I16 83 0; done; lay J17 7 1; done; pass; pass; pass; lay J17 80 0"
	berlin := start("operating", "5", `tiles.J5 = "581/0"`, corporation("BNR", "Ann", 50, "par = 70, cash = 50, tokens = ['J5/0']"), corporation("DR", "Bob", 50, "par = 70, tokens = ['J5/1']"))
	railtest.Run(t, "18EU", []railtest.Case{
		{Name: "a high mountain costs again in green", Variant: alps, Play: "lay I16 83 0", Want: "BNR.cash 440"},
		{Name: "the cost stays with the hex", Variant: alps, Play: again, Want: "BNR.cash 440"},
		{Name: "on the site it stays with the tile", Set: "site_quirks=true", Variant: alps, Play: again, Want: "BNR.cash 380"},
		{Name: "the brown tile joins Berlin's cities", Variant: berlin, Play: "lay J5 584 0", Want: "BNR.tokens J5; DR.tokens J5"},
		{
			Name: "a doubled token comes back", Set: "site_quirks=true", Play: "exchange treasury minor=7 for=BNR; token J5 1; pass; pass; pass; lay J5 584 0",
			Variant: start("stock", "5", `tiles.J5 = "581/0"`, corporation("BNR", "Ann", 50, "par = 70, tokens = ['J5/0']"), minor(7, "Ann", "tokens = ['J5/1']")),
			Want:    "BNR.tokens J5; BNR.tokens_left 4",
		},
	})
}

func TestRuns(t *testing.T) {
	const whole = "run 5:A6-B7-C8-D7-E6-F3-G2"
	railtest.Run(t, "18EU", []railtest.Case{
		{Name: "red to red pays 10 at most in phase 4", Variant: running("4", "trains = ['5']"), Play: toRun + whole, Want: "revenue 170"},
		{Name: "20 a token in phase 5", Variant: running("5", "trains = ['5']"), Play: toRun + whole, Want: "revenue 250"},
		{Name: "30 a token in phase 8", Variant: running("8", "trains = ['5']"), Play: toRun + "run", Want: "revenue 270"},
		{Name: "nothing with one red end", Variant: running("5", "trains = ['4']"), Play: toRun + "run 4:A6-B7-C8-D7-E6-F3", Want: "revenue 160"},
		{Name: "the best run has the Pullman on the best stop", Variant: running("5", "trains = ['5', 'P']"), Play: toRun + "run", Want: "revenue 320"},
		{Name: "two may earn the same stop", Variant: running("4", "trains = ['5', 'P', 'P']"), Play: toRun + "run", Want: "revenue 250"},
		{Name: "it may take another", Variant: running("5", "trains = ['5', 'P']"), Play: toRun + "run P:E6 5:A6-B7-C8-D7-E6-F3-G2", Want: "revenue 270"},
		{Name: "half keeps the lower ten", Variant: running("5", "trains = ['5']"), Play: toRun + "run; pay_half", Want: "BNR.cash 185; Ann.cash 515; BNR.price 110"},
		{Name: "a payout below the price leaves it", Variant: running("5", "trains = ['3']"), Play: toRun + "run 3:C8-D7; payout", Want: "BNR.price 100"},
		{Name: "pool shares pay nobody", Variant: running("5", "trains = ['5'], pool = 30"), Play: toRun + "run; payout", Want: "BNR.cash 50"},
	})
}

func TestAPullmanEarnsOnlyACityThatIsVisited(t *testing.T) {
	rail, _ := railtest.Case{Variant: running("5", "trains = ['5', 'P']"), Play: toRun}.Game(t, "18EU").Railway()
	for hex, legal := range map[events.Hex]bool{"C8": true, "B7": false, "D7": false} {
		sketches := []view.Sketch{{Train: "5", Stops: []events.Hex{"A6", "B7", "C8"}}, {Train: "P", Stops: []events.Hex{hex}}}
		if _, err := rail.PlanRun("", sketches); (err == nil) != legal {
			t.Errorf("the Pullman on %s: got %v, want legal to be %v", hex, err, legal)
		}
	}
}

func TestTrains(t *testing.T) {
	const toTrains = toRun + "run none; "
	rival := corporation("DR", "Bob", 50, "par = 70, tokens = ['F9'], trains = ['3', 'P']")
	railtest.Run(t, "18EU", []railtest.Case{
		{Name: "a Pullman needs another train", Variant: running("3", "cash = 500"), Play: toRun + "buy_train P 100", Refused: "bad-pullman"},
		{Name: "one is enough", Variant: running("3", "cash = 500, trains = ['3']"), Play: toTrains + "buy_train P 100; buy_train P 100", Refused: "bad-pullman"},
		{Name: "only the bank sells them", Variant: running("3", "cash = 500, trains = ['3']", rival), Play: toTrains + "buy_train P 10 seller=DR", Refused: "bad-pullman"},
		{Name: "it may be discarded first", Variant: running("3", "cash = 500, trains = ['3', 'P']"), Play: toTrains + "discard P", Want: "BNR.trains 3; step trains"},
		{Name: "no other train may", Variant: running("3", "trains = ['3', 'P']"), Play: toTrains + "discard 3", Refused: "bad-pullman"},
		{Name: "it goes with the last train", Variant: running("3", "cash = 500", rival), Play: toRun + "buy_train 3 10 seller=DR", Want: "DR.trains"},
		{Name: "a president may help with a dearer train", Variant: "trains.4.on_sale_from_phase = '3'\n" + running("3", "cash = 200"), Play: toRun + "buy_train 4 300", Want: "Ann.cash 350"},
		{
			Name: "but not if the cheapest is beyond the treasury", Variant: "trains.4.on_sale_from_phase = '3'\n" + running("3", "cash = 190"),
			Play: toRun + "buy_train 4 300", Refused: "no-help-from-president",
		},
		{
			Name: "after a sale, no cash means the bank", Variant: running("3", "cash = 0", rival, "players.Ann.cash = 150"),
			Play: toRun + "sell_shares BNR 10; buy_train 3 200 seller=DR", Refused: "no-help-from-president",
		},
		{
			Name: "discards come last in the turn", Variant: "trains.4.count = 0\n" + running("4", "cash = 500, trains = ['3', '3']"),
			Play: toTrains + "buy_train 5 500; pass", Want: "step discard; BNR.trains 3 3 5",
		},
		{
			Name: "a port alone does not call for a train", Play: "pass; pass",
			Variant: start("operating", "3", `tiles.B19 = "57/0"`, corporation("BNR", "Ann", 50, "par = 70, cash = 0, tokens = ['B19']")), Want: "operating_round 2",
		},
		{Name: "issuing drops a row a share", Variant: running("5", "trains = ['5', '5']"), Play: toTrains + "issue 20", Want: "BNR.cash 180; BNR.price 75"},
		{Name: "several shares are redeemed at once", Variant: running("5", "trains = ['5', '5'], pool = 30, cash = 200"), Play: toTrains + "redeem 20", Want: "BNR.cash 20; BNR.price 90"},
	})
}

func TestBankruptcy(t *testing.T) {
	const broke = toRun + "bankrupt"
	needy := func(more ...string) string {
		return running("8", "cash = 0, pool = 10", append(more, "players.Ann.cash = 5", corporation("DR", "Bob", 50, "par = 70, tokens = ['F9']"))...)
	}
	withMinor := running("4", "cash = 0, pool = 50", "players.Ann.cash = 5", minor(13, "Ann", "trains = ['3']"), minor(14, "Cy", ""))
	// Ann has priority and goes bankrupt. Bob then buys the first 5 train.
	called := "trains.4.count = 0\n" + running("4", "cash = 0, pool = 50", "players.Ann.cash = 5", minor(13, "Bob", ""), minor(14, "Cy", ""),
		corporation("DR", "Bob", 50, "par = 70, cash = 500, tokens = ['F9']"))
	const toExchange = "done; done; " + broke + "; pass; buy_train 5 500; done; done; done; done"
	railtest.Run(t, "18EU", []railtest.Case{
		{Name: "a bankrupt seat does not move the final exchange", Variant: called, Play: toExchange, Want: "step final exchange; next Bob"},
		{Name: "on the site it does", Set: "site_quirks=true", Variant: called, Play: toExchange, Want: "step final exchange; next Cy"},
		{Name: "a corporation that nobody can take closes", Variant: needy("players.Cy.shares.BNR = 10"), Play: broke, Want: "Cy.shares.BNR; BNR.president; BNR.tokens; Ann.worth 0; next DR"},
		{
			Name: "an heir gets the corporation, and it the cash", Variant: needy("players.Cy.shares.BNR = 20"), Play: broke,
			Want: "BNR.president Cy; BNR.unsold.pool 60; BNR.cash 275; Ann.shares.BNR; step trains",
		},
		{Name: "it can be started again", Variant: needy(), Play: broke + "; done; done; par BNR 70; token C8 0", Want: "BNR.president Bob; BNR.tokens_left 4"},
		{Name: "the bankrupt's minors are given up", Variant: withMinor, Play: "done; done; " + broke, Want: "13.name; trains.0.name 3; trains.0.discarded true; next 14"},
		{Name: "the last player left wins", Players: 2, Variant: needy(), Play: broke, Want: "over true; winners Bob"},
	})
}
