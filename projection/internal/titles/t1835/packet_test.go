package t1835_test

import (
	"strings"
	"testing"

	"scrip/projection/internal/railtest"
)

// passes is so many of them, to be followed by more moves.
func passes(n int) string { return strings.Repeat("pass; ", n) }

const (
	freely = "start_packet_order=clemens"
	// allOfBY has Cy, Bob, Ann and Ann again buy the four lots that hold half of BY.
	allOfBY = "bid BY 184; bid NF 100; bid OBB 120; bid PfB 150; "
)

func TestStartPacket(t *testing.T) {
	railtest.Run(t, "1835", []railtest.Case{
		{Name: "the first row's one lot opens the second's first", Want: "facts.0.value NF and M1; turn 0"},
		{Name: "and then its next", Play: "bid M1 80", Want: "facts.0.value NF and LD; M1.cash 80; M1.tokens H2; M1.president Ann; Ann.certificates 1; Ann.worth 520"},
		{Name: "a row of two opens no other", Play: "bid M1 80; bid NF 100", Want: "facts.0.value LD and M2; Bob.shares.BY 10; Bob.worth 692"},
		{Name: "its last lot does", Play: "bid M1 80; bid NF 100; bid LD 190", Want: "facts.0.value M2 and M3; SX.president Cy; SX.price 0"},
		{Name: "a later lot has to wait", Play: "bid LD 190", Refused: "lot-not-on-offer"},
		{Name: "there is no bidding", Play: "bid NF 105", Refused: "lot-not-on-offer"},
		{Name: "seven play", Players: 7, Want: "Gus.cash 310; Gus.certificate_limit 9"},
		{Name: "snake turns back", Set: "start_packet_order=snake", Play: "bid NF 100; pass; bid M1 80", Want: "next Cy"},
		{Name: "and then goes round", Set: "start_packet_order=snake", Play: "bid NF 100; pass; bid M1 80; pass; bid LD 190; pass; pass", Want: "next Bob"},
		{Name: "two turns running are two passes", Set: "start_packet_order=snake", Play: "bid NF 100; " + passes(3), Want: "Ann.cash 505; next Bob"},
		{Name: "clemens begins backwards, with every lot", Set: freely, Play: "bid PfB 150", Want: "Cy.privates PfB; next Bob"},
		{
			Name: "BY floats with its fourth lot, under its largest holder", Set: freely, Play: "bid BY 184; bid NF 100; pass; pass; bid OBB 120; pass; pass; bid PfB 150",
			Want: "BY.cash 460; BY.price 92; BY.tokens O15; BY.president Bob",
		},
		{Name: "at 20% it floats with its presidency", Set: freely + " by_float_percent=20", Play: "bid NF 100; bid BY 184", Want: "BY.floated true; BY.cash 276"},
		{Name: "and is paid for each later share", Set: freely + " by_float_percent=20", Play: "bid BY 184; bid NF 100", Want: "BY.cash 276; Bob.cash 500"},
		{Name: "if all pass, the minors operate", Play: "bid M1 80; " + passes(3), Want: "round operating; turn 0; operating_round 1; next M1"},
		{Name: "and a start round follows, from the priority", Play: "bid M1 80; " + passes(3) + "done", Want: "round auction; next Bob"},
		{Name: "such rounds are counted", Play: "bid M1 80; " + passes(3) + "done; " + passes(3), Want: "turn 0; operating_round 2"},
		{Name: "the minors may have to wait for BY", Set: "minors_wait_for_by=true", Play: "bid M1 80; bid NF 100; " + passes(3), Want: "round auction; Bob.cash 505"},
		{Name: "LD may pay 30", Set: freely + " ld_income=30", Play: "bid LD 190; " + passes(3), Want: "Cy.cash 440"},
		{Name: "who can afford nothing is not asked", Variant: "players.3.cash = 100", Play: "bid M1 80; pass; bid NF 100", Want: "round operating"},
		{Name: "a packet that nobody can afford ends the game", Variant: "players.3.cash = 10", Want: "over true"},
		{Name: "an order waits until its lot is on offer", Play: "Cy: order bid private=LD limit=190; bid M1 80; pass", Want: "Cy.privates LD; next Ann"},
	})
}

func TestFirstStockRound(t *testing.T) {
	// BY operates and buys a train, and then the rest of the packet is sold.
	play := allOfBY + passes(3) + "pass; buy_train 2 80; pass; " +
		"bid LD 190; bid M2 170; bid M1 80; bid M4 160; bid HB 160; bid M3 80; bid BB 130; bid M5 80; bid M6 80; sell_shares BY 10"
	railtest.Run(t, "1835", []railtest.Case{
		{Name: "BY may be sold if it has operated", Set: freely, Play: play, Want: "round stock; turn 1; BY.unsold.pool 10"},
		{Name: "unless the ban lasts", Set: freely + " first_round_sell_restriction=first-share-round", Play: play, Refused: "too-early-to-sell"},
	})
}
