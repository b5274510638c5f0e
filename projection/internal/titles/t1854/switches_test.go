package t1854_test

import (
	"testing"

	"scrip/projection/internal/railtest"
)

const (
	bidOff     = "bid P2 55; bid P2 60; bid P2 65; bid P1 20; pass; bid P2 70"
	wholeSale  = "bid P5 195; bid P5 200; bid P1 20; bid P2 50; bid P3 70; bid 1 150; bid 2 150; bid 3 150; bid 4 150; bid 5 150; bid 6 150; bid P4 170; pass"
	threeTubes = "tunnel E17 469 1; done; tunnel E17 469 3; done; pass; pass; pass; tunnel E17 469 5"
	grazRuns   = "marker P3 F22; done; run; payout; done; done; run"
	firstSix   = "pass; pass; done; done; pass; buy_train 6 670"

	twoInSteyr = "tunnel D18 469 1; done; tunnel D18 469 3"

	besideSteyr = `[start]
round = "operating"
phase = "3"
players.Ann.shares = { KT = 60 }
companies.KT = { par = 67, cash = 300, tokens = ["H18"] }
tiles = { D16 = "4/1", D20 = "55/0" }`

	canPayForAnEight = `[start]
round = "operating"
phase = "8"
players.Ann.shares = { SB = 60 }
companies.SB = { par = 77, cash = 900, tokens = ["E13"] }
tiles.E13 = "57/2"`

	discounts = `[start]
round = "operating"
phase = "3"
players.Ann = { shares = { VB = 60 }, privates = ["P1", "P2"] }
companies.VB = { par = 67, cash = 500, tokens = ["E3"] }
tiles.E3 = "6/4"`

	graz = `[start]
round = "operating"
phase = "3"
players.Ann = { shares = { SD = 60 }, privates = ["P3"] }
players.Bob.shares = { KT = 60 }
companies.SD = { par = 93, cell = [1, 1], trains = ["2"], tokens = ["F22"] }
companies.KT = { par = 67, trains = ["2"], tokens = ["E21"] }
tiles = { F22 = "57/2", E21 = "14/1" }`

	twoMajors = `[start]
players.Ann.shares = { KE = 60 }
players.Bob.shares = { SD = 40 }
companies = { KE.par = 67, SD.par = 67 }`

	farTrack = `[start]
round = "operating"
phase = "3"
players.Ann.shares = { KT = 60 }
companies.KT = { par = 67, cash = 300, tokens = ["H18"] }
tiles = { E15 = "9/1", D18 = "55/0", F16 = "9/0" }`

	beforeTheSix = `trains.5.count = 0
[start]
round = "operating"
phase = "5"
players.Ann.shares = { 1 = 100, SB = 60 }
players.Bob.shares = { 2 = 100 }
companies = { 1 = { cash = 0 }, 2 = { cash = 0 }, SB = { par = 93 } }`

	localInPhase4 = `[start]
round = "operating"
phase = "4"
players.Ann.shares = { 3 = 100 }
companies.3 = { cash = 300, tokens = ["M35"] }`

	beforeTheFive = `trains.4.count = 0
[start]
round = "operating"
phase = "4"
players.Ann.shares = { SB = 60 }
companies.SB = { par = 77, trains = ["2+"] }`
)

// TestSwitches plays each house rule of 1854 both ways.
func TestSwitches(t *testing.T) {
	top := running("[0, 17]", ", split = true")
	railtest.Run(t, "1854", []railtest.Case{
		{Name: "a pass leaves a bid-off", Play: bidOff + "; pass", Want: "Bob.privates P2"},
		{Name: "or does not", Set: "pass_leaves_bid_off=false", Play: bidOff + "; bid P2 75; pass; pass", Want: "Ann.privates P1 P2"},

		{Name: "priority follows the last outright buyer", Play: wholeSale, Want: "priority Ann"},
		{Name: "or the last to act", Set: "auction_priority=last_action", Play: wholeSale, Want: "priority Bob"},

		{Name: "the discounts work every time", Variant: discounts, Play: "lay E5 9 1; tunnel E7 467 1; done; lay E9 9 1; tunnel E11 467 1", Want: "VB.cash 330"},
		{Name: "or once each", Set: "private_discounts_once=true", Variant: discounts,
			Play: "lay E5 9 1; tunnel E7 467 1 private=P2; done; lay E9 9 1; tunnel E11 467 1", Want: "VB.cash 270"},

		{Name: "the Graz marker pays only its owner's companies", Variant: graz, Play: grazRuns, Want: "SD.last_run.revenue 60; revenue 50"},
		{Name: "or all", Set: "graz_bonus_for_all=true", Variant: graz, Play: grazRuns, Want: "revenue 60"},

		{Name: "an open option allows other sales", Variant: twoMajors, Play: "option SD ipo; pass; pass; sell_shares KE 20", Want: "Ann.shares.KE 40"},
		{Name: "or blocks them", Set: "option_blocks_other_sales=true", Variant: twoMajors, Play: "option SD ipo; pass; pass; sell_shares KE 20", Refused: "option-open"},

		{Name: "an open option may earn in full", Set: "option_earns_in_full=true", Variant: optionOnOffer, Play: optionEarns, Want: "Bob.cash 808"},

		{Name: "a home tile is optional", Variant: homeless, Play: "pass", Want: "step trains"},
		{Name: "or compulsory", Set: "must_lay_home_tile=true", Variant: homeless, Play: "pass", Refused: "must-decide"},

		{Name: "a tunnel pays no terrain", Variant: innsbruck(""), Play: "tunnel F10 467 1", Want: "NT.cash 900"},
		{Name: "or pays it", Set: "tunnel_pays_terrain=true", Variant: innsbruck(""), Play: "tunnel F10 467 1", Want: "NT.cash 850"},

		{Name: "a tunnel continues its builder's track", Variant: farTrack, Play: "tunnel E17 469 1", Refused: "bad-tunnel"},
		{Name: "or any track", Set: "tunnel_needs_connection=false", Variant: farTrack, Play: "tunnel E17 469 1", Want: "KT.cash 200"},

		{Name: "a hex takes two tunnels", Set: "tunnel_needs_connection=false", Variant: farTrack, Play: threeTubes, Refused: "bad-tunnel"},
		{Name: "or three", Set: "tunnel_needs_connection=false max_tunnels_per_hex=3", Variant: farTrack, Play: threeTubes, Want: "KT.cash 0"},

		{Name: "the forced merger waits for the next window", Variant: beforeTheSix, Play: firstSix, Want: "step mail"},
		{Name: "or comes at once", Set: "forced_merger_timing=immediately", Variant: beforeTheSix, Play: firstSix, Want: "step merger"},

		{Name: "a local public may be worth five times its price", Set: "local_public_value_multiple=5", Variant: finalScore, Play: "option KT ipo", Want: "Ann.worth 2600"},

		{Name: "a local owns one train from phase 4", Variant: localInPhase4, Play: "pass; buy_train 2+ 120", Want: "3.trains 2+; step track"},
		{Name: "or still two", Set: "local_train_limit_drops=false", Variant: localInPhase4, Play: "pass; buy_train 2+ 120; buy_train 2+ 120", Want: "3.trains 2+ 2+"},

		{Name: "the first 5 rusts the 2+", Variant: beforeTheFive, Play: "pass; buy_train 5 530", Want: "SB.trains 5"},
		{Name: "or leaves it to the 6", Set: "two_plus_rusted_by=6", Variant: beforeTheFive, Play: "pass; buy_train 5 530", Want: "SB.trains 2+ 5"},

		{Name: "renewed trains may cost half", Set: "renewed_train_price=half", Variant: lastRenewal, Play: "pass; buy_train R4 160", Want: "A.cash 340"},
		{Name: "the R2 may outlast the R4", Set: "renewed_2_rusts=false", Variant: lastRenewal, Play: "pass; buy_train R4 320", Want: "B.trains R2 R3"},

		{Name: "a company that can pay for the cheapest train gets no help", Variant: canPayForAnEight, Play: "done; buy_train OE 1200", Refused: "cannot-afford"},
		{Name: "or gets it for a dearer one", Set: "help_with_dearer_train=true", Variant: canPayForAnEight, Play: "done; buy_train OE 1200", Want: "Ann.cash 560; SB.cash 0"},

		{Name: "D18 takes one tunnel", Set: "tunnel_needs_connection=false", Variant: besideSteyr, Play: twoInSteyr, Refused: "bad-tunnel"},
		{Name: "or two", Set: "tunnel_needs_connection=false tunnels_on_public_homes=true", Variant: besideSteyr, Play: twoInSteyr, Want: "KT.cash 100"},

		{Name: "a price of 300 ends nothing", Variant: top, Play: "done; run; payout; done", Want: "KE.price 300; over false"},
		{Name: "or ends the game", Set: "top_price_ends_game=true", Variant: top, Play: "done; run; payout; done", Want: "over true"},
	})
}
