package calls_test

import (
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"scrip/commands/internal/session"
	"scrip/commands/internal/web/calls"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
	"scrip/variants"
)

// page is a desk over a folder in memory, called as the page calls it.
type page struct {
	testing.TB
	*calls.Desk
	store *saves.Memory
}

func newPage(t testing.TB) *page {
	store := new(saves.Memory)
	device := &session.Device{Saves: saves.Machine{Store: store, Home: "home"}, Now: func() time.Time { return time.Unix(1.8e9, 0) }}
	list := func() (names []string) {
		for _, name := range store.Names() {
			if path.Dir(strings.ReplaceAll(name, `\`, "/")) == "games" {
				names = append(names, name[len("games/"):])
			}
		}
		return names
	}
	return &page{t, &calls.Desk{Device: device, Folder: "games", List: list, Seating: store}, store}
}

// ask makes a call by way of JSON.
func (p *page) ask(r calls.Request) (answer calls.Answer) {
	p.Helper()
	request, err := json.Marshal(r)
	if err != nil {
		p.Fatal(err)
	}
	text, err := p.Answer(request)
	if err == nil {
		err = json.Unmarshal(text, &answer)
	}
	if err != nil {
		p.Fatal(err)
	}
	return answer
}

// must makes a call that has to succeed.
func (p *page) must(r calls.Request) calls.Answer {
	p.Helper()
	answer := p.ask(r)
	if answer.Error != nil {
		p.Fatalf("%s %s %q: %s", r.Call, r.Move, r.Words, answer.Error.Message)
	}
	return answer
}

// fails makes a call that has to fail in a certain way, and to leave the log as it is.
func (p *page) fails(r calls.Request, kind calls.ProblemKind, says string) calls.Answer {
	p.Helper()
	before := p.ask(calls.Request{Call: "poll", Game: r.Game}).Version
	answer := p.ask(r)
	if e := answer.Error; e == nil || e.Kind != kind || !strings.Contains(e.Message, says) {
		p.Fatalf("%s %s gives the error %+v, want one of kind %s that says %q", r.Call, r.Move, e, kind, says)
	}
	if p.ask(calls.Request{Call: "poll", Game: r.Game}).Version != before {
		p.Fatalf("%s %s failed, and changed the log", r.Call, r.Move)
	}
	return answer
}

func (p *page) look() *calls.Screen { return p.must(calls.Request{Call: "look"}).Screen }

func (p *page) play(moves ...string) (screen *calls.Screen) {
	p.Helper()
	for _, move := range moves {
		screen = p.must(calls.Request{Call: "play", Move: move}).Screen
	}
	return screen
}

// terminal is the session that a command would have on the same log.
func (p *page) terminal() *session.Session { return p.Device.Session("games/game.jsonl") }

// start saves a game with seeded dice.
func (p *page) start(title events.Title, players ...events.Player) *projection.Log {
	p.Helper()
	game, err := p.Device.NewGame(session.NewGame{Request: variants.Request{Title: title, Players: players}, Seed: new(events.Seed(1))}, p.Device.Now())
	if err == nil {
		err = p.terminal().Create(game)
	}
	if err != nil {
		p.Fatal(err)
	}
	return game
}

func form(t testing.TB, s *calls.Screen, id string) calls.Form {
	t.Helper()
	i := slices.IndexFunc(s.Forms, func(f calls.Form) bool { return f.ID == id })
	if i < 0 {
		t.Fatalf("there is no form %s among %+v", id, s.Forms)
	}
	return s.Forms[i]
}

// filled sends a form as the page would, with some fields changed, by label.
func filled(f calls.Form, values map[string]string) calls.Request {
	r := calls.Request{Call: f.Call, Move: f.Move}
	for _, field := range f.Fields {
		value, changed := values[field.Label]
		if !changed {
			value = field.Value
		}
		if value != "" {
			r.Words = append(r.Words, strings.Replace(field.Word, "{}", value, 1))
		}
	}
	return r
}

func movesOf(s *calls.Screen) (moves []string) {
	for _, o := range s.Offers {
		moves = append(moves, o.Move)
	}
	return moves
}
