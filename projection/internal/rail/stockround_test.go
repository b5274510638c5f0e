package rail_test

import (
	"testing"

	"scrip/projection/internal/railtest"
)

// holding is a stock round in which Ann and Bob hold so much of PRR, and PRR has these further keys.
func holding(ann, bob, prr string) string {
	return `[start]
players.Ann = { cash = 500, shares = { PRR = ` + ann + ` } }
players.Bob = { cash = 500, shares = { PRR = ` + bob + ` } }
companies.PRR = { par = 67` + prr + ` }`
}

func TestStartingACompany(t *testing.T) {
	const empty = "start.turn = 2"
	railtest.Run(t, "1830", []railtest.Case{
		{Name: "the president pays for two shares", Variant: empty, Play: "par PRR 76", Want: "Ann.cash 648; PRR.president Ann; PRR.price 76; PRR.floated false"},
		{Name: "par is on a par cell", Variant: empty, Play: "par PRR 70", Refused: "not-a-par-price"},
		{Name: "a company starts once", Variant: holding("20", "10", ""), Play: "par PRR 76", Refused: "cannot-start"},
		{Name: "an unstarted company sells no share", Variant: empty, Play: "buy_share PRR ipo 10", Refused: "share-not-there"},
		{Name: "it floats at 60% with ten times par", Variant: holding("40", "10", ""), Play: "buy_share PRR ipo 10", Want: "PRR.floated true; PRR.cash 670"},
	})
}

func TestBuyingShares(t *testing.T) {
	const risen = ", price = 82, pool = 10"
	railtest.Run(t, "1830", []railtest.Case{
		{Name: "the IPO sells at par", Variant: holding("20", "10", risen), Play: "buy_share PRR ipo 10", Want: "Ann.cash 433"},
		{Name: "the pool sells at the price", Variant: holding("20", "10", risen), Play: "buy_share PRR pool 10", Want: "Ann.cash 418"},
		{Name: "an empty pool sells nothing", Variant: holding("20", "10", ""), Play: "buy_share PRR pool 10", Refused: "share-not-there"},
		{Name: "a turn has one purchase", Variant: holding("20", "10", ""), Play: "buy_share PRR ipo 10; buy_share PRR ipo 10", Refused: "one-purchase"},
		{Name: "60% is the most", Variant: holding("60", "10", ""), Play: "buy_share PRR ipo 10", Refused: "holding-limit"},
		{Name: "but not in the orange zone", Variant: holding("60", "10", ", cell = [5, 1]"), Play: "buy_share PRR ipo 10", Want: "Ann.shares.PRR 70"},
		{Name: "the certificate limit bars a purchase", Variant: "players.3.cert_limit = 2\n" + holding("30", "10", ""),
			Play: "buy_share PRR ipo 10", Refused: "certificate-limit"},
		{Name: "a seller may not buy back in the round", Variant: holding("30", "10", ""), Play: "sell_shares PRR 10; buy_share PRR pool 10", Refused: "sold-this-round"},
		{Name: "a tie changes no president", Variant: holding("20", "10", ""), Play: "pass; buy_share PRR ipo 10", Want: "PRR.president Ann"},
		{Name: "a larger holding does", Variant: holding("20", "20", `, president = "Ann"`), Play: "pass; buy_share PRR ipo 10",
			Want: "PRR.president Bob; Ann.certificates 2; Bob.certificates 2"},
	})
}

func TestSellingShares(t *testing.T) {
	railtest.Run(t, "1830", []railtest.Case{
		{Name: "all fetch the first price, and each drops a row", Variant: holding("40", "10", ""), Play: "sell_shares PRR 20",
			Want: "Ann.cash 634; PRR.unsold.pool 20; PRR.cell 7 6"},
		{Name: "only what is held is sold", Variant: holding("40", "10", ""), Play: "pass; sell_shares PRR 20", Refused: "lot-not-held"},
		{Name: "the pool takes 50%", Variant: holding("40", "10", ", pool = 40"), Play: "sell_shares PRR 20", Refused: "pool-limit"},
		{Name: "a president needs an heir", Variant: holding("20", "10", ""), Play: "sell_shares PRR 10", Refused: "no-new-president"},
		{Name: "with one, half the certificate may go", Variant: holding("20", "20", `, president = "Ann"`), Play: "sell_shares PRR 10",
			Want: "PRR.president Bob; Ann.shares.PRR 10"},
		{Name: "nothing is sold in the first round", Variant: holding("30", "10", "") + "\nturn = 1", Play: "sell_shares PRR 10", Refused: "too-early-to-sell"},
		{Name: "a player over the limit must sell", Variant: "players.3.cert_limit = 1\n" + holding("30", "10", ""), Play: "pass", Refused: "must-sell"},
	})
}

func TestEndOfAStockRound(t *testing.T) {
	railtest.Run(t, "1830", []railtest.Case{
		{Name: "priority goes to the left of the last to trade", Variant: holding("50", "10", ""),
			Play: "pass; buy_share PRR ipo 10; pass; pass; pass; pass", Want: "round operating; priority Cy"},
		{Name: "a sold-out company rises", Variant: holding("60", "40", ""), Play: "pass; pass; pass", Want: "round operating; PRR.price 71"},
		{Name: "one with a share in the pool does not", Variant: holding("60", "30", ", pool = 10"), Play: "pass; pass; pass", Want: "round operating; PRR.price 67"},
	})
}
