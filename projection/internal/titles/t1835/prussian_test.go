package t1835_test

import (
	"strings"
	"testing"
	"time"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/internal/railtest"
	"scrip/variants"
)

// window has a stock round of phase 4 go by, since nobody has any cash. Three shares of PR have been sold.
const window = `[start]
phase = "4"
players.Ann = { cash = 0, shares = { M2 = 100 } }
players.Bob = { cash = 0, shares = { M1 = 100, M5 = 100 }, privates = ["HB"] }
players.Cy = { cash = 0, shares = { PR = 10, M3 = 100 } }
players.Di = { cash = 0, shares = { PR = 10 } }
players.Ed = { cash = 0, shares = { PR = 10 } }
companies.M1.cash = 5
companies.M2 = { cash = 200, trains = ["3"] }
companies.M3 = {}
companies.M5 = { cash = 75, trains = ["3+3"] }
`

const bobJoins = "form PR; exchange minor=M5 for=PR; exchange minor=M1 for=PR; exchange private=HB; "

func TestWindowBetweenRounds(t *testing.T) {
	railtest.Run(t, "1835", []railtest.Case{
		{Name: "M2's owner is asked", Players: 5, Variant: window, Want: "step form; next Ann"},
		{Name: "and may decline", Players: 5, Variant: window, Play: "pass", Want: "round operating; next M1; Bob.cash 30"},
		{Name: "PR is paid for the shares that were sold", Players: 5, Variant: window, Play: "form PR", Want: "PR.cash 662; PR.price 154; PR.tokens E19; step join; next Bob"},
		{Name: "the presidency waits for the end", Players: 5, Variant: window, Play: bobJoins, Want: "PR.president Ann; next Cy"},
		{
			Name: "minors bring cash, trains and tokens", Players: 5, Variant: window, Play: bobJoins + "pass; swap PR true",
			Want: "PR.cash 742; PR.trains 3 3+3; PR.tokens E19 H2; PR.tokens_left 5; PR.president Bob; Bob.shares.PR 20; Bob.cash 0; next M3",
		},
		{Name: "only one's own may join", Players: 5, Variant: window, Play: "form PR; exchange minor=M3 for=PR", Refused: "cannot-join"},
		{Name: "and only in turn", Players: 5, Variant: window, Play: "form PR; Cy: exchange minor=M3 for=PR", Refused: "not-your-turn"},
		{Name: "who has passed is not asked again", Players: 5, Variant: window, Play: "form PR; pass; exchange minor=M3 for=PR", Want: "round operating; next M1"},
	})
}

func TestWindowAfterATrain(t *testing.T) {
	// The next train is the first 4. M1 is Bob's, M2 Ann's and M3 Cy's.
	first4 := "trains = { 3.count = 0, '3+3'.count = 0 }\n[start]\nround = 'operating'\nphase = '3'\n" +
		minor("Bob", "M1", "cash = 360") + minor("Ann", "M2", "cash = 360") + minor("Cy", "M3", "cash = 360")
	// M4 is about to buy the first 5. Bob has 10% of PR, with M3 and HB outside.
	first5 := `tiles.209.stops = "city 190 slots=3"
[start]
round = "operating"
phase = "4+4"
players.Ann.shares.PR = 30
players.Bob = { shares = { PR = 10, M3 = 100 }, privates = ["HB"] }
players.Cy.shares = { M4 = 100, M6 = 100 }
companies.PR = { trains = ["4+4"], tokens = ["E19"], cash = 0 }
companies.M3.cash = 0
companies.M4.cash = 500
companies.M6.cash = 0
` + line
	paid := "pass; pass; buy_train 5 500; pass; run 4+4:B12-C11-E19-E21-H20-I17; payout; "
	railtest.Run(t, "1835", []railtest.Case{
		{Name: "PR operates at once if M2 had not", Variant: first4, Play: "pass; buy_train 4 360; form PR; pass; pass", Want: "next M3; to_operate PR"},
		{Name: "a minor that joins in its turn ends it", Variant: first4, Play: "pass; buy_train 4 360; form PR; exchange minor=M1 for=PR; pass", Want: "next M3; PR.trains 4"},
		{Name: "or loses it", Variant: first4, Play: "pass; buy_train 4 360; form PR; pass; exchange minor=M3 for=PR", Want: "next PR"},
		{Name: "otherwise PR waits for the next round", Variant: first4, Play: "done; pass; buy_train 4 360; form PR; pass; pass", Want: "next M3; to_operate"},
		{
			Name: "the 4+4 forces it", Variant: strings.Replace(first4, "3.count = 0,", "3.count = 0, 4.count = 1, '4+4'.price = 300,", 1),
			Play: "pass; buy_train 4 360; pass; pass; buy_train 4+4 300", Want: "PR.floated true; step join; next Bob",
		},
		{Name: "the first 5 brings in the rest", Variant: first5, Play: "pass; pass; buy_train 5 500", Want: "Bob.shares.PR 25; Bob.privates; PR.tokens C11 E19 F14 G5; next PR"},
		{
			Name: "what has earned in this round gets no dividend", Variant: first5, Play: paid,
			Want: "PR.last_run.revenue 300; Bob.cash 660; Cy.cash 615; Ann.cash 690",
		},
		{Name: "until the next", Variant: first5, Play: paid + "pass; run 4+4:B12-C11-E19-E21-H20-I17; payout", Want: "Bob.cash 735"},
	})
}

func TestThePrussian(t *testing.T) {
	// M1, M3 and M4 are outside, and hold back three tokens.
	formed := "[start]\nphase = '4'\nplayers.Ann.shares.PR = 80\ncompanies.PR.trains = ['4']\ncompanies.PR.cash = 616\n" + line +
		minor("Bob", "M1", "cash = 0") + minor("Bob", "M3", "cash = 0") + minor("Bob", "M4", "cash = 0")
	tokens := func(hexes string) string {
		return formed + "round = 'operating'\ncompanies.PR.tokens = [" + hexes + "]"
	}
	railtest.Run(t, "1835", []railtest.Case{
		{Name: "it may be sold before it has operated", Variant: formed, Play: "sell_shares PR 5", Want: "Ann.cash 677; PR.price 140"},
		{Name: "reserved certificates do not stop its rise", Variant: formed, Play: passes(3), Want: "PR.price 170; step join"},
		{Name: "its tokens cost by the hex from Berlin", Variant: tokens("'E19', 'L14', 'J8'"), Play: passes(4) + "token H20 0", Want: "PR.cash 556"},
		{Name: "it keeps one for each minor outside", Variant: tokens("'E19', 'L14', 'J8', 'F12'"), Play: passes(4), Want: "step run"},
	})
}

func TestImpossibleVariantsAreRefusedByKey(t *testing.T) {
	for text, key := range map[string]string{
		`start_packet = [["NF"]]`:                                      "start_packet",
		"majors.BY.par = 100":                                          "majors.BY.par",
		"companies.BY.certificates = [30, 30, 30, 10]":                 "companies.BY.certificates",
		"prussian.reserved.M1 = 5":                                     "prussian.reserved",
		"prussian.founder = 'M1'":                                      "prussian.founder",
		"minor_train_limits.7 = 1":                                     "minor_train_limits",
		"[start]\nphase = '5'\n" + minor("Ann", "M1", ""):              "start.phase",
		"[start]\nplayers.Ann.shares.BY = 50\ncompanies.BY.par = 80":   "start.companies.BY.par",
		"[start]\nplayers.Ann.shares.BY = 20\ncompanies.BY.price = 92": "start.companies.BY.price",
		"[start]\nplayers.Ann.shares.PR = 30\ncompanies.PR = {}":       "start.companies.PR",
		"[start]\ndebts.BY = 10":                                       "start.debts",
	} {
		variant, err := variants.Read("case.toml", strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		header, err := variants.Resolve(variants.Request{Title: "1835", Players: []events.Player{"Ann", "Bob", "Cy"}, Variant: variant})
		if err == nil {
			header.Dice = events.Seeded
			_, err = projection.New(header, projection.Submission{Time: time.Unix(1e9, 0)})
		}
		if err == nil || !strings.Contains(err.Error(), key) {
			t.Errorf("%q must be refused at %s, and gave: %v", text, key, err)
		}
	}
}
