package calls_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"scrip/commands/internal/web/calls"
	"scrip/events"
)

// postalPair starts a postal game on two devices, and has both players join.
func postalPair(t *testing.T, title events.Title) (ann, bob *page) {
	ann, bob = newPage(t), newPage(t)
	ann.must(calls.Request{Call: "new", New: calls.NewGame{Title: title, Players: []events.Player{"Ann", "Bob"}, Postal: true, As: "Ann", Email: "ann@example.org"}})
	invited := bob.receiveFrom(ann).Screen
	if len(invited.Offers) > 0 || invited.You != "" {
		t.Fatalf("before joining, %q has the moves %q", invited.You, movesOf(invited))
	}
	bob.must(filled(form(t, invited, "join"), map[string]string{"Your email address": "bob@example.org"}))
	ann.receiveFrom(bob)
	return ann, bob
}

func (p *page) mail() []byte { return []byte(p.must(calls.Request{Call: "log"}).File.Text) }

func (p *page) receiveFrom(sender *page) calls.Answer {
	p.Helper()
	return p.must(calls.Request{Call: "receive", File: sender.mail()})
}

func TestAPostalGameIsPlayedByMails(t *testing.T) {
	ann, bob := postalPair(t, "stock-market")
	if s := ann.play("job doctor", "roll"); s.YourTurn || !s.Post.Unsent || slices.Contains(movesOf(s), "cut") {
		t.Fatalf("after her roll Ann is shown %s with %q", s.Next, movesOf(s))
	}
	if to := ann.must(calls.Request{Call: "letter"}).Letter.To; !slices.Equal(to, []string{"bob@example.org"}) {
		t.Errorf("the mail goes to %q", to)
	}
	if s := bob.receiveFrom(ann).Screen; s.Dice == nil || s.Dice.By != "Ann" || !s.YourTurn {
		t.Errorf("Bob has the dice %+v, and is told %s", s.Dice, s.Next)
	}
	bob.fails(calls.Request{Call: "play", Move: "Ann: job diver"}, "refused", "")
}

func TestAProposalIsVotedOn(t *testing.T) {
	ann, bob := postalPair(t, "1830")
	proposed := ann.must(filled(form(t, ann.look(), "end-game"), nil)).Screen
	s := bob.receiveFrom(ann).Screen
	if proposed.Offers[0].Label != "Withdraw" || len(s.Notices) != 1 || !slices.Equal(movesOf(s), []string{"accept 4", "reject 4"}) || !s.YourTurn {
		t.Fatalf("Ann has %q; Bob has %q and the notices %q", movesOf(proposed), movesOf(s), s.Notices)
	}
	if !bob.play("accept 4").Over {
		t.Error("the game goes on")
	}
}

func TestAForkIsSettledFromThePage(t *testing.T) {
	ann, bob := postalPair(t, "1830")
	second := newPage(t)
	for _, name := range ann.store.Names() {
		file, _ := ann.store.Open(name)
		content, _ := io.ReadAll(file)
		if err := second.store.Write(name, content, false); err != nil {
			t.Fatal(err)
		}
	}
	ann.play("pass")
	second.play("bid SV")
	bob.receiveFrom(second)
	fork := ann.fails(calls.Request{Call: "receive", File: bob.mail()}, "log", "refused").Error
	if len(fork.Ways) != 2 || len(fork.Blocks) == 0 {
		t.Fatalf("the fork is shown as %+v", fork)
	}
	ann.must(fork.Ways[0].Request)
	offered := bob.fails(calls.Request{Call: "receive", File: ann.mail()}, "log", "refused").Error
	if s := bob.must(offered.Ways[0].Request).Screen; s.Story[3].Move != "pass" || !s.YourTurn {
		t.Errorf("after conceding Bob has %+v", s.Story)
	}
}

func TestNoAnswerHoldsTheKey(t *testing.T) {
	ann, _ := postalPair(t, "1830")
	backup, err := ann.Device.Saves.KeyBackup()
	if err != nil {
		t.Fatal(err)
	}
	secret := strings.Fields(string(backup))[1]
	for _, request := range []string{`{"call":"games"}`, `{"call":"look"}`, `{"call":"letter"}`, `{"call":"log"}`, `{"call":"view","view":"verify"}`, `{"call":"backup"}`} {
		if answer, _ := ann.Answer([]byte(request)); strings.Contains(string(answer), secret) {
			t.Errorf("the answer to %s holds the key", request)
		}
	}
}
