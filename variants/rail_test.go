package variants

import (
	"os"
	"strings"
	"testing"

	"scrip/events"
)

func railTitles() (names []events.Title) {
	for _, title := range Titles() {
		if title.Name != StockMarket {
			names = append(names, title.Name)
		}
	}
	return names
}

func railSetup(title events.Title, text string, imported bool) (*Setup, error) {
	v, err := Read("test.toml", strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	h, err := Resolve(Request{Title: title, Players: []events.Player{"Ann", "Bob", "Cy"}, Variant: v, Imported: imported})
	if err != nil {
		return nil, err
	}
	return Load(h)
}

func TestEveryRailTitleHasAPage(t *testing.T) {
	index, err := os.ReadFile("../docs/titles/README.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, title := range railTitles() {
		page := string(title) + ".md"
		if _, err := os.Stat("../docs/titles/" + page); err != nil || !strings.Contains(string(index), "("+page+")") {
			t.Errorf("docs/titles needs %s, and a link to it in README.md", page)
		}
	}
}

// The titles of the first release keep the defaults that they came with.
func TestRailDefaults(t *testing.T) {
	for _, title := range firstRailTitles {
		fresh, err := railSetup(title, "[rules]", false)
		if err != nil {
			t.Fatalf("%s: %v", title, err)
		}
		imported, err := railSetup(title, "[rules]", true)
		if err != nil {
			t.Fatalf("%s, imported: %v", title, err)
		}
		if got := fresh.Rules.Chosen(FirstRoundSellRestriction); (got == FirstRound) != (title == "1830") {
			t.Errorf("%s: a new game has %s", title, got)
		}
		if got := imported.Rules.Chosen(FirstRoundSellRestriction); got != FirstShareRound {
			t.Errorf("%s: an imported game has %s", title, got)
		}
		if fresh.Rules.On(SiteQuirks) || imported.Rules.On(SiteQuirks) != (title != "1854") {
			t.Errorf("%s: site_quirks should be on in an imported game alone", title)
		}
		if fresh.Rules.Number(WinTarget) != 0 {
			t.Errorf("%s has a target by default", title)
		}
	}
}

func TestRailVariantChangesEntriesByID(t *testing.T) {
	s, err := railSetup("1830", `
bank = 20000
[trains.2]
count = 5
[companies.PRR]
token_costs = [0, 40]
[hexes.H10]
cost = 60
[privates.SV]
income = 10
`, false)
	if err != nil {
		t.Fatal(err)
	}
	r := s.Components.(*Rail)
	if r.Bank != 20000 || r.Trains[0].Count != 5 || r.Trains[0].Price != 80 || len(r.Companies[0].TokenCosts) != 2 || r.Privates[0].Income != 10 {
		t.Errorf("the changes did not arrive: %v", s.Changes())
	}
}

func TestRailVariantFaultsAreNamed(t *testing.T) {
	for _, c := range []struct{ title, text, want string }{
		{"1830", "bank = -1", "bank: -1 is not from 0"},
		{"1830", "bank = 100", "bank: 100 cannot pay"},
		{"1830", "certificates = [20, 10]", "certificates: they add up to 30%"},
		{"1830", "trains.2.rusted_by = '44'", `trains.2.rusted_by: there is no train "44"`},
		{"1830", "trains.2.reach = 0", "trains.2.reach: 0 is not from 1"},
		{"1830", "trains.2.count = -2", "trains.2.count: -2"},
		{"1830", "trains.D.on_sale_from_phase = '7'", `trains.D.on_sale_from_phase: there is no phase "7"`},
		{"1830", "trains.D.price = 200", "trains.D.trade_in: no discount"},
		{"1830", "phases.2.operating_rounds = 0", "phases.2.operating_rounds"},
		{"1830", "companies.PRR.home = 'G15'", "companies.PRR.home: stop 0 of G15 has 0 slots"},
		{"1830", "companies.PRR.home = 'Z1'", `companies.PRR.home: there is no hex "Z1"`},
		{"1830", "companies.PRR.colour = 'red;x'", "companies.PRR.colour"},
		{"1830", `companies.PRR.name = "a\u202eb"`, "companies.PRR.name: must be printable"},
		{"1830", "hexes.H10.track = '0-7'", `hexes.H10.track: "0-7" is not a segment`},
		{"1830", "hexes.H10.track = '0-s1'", `hexes.H10.track: "0-s1"`},
		{"1830", "hexes.H12.track = '1-4 4-1'", `hexes.H12.track: "4-1" doubles`},
		{"1830", "hexes.H10.stops = 'city 20 9:30'", `hexes.H10.stops: "9:30" names no phase`},
		{"1830", "hexes.H10.stops = 'town slots=2'", "only a city has slots"},
		{"1830", "hexes.H10.impassable = [6]", "hexes.H10.impassable"},
		{"1830", "hexes.H11 = { add = true }", "hexes.H11.id: lies between"},
		{"1830", "chart.rows = ['10 x']", "chart.rows: row 0"},
		{"1830", "chart.rows = ['10 20']", "chart.par.cell"},
		{"1830", "privates.SV.company_pays = [40]", "privates.SV.company_pays"},
		{"1830", "players.3.remove = true", "no entry for 3 players"},
		{"1848", "companies.COM.remove = true", `needs the entry "COM"`},
		{"1848", "bank_of_england.start_cell = [9, 9]", "bank_of_england.start_cell"},
		{"1830", "start.companies.PRR.split = true", "1830 has no share splits"},
		{"1830", "start.companies.PRR.mail = 'small'", "or mail contracts"},
		{"1854", "players.3.cert_limit_by_splits = [11, 12]", "players.3: cert_limit_by_splits must begin with cert_limit"},
		{"1854", "auction_order = ['P1']", "auction_order: must name each"},
		{"1854", "tunnels.pieces.467.track = ''", "a tunnel is one segment"},
	} {
		if _, err := railSetup(events.Title(c.title), c.text, false); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %s: got %v, want %q", c.title, c.text, err, c.want)
		}
	}
}

func BenchmarkLoadRailTitle(b *testing.B) {
	for _, c := range compiledTitles[1:] {
		b.Run(string(c.name), func(b *testing.B) {
			for b.Loop() {
				c.title().components()
			}
		})
	}
}
