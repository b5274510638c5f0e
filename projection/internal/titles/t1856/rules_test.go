package t1856_test

import (
	"strings"
	"testing"
	"time"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/internal/railtest"
	"scrip/variants"
)

func stock(phase, more string) string { return "[start]\nphase = '" + phase + "'\n" + more }

func operating(phase, more string) string { return stock(phase, "round = 'operating'\n"+more) }

// lps has Ann's LPS, of which she holds 50%, about to operate at $100. Its route from
// Maudaumin to Sarnia earns $50. Its keys say the rest.
func lps(phase, keys, more string) string {
	return operating(phase, `tiles.C14 = "57/2"
players.Ann.shares.LPS = 50
companies.LPS = { par = 100, tokens = ["C14"], `+keys+" }\n"+more)
}

const (
	// toStThomas lacks one tile, on E16, to join Maudaumin to St. Thomas.
	toStThomas = "tiles.D15 = '9/2'\ntiles.F17 = '5/2'\n"
	bobsGW     = "players.Bob.shares.GW = 60\ncompanies.GW = { par = 70, cash = 500, tokens = ['F15'] }\n"
	quirks     = "site_quirks=true"
)

func TestCapital(t *testing.T) {
	const (
		fiveSold = "players.Ann.shares.LPS = 50\ncompanies.LPS.par = 100\n"
		allPass  = "; pass; pass; pass"
	)
	railtest.Run(t, "1856", []railtest.Case{
		{Name: "the president pays an escrow company", Variant: stock("2", ""), Play: "par LPS 100", Want: "LPS.cash 200; LPS.floated true"},
		{Name: "its sixth share goes to escrow", Variant: stock("2", fiveSold), Play: "buy_share LPS ipo 10", Want: "LPS.cash 500; LPS.escrow 100"},
		{Name: "a pool share pays the bank", Variant: stock("2", fiveSold+"companies.LPS.pool = 10"), Play: "buy_share LPS pool 10", Want: "LPS.cash 500; LPS.escrow 100"},
		{Name: "one that has arrived gets it all", Variant: stock("2", fiveSold+"arrived = ['LPS']"), Play: "buy_share LPS ipo 10", Want: "LPS.cash 600; LPS.escrow 0"},
		{Name: "so does one started with the 5s on sale", Variant: stock("5", fiveSold), Play: "buy_share LPS ipo 10", Want: "LPS.cash 600"},
		{Name: "with the 6s it gets nothing before it floats", Variant: stock("6", ""), Play: "par LPS 100", Want: "LPS.cash 0; LPS.floated false"},
		{Name: "and then ten times par", Variant: stock("6", fiveSold), Play: "buy_share LPS ipo 10", Want: "LPS.cash 1000"},
		{Name: "too little sold keeps it out of the round", Variant: stock("3", ""), Play: "par LPS 100; pass" + allPass, Want: "round stock; turn 3; LPS.tokens"},
		{
			Name: "the last 2 costs a new company its first turn", Variant: "trains.2.count = 1\n" + lps("2", "cash = 100", "players.Bob.shares.GW = 20\ncompanies.GW.par = 70"),
			Play: "pass; buy_train 2 100; pass", Want: "round stock; GW.tokens; GW.price 70",
		},
		{Name: "the CGR cannot be started", Variant: stock("2", ""), Play: "par CGR 100", Refused: "cannot-start"},
	})
}

func TestDestinations(t *testing.T) {
	seven := toStThomas + "players.Bob.shares.LPS = 20\n"
	railtest.Run(t, "1856", []railtest.Case{
		{Name: "joining the two releases the escrow", Variant: lps("2", "cash = 0", seven), Play: "lay E16 9 2", Want: "LPS.cash 200; LPS.escrow 0; LPS.destination.from"},
		{Name: "other track does not", Variant: lps("2", "cash = 0", seven), Play: "lay E16 8 2", Want: "LPS.escrow 200; LPS.destination.to F17"},
		{
			Name: "any company's turn will do, even before the other has started", Variant: operating("2", toStThomas+bobsGW+"tiles.C14 = '57/2'"),
			Play: "lay E16 9 2", Want: "LPS.destination.from; CA.destination.from D17",
		},
		{Name: "the option has others", Set: "alternate_destinations=true", Want: "CA.destination.from F15; TGB.destination.to O2 N1; WR.destination.to L15"},
	})
}

func TestStockRounds(t *testing.T) {
	const held = "players.Ann.shares.GW = 10\n" + bobsGW
	const nearTheFoot = "players.Ann.shares.LPS = 50\ncompanies.LPS = { cell = [8, 0], tokens = ['C14'], trains = ['2'] }\n"
	railtest.Run(t, "1856", []railtest.Case{
		{Name: "a buyer may sell all but one share", Variant: stock("2", held), Play: "buy_share GW ipo 10; sell_shares GW 10", Want: "Ann.shares.GW 10; GW.price 65"},
		{Name: "but not all", Variant: stock("2", held), Play: "buy_share GW ipo 10; sell_shares GW 20", Refused: "keep-one-share"},
		{Name: "a company is sold once a turn", Variant: stock("2", "players.Ann.shares.GW = 20\n"+bobsGW), Play: "sell_shares GW 10; sell_shares GW 10", Refused: "one-sale"},
		{Name: "the foot of the chart closes a company", Variant: stock("2", nearTheFoot), Play: "sell_shares LPS 10", Want: "Ann.shares.LPS; Ann.cash 530; LPS.name"},
		{Name: "for good", Variant: stock("2", nearTheFoot), Play: "sell_shares LPS 10; par LPS 65", Refused: "unknown-name"},
	})
}

func TestTrack(t *testing.T) {
	const thb = "players.Ann.shares.THB = 60\ncompanies.THB.par = 70\n"
	town := "tiles.D15 = '8/0'\ntiles.D17 = '57/0'\ntiles.D19 = '58/1'\n"
	railtest.Run(t, "1856", []railtest.Case{
		{Name: "THB takes a city of the printed Hamilton", Variant: operating("3", thb), Want: "step track; THB.tokens L15"},
		{Name: "and chooses again when it has a tile", Variant: operating("3", thb), Play: "lay L15 59 0", Want: "step home; THB.tokens"},
		{Name: "it chooses at once if a tile lies there", Variant: operating("3", thb+"tiles.L15 = '59/0'"), Play: "token L15 1", Want: "step track; THB.tokens L15"},
		{Name: "a town stays until phase 6", Variant: lps("5", "cash = 0", town), Play: "lay D19 6 1", Refused: "tile-does-not-fit"},
		{Name: "then it may become a city", Variant: lps("6", "cash = 40", town+"players.Bob.shares.LPS = 10"), Play: "lay D19 6 1; token D19 0", Want: "LPS.tokens C14 D19"},
		{Name: "but only with the same exits", Variant: lps("6", "cash = 0", town), Play: "lay D19 6 3", Refused: "tile-does-not-fit"},
		{Name: "a loan that could pay makes the token step wait", Variant: lps("2", "cash = 0", toStThomas), Play: "lay E16 9 2; loan; token F17 0", Want: "LPS.tokens C14 F17"},
	})
}

func TestPrivates(t *testing.T) {
	const train = "cash = 100, trains = ['2']"
	owns := func(private string) string { return lps("3", train+", privates = ['"+private+"']", "") }
	railtest.Run(t, "1856", []railtest.Case{
		{Name: "WSRC's tile is the turn's", Variant: owns("WSRC"), Play: "lay I12 59 0 private=WSRC", Want: "step run; LPS.cash 110"},
		{Name: "its token is free, and comes after the track", Variant: owns("WSRC"), Play: "pass; token I12 1 private=WSRC company=LPS", Want: "LPS.tokens C14 I12; LPS.cash 110; LPS.privates WSRC"},
		{Name: "not before", Variant: owns("WSRC"), Play: "token I12 1 private=WSRC company=LPS", Refused: "no-such-power"},
		{Name: "it closes with the round", Variant: owns("WSRC"), Play: "lay I12 59 0 private=WSRC; run; payout; done", Want: "operating_round 2; LPS.privates"},
		{Name: "TCC's tile is on top of the turn's", Variant: owns("TCC"), Play: "lay D15 9 2; lay H11 4 0 private=TCC", Want: "step run; LPS.privates TCC"},
		{Name: "the port token adds 20", Variant: owns("GLSC"), Play: "marker GLSC C14; pass; run", Want: "revenue 70; LPS.privates"},
		{Name: "it goes only on a port", Variant: owns("GLSC"), Play: "marker GLSC F15", Refused: "no-such-power"},
		{Name: "it is gone in phase 6", Variant: lps("6", "trains = ['5']", "players.Bob.shares.LPS = 10\nport = { company = 'LPS', hex = 'C14' }"), Play: "pass; run", Want: "revenue 70"},
		{Name: "SCFTC comes with a tunnel", Variant: lps("3", train, "players.Ann.privates = ['SCFTC']"), Play: "buy_private SCFTC 50; pass; run", Want: "revenue 60"},
		{Name: "none is sold while a player owns it", Variant: lps("3", train, "players.Ann.privates = ['SCFTC']"), Play: "buy_right tunnel", Refused: "right-not-for-sale"},
		{
			Name: "its company is paid for the others", Variant: lps("3", train, "players.Bob.shares.GW = 60\ncompanies.GW = { par = 70, cash = 0, privates = ['SCFTC'] }"),
			Play: "buy_right tunnel", Want: "LPS.cash 50; GW.cash 70",
		},
		{Name: "a company holds one of a kind", Variant: lps("3", train, ""), Play: "buy_right bridge; buy_right bridge", Refused: "right-not-for-sale"},
		{Name: "they run out", Variant: "rights.tunnel.limit = 1\n" + lps("3", train, bobsGW+"rights.tunnel = ['GW']"), Play: "buy_right tunnel", Refused: "right-not-for-sale"},
		{Name: "unless the option is on", Set: "unlimited_bonus_tokens=true", Variant: lps("3", train, threeTunnels), Play: "buy_right tunnel", Want: "LPS.cash 50"},
	})
}

const threeTunnels = `players.Bob.shares = { GW = 30, CA = 30, GT = 30 }
companies.GW.par = 65
companies.CA.par = 65
companies.GT.par = 65
rights.tunnel = ["GW", "CA", "GT"]`

func TestEightTrains(t *testing.T) {
	late := lps("6", "cash = 650, trains = ['4']", "players.Bob.shares.LPS = 10")
	railtest.Run(t, "1856", []railtest.Case{
		{Name: "an 8 takes the place of the D", Set: "eight_train_variant=true", Variant: late, Play: "pass; run; payout; buy_train 8 650 trade_in=4", Want: "phase 8; LPS.trains 8"},
		{Name: "a D costs 750 with a trade", Variant: strings.Replace(late, "650", "750", 1), Play: "pass; run; payout; buy_train D 750 trade_in=4", Want: "phase D; LPS.trains D"},
	})
}

func TestImpossibleStartsAreRefused(t *testing.T) {
	for key, text := range map[string]string{
		"start.companies.LPS.loans": lps("6", "loans = 1", ""),
		"start.companies.CGR":       stock("5", "players.Ann.shares.CGR = 60\ncompanies.CGR.par = 100"),
		"start.closed":              lps("3", "cash = 0", "closed = ['LPS']"),
		"start.national_shares":     stock("6", "national_shares = 15"),
		"start.rights.ferry":        lps("3", "cash = 0", "rights.ferry = ['LPS']"),
		"start.rights.bridge":       lps("3", "cash = 0", "rights.bridge = ['GW']"),
		"start.port":                lps("3", "cash = 0", "port = { company = 'LPS', hex = 'F15' }"),
		"loans.interest":            "loans.interest = 0",
		"national.company":          "companies.CGR.certificates = [50, 50]",
	} {
		variant, err := variants.Read("case.toml", strings.NewReader("title = '1856'\n"+text))
		if err != nil {
			t.Fatal(err)
		}
		header, err := variants.Resolve(variants.Request{Players: []events.Player{"Ann", "Bob", "Cy"}, Variant: variant})
		if err == nil {
			header.Dice = events.Seeded
			_, err = projection.New(header, projection.Submission{Time: time.Unix(1e9, 0)})
		}
		if err == nil || !strings.Contains(err.Error(), key) {
			t.Errorf("got %v, want a fault in %s", err, key)
		}
	}
}
