package rail_test

import (
	"testing"

	"scrip/projection/internal/railtest"
)

// operating is an operating round of a phase. Ann's PRR acts first, with these
// further keys and a line from Altoona to Lancaster, and then Bob's NYC.
func operating(phase, prr string) string {
	return `[start]
round = "operating"
phase = "` + phase + `"
players.Ann = { cash = 10, shares = { PRR = 60 } }
players.Bob = { cash = 0, shares = { NYC = 60, PRR = 10 } }
companies.PRR = { par = 100, pool = 10, tokens = ["H12"], ` + prr + ` }
companies.NYC = { par = 67, cash = 0 }
tiles = { H14 = "9/1", H16 = "57/1" }`
}

var rich = operating("3", `cash = 500, trains = ["2", "2"]`)

func TestLayingTrack(t *testing.T) {
	railtest.Run(t, "1830", []railtest.Case{
		{Name: "the highest price operates first", Variant: rich, Want: "operating PRR; to_operate NYC; step track"},
		{Name: "a turn has one tile", Variant: rich, Play: "lay H10 57 1; lay H8 9 1", Refused: "not-now"},
		{Name: "a tile joins the company's track", Variant: rich, Play: "lay H8 9 1", Refused: "not-connected"},
		{Name: "a tile matches its hex", Variant: rich, Play: "lay H10 9 1", Refused: "tile-does-not-fit"},
		{Name: "an upgrade keeps the old track", Variant: rich, Play: "lay H16 14 2", Refused: "tile-does-not-fit"},
		{Name: "an upgrade is free", Variant: rich, Play: "lay H16 14 1", Want: "PRR.cash 500"},
		{Name: "green waits for phase 3", Variant: operating("2", "cash = 500"), Play: "lay H16 14 1", Refused: "tile-does-not-fit"},
	})
}

func TestPlacingTokens(t *testing.T) {
	railtest.Run(t, "1830", []railtest.Case{
		{Name: "the second token costs 40", Variant: rich, Play: "pass; token H16 0", Want: "PRR.cash 460; PRR.tokens H12 H16; step run"},
		{Name: "a token goes where the company reaches", Variant: rich, Play: "pass; token F6 0", Refused: "bad-token"},
		{Name: "a company that cannot pay is not asked", Variant: operating("3", `cash = 39, trains = ["2"]`), Play: "pass", Want: "step run"},
		{Name: "the home token comes with the first turn", Variant: rich, Play: "done; run; payout; done", Want: "NYC.tokens E19"},
	})
}

func TestRunsAndDividends(t *testing.T) {
	railtest.Run(t, "1830", []railtest.Case{
		{Name: "the best run uses both trains", Variant: rich, Play: "lay H10 57 1; pass; run", Want: "revenue 60"},
		{Name: "a train has its reach", Variant: rich, Play: "lay H10 57 1; pass; run 2:H10-H12-H16", Refused: "bad-route"},
		{Name: "two trains share no track", Variant: rich, Play: "done; run 2:H12-H16 2:H12-H16", Refused: "bad-route"},
		{Name: "a run cannot be passed", Variant: rich, Play: "done; pass", Refused: "must-decide"},
		{Name: "best_run can require the best", Set: "best_run=required", Variant: rich, Play: "lay H10 57 1; pass; run 2:H12-H16", Refused: "not-the-best-run"},
		{Name: "a payout goes to the holders and, for the pool, to the company", Variant: rich, Play: "done; run; payout",
			Want: "Ann.cash 28; Bob.cash 3; PRR.cash 503; PRR.price 112"},
		{Name: "what is withheld goes to the company", Variant: rich, Play: "done; run; withhold", Want: "Ann.cash 10; PRR.cash 530; PRR.price 90"},
		{Name: "no train counts as withholding", Variant: operating("3", "cash = 500"), Play: "done", Want: "PRR.price 90; step trains"},
	})
}

func TestBuyingTrains(t *testing.T) {
	const toTrains = "done; run; payout; "
	var (
		poor    = operating("3", "cash = 10")
		lastTwo = "trains.3.count = 0\n" + rich
	)
	railtest.Run(t, "1830", []railtest.Case{
		{Name: "the bank sells in order", Variant: rich, Play: toTrains + "buy_train 4 300", Refused: "train-not-on-sale"},
		{Name: "the bank sells at the printed price", Variant: rich, Play: toTrains + "buy_train 3 170", Refused: "bad-price"},
		{Name: "the first 4 starts its phase and rusts the 2s", Variant: lastTwo, Play: toTrains + "buy_train 4 300", Want: "phase 4; PRR.trains 4; PRR.cash 203"},
		{Name: "a company at the limit is not asked", Variant: operating("3", `cash = 500, trains = ["2", "2", "2", "2"]`), Play: toTrains, Want: "operating NYC"},
		{Name: "a lower limit forces a discard", Variant: "trains.3.count = 3\n" + operating("3", `cash = 500, trains = ["3", "3", "3"]`),
			Play: toTrains + "buy_train 4 300; discard 3", Want: "PRR.trains 3 3 4; trains.0.discarded true"},
		{Name: "a company with a route must own a train", Variant: poor, Play: "done; pass", Refused: "must-buy-train"},
		{Name: "its president sells no more than is needed", Variant: poor, Play: "done; sell_shares PRR 30", Refused: "needless-sale"},
		{Name: "and pays what the company lacks", Variant: poor, Play: "done; sell_shares PRR 20; buy_train 3 180", Want: "Ann.cash 20; PRR.cash 0"},
		{Name: "one who can raise it is not bankrupt", Variant: poor, Play: "done; bankrupt", Refused: "not-bankrupt"},
		{Name: "one who cannot ends the game", Variant: operating("6", "cash = 0"), Play: "done; bankrupt", Want: "over true; Ann.cash 0"},
	})
}

func TestEndings(t *testing.T) {
	const round = "done; run; payout; done; done; "
	railtest.Run(t, "1830", []railtest.Case{
		{Name: "a set has its phase's rounds", Variant: rich, Play: round, Want: "operating_round 2; operating_rounds 2"},
		{Name: "a broken bank waits for the end of the set", Variant: rich + "\nbank = 1", Play: round, Want: "over false"},
		{Name: "and then ends the game", Variant: rich + "\nbank = 1", Play: round + round, Want: "ending the bank broke; winners Ann"},
		{Name: "a round limit ends it after that set", Set: "round_limit=2", Variant: rich, Play: round + round, Want: "ending the last round was played"},
	})
}
