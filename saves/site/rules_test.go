package site

import (
	"fmt"
	"slices"
	"testing"

	"scrip/events"
	"scrip/projection"
)

// These are rules that recorded games have shown, and without which they would not import.

func TestAPresidentOf1849SellsTheCertificateWholeAndKeepsAShare(t *testing.T) {
	log := scenario(t, `title = "1849"
start.players.Ann.shares = { RCS = 30 }
start.players.Bob.shares = { RCS = 20 }
start.companies.RCS = { par = 100, pool = 10, tokens = ["C5"] }`)
	title, _ := findTitle("1849")
	at := table{title: title}
	at.rail, _ = log.Railway()
	own := at.held("RCS", holder{seat: 0})
	if a := at.writeSale("RCS", holder{seat: 0}, 20, false); !slices.Equal(a.Shares, []string{"RCS_0"}) {
		t.Errorf("the sale names %v", a.Shares)
	}
	play(t, log, &events.SellShares{Company: "RCS", Percent: 20})
	if kept := at.held("RCS", holder{seat: 0}); len(kept) != 1 || !slices.Contains(own, kept[0]) {
		t.Errorf("Ann had %v and keeps %v", own, kept)
	}
}

func TestKotohiraIsPaidForAtEveryUpgrade(t *testing.T) {
	for old, next := range map[string]events.Tile{"438": "439", "439": "492"} {
		log := scenario(t, `title = "1889"
start = { round = "operating", phase = "5", tiles.I4 = "`+old+`/0", players.Ann.shares = { SR = 50 }, companies.SR = { cash = 100, tokens = ["I2", "I4"] } }`)
		play(t, log, &events.Lay{Company: "SR", Hex: "I4", Tile: next})
		if cash := log.Status().Companies[0].Cash; cash != 20 {
			t.Errorf("tile %s leaves %d of 100, want 20", next, cash)
		}
	}
}

func TestAGhanIsResoldOnlyUnderSiteQuirks(t *testing.T) {
	for _, quirks := range []bool{false, true} {
		log := scenario(t, fmt.Sprintf(`title = "1848"
rules.site_quirks = %t
[start]
round = "operating"
phase = "5"
players.Ann.shares = { QR = 60, VR = 60 }
companies = { QR = { par = 100, tokens = ["B19"] }, VR = { par = 70, trains = ["2E"] } }`, quirks))
		play(t, log, &events.Pass{Company: "QR"})
		_, err := log.Play(projection.Say{Event: &events.BuyTrain{Company: "QR", Train: "2E", Seller: "VR", Price: 1}, Time: today})
		if (err == nil) != quirks {
			t.Errorf("with site_quirks %t: %v", quirks, err)
		}
	}
}
