package mailsync

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"scrip/commands/internal/mailtest"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
	"scrip/saves/mail"
	"scrip/variants"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func provider(t testing.TB) *mailtest.Provider {
	t.Helper()
	t.Setenv(mail.PasswordVariable, mailtest.Password)
	p, err := mailtest.Start("")
	must(t, err)
	t.Cleanup(p.Close)
	return p
}

func device(store saves.Store, home string) *session.Device {
	noon := time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
	return &session.Device{Saves: saves.Machine{Store: store, Home: saves.Home(home)}, Now: func() time.Time { return noon }}
}

// bobsOffice has an empty folder and home.
func bobsOffice(t testing.TB, p *mailtest.Provider) *Office {
	t.Helper()
	settings, err := mail.ReadSettings(strings.NewReader(p.Settings("bob")))
	must(t, err)
	folder := t.TempDir()
	return &Office{Device: device(saves.Disk{}, t.TempDir()), Settings: settings, Folder: folder, Logs: func() ([]string, error) {
		top, _ := filepath.Glob(filepath.Join(folder, "*.jsonl"))
		below, err := filepath.Glob(filepath.Join(folder, "*", "*.jsonl"))
		return append(top, below...), err
	}}
}

// invitation is a new game of Ann's, whose logs are in memory.
func invitation(t testing.TB) (*session.Session, *projection.Log) {
	t.Helper()
	ann := device(new(saves.Memory), "home")
	game, err := ann.NewGame(session.NewGame{Request: variants.Request{Title: "stock-market", Players: []events.Player{"Ann", "Bob"}},
		Postal: true, Founder: session.Seat{As: "Ann", Email: "ann@example.org"}}, ann.Now())
	must(t, err)
	s := ann.Session("game.jsonl")
	must(t, s.Create(game))
	return s, game
}

func mailOf(t testing.TB, s *session.Session, game *projection.Log) []byte {
	t.Helper()
	letter, _, err := s.Letter(game, "", nil, tables.Digest)
	must(t, err)
	text, err := letter.Bytes()
	must(t, err)
	return text
}

func synced(t testing.TB, o *Office) Round {
	t.Helper()
	round, err := o.Sync(t.Context())
	must(t, err)
	return round
}

func TestInvitationsPastTheLimitWaitForRoom(t *testing.T) {
	p := provider(t)
	var mails [][]byte
	for range 1 + mostInvitations + 2 {
		s, game := invitation(t)
		mails = append(mails, mailOf(t, s, game))
	}
	must(t, p.Deliver("bob", "INBOX", mails...))
	bob := bobsOffice(t, p)
	round := synced(t, bob)
	if len(round.Received) != 1+mostInvitations || len(round.Refused) != 2 || filepath.Dir(round.Games[0].Game) != bob.Folder ||
		filepath.Dir(round.Games[1].Game) != filepath.Join(bob.Folder, Invitations) {
		t.Fatalf("took %d, refused %+v, and has %+v", len(round.Received), round.Refused, round.Games)
	}
	if again := synced(t, bob); again.HasNews() {
		t.Errorf("the next round has %+v", again)
	}
	// One that is declined does not come back with its next mail.
	must(t, os.Remove(round.Games[1].Game))
	must(t, p.Deliver("bob", "INBOX", mails[1]))
	later := synced(t, bob)
	if len(later.Received) != 1 || later.Received[0].Game == round.Games[1].Game || len(later.Refused)+len(p.Sent()) > 0 {
		t.Errorf("after making room: %+v", later)
	}
}

func TestAFalseSignatureIsRefusedThoughAnEarlierMailHadThatLine(t *testing.T) {
	p := provider(t)
	s, game := invitation(t)
	noted, err := s.Play("", []string{"note", "hello"})
	must(t, err)
	letter, _, err := s.Letter(noted.Game, "", nil, tables.Digest)
	must(t, err)
	signatures := regexp.MustCompile(`"sig":"\w+"`).FindAll(letter.Log, 2)
	letter.Log = bytes.Replace(letter.Log, signatures[1], signatures[0], 1)
	forged, err := letter.Bytes()
	must(t, err)
	must(t, p.Deliver("bob", "INBOX", mailOf(t, s, game), forged))
	round := synced(t, bobsOffice(t, p))
	if len(round.Refused) != 1 || round.Refused[0].Error.Damage != events.Forged || round.Games[0].Lines != len(game.Lines()) {
		t.Errorf("refused %+v, and has %+v", round.Refused, round.Games)
	}
}

func TestAGameInAnotherFolderIsLeftThere(t *testing.T) {
	p := provider(t)
	s, game := invitation(t)
	must(t, p.Deliver("bob", "INBOX", mailOf(t, s, game)))
	first, second := bobsOffice(t, p), bobsOffice(t, p)
	second.Device = first.Device
	if a, b := synced(t, first), synced(t, second); len(a.Games) != 1 || len(b.Games) != 0 {
		t.Errorf("the folders have %+v and %+v", a.Games, b.Games)
	}
}

// dying is a disk on which every write fails from some one on, as if scrip had been killed.
type dying struct {
	saves.Disk
	left *int
}

func (d dying) Write(name string, content []byte, who saves.Access) error {
	if *d.left--; *d.left < 0 {
		return session.SystemError(os.ErrClosed)
	}
	return d.Disk.Write(name, content, who)
}

func TestARoundThatDiesAtAnyWriteLosesNothing(t *testing.T) {
	p := provider(t)
	for writes, died := 0, true; died; writes++ {
		ann, game := invitation(t)
		must(t, p.Remake("bob", "Games"))
		must(t, p.Deliver("bob", "Games", mailOf(t, ann, game)))
		bob := bobsOffice(t, p)
		bob.Settings.Folder = "Games"
		own := bob.Session(synced(t, bob).Games[0].Game)
		_, err := own.Join(session.Seat{As: "Bob", Email: "bob@example.org"})
		must(t, err)
		noted, err := ann.Play("", []string{"note", "hello"})
		must(t, err)
		must(t, p.Deliver("bob", "Games", mailOf(t, ann, noted.Game)))

		left, before := writes, len(p.Sent())
		bob.Saves.Store = dying{left: &left}
		_, _ = bob.Sync(t.Context())
		died, bob.Saves.Store = left < 0, saves.Disk{}
		round := synced(t, bob)
		if sent := len(p.Sent()) - before; round.Games[0].Lines != len(noted.Game.Lines())+1 || sent < 1 || sent > 2 || synced(t, bob).HasNews() {
			t.Fatalf("after %d writes: %d mails, and %+v", writes, sent, round.Games)
		}
	}
}

func TestEveryProviderGivesSoundSettings(t *testing.T) {
	for _, p := range providers {
		address := "ann@" + strings.ToUpper(p.domains[0])
		found, known := ProviderOf(address)
		s, err := mail.ReadSettings(strings.NewReader(found.SettingsText(address)))
		if !known || err != nil || s.User != address || s.IMAPSecurity != mail.TLS || s.Security == mail.Plain ||
			(s.Auth == mail.XOAuth2) != p.OAuth || MailboxBeside(s.Host) != s.IMAPHost {
			t.Errorf("%s: %+v, %v", address, s, err)
		}
	}
	if p, known := ProviderOf("ann@gmail.com.example.org"); known {
		t.Errorf("got %+v", p)
	}
}

// BenchmarkSync reads mailboxes in which every tenth mail is a game's, of games
// of up to 100 lines. "first" starts from an empty folder, and "again" has no new mail.
func BenchmarkSync(b *testing.B) {
	for _, size := range []int{1_000, 10_000} {
		p := provider(b)
		var mails [][]byte
		for len(mails) < size {
			s, _ := invitation(b)
			for n := range 100 {
				played, err := s.Play("", []string{"note", fmt.Sprint("note ", n)})
				must(b, err)
				other := []byte("From: shop@example.org\r\nSubject: Your subscription\r\n\r\n" + strings.Repeat("Buy more.\r\n", 200))
				mails = append(append(mails, mailOf(b, s, played.Game)), slices.Repeat([][]byte{other}, 9)...)
			}
		}
		must(b, p.Deliver("bob", "INBOX", mails...))
		b.Run(fmt.Sprint("first/", size), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if round := synced(b, bobsOffice(b, p)); len(round.Received) != size/1000 {
					b.Fatalf("got %+v", round)
				}
				p.Said()
			}
		})
		b.Run(fmt.Sprint("again/", size), func(b *testing.B) {
			b.ReportAllocs()
			bob := bobsOffice(b, p)
			synced(b, bob)
			for b.Loop() {
				if round := synced(b, bob); round.HasNews() {
					b.Fatalf("got %+v", round)
				}
			}
		})
	}
}
