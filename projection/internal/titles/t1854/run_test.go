package t1854_test

import (
	"testing"

	"scrip/projection/internal/railtest"
)

// twoCities has local 5 with a 1+, whose track leads from its home to another city.
const twoCities = `[start]
round = "operating"
phase = "3"
players.Ann.shares = { 5 = 100 }
players.Bob.shares = { 6 = 100 }
companies.5 = { cash = 100, trains = ["1+"], tokens = ["J28"] }
companies.6 = { cash = 100 }
tiles = { J30 = "619/1" }`

func TestALocalWithoutARoute(t *testing.T) {
	const toTheRun = "pass; pass"
	railtest.Run(t, "1854", []railtest.Case{
		{Name: "is not asked to run", Variant: twoCities, Play: toTheRun, Want: "operating 5; step trains"},
		{Name: "was at revision 1", Revision: 1, Variant: twoCities, Play: toTheRun, Want: "step run"},
		{Name: "may still run none", Variant: twoCities, Play: toTheRun + "; run none", Want: "operating 5; step trains"},
		{Name: "but only once", Variant: twoCities, Play: toTheRun + "; run none; run none", Refused: "not-now"},
		{Name: "and only at once", Variant: twoCities, Play: toTheRun + "; pass; run none", Refused: "not-now"},
		{Name: "is left by done where an old script goes on", Variant: twoCities, Play: "done; run none; buy_train 1+ 100", Want: "5.trains 1+ 1+"},
	})
}
