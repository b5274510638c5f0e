package t1849_test

import (
	"strings"
	"testing"

	"scrip/projection/internal/railtest"
)

const (
	inTheHills = `[start]
round = "operating"
phase = "6H"
players.Ann.shares = { SFA = 60 }
companies.SFA = { par = 100, cash = 500, tokens = ["J6"] }
tiles.J6 = "644/4"`

	pennilessWithShares = `[start]
round = "operating"
phase = "10H"
players.Ann = { cash = 0, shares = { CTL = 20, SFA = 20 } }
companies.CTL = { par = 100 }
companies.SFA = { par = 68, cash = 0, tokens = ["J6"] }`

	justStarted = `[start]
round = "operating"
players.Ann.shares = { ATA = 20 }
companies.ATA = { par = 100, cash = 100 }`
)

func TestOtherReadings(t *testing.T) {
	const (
		narrow     = "lay I7 74 1"
		buyAndSell = "buy_share SFA treasury 10; sell_shares SFA 10"
	)
	mixed := strings.Replace(inTheHills, "644/4", "644/3", 1) + "\ntiles.H6 = '9/1'"
	railtest.Run(t, "1849", []railtest.Case{
		{Name: "narrow track costs a quarter", Variant: inTheHills, Play: narrow, Want: "SFA.cash 490"},
		{Name: "or a quarter less", Set: "narrow_quarter_off=true", Variant: inTheHills, Play: narrow, Want: "SFA.cash 470"},
		{Name: "only added track sets the cost", Variant: mixed, Play: "lay H6 713 4", Want: "SFA.cash 490"},
		{Name: "or the whole tile", Set: "whole_tile_sets_cost=true", Variant: mixed, Play: "lay H6 713 4", Want: "SFA.cash 460"},

		{Name: "a bankrupt with shares plays on", Variant: pennilessWithShares, Play: "done; bankrupt", Want: "step track"},
		{Name: "or has to choose", Set: "any_bankrupt_borrows=true", Variant: pennilessWithShares, Play: "done; bankrupt; borrow", Want: "Ann.cash 500"},
		{Name: "and leaves with nothing", Set: "any_bankrupt_borrows=true", Variant: pennilessWithShares, Play: "done; bankrupt; leave", Want: "Ann.certificates 0; round stock"},
		{Name: "the loan may wait", Set: "any_bankrupt_borrows=true loan_next_stock_round=true", Variant: pennilessWithShares,
			Play: "done; bankrupt; borrow", Want: "Ann.cash 0; round operating"},
		{Name: "for the next stock round", Set: "loan_next_stock_round=true", Variant: penniless, Play: "done; bankrupt; borrow", Want: "Ann.cash 510; round stock"},

		{Name: "nothing is issued in the first turn", Variant: justStarted, Play: "pass; buy_train 4H 100", Want: "round stock"},
		{Name: "or it is", Set: "issue_in_first_turn=true", Variant: justStarted, Play: "pass; buy_train 4H 100; issue 10", Want: "ATA.unsold.pool 10"},

		{Name: "a purchase ends the turn", Variant: sfaInStock, Play: "buy_share SFA treasury 10", Want: "next Bob"},
		{Name: "or sales may follow", Set: "buy_before_selling=true", Variant: sfaInStock, Play: buyAndSell, Want: "SFA.unsold.pool 10; next Ann"},
	})
}

const sfaInStock = `[start]
players.Ann.shares = { SFA = 40 }
companies.SFA = { par = 100, tokens = ["J6"] }`
