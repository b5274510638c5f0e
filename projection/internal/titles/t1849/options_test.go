package t1849_test

import (
	"strings"
	"testing"
	"time"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/internal/railtest"
	"scrip/variants"
)

const (
	withBonds = "bonds=true"
	electric  = "bonds=true acquiring_station_tokens=true electric_dreams=true"
)

// idle has Ann's SFA, at L.100 and with no route or unsold share, about to operate. Bob holds the rest of it.
func idle(phase, keys, more string) string {
	return `[start]
round = "operating"
phase = "` + phase + `"
players.Ann.shares.SFA = 60
players.Bob.shares.SFA = 40
companies.SFA = { par = 100, tokens = ["J6"], ` + keys + " }\n" + more
}

func TestBonds(t *testing.T) {
	const bobsATA = "players.Bob.shares.ATA = 40\nplayers.Ann.shares.ATA = 30\ncompanies.ATA = { par = 68, cash = 0, tokens = ['M13'] }\n"
	short := idle("8H", "cash = 10, loans = 1", bobsATA+"players.Ann.cash = 5")
	railtest.Run(t, "1849", []railtest.Case{
		{Name: "there are none without the option", Variant: idle("8H", "cash = 0", ""), Play: "loan", Refused: "not-now"},
		{Name: "there are none before phase 8H", Set: withBonds, Variant: idle("6H", "cash = 0", ""), Play: "pass", Want: "operating_round 2; step track"},
		{Name: "a bond is taken only in its step", Set: withBonds, Variant: idle("8H", "cash = 0", ""), Play: "loan", Refused: "no-loan"},
		{
			Name: "it brings 500 and a fall, and costs each share 100", Set: withBonds, Variant: idle("8H", "cash = 0", ""),
			Play: "pass; loan", Want: "SFA.cash 500; SFA.loans 1; SFA.price 80; Bob.worth 420",
		},
		{Name: "interest comes first", Set: withBonds, Variant: idle("8H", "cash = 600, loans = 1", ""), Play: "pass; pass", Want: "SFA.cash 550; step bond"},
		{Name: "a company has only one", Set: withBonds, Variant: idle("8H", "cash = 600, loans = 1", ""), Play: "pass; pass; loan", Refused: "no-loan"},
		{
			Name: "repaying it lifts the price, and ends the step", Set: withBonds, Variant: idle("8H", "cash = 600, loans = 1", ""),
			Play: "pass; pass; repay", Want: "SFA.cash 50; SFA.loans 0; SFA.price 100; step track",
		},
		{Name: "a company that cannot repay is not asked", Set: withBonds, Variant: idle("8H", "cash = 60, loans = 1", ""), Play: "pass", Want: "SFA.cash 10; step track"},
		{
			Name: "a bond can close a company", Set: withBonds, Variant: idle("8H", "cash = 0, cell = [9, 2]", ""),
			Play: "pass; loan", Want: "SFA.president; Ann.shares.SFA",
		},
		{Name: "interest may overdraw the treasury", Set: withBonds, Variant: short, Play: "pass", Want: "SFA.cash -40; next SFA; step debt"},
		{Name: "the president needs the cash", Set: withBonds, Variant: short, Play: "pass; interest", Refused: "cannot-afford"},
		{Name: "and sells for it", Set: withBonds, Variant: short, Play: "pass; sell_shares ATA 10; interest", Want: "SFA.cash 0; Ann.cash 33"},
		{Name: "but no more than is needed", Set: withBonds, Variant: short, Play: "pass; sell_shares ATA 20", Refused: "needless-sale"},
		{Name: "who can pay is not bankrupt", Set: withBonds, Variant: short, Play: "pass; bankrupt", Refused: "not-bankrupt"},
		{
			Name: "who cannot is, and the company closes", Set: withBonds, Play: "pass; pass; bankrupt", Want: "SFA.president; SFA.cash 0; SFA.loans 0; Ann.cash 0; step bankruptcy",
			Variant: "[start]\nround = 'operating'\nphase = '8H'\nplayers.Ann = { cash = 5, shares.SFA = 20 }\ncompanies.SFA = { par = 100, cash = 0, loans = 1, tokens = ['J6'] }",
		},
	})
}

func TestElectricTrains(t *testing.T) {
	const (
		rich     = "cash = 3000"
		licensed = "licensed = ['SFA']\n"
		bobsATA  = "players.Bob.shares.ATA = 60\ncompanies.ATA = { par = 68, cash = 900, trains = ['E'], tokens = ['M13'] }\n"
		siracusa = `[start]
round = "operating"
phase = "16H"
players.Ann.shares.ATA = 60
companies.ATA = { par = 100, trains = ["E"], tokens = ["M13"] }
`
	)
	railtest.Run(t, "1849", []railtest.Case{
		{Name: "no licence is sold before phase 12H", Set: electric, Variant: idle("10H", rich, ""), Play: "pass; buy_right electric", Refused: "no-licence"},
		{Name: "the first costs 1,100 in phase 12H", Set: electric, Variant: idle("12H", rich, ""), Play: "pass; buy_right electric", Want: "SFA.cash 1900; step trains"},
		{Name: "a later one costs 800", Set: electric, Variant: idle("12H", rich, bobsATA), Play: "pass; buy_right electric", Want: "SFA.cash 2200"},
		{Name: "the first costs 800 in phase 16H", Set: electric, Variant: idle("16H", rich, ""), Play: "pass; buy_right electric", Want: "SFA.cash 2200"},
		{Name: "a later one costs 550", Set: electric, Variant: idle("16H", rich, bobsATA), Play: "pass; buy_right electric", Want: "SFA.cash 2450"},
		{Name: "a company that cannot pay is not asked", Set: electric, Variant: idle("12H", "cash = 1099", ""), Play: "pass", Want: "step trains"},
		{Name: "a holder is not asked, and may buy the train", Set: electric, Variant: idle("12H", rich, licensed), Play: "pass; buy_train E 550", Want: "SFA.trains E; phase 12H"},
		{Name: "nobody else may", Set: electric, Variant: idle("12H", rich, ""), Play: "pass; pass; buy_train E 550", Refused: "no-licence"},
		{Name: "not even from a company", Set: electric, Variant: idle("12H", rich, bobsATA), Play: "pass; pass; buy_train E 1 seller=ATA", Refused: "no-licence"},
		{Name: "nor does it make their trains step wait", Set: electric, Variant: idle("12H", "cash = 600", ""), Play: "pass", Want: "step bond"},
		{Name: "an E counts Siracusa double", Set: electric, Variant: siracusa + "tiles = { M13 = '675/1' }", Play: "pass; run E:M13-K13", Want: "revenue 50"},
		{Name: "and keeps off narrow track", Set: electric, Variant: siracusa + "tiles = { M13 = '675/1', L12 = '78/5' }", Play: "pass; pass; run E:M13-M11", Refused: "bad-route"},
	})
}

func TestOptionsRefuseWhatTheyCannotPlay(t *testing.T) {
	for want, c := range map[string]struct{ set, variant string }{
		"needs both bonds":           {set: "electric_dreams=true bonds=true"},
		"only with the option bonds": {variant: idle("8H", "loans = 1", "")},
		"at most one bond":           {withBonds, idle("8H", "loans = 2", "")},
		"start.licensed":             {electric, idle("10H", "cash = 0", "licensed = ['SFA']")},
	} {
		variant, err := variants.Read("case.toml", strings.NewReader("title = '1849'\n"+c.variant))
		if err != nil {
			t.Fatal(err)
		}
		header, err := variants.Resolve(variants.Request{Players: []events.Player{"Ann", "Bob", "Cy"}, Variant: variant, Set: strings.Fields(c.set)})
		if err == nil {
			header.Dice = events.Seeded
			_, err = projection.New(header, projection.Submission{Time: time.Unix(1e9, 0)})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWhenSiteQuirksAskABankrupt(t *testing.T) {
	const lastToFail = `[start]
round = "operating"
players.Ann = { cash = 0, shares.RCS = 20 }
companies.RCS = { par = 68, cash = 0, tokens = ["C5"] }
tiles = { D6 = "7/1", E5 = "4/1" }
`
	const bobsATA = "players.Bob.shares.ATA = 20\ncompanies.ATA = { par = 100, cash = 0, tokens = ['M13'] }\n"
	railtest.Run(t, "1849", []railtest.Case{
		{Name: "as the round ends", Set: "site_quirks=true", Variant: lastToFail + bobsATA, Play: "done; pass; bankrupt", Want: "step bankruptcy"},
		{Name: "but not if no company is left", Set: "site_quirks=true", Variant: lastToFail, Play: "pass; bankrupt", Want: "round stock"},
	})
}
