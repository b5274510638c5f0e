package site

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"scrip/events"
	"scrip/projection"
)

var today = time.Date(2030, 1, 31, 18, 0, 0, 0, time.UTC)

// act writes an action. A number is a player, and a name is a company or, after a *, a private.
func act(kind, who, fields string) string {
	entity := fmt.Sprintf(`"entity":%q,"entity_type":"corporation"`, who)
	if private, ok := strings.CutPrefix(who, "*"); ok {
		entity = fmt.Sprintf(`"entity":%q,"entity_type":"company"`, private)
	} else if who[0] <= '9' {
		entity = `"entity":` + who + `,"entity_type":"player"`
	}
	return strings.TrimSuffix(fmt.Sprintf(`"type":%q,%s,%s`, kind, entity, fields), ",")
}

// game1830 is a file for Ann (id 0) and Bob (id 7), with the actions numbered from 1.
func game1830(actions ...string) string {
	list := make([]string, len(actions))
	for i, a := range actions {
		list[i] = fmt.Sprintf(`{"id":%d,%s}`, i+1, a)
	}
	return `{"title":"1830","players":[{"id":0,"name":"Ann"},{"id":7,"name":"Bob"}],` + "\n" +
		`"actions":[` + strings.Join(list, ",\n") + "]}"
}

func bid(who, private string, price int) string {
	return act("bid", who, fmt.Sprintf(`"company":%q,"price":%d`, private, price))
}

func buy(who, certificate string) string {
	return act("buy_shares", who, fmt.Sprintf(`"shares":[%q]`, certificate))
}

// opening runs until B&O, with a 2 train and track to Philadelphia, is about to run.
var opening = []string{
	bid("0", "SV", 20), bid("7", "CS", 40), bid("0", "DH", 70), bid("7", "MH", 110), bid("0", "CA", 160), bid("7", "BO", 220),
	act("par", "7", `"corporation":"B&O","share_price":"67,5,6"`), // 7
	buy("0", "B&O_5"), buy("7", "B&O_1"), buy("0", "B&O_2"), buy("7", "B&O_8"),
	act("pass", "0", ""), act("pass", "7", ""), // 13
	act("lay_tile", "B&O", `"hex":"J14","tile":"57-2","rotation":0`),
	act("pass", "B&O", ""), // 15
	act("buy_train", "B&O", `"train":"2-0","price":80`),
	act("buy_train", "B&O", `"train":"2-1","price":80,"variant":"2"`),
	act("pass", "B&O", ""), // 18
	act("pass", "0", ""), act("pass", "7", ""),
	act("pass", "B&O", ""), // 21
	act("pass", "B&O", ""),
}

func after(n int, more ...string) string { return game1830(slices.Concat(opening[:n], more)...) }

func load(text string) (*projection.Log, error) {
	return Import(strings.NewReader(text), Options{Now: today})
}

func mustLoad(t *testing.T, text string) *projection.Log {
	t.Helper()
	log, err := load(text)
	if err != nil {
		t.Fatal(err)
	}
	return log
}

// told lists a log's lines after the first, as "source author: words".
func told(log *projection.Log) (lines []string) {
	for _, line := range log.Lines()[1:] {
		lines = append(lines, fmt.Sprintf("%d %s: %s", line.Source, line.By, line.Event.Words()))
	}
	return lines
}

func run(route string) string {
	return act("run_routes", "B&O", `"routes":[{"train":"2-1",`+route+`}]`)
}

func TestEverySpellingOfARouteEarnsTheSame(t *testing.T) {
	for _, route := range []string{
		`"connections":[["I15","J14"]],"hexes":["I15","J14"],"revenue":50,"revenue_str":"I15-J14","nodes":["I15-0","J14-0"]`,
		`"connections":[["J14","I15"]],"hexes":["I15","J14"],"revenue":50`,
		`"connections":[["J14","I15"]]`,
		`"hexes":["J14","I15","J14"],"revenue":50`,
	} {
		if got := mustLoad(t, after(len(opening), run(route))).Status().Revenue; got != 50 {
			t.Errorf("%s earns %d, want 50", route, got)
		}
	}
}

func TestIllegalActionsAreNamed(t *testing.T) {
	const legs = `"connections":[["I15","J14"]]`
	for _, c := range []struct {
		after        int
		action, want string
	}{
		{0, bid("7", "SV", 20), "waits for Ann"},
		{0, bid(`0`, "SV", 20) + `,"auto_actions":[{` + bid("0", "CS", 40) + `}]`, "auto_actions"},
		{0, `"type":"pass","entity":"0","entity_type":"player"`, "No player"},
		{0, act("bid", "0", `"company":"SV"`), `no "price"`},
		{0, act("take_loan", "0", ""), `no action "take_loan"`},
		{0, act("undo", "0", ""), "nothing to undo"},
		{1, act("redo", "0", ""), "nothing to redo"},
		{1, act("undo", "0", `"action_id":9`), "No action 9"},
		{6, act("par", "7", `"corporation":"B&O","share_price":"67,5,5"`), "not a par cell"},
		{8, buy("7", "B&O_5"), "Ann holds it"},
		{8, buy("7", "B&O_9"), "no certificate"},
		{8, buy("7", "NYC_0"), "president's certificate"},
		{8, buy("*MH", "B&O_1"), "cannot be exchanged"},
		{13, act("pass", "7", ""), "out of turn"},
		{13, act("lay_tile", "B&O", `"hex":"J14","tile":"57-4","rotation":0`), "not in the supply"},
		{15, act("buy_train", "B&O", `"train":"2-1","price":80`), "bank's next"},
		{15, act("buy_train", "B&O", `"train":"2-0","price":80,"variant":"3"`), "no face"},
		{18, act("sell_shares", "0", `"shares":["B&O_1"]`), "is with Bob"},
		{18, act("sell_shares", "0", `"shares":["B&O_2","B&O_2"]`), "twice"},
		{18, act("sell_shares", "0", `"shares":["B&O_2"],"percent":20`), "come to 10%"},
		{19, act("sell_shares", "7", `"shares":["B&O_0"]`), "is kept"},
		{20, act("lay_tile", "B&O", `"hex":"H16","tile":"57-2","rotation":0`), "not in the supply"},
		{21, act("place_token", "B&O", `"city":"J14-1-0"`), "No city"},
		{22, run(legs + `,"revenue":60`), "earns $50, not $60"},
		{22, run(legs + `},{"train":"2-1",` + legs), "runs twice"},
		{22, run(legs + `},{"train":"2-2",` + legs), "does not own"},
		{22, run(legs) + `,"subsidy":10`, "Only its routes"},
	} {
		_, err := load(after(c.after, c.action))
		illegal, ok := errors.AsType[*IllegalAction](err)
		if !ok || illegal.ID != events.Source(c.after+1) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s after %d: got %v, want %q", c.action, c.after, err, c.want)
		}
	}
}

func TestPiecesAreFollowedByID(t *testing.T) {
	log := mustLoad(t, after(18,
		act("sell_shares", "0", `"shares":["B&O_2"]`), act("pass", "0", ""),
		buy("7", "B&O_2"), act("pass", "7", ""),
		act("sell_shares", "0", `"shares":["B&O_5"]`), act("pass", "0", ""),
		buy("7", "B&O_3"), act("pass", "7", ""), act("pass", "0", ""), act("pass", "7", ""), act("pass", "B&O", ""),
		act("place_token", "B&O", `"city":"57-2-0"`)))
	for _, want := range []string{`21 Bob: buy "B&O" pool`, `25 Bob: buy "B&O" ipo`, "30 Bob: token J14 0"} {
		unquote := strings.NewReplacer(`"`, "", "'", "").Replace
		if got := strings.Join(told(log), "\n"); !strings.Contains(unquote(got), unquote(want)) {
			t.Errorf("no line %s in\n%s", want, got)
		}
	}
}

func TestAPresidencyFromAPrivateComesWithItsPar(t *testing.T) {
	for n, want := range map[int]events.Shares{6: 0, 7: 20} {
		if got := mustLoad(t, after(n)).Status().Players[1].Shares["B&O"]; got != want {
			t.Errorf("after %d actions Bob holds %d%% of B&O, want %d%%", n, got, want)
		}
	}
}

func TestUndoChatAndStandingOrders(t *testing.T) {
	log := mustLoad(t, game1830(
		bid("0", "SV", 20),
		bid("7", "CS", 40),
		bid("0", "nothing", 1),
		act("message", "7", `"message":"Oops"`),
		act("undo", "0", ""),
		act("undo", "0", ""),
		act("redo", "0", ""),
		act("log", "0", `"message":"undone"`),
		act("undo", "0", `"action_id":3`),
		act("program_share_pass", "0", `"auto_actions":[{`+bid("0", "DH", 70)+`},{`+act("pass", "7", "")+`}]`),
		act("end_game", "7", ""),
		act("message", "3", `"message":"Bye"`),
	))
	want := []string{"1 Ann: bid SV 20", "2 Bob: bid CS 40", "4 Bob: note Oops", "10 Ann: bid DH 70", "10 Bob: pass", "11 Bob: end-game"}
	if got := told(log); !slices.Equal(got[:len(got)-1], want) || !strings.Contains(got[len(want)], "(not from a player) Bye") {
		t.Errorf("got %q", got)
	}
}

func TestStampsNeverGoBackOrIntoTheFuture(t *testing.T) {
	log := mustLoad(t, game1830(opening[0], opening[1]+`,"created_at":1000`, opening[2]+`,"created_at":900`,
		opening[3]+`,"created_at":1e30`, opening[4]+`,"created_at":"2000"`))
	for i, want := range []int64{1000, 1000, 1000, 1000, 1000, 2000} {
		if got := log.Lines()[i].Time.Unix(); got != want {
			t.Errorf("line %d is stamped %d, want %d", i+1, got, want)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := after(16)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"BOM": "\ufeff" + clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n") + "\r\n", "UTF-16": wide,
		"numbers respelt":       strings.NewReplacer(`"price":20`, `"price":20.0`, `"price":80`, `"price":"80"`, `"entity":7,`, `"entity":7.0,`).Replace(clean),
		"null and unknown keys": strings.ReplaceAll(clean, `"type"`, `"auto_actions":null,"percent":null,"skip":{"a":[1]},"type"`),
		"no ids":                strings.NewReplacer(`"id":0,"name"`, `"name"`, `"id":7,"name"`, `"name"`, `"entity":0`, `"entity":"Ann"`, `"entity":7`, `"entity":"Bob"`).Replace(clean),
	} {
		if log, err := load(text); err != nil || !slices.Equal(told(log), told(mustLoad(t, clean))) {
			t.Errorf("%s: other lines, or %v", name, err)
		}
	}
}

func TestBadFilesAreRefusedByCause(t *testing.T) {
	change := func(from, to string) string { return strings.Replace(after(2), from, to, 1) }
	for want, text := range map[string]string{
		"empty":              " \n",
		"cut short":          after(2)[:60],
		"line 1 is not JSON": "<html>",
		"one JSON object":    "[]",
		"UTF-8":              change("Ann", "Ren\xe9"),
		"/actions/1/price":   change("40", `"forty"`),
		"needs an id":        change(`"id":2`, `"id":1`),
		`no "title"`:         "{}",
		`"1846"`:             change("1830", "1846"),
		`"1817"`:             `{"actions":[{"id":1,"type":"choose","choice":{"a":1}}],"title":"1817"}`,
		`"canals"`:           change(`"1830"`, `"1849","settings":{"optional_rules":["canals"]}`),
		"3 to 6 players":     change("1830", "1848"),
		"have the id":        change(`"id":7`, `"id":0`),
		"whole number":       change(`"1830"`, `"1830","settings":{"seed":"x"}`),
		"16 MiB":             strings.Repeat(" ", maxBytes+1),
		"32 deep":            strings.Repeat("[", 1000),
		"other objects":      `{"actions":[` + strings.Repeat("null,", maxRecords+1),
		"values":             "[" + strings.Repeat("0,", maxValues+2),
	} {
		if _, err := load(text); !errors.Is(err, errBadFile) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a bad file with %q", err, want)
		}
	}
}

func TestTheSeedMakesTheSitesDraw(t *testing.T) {
	for setUp, want := range map[string]string{
		`"title":"1849","settings":{"seed":814263386}`:                            "roll RCS IFT SFA ATA AFG CTL",
		`"title":"1849","id":"hs_x_27939_5","settings":{"seed":""}`:               "roll SFA IFT ATA CTL AFG RCS",
		`"title":"1849","settings":{"seed":21474836480000000000001}`:              "roll SFA ATA CTL AFG IFT RCS",
		`"title":"1889","settings":{"seed":1,"optional_rules":["beginner_game"]}`: "roll SMR DR ER SIR",
	} {
		log := mustLoad(t, `{`+setUp+`,"players":[{"name":"A"},{"name":"B"},{"name":"C"},{"name":"D"}],"actions":[]}`)
		if got := log.Lines()[1].Event.Words(); got != want {
			t.Errorf("%s gives %q, want %q", setUp, got, want)
		}
	}
}

func TestEveryOrderOfSixHasASeed(t *testing.T) {
	orders := map[string]bool{}
	for s := range seed(20_000) {
		orders[strings.Join(s.shuffle(strings.Fields("a b c d e f")), "")] = true
	}
	if len(orders) != 720 {
		t.Errorf("the first seeds give %d orders of 720", len(orders))
	}
}

func FuzzImport(f *testing.F) {
	f.Add(after(len(opening), run(`"hexes":["J14","I15"]`), act("dividend", "B&O", `"kind":"payout"`)))
	f.Add(after(3, act("undo", "0", `"action_id":1`), act("redo", "0", ""), act("message", "0", `"message":"Hi"`)))
	for _, title := range []events.Title{"1889", "1848", "1849"} {
		log := botGame(f, title, 1, 60, "site_quirks=true")
		text, err := Export(log)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(strings.Join(strings.Fields(string(text)), ""))
	}
	f.Fuzz(func(t *testing.T, text string) {
		log, err := load(text)
		if _, illegal := errors.AsType[*IllegalAction](err); illegal || errors.Is(err, errBadFile) {
			return
		}
		if err == nil {
			_, err = projection.Fold(log.Lines())
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}

func TestOnlyAMessageFollowsTheEnd(t *testing.T) {
	for kind, allowed := range map[string]bool{"message": true, "log": false, "program_disable": false, "pass": false} {
		if _, err := load(game1830(act("end_game", "0", ""), act(kind, "0", `"message":"Bye"`))); (err == nil) != allowed {
			t.Errorf("%s after the end: %v", kind, err)
		}
	}
}

// The site names whoever is to move, and that is a private while its power waits.
func TestAnyEntityMayEndTheGame(t *testing.T) {
	for _, who := range []string{"0", "B&O", "*DH"} {
		if !mustLoad(t, after(13, act("end_game", who, ""))).Status().Over {
			t.Errorf("the game goes on after an end_game by %s", who)
		}
	}
}

// The hexes of a route over Altoona do not say whether it took the bypass.
func TestTheRevenueChoosesAmongRoutesOverTheSameHexes(t *testing.T) {
	for revenue, legal := range map[events.Money]bool{40: true, 50: true, 30: false} {
		at := table{log: scenario(t, `title = "1830"
[start]
round = "operating"
phase = "3"
players.Ann.shares = { PRR = 60 }
companies.PRR = { trains = ["3"], tokens = ["H12", "H16"] }
tiles = { H10 = "57/1", H14 = "9/1", H16 = "57/1" }`), trains: []train{{id: "3-0", face: "3", owner: "PRR"}}}
		at.rail, _ = at.log.Railway()
		a := &action{Routes: []route{{Train: "3-0", Hexes: []events.Hex{"H10", "H12", "H14", "H16"}, Revenue: &revenue}}}
		if _, err := readRun(&at, a, entity{company: "PRR"}); (err == nil) != legal {
			t.Errorf("a revenue of %d: %v", revenue, err)
		}
	}
}
