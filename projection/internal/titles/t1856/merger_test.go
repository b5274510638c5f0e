package t1856_test

import (
	"fmt"
	"testing"

	"scrip/projection/internal/railtest"
)

// lastFive has Ann's GT about to buy the first 6, which firstSix does.
func lastFive(more string) string {
	return "trains.5.count = 1\n" + operating("5", `players.Ann.shares.GT = 50
companies.GT = { price = 450, cash = 700, trains = ["5"], tokens = ["P9"] }
`+more)
}

const firstSix = "pass; buy_train 6 700"

// inDebt is a company with its home token, two loans and $50. Its further keys come first.
func inDebt(id, home string, price int, keys string) string {
	return fmt.Sprintf("companies.%s = { %s price = %d, cash = 50, loans = 2, tokens = [%s] }\n", id, keys, price, home)
}

// oneDebtor has Bob's GW in debt. Cy has three of its shares.
var oneDebtor = "players.Bob.shares.GW = 50\nplayers.Cy.shares.GW = 30\n" + inDebt("GW", "'F15'", 70, "")

func TestLoansAreCalledIn(t *testing.T) {
	const canPay = "players.Bob.shares.GW = 50\ncompanies.GW = { par = 70, cash = 250, loans = 2, tokens = ['F15'] }\n"
	three := "players.Ann.shares.CA = 50\nplayers.Bob.shares = { GW = 50, LPS = 50 }\n" +
		inDebt("CA", "'D17'", 65, "") + inDebt("GW", "'F15'", 70, "") + inDebt("LPS", "'C14'", 90, "")
	railtest.Run(t, "1856", []railtest.Case{
		{Name: "with nobody in debt the CGR never forms", Variant: lastFive(canPay), Play: firstSix, Want: "GW.cash 50; GW.loans 0; CGR.name; Ann.certificate_limit 28"},
		{Name: "the site then keeps the limit", Set: quirks, Variant: lastFive(canPay), Play: firstSix, Want: "Ann.certificate_limit 20"},
		{Name: "a rescue takes the treasury, and the rest from the president", Variant: lastFive(oneDebtor), Play: firstSix + "; repay", Want: "GW.cash 0; GW.loans 0; Bob.cash 350; CGR.name"},
		{Name: "who has to have it", Variant: lastFive(oneDebtor + "players.Bob.cash = 149"), Play: firstSix + "; repay", Refused: "cannot-afford"},
		{Name: "the choice cannot be passed", Variant: lastFive(oneDebtor), Play: firstSix + "; pass", Refused: "must-decide"},
		{Name: "the buyer's president chooses first", Variant: lastFive(three), Play: firstSix, Want: "next CA; step merger"},
		{Name: "and one president's companies in operating order", Variant: lastFive(three), Play: firstSix + "; merge CGR", Want: "next LPS; CA.cash 0; CA.tokens"},
	})
}

func TestTheNationalsPrice(t *testing.T) {
	homes := [][2]string{{"CA", "'D17'"}, {"GW", "'F15'"}, {"LPS", "'C14'"}}
	var cases []railtest.Case
	for _, c := range []struct {
		prices []int
		want   int
	}{
		{[]int{70}, 100}, {[]int{100, 110}, 110}, {[]int{110, 125}, 110}, {[]int{90, 150}, 125}, {[]int{125, 150}, 125},
		{[]int{110, 175}, 150}, {[]int{30, 150, 175}, 150}, {[]int{30, 30, 200}, 110},
	} {
		companies, play := "", firstSix
		for i, price := range c.prices {
			companies += "players.Bob.shares." + homes[i][0] + " = 40\n" + inDebt(homes[i][0], homes[i][1], price, "")
			play += "; merge CGR"
		}
		cases = append(cases, railtest.Case{Name: fmt.Sprint(c.prices), Variant: lastFive(companies), Play: play, Want: fmt.Sprint("CGR.price ", c.want)})
	}
	railtest.Run(t, "1856", cases)
}

func TestTheNationalForms(t *testing.T) {
	const mergeOne, mergeTwo = firstSix + "; merge CGR", firstSix + "; merge CGR; merge CGR"
	bobs := func(shares, companies string) string {
		return lastFive("players.Bob.shares = { " + shares + " }\n" + companies)
	}
	many := lastFive("players.Ann.shares.GW = 40\nplayers.Bob.shares = { CA = 60, GW = 60, LPS = 60 }\nplayers.Cy.shares = { CA = 40, LPS = 30 }\n" +
		inDebt("CA", "'D17'", 65, "") + inDebt("GW", "'F15'", 70, "") + inDebt("LPS", "'C14'", 90, "pool = 10,"))
	fours := bobs("CA = 40, GW = 40", inDebt("CA", "'D17'", 65, "trains = ['4', '4'],")+inDebt("GW", "'F15'", 70, "trains = ['4', '4'],"))
	toronto := bobs("CA = 40, GW = 40", inDebt("CA", "'D17', 'N11/1'", 65, "")+inDebt("GW", "'F15', 'N11/0'", 70, "")) + "tiles.N11 = '122/1'"
	buyerToo := "trains.5.count = 1\n" + operating("5", `players.Ann.shares.GT = 50
companies.GT = { price = 100, cash = 720, loans = 2, trains = ["5"], tokens = ["P9"] }
players.Bob.shares = { CA = 60, GW = 40 }
companies.CA.par = 90
`+inDebt("GW", "'F15'", 70, "trains = ['4'],"))
	railtest.Run(t, "1856", []railtest.Case{
		{
			Name: "two shares make one, and the odd ones go to the pool", Variant: lastFive(oneDebtor), Play: mergeOne,
			Want: "Bob.shares.CGR 20; Cy.shares.CGR 10; CGR.unsold.pool 10; CGR.president Bob; CGR.cash 50; CGR.tokens F15; GW.name; Ann.certificate_limit 28",
		},
		{Name: "it operates at once if none of its companies has", Variant: lastFive(oneDebtor), Play: mergeOne, Want: "next CGR; step track"},
		{
			Name: "more than ten shares are of 5%", Variant: many, Play: mergeTwo + "; merge CGR",
			Want: "CGR.share 5; Ann.shares.CGR 10; Bob.shares.CGR 45; Cy.shares.CGR 15; CGR.unsold.pool 5; Bob.certificates 5; Ann.certificate_limit 22",
		},
		{Name: "it discards down to three trains", Variant: fours, Play: mergeTwo + "; pass", Refused: "surplus"},
		{Name: "and may keep a 4", Variant: fours, Play: mergeTwo + "; discard 4; discard 4; pass", Want: "CGR.trains 4 4; next CGR; step track"},
		{Name: "it keeps one token on a hex", Variant: toronto, Play: mergeTwo + "; remove_token N11 1", Want: "CGR.tokens D17 F15 N11; CGR.tokens_left 7"},
		{Name: "and every home", Variant: toronto, Play: mergeTwo + "; remove_token F15 0", Refused: "surplus"},
		{Name: "the next turn waits for its discards", Variant: buyerToo, Play: mergeTwo, Want: "next CGR; CA.tokens"},
		{Name: "on the site that turn has opened", Set: quirks, Variant: buyerToo, Play: firstSix + "; merge CGR; merge CGR", Want: "next CGR; CA.tokens D17"},
		{Name: "it waits for the next round if the buyer is absorbed", Variant: buyerToo, Play: mergeTwo + "; pass", Want: "next CA; to_operate"},
	})
}

func TestAPresidentWithOneShare(t *testing.T) {
	// The set of operating rounds is cut to one, so that the stock round comes next.
	position := func(more string) string {
		return "phases.5.operating_rounds = 1\n" + lastFive("next = 'Bob'\nplayers.Bob.shares.GW = 30\nplayers.Cy.shares.GW = 20\n"+inDebt("GW", "'F15'", 70, "")+more)
	}
	cyFirst := "phases.5.operating_rounds = 1\n" + lastFive("next = 'Cy'\nplayers.Bob.shares.GW = 30\nplayers.Cy.shares.GW = 20\n"+inDebt("GW", "'F15'", 70, ""))
	const toStockRound = firstSix + "; merge CGR; done"
	railtest.Run(t, "1856", []railtest.Case{
		{Name: "holds the certificate", Variant: position(""), Play: toStockRound, Want: "round stock; CGR.president Bob; Bob.shares.CGR 10; CGR.unsold.ipo 70"},
		{Name: "cannot pass", Variant: position(""), Play: toStockRound + "; pass", Refused: "president-pays-first"},
		{Name: "nor buy anything else", Variant: position(""), Play: toStockRound + "; buy_share GT ipo 10", Refused: "president-pays-first"},
		{Name: "pays for the other half", Variant: position(""), Play: toStockRound + "; buy_share CGR ipo 10", Want: "Bob.shares.CGR 20; Bob.cash 400; CGR.unsold.ipo 70; Bob.certificates 1"},
		{Name: "unless another holder is quicker", Variant: cyFirst, Play: toStockRound + "; buy_share CGR ipo 10", Want: "CGR.president Cy; Cy.shares.CGR 20; Bob.shares.CGR 10; CGR.unsold.ipo 70"},
		{Name: "and is bankrupt without the money", Variant: position("players.Bob.cash = 99"), Play: toStockRound, Want: "over true; Bob.cash 99"},
	})
	game := railtest.Case{Variant: position(""), Play: toStockRound}.Game(t, "1856")
	rounds := game.Openings()
	written, err := game.WriteRound(rounds[len(rounds)-1])
	if err != nil {
		t.Fatal(err)
	}
	railtest.Run(t, "1856", []railtest.Case{
		{Name: "still owes it in a written position", Variant: string(written), Play: "pass", Refused: "president-pays-first"},
		{Name: "and pays it there", Variant: string(written), Play: "buy_share CGR ipo 10", Want: "Bob.shares.CGR 20; Bob.cash 400; CGR.unsold.ipo 70"},
	})
}

// cgr has Ann's CGR about to operate, with a route of $70 from Maudaumin to Sarnia.
func cgr(keys, more string) string {
	return operating("6", "closed = ['CA', 'LPS']\ntiles.C14 = '57/2'\nplayers.Ann.shares.CGR = 50\ncompanies.CGR = { par = 100, tokens = ['D17', 'C14'], "+keys+" }\n"+more)
}

func TestTheNationalAfterwards(t *testing.T) {
	const (
		seller = "players.Bob.shares.GW = 60\ncompanies.GW = { par = 70, trains = ['4', '5'], tokens = ['F15'] }\n"
		twenty = "national_shares = 20\nplayers.Bob.shares.CGR = 15\n"
	)
	noSixes := "trains.6.count = 1\n" + cgr("cash = 690, trains = ['4']", "players.Bob.shares.GW = 60\ncompanies.GW = { par = 70, trains = ['6'] }\n")
	inStock := func(keys, more string) string {
		return stock("6", "closed = ['GW']\nplayers.Ann.shares.CGR = 30\ncompanies.CGR = { tokens = ['F15'], trains = ['5'], "+keys+" }\n"+more)
	}
	railtest.Run(t, "1856", []railtest.Case{
		{Name: "without a permanent train it withholds, and its price stays", Variant: cgr("cash = 0, trains = ['4']", ""), Play: "pass; run", Want: "CGR.cash 70; CGR.price 100; operating_round 2"},
		{Name: "it may borrow a D, which starts no phase", Variant: cgr("cash = 0", ""), Play: "pass; borrow_train; run", Want: "CGR.cash 70; CGR.trains; phase 6"},
		{Name: "it need not buy with 1,100", Variant: cgr("cash = 1100", ""), Play: "pass; pass; pass", Want: "operating_round 2"},
		{Name: "but must with more", Variant: cgr("cash = 1101", ""), Play: "pass; pass; pass", Refused: "must-decide"},
		{Name: "or with more than 750 and a 4", Variant: cgr("cash = 690, trains = ['4']", ""), Play: "pass; run; pass", Refused: "must-decide"},
		{Name: "its president does not help with that train", Variant: noSixes, Play: "pass; run; buy_train D 1100", Refused: "cannot-afford"},
		{Name: "nor sell shares for it", Variant: noSixes + "players.Ann.cash = 0", Play: "pass; run; sell_shares CGR 10", Refused: "no-help-from-president"},
		{Name: "it buys no 4", Variant: cgr("cash = 600", seller), Play: "pass; pass; buy_train 4 350 seller=GW", Refused: "train-not-on-sale"},
		{Name: "it deals only at face value", Variant: cgr("cash = 600", seller), Play: "pass; pass; buy_train 5 549 seller=GW", Refused: "bad-price"},
		{Name: "with a permanent train it pays and moves", Variant: cgr("cash = 0, trains = ['5']", ""), Play: "pass; run; payout", Want: "Ann.cash 535; CGR.price 110"},
		{Name: "a 5% share earns a twentieth, rounded up", Variant: cgr("cash = 0, trains = ['5']", twenty), Play: "pass; run; payout", Want: "Bob.cash 511"},
		{Name: "the price falls for each full 10% sold", Variant: inStock("par = 100", twenty), Play: "sell_shares CGR 15", Want: "Ann.cash 800; CGR.price 90"},
		{Name: "it never closes", Variant: inStock("cell = [8, 0]", ""), Play: "sell_shares CGR 10", Want: "CGR.price 30"},
		{Name: "a pool above 50% shuts the IPO", Variant: inStock("par = 100, pool = 60", ""), Play: "buy_share CGR ipo 10", Refused: "pool-limit"},
		{Name: "half a certificate of room is enough for 5%", Variant: halfShort, Play: "buy_share CGR ipo 5", Want: "Ann.shares.CGR 30; Ann.certificates 3"},
		{Name: "and for nothing else", Variant: halfShort, Play: "buy_share GW ipo 10", Refused: "certificate-limit"},
	})
}

var halfShort = "national.cert_limits.3 = [3]\n" + stock("6", `national_shares = 20
closed = ["CA"]
players.Ann.shares.CGR = 25
companies.CGR = { par = 100, tokens = ["D17"] }
`+bobsGW)
