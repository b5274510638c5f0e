package t1830_test

import (
	"testing"

	"scrip/projection/internal/railtest"
)

const (
	wholeSale = "bid SV 20; bid CS 40; bid DH 70; bid MH 110; bid CA 160; bid BO 220; par B&O 100"

	brownZone = `[start]
next = "Bob"
players.Ann = { shares = { PRR = 40 }, privates = ["SV"] }
companies.PRR = { par = 67, cell = [7, 2], pool = 20 }`

	withPowers = `[start]
round = "operating"
phase = "3"
players.Ann = { shares = { PRR = 60 }, privates = ["SV", "CS", "DH"] }
companies.PRR = { par = 67, cash = 500, trains = ["2"], tokens = ["H12"] }
tiles = { H14 = "9/1", H16 = "57/1" }`

	atTheLimit = `[start]
round = "operating"
phase = "6"
players.Ann.shares = { PRR = 60 }
companies.PRR = { par = 100, cash = 800, trains = ["4", "4"], tokens = ["H12"] }
tiles = { H14 = "9/1", H16 = "57/1" }`
)

func TestStockRounds(t *testing.T) {
	railtest.Run(t, "1830", []railtest.Case{
		{Name: "CA and BO come with shares", Play: wholeSale, Want: "Bob.shares.PRR 10; B&O.president Cy; B&O.par 100; round stock"},
		{Name: "brown shares come from the pool by the handful", Variant: brownZone, Play: "buy_share PRR pool 10; buy_share PRR pool 10", Want: "Bob.shares.PRR 20"},
		{Name: "but not from the IPO", Variant: brownZone, Play: "buy_share PRR pool 10; buy_share PRR ipo 10", Refused: "one-purchase"},
		{Name: "unless the option is on", Set: "multiple_brown_from_ipo=true", Variant: brownZone,
			Play: "buy_share PRR pool 10; buy_share PRR ipo 10", Want: "Bob.shares.PRR 20"},
		{Name: "players trade privates at any price", Variant: brownZone, Play: "buy_private SV 1", Want: "Bob.privates SV; Ann.cash 801"},
		{Name: "BO is never traded", Play: wholeSale + "; pass; pass; pass; buy_private BO 10", Refused: "private-not-for-sale"},
		{Name: "MH is exchanged out of turn", Variant: `start.players.Bob.privates = ["MH"]`, Play: "Bob: exchange ipo private=MH", Want: "Bob.shares.NYC 10; Bob.privates; next Ann"},
	})
}

func TestOperatingRounds(t *testing.T) {
	const dh = "buy_private DH 35; lay F16 57 1 private=DH"
	railtest.Run(t, "1830", []railtest.Case{
		{Name: "a player's private blocks its hex", Variant: withPowers, Play: "lay G15 8 0", Refused: "hex-blocked"},
		{Name: "only a company uses a private's tile", Variant: withPowers, Play: "lay B20 4 1 private=CS", Refused: "no-such-power"},
		{Name: "a company pays at most twice the value", Variant: withPowers, Play: "buy_private CS 81", Refused: "bad-price"},
		{Name: "CS's tile is free and extra", Variant: withPowers, Play: "buy_private CS 20; lay B20 4 1 private=CS", Want: "PRR.cash 480; step track"},
		{Name: "DH's tile pays the terrain and brings a free token", Variant: withPowers, Play: dh + "; token F16 0", Want: "PRR.cash 345; PRR.tokens F16 H12; step run"},
		{Name: "a 4 is traded in for a D, even at the limit", Variant: atTheLimit, Play: "done; run; payout; buy_train D 800 trade_in=4", Want: "PRR.trains D; phase D"},
		{Name: "an option adds a 6 train", Set: "optional_6_train=true", Variant: atTheLimit, Want: "trains.0.name 6; trains.0.left 3"},
	})
}
