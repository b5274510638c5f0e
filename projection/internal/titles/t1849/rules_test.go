package t1849_test

import (
	"testing"

	"scrip/projection/internal/railtest"
)

const (
	inOrder   = `company_order = ["RCS", "IFT", "SFA", "ATA", "AFG", "CTL"]`
	wholeSale = "bid SCE 20; bid SIGI 45; bid CNM 75; bid SMS 110; bid RSA 150"

	twoLevel = `[start]
players.Ann.shares = { SFA = 40 }
players.Bob.shares = { SFA = 40 }
companies.SFA = { par = 100, double = "Bob", tokens = ["J6"] }`

	nearlyClosed = `players.3.companies = 1
[start]
players.Ann.shares = { SFA = 60 }
companies.SFA = { cell = [8, 0], tokens = ["J6"] }`
)

func TestStockRounds(t *testing.T) {
	railtest.Run(t, "1849", []railtest.Case{
		{Name: "RSA starts the first company, and the bank pays for it", Variant: inOrder, Play: wholeSale + "; par RCS 100", Want: "RCS.cash 70; RCS.tokens C5"},
		{Name: "companies start in their order", Variant: inOrder, Play: wholeSale + "; par RCS 100; par SFA 68", Refused: "cannot-start"},
		{Name: "each share pays the company", Variant: inOrder, Play: wholeSale + "; par RCS 100; par IFT 68; buy_share IFT treasury 10", Want: "IFT.cash 114"},
		{Name: "the higher par prices come later", Variant: inOrder, Play: wholeSale + "; par RCS 144", Refused: "not-a-par-price"},
		{Name: "the old president picks the swap", Variant: twoLevel, Play: "sell_shares SFA 10; swap SFA false", Want: "SFA.president Bob; Ann.certificates 3"},
		{Name: "or the new one", Set: "heir_picks_swap=true", Variant: twoLevel, Play: "sell_shares SFA 10", Want: "step swap; next Bob"},
		{Name: "a company that its price closed starts again as new", Variant: nearlyClosed, Play: "sell_shares SFA 10; Bob: par SFA 68", Want: "Ann.shares.SFA; SFA.cash 96"},
	})
}

// sfa is an operating round of a phase, in which Ann's SFA has a route and these further keys.
func sfa(phase, keys string) string {
	return `[start]
round = "operating"
phase = "` + phase + `"
players.Ann.shares = { SFA = 40 }
companies.SFA = { tokens = ["J6"], ` + keys + ` }
tiles = { J6 = "644/3", I7 = "4/1", H8 = "657/4" }`
}

const (
	penniless = `[start]
round = "operating"
phase = "10H"
players.Ann = { cash = 0, shares = { CTL = 20 }, privates = ["SCE"] }
companies.CTL = { par = 100 }`

	beforeTheQuake = `trains.10H.count = 0
[start]
round = "operating"
phase = "10H"
players.Ann.shares = { AFG = 60 }
players.Bob.shares = { SFA = 60 }
companies.AFG = { par = 216, cash = 800, tokens = ["B14"] }
companies.SFA = { par = 100, cash = 1200, tokens = ["J6"] }`
)

func TestOperatingRounds(t *testing.T) {
	const toIssue = "pass; pass; run; withhold"
	var (
		modest = sfa("6H", `par = 100, cash = 0, trains = ["4H"]`)
		high   = "tiles.657.stops = \"city 500\"\n" + sfa("10H", `price = 218, cash = 0, trains = ["10H"]`)
	)
	railtest.Run(t, "1849", []railtest.Case{
		{Name: "a payout below the price moves nothing", Variant: modest, Play: "done; run; payout", Want: "SFA.price 100"},
		{Name: "the blue cells wait for the last phase", Variant: high, Play: "done; run; payout", Want: "SFA.price 240; SFA.cell 1 12"},
		{Name: "an issue falls a row for each share", Variant: modest, Play: toIssue + "; issue 20", Want: "SFA.unsold.pool 20; SFA.price 78"},
		{Name: "a bankrupt president may borrow", Variant: penniless, Play: "done; bankrupt; borrow", Want: "Ann.cash 510; Ann.worth -220"},
		{Name: "or leave with nothing", Variant: penniless, Play: "done; bankrupt; leave", Want: "Ann.worth 0; over false"},
		{Name: "or keep a score", Set: "leaver_scores_zero=false", Variant: penniless, Play: "done; bankrupt; leave", Want: "Ann.worth 30"},
		{Name: "the earthquake closes a company that has only Messina", Variant: beforeTheQuake, Play: "pass; buy_train 12H 800", Want: "Ann.shares.AFG; next SFA"},
		{Name: "and bars building there", Variant: beforeTheQuake, Play: "pass; buy_train 12H 800; lay B14 655 0", Refused: "hex-blocked"},
	})
}
