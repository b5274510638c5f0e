package t1856_test

import (
	"testing"

	"scrip/projection/internal/railtest"
)

func TestLoans(t *testing.T) {
	const ran = "pass; run; payout; "
	owing := func(keys string) string { return lps("2", "trains = ['2'], "+keys, "") }
	railtest.Run(t, "1856", []railtest.Case{
		{Name: "a loan brings 100, and costs each share 10", Variant: owing("cash = 0"), Play: "loan", Want: "LPS.cash 100; LPS.loans 1; LPS.price 100; Ann.worth 950; step track"},
		{Name: "after the interest it brings 90", Variant: owing("cash = 0"), Play: ran + "loan", Want: "LPS.cash 90"},
		{Name: "a turn has one", Variant: owing("cash = 0"), Play: "loan; loan", Refused: "no-loan"},
		{Name: "the players' shares are the limit", Variant: owing("cash = 0, loans = 5, pool = 10"), Play: "loan", Refused: "no-loan"},
		{Name: "none follows a repayment", Variant: owing("cash = 300, loans = 2"), Play: ran + "pass; repay; loan", Refused: "no-loan"},
		{Name: "phase 6 has none", Variant: lps("6", "cash = 0", "players.Bob.shares.LPS = 10"), Play: "loan", Refused: "no-loan"},
		{Name: "they are repaid only in the loans step", Variant: owing("cash = 300, loans = 2"), Play: "repay", Refused: "cannot-repay"},
		{Name: "one of this turn may be", Variant: owing("cash = 10"), Play: "loan; " + ran + "pass; repay", Want: "LPS.cash 0; LPS.loans 0"},
		{Name: "that step allows no right", Variant: owing("cash = 90"), Play: ran + "buy_right tunnel", Refused: "loans-step-first"},
		{Name: "the treasury pays interest in tens, and the revenue the rest", Variant: owing("cash = 27, loans = 4"), Play: "pass; run", Want: "LPS.cash 7; revenue 30"},
		{Name: "a payout of nothing moves the price left", Variant: owing("cash = 0, loans = 5"), Play: "pass; run; payout", Want: "LPS.price 90; Ann.cash 500"},
		{Name: "the president pays what is left", Variant: owing("cash = 0, loans = 3"), Play: "pass; run none", Want: "Ann.cash 470"},
		{Name: "loans beyond the limit are repaid after the trains", Variant: owing("cash = 200, loans = 7"), Play: ran + "pass", Want: "LPS.loans 5; LPS.cash 0; Ann.cash 455"},
	})
}

// idleGW has Ann's GW about to operate with no route, so that its run is skipped.
func idleGW(keys, more string) string {
	return operating("2", "players.Ann.shares.GW = 50\ncompanies.GW = { par = 100, tokens = ['F15'], "+keys+" }\n"+more)
}

func TestLateInterest(t *testing.T) {
	owing := idleGW("cash = 100, loans = 2", "")
	railtest.Run(t, "1856", []railtest.Case{
		{Name: "a skipped run does not put it off", Variant: owing, Play: "pass", Want: "GW.cash 80; step loans"},
		{Name: "on the site it does", Set: quirks, Variant: owing, Play: "pass", Want: "GW.cash 100; step trains"},
		{Name: "so a train may leave it to the president", Set: quirks, Variant: owing, Play: "pass; buy_train 2 100", Want: "GW.cash 0; Ann.cash 480"},
		{Name: "and a loan pays interest on itself", Set: quirks, Variant: owing, Play: "pass; loan", Want: "GW.cash 170"},
		{Name: "it can be paid by itself", Set: quirks, Variant: owing, Play: "pass; interest", Want: "GW.cash 80; step loans"},
		{Name: "it is never paid if no step waits", Set: quirks, Variant: idleGW("cash = 50, loans = 5", ""), Play: "pass", Want: "GW.cash 50; round stock"},
	})
}

func TestDebts(t *testing.T) {
	const bobsCA = "players.Ann.shares.CA = 20\nplayers.Bob.shares.CA = 40\ncompanies.CA = { par = 65, tokens = ['D17'] }\n"
	inDebt := idleGW("cash = 0, loans = 5", bobsCA+"players.Ann.cash = 0")
	// After her train step Ann owes 40 in interest, and Bob would take GW over with any sale of it.
	level := operating("2", `players.Ann = { cash = 0, shares.GW = 20 }
players.Bob.shares.GW = 20
companies.GW = { par = 100, cash = 0, loans = 4, tokens = ["F15"] }`)
	// Ann owes 200 for two loans too many, and a second sale of GW would make Bob its president.
	excess := operating("2", `players.Ann = { cash = 90, shares.GW = 40 }
players.Bob.shares.GW = 30
companies.GW = { par = 100, cash = 0, loans = 9, tokens = ["F15"] }`)
	railtest.Run(t, "1856", []railtest.Case{
		{Name: "a debt stops play", Variant: inDebt, Play: "pass", Want: "Ann.cash -50; step debt; next Ann"},
		{Name: "until shares are sold", Variant: inDebt, Play: "pass; sell_shares CA 10", Want: "Ann.cash 15; next CA"},
		{Name: "no more than are needed", Variant: inDebt, Play: "pass; sell_shares CA 20", Refused: "needless-sale"},
		{Name: "who can sell is not bankrupt", Variant: inDebt, Play: "pass; bankrupt", Refused: "not-bankrupt"},
		{Name: "no sale may cost the company", Variant: level, Play: "pass; sell_shares GW 10", Refused: "forced-sale-presidency"},
		{Name: "a bankruptcy ends the game, at the bank's expense", Variant: level, Play: "pass; bankrupt", Want: "over true; Ann.cash 0; Ann.worth 120"},
		{Name: "nor may a second sale", Variant: excess, Play: "pass; pass; sell_shares GW 10; sell_shares GW 10", Refused: "forced-sale-presidency"},
		{Name: "except on the site", Set: quirks, Variant: excess, Play: "pass; pass; sell_shares GW 10; sell_shares GW 10", Want: "GW.president Bob"},
	})
}
