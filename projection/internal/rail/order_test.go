package rail_test

import (
	"strings"
	"testing"
	"time"

	"scrip/projection"
	"scrip/projection/internal/railtest"
)

// market is a stock round of 1830 in which Ann has PRR and Bob has NYC, both at 67.
func market(next, ann, bob, prr, nyc string) string {
	return `[start]
next = "` + next + `"
players.Ann = { cash = 500, ` + ann + ` }
players.Bob = { cash = 500, ` + bob + ` }
players.Cy = { cash = 500 }
companies.PRR = { par = 67, ` + prr + ` }
companies.NYC = { par = 67, ` + nyc + ` }`
}

var (
	young   = market("Ann", "shares = { PRR = 20 }", "shares = { NYC = 20 }", "pool = 0", "pool = 0")
	nearly  = market("Ann", "shares = { PRR = 50, NYC = 10 }", "shares = { NYC = 30 }", "pool = 0", "pool = 0")
	pooled  = market("Ann", "shares = { PRR = 20 }", "shares = { NYC = 20 }", "pool = 10, price = 60", "pool = 10, price = 76")
	dumping = market("Cy", "shares = { PRR = 20 }", "shares = { PRR = 40, NYC = 20 }", "pool = 30", "pool = 0")
)

// mohawk leaves so much of NYC in the pool for Ann's MH, and none in the IPO.
func mohawk(next, bob, pool string) string {
	return strings.Replace(market(next, `shares = { PRR = 20, NYC = 10 }, privates = ["MH"]`, "shares = { NYC = "+bob+" }", "pool = 0", "pool = "+pool),
		"Cy = { cash = 500", "Cy = { cash = 500, shares = { NYC = 20 }", 1)
}

func TestOrdersToBuy(t *testing.T) {
	const buy = "order buy company=PRR"
	railtest.Run(t, "1830", []railtest.Case{
		{Name: "a purchase that leaves work to do ends the turn", Variant: young, Play: buy, Want: "Ann.shares.PRR 30; next Bob"},
		{Name: "the turn that floats the company is the player's", Variant: nearly, Play: buy, Want: "PRR.floated true; next Ann; Ann.orders_in_force"},
		{Name: "at revision 1 it was passed", Revision: 1, Variant: nearly, Play: buy, Want: "PRR.floated true; next Bob"},
		{Name: "then pass ends that turn, and passes on", Variant: nearly, Play: buy + " then=pass", Want: "next Bob; Ann.orders order pass"},
		{Name: "to stops at its holding", Variant: young, Play: buy + " to=40; pass; pass",
			Want: "Ann.shares.PRR 40; next Ann; Ann.orders order buy PRR --to 40% stopped: Ann holds 40% of PRR"},
		{Name: "to buys a company that has floated", Variant: dumping, Play: "order buy company=PRR to=20 from=pool", Want: "Cy.shares.PRR 10; PRR.unsold.pool 20"},
		{Name: "a holding is whole shares", Variant: young, Play: buy + " to=4", Refused: "bad-standing-order"},
		{Name: "the IPO is the default", Variant: pooled, Play: buy, Want: "Ann.cash 433"},
		{Name: "cheapest takes a cheaper pool", Variant: pooled, Play: buy + " from=cheapest", Want: "Ann.cash 440"},
		{Name: "cheapest takes a cheaper IPO", Variant: pooled, Play: "order buy company=NYC from=cheapest", Want: "Ann.cash 433"},
		{Name: "an empty pool stops it", Variant: young, Play: buy + " from=pool then=pass", Want: "next Ann; Ann.cash 500; Ann.orders_in_force"},
		{Name: "a flag belongs to its kind", Variant: young, Play: "order pass to=40", Refused: "bad-standing-order"},
		{Name: "revision 1 has none of the flags", Revision: 1, Variant: young, Play: buy + " to=40", Refused: "later-revision"},
	})
	const sicily = `company_order = ["RCS", "IFT", "SFA", "ATA", "AFG", "CTL"]
[start]
players.Ann = { cash = 1000 }`
	railtest.Run(t, "1849", []railtest.Case{
		{Name: "it buys from the treasury, as much as the turn of a start allows", Variant: sicily, Play: "par RCS 68; order buy company=RCS to=50",
			Want: "Ann.shares.RCS 40; next Bob"},
		{Name: "and goes on in the next turn", Variant: sicily, Play: "par RCS 68; order buy company=RCS to=50; pass; pass", Want: "Ann.shares.RCS 50"},
	})
}

func TestOrdersStopForDangers(t *testing.T) {
	const room = "; buy_share PRR pool 10; pass"
	railtest.Run(t, "1830", []railtest.Case{
		{Name: "room for a dump stops an order to pass", Variant: dumping, Play: "Ann: order pass" + room, Want: "next Ann"},
		{Name: "and one to buy", Variant: dumping, Play: "Ann: order buy company=NYC" + room, Want: "next Ann; Ann.cash 500"},
		{Name: "but not at revision 1", Revision: 1, Variant: dumping, Play: "Ann: order pass" + room, Want: "next Bob"},
		{Name: "a dump that was possible all along does not", Variant: strings.Replace(dumping, "pool = 30", "pool = 20", 1),
			Play: "Ann: order pass" + room, Want: "next Bob"},
		{Name: "always passes whatever happens", Variant: dumping, Play: "Ann: order pass always=true" + room + "; sell_shares PRR 30; pass; pass",
			Want: "PRR.president Ann; next Bob; Ann.orders order pass --always"},
		{Name: "always ends with the round", Variant: dumping, Play: "Ann: order pass always=true; pass; pass", Want: "round operating; Ann.orders_in_force"},

		{Name: "the others could take the last shares for MH", Variant: mohawk("Bob", "40", "30"), Play: "Ann: order pass; buy_share NYC pool 10; pass; pass",
			Want: "next Ann"},
		{Name: "enough are left", Variant: mohawk("Bob", "30", "40"), Play: "Ann: order pass; buy_share NYC pool 10; pass; pass", Want: "next Bob"},
		{Name: "an order does not buy the last one", Variant: mohawk("Ann", "50", "20"), Play: "order buy company=NYC to=40 from=pool",
			Want: "Ann.shares.NYC 20; NYC.unsold.pool 10; next Ann; Ann.orders_in_force"},
		{Name: "nor pass it by", Variant: mohawk("Ann", "60", "10"), Play: "order pass", Want: "next Ann"},
		{Name: "unless it passes always", Variant: mohawk("Ann", "60", "10"), Play: "order pass always=true", Want: "next Bob"},
	})
}

func TestSeveralOrders(t *testing.T) {
	const limits = "order bid private=CS limit=60; Ann: order bid private=DH limit=90 also=true"
	railtest.Run(t, "1830", []railtest.Case{
		{Name: "they are tried in the order given", Play: limits + "; bid CS 50; pass", Want: "privates.CS.lot.bids.Ann 55; privates.DH.lot.bids.Ann; next Bob"},
		{Name: "one that leads makes way for the next", Play: limits + "; pass; pass", Want: "privates.DH.lot.bids.Ann 75"},
		{Name: "one that stops leaves the others", Play: limits + "; bid CS 60; pass", Want: "privates.DH.lot.bids.Ann 75; Ann.orders_in_force order bid DH 90"},
		{Name: "a second limit on a lot replaces the first", Play: limits + "; Ann: order bid private=CS limit=70 also=true",
			Want: "Ann.orders_in_force order bid CS 70 order bid DH 90"},
		{Name: "a plain order replaces all", Play: limits + "; Ann: order pass", Want: "Ann.orders order pass"},
		{Name: "always outlasts a round of passes", Play: "order pass always=true; pass; pass", Want: "next Bob; privates.SV.lot.price 15"},
		{Name: "but not for ever", Play: "order pass always=true; order pass always=true; order pass always=true", Want: "next Cy; privates.SV.lot.price 20"},
	})
}

func TestOrdersToRepeat(t *testing.T) {
	const (
		repeat    = "Ann: order repeat company=PRR"
		nycPasses = "; pass"
	)
	ran := func(dividend string) string { return "done; run; " + dividend + "; done; " + repeat }
	rivals := func(phase, prr, nyc string) string {
		return strings.Replace(operating(phase, prr), "cash = 0 }\ntiles", nyc+" }\ntiles", 1)
	}
	railtest.Run(t, "1830", []railtest.Case{
		{Name: "it runs and pays as before, and buys nothing", Variant: rich, Play: ran("payout") + nycPasses, Want: "Ann.cash 46; PRR.cash 506; operating NYC; PRR.trains 2 2"},
		{Name: "it withholds as before", Variant: rich, Play: ran("withhold") + nycPasses, Want: "Ann.cash 10; PRR.cash 560"},
		{Name: "it lasts across a stock round", Variant: rich, Play: ran("payout") + nycPasses + nycPasses + "; pass; pass; pass", Want: "Ann.cash 64; turn 3; operating NYC"},
		{Name: "it leaves the present turn alone", Variant: rich, Play: repeat, Want: "operating PRR; step track; Ann.orders order repeat PRR"},
		{Name: "given in mid-turn, it repeats that turn", Variant: rich, Play: repeat + "; done; run; withhold; done" + nycPasses, Want: "PRR.cash 560"},
		{Name: "it earns what the routes are worth now", Variant: rich, Play: "lay H16 14 1; done; run; withhold; done; " + repeat + nycPasses, Want: "PRR.cash 580"},
		{Name: "it stops before the tile if a train must be bought", Variant: rivals("3", `cash = 0, trains = ["2"]`, "cash = 100"),
			Play: "done; run; withhold; " + repeat + "; pass; buy_train 2 10 seller=PRR", Want: "operating PRR; step track; Ann.orders order repeat PRR stopped: PRR has to buy a train"},
		{Name: "or if a route cannot be run", Variant: rivals("3", `cash = 0, trains = ["2", "2"]`, "cash = 10"),
			Play: "lay H10 57 1; run; payout; " + repeat + "; pass; buy_train 2 10 seller=PRR", Want: "operating PRR; step track; Ann.orders_in_force"},
		{Name: "a new phase stops it", Variant: rivals("2", `cash = 0, trains = ["2", "2", "2", "2"]`, "cash = 900"),
			Play: "done; run; withhold; " + repeat + "; pass; buy_train 2 80; buy_train 2 80; buy_train 3 180", Want: "Ann.orders order repeat PRR stopped: phase 3 has begun"},
		{Name: "it needs a run to repeat", Variant: rich, Play: "done; run none; done; " + repeat + nycPasses, Want: "operating PRR; step track; Ann.orders_in_force"},
		{Name: "a new president stops it", Variant: market("Bob", "shares = { PRR = 20 }", "shares = { PRR = 20, NYC = 20 }", `president = "Ann"`, "pool = 0"),
			Play: repeat + "; buy_share PRR ipo 10", Want: "Ann.orders order repeat PRR stopped: Ann is no longer president of PRR"},
		{Name: "it is the president's to give", Variant: rich, Play: "Bob: order repeat company=PRR", Refused: "bad-standing-order"},
		{Name: "it cannot promise the best run", Set: "best_run=required", Variant: rich, Play: repeat, Refused: "bad-standing-order"},
		{Name: "revision 1 does not have it", Revision: 1, Variant: rich, Play: repeat, Refused: "later-revision"},
	})
}

// crossed merges a copy in which Ann has given an order with one in which the others
// have played, and gives the merged game and what became of her line.
func crossed(t *testing.T, shared railtest.Case, ann, others string) (*projection.Log, projection.State) {
	t.Helper()
	hers, theirs := shared, shared
	theirs.Play += ";" + others
	hers.Play += "; Ann: " + ann
	merged, _, err := hers.Game(t, "1830").Merge(theirs.Game(t, "1830"), time.Date(2040, 1, 1, 0, 0, 0, 0, time.UTC))
	if err != nil {
		t.Fatal(err)
	}
	var state projection.State
	for entry := range merged.Walk() {
		if entry.Line.By == "Ann" {
			state = entry.State
		}
	}
	return merged, state
}

func TestOrdersThatCrossMoves(t *testing.T) {
	exposed := market("Bob", "shares = { PRR = 20 }", "shares = { PRR = 30, NYC = 20 }", "pool = 10", "pool = 0")
	const (
		dump, harmless = "sell_shares PRR 20; pass; pass", "buy_share NYC ipo 10; pass; pass"
		annHasPassed   = harmless + "; pass"
		cyHasAnOrder   = "Cy: order buy company=PRR to=10 then=pass"
	)
	for _, c := range []struct {
		name, shared, ann, others, want string
		revision                        int
		void                            bool
	}{
		{name: "a sale stops it", ann: "order pass", others: dump,
			want: `next Ann; Ann.orders order pass stopped: Bob played "sell PRR 20%", which Ann had not seen`},
		{name: "and stops one to buy", ann: "order buy company=NYC", others: dump, want: "next Ann; Ann.cash 500"},
		{name: "at revision 1 it did not", revision: 1, ann: "order pass", others: dump, want: "next Bob"},
		{name: "a harmless move does not", ann: "order pass", others: harmless, want: "next Bob"},
		{name: "nor does a move that she had seen", shared: "sell_shares PRR 10", ann: "order pass", others: "pass; pass", want: "next Bob"},
		{name: "a move that set an order off stops it", shared: cyHasAnOrder, ann: "order pass", others: "pass", want: "Cy.shares.PRR 10; next Ann"},
		{name: "so does an order that played at once", shared: "pass", ann: "note first; Ann: order pass", others: cyHasAnOrder, want: "next Ann"},
		{name: "unless she had seen that", shared: "pass; " + cyHasAnOrder, ann: "order pass", others: "Bob: note hello", want: "next Bob"},
		{name: "it still replaces her earlier order", shared: "Ann: order buy company=NYC", ann: "order pass", others: "par ERIE 67", want: "Ann.orders_in_force"},
		{name: "it is void after its round", shared: annHasPassed, ann: "order pass always=true", others: "pass", void: true, want: "round operating; Ann.orders"},
		{name: "at revision 1 it held", revision: 1, shared: annHasPassed, ann: "order pass", others: "pass", want: "Ann.orders order pass"},
	} {
		t.Run(c.name, func(t *testing.T) {
			game, state := crossed(t, railtest.Case{Variant: exposed, Revision: c.revision, Play: c.shared}, c.ann, c.others)
			if void := state == projection.Void; void != c.void {
				t.Errorf("the order is %s", state)
			}
			railtest.Check(t, game, c.want)
			retellsAlike(t, game)
		})
	}
}

// retellsAlike plays a game again round one table, as fork and log --script do.
func retellsAlike(t *testing.T, game *projection.Log) {
	t.Helper()
	header, moves := game.Retell()
	again, err := projection.Begin(header, projection.Submission{Time: game.Clock()})
	for i := 0; err == nil && i < len(moves); i++ {
		_, err = again.Play(moves[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	if again.Next() != game.Next() {
		t.Errorf("retold, the game waits for seat %d and not %d", again.Next(), game.Next())
	}
}

func TestASaleMustBeLargeEnough(t *testing.T) {
	const over = `players.2.cert_limit = 6
[start]
players.Ann.shares = { AR = 60, IR = 60 }
companies = { AR.par = 100, IR.par = 100 }`
	const small = "sell_shares AR 10; sell_shares IR 10"
	railtest.Run(t, "1889", []railtest.Case{
		{Name: "a sale that strands the player is refused", Players: 2, Variant: over, Play: small, Refused: "sale-too-small"},
		{Name: "a larger one is not", Players: 2, Variant: over, Play: "sell_shares AR 10; sell_shares IR 30", Want: "Ann.certificates 6"},
		{Name: "the first sale may be the one too small", Players: 2, Variant: strings.Replace(over, "= 6\n", "= 4\n", 1), Play: "sell_shares AR 10", Refused: "sale-too-small"},
		{Name: "any sale will do if none is enough", Players: 2, Variant: strings.Replace(over, "= 6\n", "= 1\n", 1), Play: small, Want: "Ann.certificates 8"},
		{Name: "the limit in one company is held too", Players: 2, Variant: "[start]\nplayers.Ann.shares.AR = 80\ncompanies.AR.par = 100",
			Play: "sell_shares AR 10", Refused: "sale-too-small"},
		{Name: "18xx.games allows it", Players: 2, Set: "site_quirks=true", Variant: over, Play: small, Want: "Ann.certificates 8"},
		{Name: "so did revision 1", Players: 2, Revision: 1, Variant: over, Play: small, Want: "Ann.certificates 8"},
	})
}
