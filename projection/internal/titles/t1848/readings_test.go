package t1848_test

import (
	"testing"

	"scrip/projection/internal/railtest"
)

func TestOtherReadings(t *testing.T) {
	// CAR takes its fourth loan by choice and its fifth by force, and then has its next turn.
	const fiveLoans = "done; loan; buy_train 3 200; done; done; loan"
	var (
		indebted = car("3", "cell = [0, 12], cash = 0, loans = 3")
		privates = car("3", "cash = 500") + "\nplayers.Ann.privates = [\"P1\"]\nplayers.Bob.privates = [\"P2\"]"
	)
	railtest.Run(t, "1848", []railtest.Case{
		{Name: "a forced loan counts towards the five", Variant: indebted, Play: fiveLoans, Refused: "no-loan"},
		{Name: "or does not", Set: "forced_loans_count_apart=true", Variant: indebted, Play: fiveLoans, Want: "CAR.loans 6"},
		{Name: "a company buys any player's private", Variant: privates, Play: "buy_private P2 80", Want: "CAR.privates P2"},
		{Name: "or only its president's", Set: "privates_from_president=true", Variant: privates, Play: "buy_private P1 40; buy_private P2 80", Refused: "private-not-for-sale"},
		{Name: "or pays at most the face value", Set: "privates_up_to_face=true", Variant: privates, Play: "buy_private P1 30; buy_private P2 71", Refused: "bad-price"},
	})
}
