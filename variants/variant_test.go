package variants

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"scrip/events"
)

var annAndBob = []events.Player{"Ann", "Bob"}

// resolveText is line 1 for Ann and Bob, under the text of a variant file.
func resolveText(text string, set ...string) (*events.Header, error) {
	v, err := Read("house.toml", strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	return Resolve(Request{Players: annAndBob, Variant: v, Set: set})
}

// setUpText goes by way of line 1, as every game does.
func setUpText(t *testing.T, text string, set ...string) (*events.Header, *Setup) {
	t.Helper()
	h, err := resolveText(text, set...)
	if err != nil {
		t.Fatal(err)
	}
	s, err := Load(h)
	if err != nil {
		t.Fatal(err)
	}
	return h, s
}

const houseFile = `title = "stock-market"
[rules]
win_target = 50000
time_limit = "1h30m"
Meeting-Shares = "Replace"
[jobs.Doctor]
salary = 500
throws = [4, 10] # as it was
[stocks.alcoa]
name = "Åland Métal"
[squares.6]
fee = "$1,000"
[start]
next = "bob"
[start.players.Ann]
cash = 0
square = "CASE-meeting-3"
shares = { ALCOA = 3 }
`

func TestLineOneHoldsAllOfAVariant(t *testing.T) {
	h, s := setUpText(t, houseFile, "round_limit=40", "win_target = $60,000")
	rules := `{"meeting_entry":"passing","meeting_shares":"replace","round_limit":40,"sell_out_of_turn":false,"starting_cash":0,"time_limit":"90m","win_target":60000}`
	components := `{"jobs":{"doctor":{"salary":500}},"squares":{"6":{"fee":"$1,000"}},"stocks":{"alcoa":{"name":"Åland Métal"}}}`
	if string(h.Rules) != rules || string(h.Components) != components || h.Variant != "house" {
		t.Errorf("line 1 has variant %q, rules %s and components %s", h.Variant, h.Rules, h.Components)
	}
	if s.Rules.Number(WinTarget) != 60000 || s.Rules.Span(TimeLimit) != 90*time.Minute || s.Rules.Chosen(MeetingShares) != ReplaceShares {
		t.Errorf("the rules are read back as %v", s.Rules.table())
	}
	m, start := s.Components.(*Market), s.Start.(*MarketStart)
	if m.Jobs[1].Salary != 500 || m.Jobs[0].Salary != 100 || m.Squares[6].Fee != 1000 || m.Stocks[0].Dividend != 4 {
		t.Errorf("the components are read back as %+v", m)
	}
	if ann := start.Seats[0]; start.First != 1 || ann.Cash == nil || ann.Ring != 9 || ann.Space != 3 || ann.Held[0] != 3 {
		t.Errorf("the start is read back as %+v", start)
	}
	if got := s.Changes()[0]; got != (Change{"jobs.doctor.salary", "500"}) {
		t.Errorf("the first change is %v", got)
	}
	if _, plain := setUpText(t, "[rules]"); plain.Components.(*Market).Jobs[1].Salary != 200 {
		t.Error("a variant changed the built-in components")
	}
}

func TestRowsAreAddedAndRemovedOnlyWhenAsked(t *testing.T) {
	_, s := setUpText(t, `
[[jobs]]
id = "diver"
remove = true
[[jobs]]
id = "pilot"
add = true
name = "Pilot"
throws = [7]
salary = 50`)
	if got := s.Components.(*Market).JobIDs(); !slices.Equal(got, []string{"policeman", "doctor", "prospector", "pilot"}) {
		t.Errorf("the jobs are %v", got)
	}
}

func TestAFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	want, _ := setUpText(t, houseFile)
	crlf := strings.ReplaceAll(houseFile, "\n", "\r\n")
	texts := []string{crlf, strings.ReplaceAll(houseFile, "\n", "\r"), "\ufeff" + crlf}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, text)
	}
	for _, text := range texts {
		if got, _ := setUpText(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%.12q... gives %+v, want %+v", text, got, want)
		}
	}
}

func TestFaultsNameTheFileTheKeyAndTheNearest(t *testing.T) {
	for _, c := range []struct{ text, key, nearest string }{
		{"title = 'stok-market'", "title", "stock-market"},
		{"rules.win_targt = 5", "rules.win_targt", "win_target"},
		{"rules.target = 5", "rules.target", "win_target"},
		{"win_target = 5", "win_target", "rules.win_target"},
		{"[rule]\nwin_target = 5", "rule", "rules"},
		{"rules = 5", "rules", ""},
		{"rules.win_target = -5", "rules.win_target", "0"},
		{"rules.win_target = 0.5", "rules.win_target", ""},
		{"rules.win_target = '1,5'", "rules.win_target", ""},
		{"rules.win_target = 1\nrules.WIN_TARGET = 2", "rules.win_target", ""},
		{"rules.meeting_entry = 'land'", "rules.meeting_entry", "landing"},
		{"rules.time_limit = 90", "rules.time_limit", ""},
		{"rules.time_limit = 01:30:00", "rules.time_limit", ""},
		{"rules.time_limit = '99999999999999w'", "rules.time_limit", "520w"},
		{"jobs.docter.salary = 1", "jobs.docter", "doctor"},
		{"jobs.doctor.salery = 1", "jobs.doctor.salery", "salary"},
		{"jobs.doctor.salary = true", "jobs.doctor.salary", ""},
		{"jobs.doctor.throws = [13]", "jobs.doctor.throws", "12"},
		{"jobs.doctor.add = true", "jobs.doctor", ""},
		{"jobs.doctor = 5", "jobs.doctor", ""},
		{`stocks.alcoa.name = "\u001b[2J"`, "stocks.alcoa.name", ""},
		{"stocks.wool.prices = [1, 2]", "stocks.wool.prices", ""},
		{"stocks.wool.meeting = []", "stocks.wool.meeting", ""},
		{"stocks.wool.remove = true", "squares.5.stock", "shoe"},
		{"squares.3.kind = 'stock'", "squares", ""},
		{"squares.4.move = 51", "squares.4.move", "50"},
		{"squares = []", "squares", ""},
		{"ceiling = 1", "ceiling", "title"},
		{"start.indicator = 51", "start.indicator", "50"},
		{"start.next = 'Anne'", "start.next", "Ann"},
		{"start.players.Rob.cash = 1", "start.players.Rob", "Bob"},
		{"start.players.Ann.cash = -1", "start.players.Ann.cash", "0"},
		{"start.players.Ann = {job = 'diver', square = 3}", "start.players.Ann", ""},
		{"start.players.Ann.square = 48", "start.players.Ann.square", "47"},
		{"start.players.Ann.square = 'CASE-meeting-0'", "start.players.Ann.square", "1"},
		{"start.players.Ann.shares.alco = 1", "start.players.Ann.shares.alco", "alcoa"},
		{"start.players.Ann.shares.alcoa = 9007199254740991", "start.players.Ann.shares.alcoa", "434782608695"},
		{"# to do\n", "", ""},
		{"\n[rules\n", "line 3", ""},
		{"a = " + strings.Repeat(`{"}" = `, 20_000), "", ""},
		{strings.Repeat("a.", 50_000) + "a = 1", "", ""},
		{strings.Repeat("#", maxBytes+1), "", ""},
	} {
		_, err := resolveText(c.text)
		e, ok := errors.AsType[*Error](err)
		if !ok || e.Source != "house.toml" || e.Key != c.key || e.Nearest != c.nearest {
			t.Errorf("%.50q: got %v, want a fault at %q with %q nearest", c.text, err, c.key, c.nearest)
		}
	}
}

func TestAStartPositionKnowsANameHoweverItsAccentsAreStored(t *testing.T) {
	v, err := Read("house.toml", strings.NewReader("start.next = 'zoe\u0308'"))
	if err == nil {
		_, err = Resolve(Request{Players: []events.Player{"Ann", "Zo\u00eb"}, Variant: v})
	}
	if err != nil {
		t.Error(err)
	}
}

func TestRequestsThatCannotBe(t *testing.T) {
	for want, r := range map[string]Request{
		"players: Stock Market is for 2 to 8 players, not 1": {Players: annAndBob[:1]},
		"is for 2 to 8 players, not 9":                       {Players: make([]events.Player, 9)},
		`--set: "quick" is not KEY=VALUE`:                    {Players: annAndBob, Set: []string{"quick"}},
		`--set: rules.win_target: "" is not a whole number`:  {Players: annAndBob, Set: []string{"win_target="}},
		`this variant is for "1830", not for stock-market`:   {Title: StockMarket, Variant: &Variant{Title: "1830"}},
	} {
		if _, err := Resolve(r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLineOneIsCheckedLikeAFile(t *testing.T) {
	for _, h := range []events.Header{
		{Revision: 99},
		{Revision: 1, Rules: []byte(`[]`)},
		{Revision: 1, Rules: []byte(`{"win_target":null}`)},
		{Revision: 1, Rules: []byte(`{"win_target":1e300}`)},
		{Revision: 1, Rules: []byte(`{"free_money":true}`)},
		{Revision: 1, Components: []byte(`{"stocks":{"alcoa":{"prices":[]}}}`)},
		{Revision: 1, Components: []byte(`{"rules":{"win_target":1}}`)},
		{Revision: 1, Start: []byte(`{"players":{"Ann":{"square":-1}}}`)},
		{Revision: 1, Start: []byte(strings.Repeat(`{"a":`, 100) + "1" + strings.Repeat("}", 100))},
	} {
		h.Title, h.Players = StockMarket, annAndBob
		if _, err := Load(&h); err == nil {
			t.Errorf("revision %d, rules %s, components %s and start %.40s were accepted", h.Revision, h.Rules, h.Components, h.Start)
		}
	}
}

func TestAmendChangesOnlyTheRulesNamed(t *testing.T) {
	h, _ := setUpText(t, houseFile)
	amended, err := Amend(h, []string{"meeting_shares=add"})
	if err != nil {
		t.Fatal(err)
	}
	if want, _ := setUpText(t, houseFile, "meeting_shares=add"); !reflect.DeepEqual(amended, want) || reflect.DeepEqual(amended, h) {
		t.Errorf("got %s, want %s", amended.Rules, want.Rules)
	}
}

func TestEveryNamedVariantCanBePlayed(t *testing.T) {
	for _, name := range Names() {
		v, err := Named(name)
		if err != nil || v.Description == "" {
			t.Fatalf("%s: %v, or no description", name, err)
		}
		for _, title := range Titles() {
			if v.Title != "" && v.Title != title.Name {
				continue
			}
			players := []events.Player{"Ann", "Bob", "Cy", "Di"}
			if _, err := Resolve(Request{Title: title.Name, Players: players, Variant: v}); err != nil {
				t.Errorf("%s under %s: %v", title.Name, name, err)
			}
		}
	}
}

// FuzzVariant checks that whatever Resolve writes, Load reads back the same.
func FuzzVariant(f *testing.F) {
	f.Add(houseFile)
	f.Add("[[jobs]]\nid = 'diver'\nremove = true\n[stocks.wool]\nmeeting = [1, 2]\n")
	f.Fuzz(func(t *testing.T, text string) {
		h, err := resolveText(text)
		if err != nil {
			return
		}
		s, err := Load(h)
		if err != nil {
			t.Fatal(err)
		}
		if again, _ := s.changes.json(); string(again) != string(h.Components) {
			t.Errorf("%s was read back as %s", h.Components, again)
		}
	})
}
