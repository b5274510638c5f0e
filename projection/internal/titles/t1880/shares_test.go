package t1880_test

import (
	"strings"
	"testing"

	"scrip/projection/internal/railtest"
)

const (
	quirks   = "site_quirks=true"
	allPass  = "pass; pass; pass; "
	twoPass  = "pass; pass; "
	toP2     = "bid P0 5; " + twoPass + "bid P1 10; " + twoPass
	toP6     = toP2 + "bid P2 25; " + twoPass + "bid P3 45; " + twoPass + "bid P4 70; " + twoPass + "bid P5 100; " + twoPass
	toDraft  = toP6 + "bid P6 160; " + twoPass + "choose slot 2; choose permits ABC; bid P7 50; " + twoPass
	draft    = "choose investor 3; choose investor 1; choose investor 2; "
	startHKR = "par HKR 90; choose slot 1; choose presidency 20; choose permits ABC; "
)

// start is a start position in a phase. Its keys follow, one a line.
func start(phase string, keys ...string) string {
	return "[start]\nphase = '" + phase + "'\n" + strings.Join(keys, "\n") + "\n"
}

func TestAuction(t *testing.T) {
	railtest.Run(t, "1880", []railtest.Case{
		{Name: "the bank counts from nothing", Players: 7, Want: "bank -2100; Gus.cash 300; Gus.debt 0; next Ann"},
		{Name: "only the private on offer takes bids", Play: "bid P1 10", Refused: "bad-bid"},
		{Name: "a raise is at least 5", Play: "bid P0 6; bid P0 10", Refused: "bad-bid"},
		{Name: "a pass is for good", Play: "pass; bid P0 6; bid P0 11; pass", Want: "Cy.privates P0; Cy.cash 589; Cy.worth 589; next Bob"},
		{Name: "those who cannot raise drop out", Play: "bid P0 596", Want: "Ann.privates P0; next Bob"},
		{Name: "one who can pay for nothing does not open", Play: "bid P0 5; bid P0 596", Want: "Bob.privates P0; next Cy"},
		{Name: "an unwanted P0 goes to its opener", Play: allPass, Want: "Ann.privates P0; Ann.cash 600; next Bob"},
		{Name: "the site then skips an opener", Set: quirks, Play: allPass, Want: "Ann.privates P0; next Cy"},
		{Name: "and the one after opens twice", Set: quirks, Play: allPass + "bid P1 10; " + twoPass, Want: "Cy.privates P1; next Cy"},
		{Name: "a later private stays at its price, and the others pay", Play: toP2 + allPass, Want: "Bob.cash 595; privates.P2.lot.price 25; next Cy"},
		{
			Name: "P6 starts BCR before P7 is offered", Play: toP6 + "bid P6 160; " + twoPass + "choose slot 2; choose permits BCD",
			Want: "Ann.shares.BCR 20; Ann.cash 390; Ann.privates P0 P3; BCR.price 100; BCR.floated false; next Bob",
		},
		{Name: "an investor cannot be declined", Play: toDraft + "pass", Refused: "must-decide"},
		{Name: "nor taken twice", Play: toDraft + "choose investor 3; choose investor 3", Refused: "bad-choice"},
		{Name: "BCR's president gets a share for the investor", Play: toDraft + draft, Want: "3.shares.BCR 10; Ann.shares.3; Ann.certificates 1; 4.tokens; round stock"},
		{
			Name: "the poorest sits first", Play: strings.Replace(toDraft, "P5 100", "P5 400", 1) + draft + "pass; pass",
			Want: "3.president Cy; 1.president Ann; 2.president Bob; priority Cy; next Bob",
		},
		{Name: "the first stock round allows no sale", Play: toDraft + draft + "buy_share BCR ipo 10; " + twoPass + "sell_shares BCR 10", Refused: "too-early-to-sell"},
		{
			Name: "unless all passed on a later private",
			Play: strings.Replace(toDraft, "bid P2", allPass+"bid P2", 1) + draft + "buy_share BCR ipo 10; " + twoPass + "sell_shares BCR 10", Want: "Ann.cash 385",
		},
		{
			Name: "an order to bid waits for its private, and leaves at its limit",
			Play: "Cy: order bid private=P1 limit=15; bid P0 5; " + twoPass + "bid P1 10; bid P1 20; pass", Want: "Ann.privates P0 P1; Ann.cash 575",
		},
	})
}

func TestFounding(t *testing.T) {
	withInvestor := start("A1", "players.Ann.shares.4 = 100", "companies.4 = {}")
	railtest.Run(t, "1880", []railtest.Case{
		{Name: "nothing is paid before the permits", Variant: start("A1"), Play: "par HKR 90; choose slot 1; choose presidency 40", Want: "Ann.cash 600; step permits"},
		{
			Name: "a larger presidency is one certificate", Variant: start("A1"), Play: "par HKR 90; choose slot 1; choose presidency 40; choose permits D",
			Want: "Ann.cash 240; Ann.shares.HKR 40; Ann.certificates 1; HKR.floated false; next Bob",
		},
		{Name: "the permits go with its size", Variant: start("A1"), Play: "par HKR 90; choose slot 1; choose presidency 30; choose permits ABC", Refused: "bad-choice"},
		{Name: "the size is not asked of one who can pay only for 20%", Variant: start("A1", "players.Ann.cash = 269"), Play: "par HKR 90; choose slot 1", Want: "step permits"},
		{Name: "a slot is taken for good", Variant: start("A1"), Play: startHKR + "par NJR 90; choose slot 1", Refused: "bad-choice"},
		{Name: "a price with no free slot is closed", Variant: "charters.slots = 1\n" + start("A1"), Play: startHKR + "par NJR 90", Refused: "cannot-start"},
		{Name: "the investor gets a share of the first company only", Variant: withInvestor,
			Play: startHKR + twoPass + "par NJR 70; choose slot 1; choose presidency 20; choose permits ABC", Want: "4.shares.HKR 10; NJR.unsold.ipo 80"},
		{Name: "it floats as the round ends", Variant: start("A1"), Play: startHKR + allPass, Want: "HKR.cash 450; HKR.tokens K15; round operating"},
		{
			Name: "only the president's shares count", Variant: start("B1", "players.Ann.shares.HKR = 20", "players.Bob.shares.HKR = 20", "companies.HKR.par = 90"),
			Play: allPass, Want: "HKR.floated false",
		},
		{
			Name: "the second capital comes before floating", Play: "buy_share HKR ipo 10", Want: "HKR.cash 450; HKR.floated false",
			Variant: start("B1", "players.Bob.shares.HKR = 20", "players.Cy.shares.HKR = 20", "companies.HKR.par = 90"),
		},
		{
			Name: "but not for starting the company", Variant: strings.Replace(withInvestor, "A1", "B1", 1),
			Play: "par HKR 90; choose slot 1; choose presidency 40; choose permits B", Want: "HKR.unsold.ipo 50; HKR.cash 0",
		},
	})
}

func TestShares(t *testing.T) {
	hkr := func(phase, ann, bob string, more ...string) string {
		return start(phase, append(more, "players.Ann.shares.HKR = "+ann, "players.Bob.shares.HKR = "+bob, "companies.HKR.par = 90")...)
	}
	const dump = "sell_shares HKR 10; pass; buy_share HKR ipo 10; buy_share HKR ipo 10"
	allOut := hkr("A1", "20", "20", "players.Cy.shares.HKR = 10")
	railtest.Run(t, "1880", []railtest.Case{
		{Name: "a share costs the market price", Variant: hkr("A1", "20", "0", "companies.HKR.price = 110"), Play: "buy_share HKR ipo 10", Want: "Ann.cash 490; next Bob"},
		{Name: "half is held back at first", Variant: hkr("A1", "30", "20"), Play: "buy_share HKR ipo 10", Refused: "share-not-there"},
		{Name: "such a company is sold out", Variant: hkr("A1", "30", "20"), Play: allPass, Want: "HKR.price 95"},
		{Name: "a player may hold it all", Variant: hkr("B1", "90", "0"), Play: "buy_share HKR ipo 10", Want: "Ann.shares.HKR 100"},
		{Name: "a sale pays a fee, and goes to the IPO", Variant: hkr("B1", "80", "0"), Play: "sell_shares HKR 60", Want: "Ann.cash 1110; HKR.unsold.ipo 80; HKR.price 65"},
		{Name: "one sale is at most 80%", Variant: "selling.largest_percent = 50\n" + hkr("B1", "80", "0"), Play: "sell_shares HKR 60", Refused: "sale-too-large"},
		{Name: "an heir needs the whole size", Variant: hkr("B1", "40", "30", "charters.HKR.presidency = 40"), Play: "sell_shares HKR 20", Refused: "no-new-president"},
		{
			Name: "part of a large presidency is sold", Variant: hkr("B1", "40", "40", "charters.HKR.presidency = 40"), Play: "sell_shares HKR 10",
			Want: "HKR.president Bob; Ann.certificates 3; Bob.certificates 1",
		},
		{Name: "the share that is kept was on sale", Variant: allOut, Play: dump, Refused: "share-not-there"},
		{Name: "on the site it was held back", Set: quirks, Variant: allOut, Play: dump, Want: "HKR.unsold.ipo 40"},
		{
			Name: "an order to buy stops once the company is going to float", Variant: hkr("B3", "20", "0"),
			Play: "order buy company=HKR; " + twoPass + twoPass, Want: "Ann.shares.HKR 40; next Ann; HKR.floated false",
		},
		{Name: "under communism a president cannot sell", Variant: hkr("B3", "40", "10"), Play: "sell_shares HKR 10", Refused: "communism"},
		{Name: "others can, and the price stays", Variant: hkr("C1", "40", "10"), Play: "pass; sell_shares HKR 10", Want: "HKR.price 90; Bob.cash 685"},
		{Name: "it ends with phase C2", Variant: hkr("C2", "40", "10"), Play: "sell_shares HKR 10", Want: "HKR.price 85"},
	})
}

func TestDebts(t *testing.T) {
	owing := func(debt, cash string) string {
		return start("A1", "debts.Ann = "+debt, "players.Ann.cash = "+cash, "players.Bob.shares.HKR = 20", "companies.HKR.par = 90")
	}
	railtest.Run(t, "1880", []railtest.Case{
		{Name: "a debtor cannot buy", Variant: owing("101", "600"), Play: "buy_share HKR ipo 10", Refused: "in-debt"},
		{Name: "nor start a company", Variant: owing("101", "600"), Play: "par NJR 70", Refused: "in-debt"},
		{
			Name: "the site allows that, and then wants the rest", Set: quirks, Variant: owing("101", "200"),
			Play: "par NJR 70; choose slot 1; choose permits ABC; pass", Refused: "in-debt",
		},
		{Name: "a debt that is cleared allows a purchase", Variant: owing("101", "600"), Play: "repay; buy_share HKR ipo 10", Want: "Ann.debt 0; Ann.cash 409"},
		{Name: "repaying makes the turn active", Variant: owing("101", "50"), Play: "repay", Want: "Ann.debt 51; Ann.worth -51; priority Bob"},
		{Name: "one who could do nothing else must repay", Variant: owing("101", "50"), Play: "pass", Refused: "in-debt"},
		{Name: "the debt grows as the round ends", Variant: owing("101", "600"), Play: allPass, Want: "Ann.debt 152"},
		{Name: "there has to be a debt", Variant: owing("0", "600"), Play: "repay", Refused: "not-now"},
	})
}
