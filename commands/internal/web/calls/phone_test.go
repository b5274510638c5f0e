package calls_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"scrip/commands/internal/web/calls"
	"scrip/events"
	"scrip/saves"
)

func newPhone(t testing.TB) *page {
	store := new(saves.Memory)
	return &page{t, calls.NewPhone(store, func() time.Time { return time.Unix(1.8e9, 0) }, "https://club.example.org/scrip/"), store}
}

func (p *page) link() string { return p.must(calls.Request{Call: "letter"}).Letter.Link }

func (p *page) follow(link string) *calls.Screen {
	p.Helper()
	return p.must(calls.Request{Call: "receive", Text: link}).Screen
}

// phoneGame has Ann, at a computer, invite Bob, who joins on a phone.
func phoneGame(t *testing.T) (ann, bob *page) {
	ann, bob = newPage(t), newPhone(t)
	ann.must(calls.Request{Call: "new", New: calls.NewGame{Players: []events.Player{"Ann", "Bob & Co"}, Postal: true, As: "Ann", Email: "ann+scrip@example.org"}})
	bob.must(filled(form(t, bob.follow(ann.link()), "join"), nil))
	ann.follow(bob.link())
	return ann, bob
}

func TestALinkSignsNothingAndTheAnswerIsALink(t *testing.T) {
	ann, bob := phoneGame(t)
	rolled := ann.play("job doctor", "roll")
	if s := bob.follow(ann.link()); s.Seq != rolled.Seq || s.Offers[0].Move != "cut" || s.Post.Unsent {
		t.Fatalf("the link left Bob at line %d of %d, with the moves %q", s.Seq, rolled.Seq, movesOf(s))
	}
	cut := bob.play("cut")
	letter := bob.must(calls.Request{Call: "letter"}).Letter
	mailto, err := url.Parse(letter.Mailto)
	if err != nil || mailto.Opaque != "ann%2Bscrip@example.org" || mailto.Query().Get("subject") != letter.Subject || strings.Contains(letter.Mailto, "+") {
		t.Fatalf("the mail is %s (%v)", letter.Mailto, err)
	}
	if !strings.HasPrefix(letter.Link, "https://club.example.org/scrip/#scrip1.") || ann.follow(mailto.Query().Get("body")).Version != cut.Version {
		t.Errorf("Ann did not get the cut from %s", letter.Link)
	}
	if !cut.Post.Unsent || bob.must(calls.Request{Call: "sent"}).Screen.Post.Unsent {
		t.Error("Bob is not asked to send exactly until he has")
	}
}

func TestARestoredKeySignsOnlyOnACopyThatIsVouchedFor(t *testing.T) {
	ann, lost := phoneGame(t)
	if key := lost.must(calls.Request{Call: "key"}).Key; key.Fingerprint == "" || key.BackedUp {
		t.Fatalf("after joining, the key is %+v", key)
	}
	backup := lost.must(calls.Request{Call: "backup"}).File.Text
	latest := ann.play("job doctor", "roll")
	bob := newPhone(t)
	ann.play("note hello")
	bob.fails(calls.Request{Call: "receive", Text: ann.link()}, "log", "Ask Ann for the whole log")
	bob.fails(calls.Request{Call: "restore", Text: "hello"}, "system", "not a scrip key")
	bob.must(calls.Request{Call: "restore", Text: strings.ReplaceAll(backup, "\n", "\r\n")})
	s := bob.receiveFrom(ann).Screen
	if s.You != "Bob & Co" || len(s.Offers) > 0 || !strings.Contains(form(t, s, "vouch").About, s.Version) {
		t.Fatalf("%q has the moves %q and the forms %+v", s.You, movesOf(s), s.Forms)
	}
	bob.fails(calls.Request{Call: "play", Move: "cut"}, "usage", "Nothing is signed")
	bob.fails(calls.Request{Call: "vouch"}, "usage", "tick the box")
	bob.fails(calls.Request{Call: "vouch", Words: []string{"sure", "fingerprint=" + latest.Version}}, "usage", "not this one")
	s = bob.must(calls.Request{Call: "vouch", Words: []string{"sure", "fingerprint= " + strings.ToUpper(s.Version)}}).Screen
	bob.play("cut")
	if !slices.Contains(movesOf(s), "cut") || ann.follow(bob.link()).Dice == nil {
		t.Errorf("play does not go on: %q", movesOf(s))
	}
}

func TestAKeyWithoutABackupIsNotReplaced(t *testing.T) {
	_, bob := phoneGame(t)
	_, other := phoneGame(t)
	restore := calls.Request{Call: "restore", Text: other.must(calls.Request{Call: "backup"}).File.Text}
	bob.fails(restore, "usage", "has no backup")
	bob.must(calls.Request{Call: "backed-up"})
	if bob.must(restore).Key.Fingerprint != other.must(calls.Request{Call: "key"}).Key.Fingerprint {
		t.Error("the key is not the restored one")
	}
}

func TestARemovedGameComesBackWithAllThatWasSigned(t *testing.T) {
	ann, bob := phoneGame(t)
	ann.play("job doctor", "roll")
	old := ann.link()
	bob.follow(old)
	cut := bob.play("cut")
	if games := bob.must(calls.Request{Call: "remove", Game: cut.Game}).Shelf.Games; len(games) > 0 {
		t.Fatalf("the games are %+v", games)
	}
	if s := bob.follow(old); s.Version != cut.Version {
		t.Errorf("an old link brought back line %d, and Bob had signed line %d", s.Seq, cut.Seq)
	}
}
