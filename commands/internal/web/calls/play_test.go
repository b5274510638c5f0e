package calls_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"scrip/commands/internal/web/calls"
	"scrip/events"
	"scrip/variants"
)

func TestAMoveIsTheLineThatTheCommandWrites(t *testing.T) {
	p := newPage(t)
	game := p.start("1830", "Ann", "Bob", "Cy")
	offer := p.look().Offers[1]
	if offer.Label != "Bid CS" || offer.On.ID != "CS" || offer.Range.Label != "Price, $45 to $800" {
		t.Fatalf("the offer is %+v, with the range %+v", offer, offer.Range)
	}
	answer := p.must(calls.Request{Call: "play", Move: strings.Replace(offer.Range.Move, "{}", "60", 1)})
	typed, err := p.Device.Apply(game, p.Device.Now(), "", &events.Bid{Private: "CS", Price: 60})
	saved, _ := p.terminal().Open()
	if err != nil || saved.Lines()[1].Hash != typed.Line.Hash || !slices.Equal(answer.Fresh, []events.Seq{2}) || answer.Screen.Mover != "Bob" {
		t.Errorf("the log has %s, the page was told of %v, and the error is %v", saved.Lines()[1].Append(nil), answer.Fresh, err)
	}
	if refusal := p.fails(calls.Request{Call: "play", Move: "bid CS 9999"}, "refused", "$9,999").Error; refusal.Rule == "" {
		t.Error("a refusal has no rule")
	}
}

func TestAMoveFromTheTerminalIsNoticedAndAStaleClickRefused(t *testing.T) {
	p := newPage(t)
	p.start("1830", "Ann", "Bob", "Cy")
	seen := p.look()
	if _, err := p.terminal().Play("", []string{"pass"}); err != nil {
		t.Fatal(err)
	}
	if p.must(calls.Request{Call: "poll"}).Version == seen.Version {
		t.Error("the version is as it was")
	}
	p.fails(calls.Request{Call: "play", Move: "pass", After: &seen.Seq}, "stale", "moved on")
	now := p.fails(calls.Request{Call: "play", Move: "pass", Version: seen.Version}, "stale", "moved on").Screen
	p.must(calls.Request{Call: "play", Move: "pass", After: &now.Seq})
}

func TestOnlyGamesOfTheFolderAreReachable(t *testing.T) {
	p := newPage(t)
	game := p.start("1830", "Ann", "Bob")
	if err := p.Device.Session("outside.jsonl").Create(game); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"../outside.jsonl", "/outside.jsonl", "../home/key", `..\outside.jsonl`, "nothing.jsonl"} {
		for _, call := range []string{"look", "log", "play", "repair", "settle"} {
			p.fails(calls.Request{Call: call, Game: name, Move: "pass"}, "usage", "no game")
		}
	}
	for _, name := range []string{"../x", "a/b", ".hidden", `a\b`, strings.Repeat("x", 61)} {
		p.fails(calls.Request{Call: "new", New: calls.NewGame{Players: []events.Player{"Ann", "Bob"}, Name: name}}, "usage", "name of a game")
	}
	p.fails(calls.Request{Call: "new", New: calls.NewGame{Players: []events.Player{"Ann", "Bob"}, Name: "game"}}, "usage", "never overwrites")
	p.fails(calls.Request{Call: "new", New: calls.NewGame{Players: []events.Player{"Ann", "Bob"}, Variant: "../outside.jsonl"}}, "usage", "outside")
}

func TestWhatIsNoCallIsRefused(t *testing.T) {
	p := newPage(t)
	for _, request := range []string{``, `[]`, `{}`, `{"call":"erase"}`, `{"call":"look","at":"x"}`, `{"call":"look","call":"play"}`} {
		if answer, err := p.Answer([]byte(request)); err == nil || !strings.Contains(string(answer), "cannot be read") {
			t.Errorf("%s is answered with %s", request, answer)
		}
	}
	p.start("1830", "Ann", "Bob")
	p.fails(calls.Request{Call: "look", At: 2}, "usage", "lines 1 to 1")
	p.fails(calls.Request{Call: "play"}, "usage", "missing")
	p.fails(calls.Request{Call: "hex", Hex: "Z99"}, "refused", "Z99")
	p.fails(calls.Request{Call: "view", View: "key"}, "usage", "no view")
	p.fails(calls.Request{Call: "receive", Text: "Dear Ann"}, "log", "")
}

func TestANewGameIsListedAndItsBotsAnswer(t *testing.T) {
	p := newPage(t)
	shelf := p.must(calls.Request{Call: "first"}).Shelf
	if len(shelf.Games) > 0 || len(p.must(calls.Request{Call: "titles"}).Titles) != len(variants.Titles()) {
		t.Fatalf("an empty folder has the shelf %+v", shelf)
	}
	order := calls.NewGame{Title: "1889", Players: []events.Player{"Bob", " Ann "}, Set: []string{"round_limit=3"}}
	s := p.must(calls.Request{Call: "new", New: order, Bots: calls.BotSeats{"Bob": ""}}).Screen
	if s.Game != "1889.jsonl" || s.Mover != "Ann" || !s.YourTurn || s.Undo != "" {
		t.Fatalf("%s waits for %s, and its undo is %q", s.Game, s.Mover, s.Undo)
	}
	after := p.play("pass")
	if after.Mover != "Ann" || after.Seq < s.Seq+2 {
		t.Fatalf("line %d waits for %s", after.Seq, after.Mover)
	}
	if undone := p.play(after.Undo); !slices.Equal(movesOf(undone), movesOf(s)) {
		t.Errorf("after an undo the moves are %q, want %q", movesOf(undone), movesOf(s))
	}
	if only := p.must(calls.Request{Call: "first"}).Screen; only.Game != s.Game {
		t.Errorf("the page opens on %s", only.Game)
	}
	p.must(calls.Request{Call: "new", New: order})
	if shelf := p.must(calls.Request{Call: "first"}).Shelf; shelf.Games[0].Game != "1889-2.jsonl" || shelf.Games[0].Standing != "Waiting for Bob, for 0 min." {
		t.Errorf("the games are %+v", shelf.Games)
	}
	if err := p.store.Write("games/1889.jsonl", []byte("{"), false); err != nil {
		t.Fatal(err)
	}
	if damaged := p.ask(calls.Request{Call: "first", Game: s.Game}); damaged.Error == nil || len(damaged.Shelf.Games) != 2 {
		t.Errorf("a damaged game opens as %+v", damaged)
	}
}

func TestEveryHouseRuleCanBeSentAsItIsShown(t *testing.T) {
	p := newPage(t)
	for _, title := range p.must(calls.Request{Call: "titles"}).Titles {
		order := calls.NewGame{Title: title.ID, Set: filled(calls.Form{Fields: title.Rules}, nil).Words}
		for n := range title.MinPlayers {
			order.Players = append(order.Players, events.Player(fmt.Sprint("P", n)))
		}
		game := p.must(calls.Request{Call: "new", New: order}).Screen
		for _, view := range game.Views {
			if shown := p.must(calls.Request{Call: "view", Game: game.Game, View: view.Value}); len(shown.Plots)+len(shown.Tiles)+len(shown.Blocks) == 0 {
				t.Errorf("%s: the view %s is empty", title.ID, view.Value)
			}
		}
	}
}

func TestFormsSendTheirFieldsAsTheyStand(t *testing.T) {
	p := newPage(t)
	p.start(variants.StockMarket, "Ann", "Bob O'Neil")
	const text = `--json <b>it's "here"</b> # Ann: $5`
	s := p.must(filled(form(t, p.look(), "note"), map[string]string{"Player": "Bob O'Neil", "Text": text})).Screen
	if line := s.Story[len(s.Story)-1]; line.Note != text || line.By != "Bob O'Neil" {
		t.Errorf("the note is %+v", line)
	}
	s = p.play("job doctor", "job doctor")
	orders := map[string]string{"At a meeting": "yes", "Buy Alcoa up to": "120", "Sell Alcoa for a fee": "true"}
	s = p.must(filled(form(t, s, "roll-orders"), orders)).Screen
	if move := s.Story[len(s.Story)-1].Move; !strings.HasSuffix(move, "--meeting yes --ceiling alcoa=120 --fee-sell alcoa") || len(s.Dice.Faces) != 2 {
		t.Errorf("the roll is %q, with the dice %+v", move, s.Dice)
	}
	s = p.must(filled(form(t, p.play("roll"), "roll-orders"), nil)).Screen
	if move := s.Story[len(s.Story)-1].Move; !strings.HasSuffix(move, "--meeting yes --ceiling alcoa=120 --fee-sell alcoa") {
		t.Errorf("the form did not start with the orders in force: %q", move)
	}
	p.must(filled(form(t, s, "correct"), map[string]string{"To": "Ann", "Amount": "5", "Reason": "a handicap"}))
	if s = p.must(filled(form(t, s, "end-game"), nil)).Screen; !s.Over || len(s.Offers) > 0 {
		t.Errorf("the game goes on: %s", s.Next)
	}
}

func TestTableDiceAreTypedIn(t *testing.T) {
	p := newPage(t)
	p.must(calls.Request{Call: "new", New: calls.NewGame{Players: []events.Player{"Ann", "Bob"}, TableDice: true}})
	s := p.play("job doctor", "job doctor")
	if slices.ContainsFunc(s.Offers, func(o calls.Offer) bool { return o.Verb == "roll" }) {
		t.Errorf("a sample throw is offered: %q", movesOf(s))
	}
	if s = p.must(filled(form(t, s, "roll"), map[string]string{"Die 1": "6", "Die 2": "1"})).Screen; !slices.Equal(s.Dice.Faces, []events.Die{6, 1}) {
		t.Errorf("the dice are %+v", s.Dice)
	}
}

func TestAnEarlierLineIsOnlyLookedAt(t *testing.T) {
	p := newPage(t)
	p.start("1830", "Ann", "Bob", "Cy")
	p.play("bid SV", "pass")
	s := p.must(calls.Request{Call: "look", At: 2}).Screen
	if s.Seq != 2 || s.Last != 3 || s.Mover != "Bob" || len(s.Story) != 2 || len(s.Offers)+len(s.Forms) > 0 {
		t.Errorf("line %d of %d waits for %s, and has the moves %q", s.Seq, s.Last, s.Mover, movesOf(s))
	}
}
