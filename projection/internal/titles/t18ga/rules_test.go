package t18ga_test

import (
	"testing"

	"scrip/projection/internal/railtest"
)

// operating has Ann's CoG about to operate from Macon, with Columbus in reach. More keys may follow.
func operating(phase, more string) string {
	return `[start]
round = "operating"
phase = "` + phase + `"
tiles = { F6 = "57/1", F4 = "8/4", G3 = "57/0" }
players.Ann.shares = { CoG = 60 }
companies.CoG.par = 70
companies.CoG.tokens = ["F6"]
` + more
}

const (
	rich       = "companies.CoG.cash = 2000\n"
	withGA     = "players.Bob.shares = { GA = 60 }\ncompanies.GA.par = 55\n"
	toTrains   = "pass; pass; "
	fourToHand = rich + `companies.CoG.trains = ["4"]` + "\n"
)

func TestMap(t *testing.T) {
	atlanta := `[start]
round = "operating"
players.Ann.shares = { "W&A" = 60 }
companies."W&A".par = 70
`
	railtest.Run(t, "18GA", []railtest.Case{
		{Name: "ACL has its home before it is started", Want: "ACL.tokens J12; ACL.tokens_left 3"},
		{Name: "a position may list that home", Variant: "[start]\nplayers.Ann.shares.ACL = 60\ncompanies.ACL.tokens = ['J12']", Want: "ACL.tokens J12; ACL.tokens_left 3"},
		{Name: "the first tile on Atlanta lifts W&A's token", Variant: atlanta, Play: "lay D4 451a 0", Want: "step home; W&A.tokens"},
		{Name: "W&A chooses among Atlanta's cities", Variant: atlanta + `tiles.D4 = "451a/0"`, Play: "token D4 2", Want: "step track; W&A.tokens D4"},
		{Name: "Augusta takes no plain green tile", Variant: operating("3", `tiles.D10 = "5/0"`), Play: "lay D10 15 5", Refused: "tile-does-not-fit"},
		{
			Name: "MRC's tile is on top of the turn's", Variant: operating("3", `companies.CoG.privates = ["MRC"]`),
			Play: "lay F8 9 1; lay F12 9 2 private=MRC", Want: "step token; CoG.cash 690",
		},
		{
			Name: "W&SR's token is free and needs no connection", Variant: operating("3", `companies.CoG.privates = ["W&SR"]`),
			Play: "pass; token I9 0 private=W&SR company=CoG", Want: "CoG.tokens F6 I9; CoG.cash 715",
		},
		{Name: "Waycross is out of reach otherwise", Variant: operating("3", `companies.CoG.privates = ["W&SR"]`), Play: "pass; token I9 0", Refused: "bad-token"},
	})
}

func TestTrains(t *testing.T) {
	osr := rich + withGA + `players.Ann.privates = ["OSR"]`
	railtest.Run(t, "18GA", []railtest.Case{
		{Name: "the one bank train ends the step", Variant: operating("2", ""), Play: toTrains + "buy_train 2 100", Want: "round stock"},
		{
			Name: "a second is refused while the step waits", Variant: operating("2", withGA+`companies.GA.trains = ["2"]`),
			Play: toTrains + "buy_train 2 100; buy_train 2 100", Refused: "one-bank-train",
		},
		{Name: "from phase 4 there is no ration", Variant: operating("4", rich), Play: toTrains + "buy_train 4 300; buy_train 4 300", Want: "CoG.trains 4 4"},
		{Name: "OSR brings a train that can run at once", Variant: operating("3", osr), Play: "buy_private OSR 50; pass; pass; run", Want: "CoG.trains 2; revenue 40"},
		{
			Name: "it brings none at the train limit", Variant: operating("3", osr+"\ncompanies.CoG.trains = ['3', '3', '3', '3']"),
			Play: "buy_private OSR 50", Want: "CoG.trains 3 3 3 3",
		},
		{Name: "it brings none in phase 4", Variant: operating("4", osr), Play: "buy_private OSR 50", Want: "CoG.trains"},
		{
			Name: "that train cannot be sold", Variant: operating("3", osr),
			Play: "buy_private OSR 50; pass; pass; run; payout; pass; pass; buy_train 2 10 seller=CoG", Refused: "train-not-on-sale",
		},
	})
}

func TestStockRounds(t *testing.T) {
	const (
		owned   = "[start]\nplayers.Bob = { privates = ['M&BR'], shares.CoG = 30 }\ncompanies.CoG.par = 70"
		auction = "bid LTR 20; pass; pass; pass; bid MRC 40; bid W&SR 70; bid OSR 100; bid M&BR 150; par GA 70; "
	)
	railtest.Run(t, "18GA", []railtest.Case{
		{Name: "no share goes with M&BR when it is sold on", Variant: owned, Play: "buy_private M&BR 1", Want: "Ann.privates M&BR; Bob.shares.CoG 30"},
		{Name: "on the site that share bars the sale", Set: "site_quirks=true", Variant: owned, Play: "buy_private M&BR 1", Refused: "private-not-for-sale"},
		{
			Name: "a round of passes in the auction lifts the ban on selling",
			Play: auction + "pass; buy_share GA ipo 10; sell_shares GA 10", Want: "turn 1; GA.unsold.pool 10",
		},
	})
}

func TestOptions(t *testing.T) {
	first := "[start]\nround = 'operating'\nplayers.Ann.shares.GA = 60\ncompanies.GA.par = 70\n"
	railtest.Run(t, "18GA", []railtest.Case{
		{Name: "two yellow tiles in a first turn", Set: "double_yellow_first_or=true", Variant: first, Play: "lay D10 5 0; lay D8 9 1", Want: "step trains"},
		{Name: "one in a later turn", Set: "double_yellow_first_or=true", Variant: operating("2", ""), Play: "lay F8 9 1", Want: "step token"},
		{Name: "CoG loses a token", Set: "remove_cog_token=true", Want: "CoG.tokens_left 3"},
		{Name: "G&F moves to Columbus", Set: "new_georgia_florida_home=true", Variant: operating("2", ""), Play: "pass", Want: "step trains"},
		{Name: "GA has two homes", Set: "cotton_port=true", Variant: first, Want: "GA.tokens D10 E15; GA.tokens_left 2"},
		{Name: "an obsolete 4 runs once more", Set: "soft_rust_4t=true", Variant: operating("8", fourToHand), Play: "pass; pass; run; payout", Want: "CoG.trains; Ann.cash 624"},
	})
}

func TestEnd(t *testing.T) {
	play := "pass; pass; run; payout; pass"
	railtest.Run(t, "18GA", []railtest.Case{
		{Name: "a broken bank ends the game with that round", Variant: operating("5", fourToHand+"bank = 10"), Play: play, Want: "over true; ending the bank broke"},
		{Name: "so does a price of 300", Variant: operating("5", fourToHand+"companies.CoG.price = 275"), Play: play, Want: "over true; CoG.price 300"},
	})
}
