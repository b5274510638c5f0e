//go:build !js

// These tests run the page that .ci/page builds in Chromium, at the size of a phone.
package main_test

import (
	"bytes"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"scrip/commands"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
)

// host is a static host on loopback, which notes what it is asked for.
type host struct {
	*httptest.Server
	folder string
	lock   sync.Mutex
	asked  []string
	// changed has the files that are served in place of the folder's.
	changed map[string]string
}

func buildPage(t testing.TB) (folder string) {
	t.Helper()
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("There is no bash to build the page with.")
	}
	// The cache of test results knows only of the files that the test itself has looked at.
	_ = filepath.WalkDir("..", func(path string, _ fs.DirEntry, _ error) error {
		_, err := os.Stat(path)
		return err
	})
	folder = t.TempDir()
	if output, err := exec.Command(bash, "../../../../.ci/page", folder).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return folder
}

// publish serves the page in a folder of its origin. Each host is an origin, with storage of its own.
func publish(t testing.TB, folder string) *host {
	h := &host{folder: folder}
	files := http.StripPrefix("/club", http.FileServer(http.Dir(folder)))
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.lock.Lock()
		h.asked = append(h.asked, r.Method+" "+r.RequestURI)
		text, changed := h.changed[r.URL.Path]
		h.lock.Unlock()
		if changed {
			http.ServeContent(w, r, r.URL.Path, time.Time{}, strings.NewReader(text))
		} else {
			files.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(func() {
		h.Close()
		for _, asked := range h.asked {
			if _, err := os.Stat(filepath.Join(folder, strings.TrimPrefix(asked, "GET /club"))); err != nil {
				t.Errorf("the host was asked for more than a file of the page: %s", asked)
			}
		}
	})
	return h
}

// republish serves a later build, whose index.html has one text in place of another.
func (h *host) republish(t testing.TB, old, with string) {
	replaced := func(name, old, with string) string {
		text, err := os.ReadFile(filepath.Join(h.folder, name))
		if err != nil {
			t.Fatal(err)
		}
		return strings.Replace(string(text), old, with, 1)
	}
	h.lock.Lock()
	defer h.lock.Unlock()
	h.changed = map[string]string{
		"/club/":                  replaced("index.html", old, with),
		"/club/service-worker.js": replaced("service-worker.js", `version = "`, `version = "later`),
	}
}

func (h *host) address() string { return h.URL + "/club/" }

// member is a player at a command line.
type member struct {
	t         testing.TB
	name      events.Player
	home, log string
	// sent is the fingerprint of the game as it was last received or mailed.
	sent string
}

func newMember(t testing.TB, name events.Player, h *host) *member {
	m := &member{t: t, name: name, home: t.TempDir()}
	m.log = filepath.Join(t.TempDir(), "game.jsonl")
	if err := os.WriteFile(filepath.Join(m.home, "mail.toml"), []byte(`page_url = "`+h.address()+`"`), 0o600); err != nil {
		t.Fatal(err)
	}
	return m
}

func (m *member) run(input string, args ...string) string {
	m.t.Helper()
	m.t.Setenv("SCRIP_HOME", m.home)
	var out, errs bytes.Buffer
	if commands.Run(append(args, "-g", m.log), strings.NewReader(input), &out, &errs) != 0 {
		m.t.Fatalf("%s: scrip %q: %s", m.name, args, &errs)
	}
	return out.String()
}

func (m *member) game() *projection.Log {
	m.t.Helper()
	game, err := saves.Read(m.log)
	if err != nil {
		m.t.Fatal(err)
	}
	return game
}

var linkPattern = regexp.MustCompile(`http://\S+#scrip1\.\S+`)

// link is the link in the member's mail.
func (m *member) link() string {
	m.t.Helper()
	text := m.run("", "mail", "--text")
	link := linkPattern.FindString(text)
	if link == "" {
		m.t.Fatalf("the mail has no link:\n%s", text)
	}
	m.sent = m.game().Fingerprint()
	return link
}

// takeTurn plays as a bot would for as long as the game waits for the member. It gives
// the link of their mail, or "" if they have nothing to send.
func (m *member) takeTurn(chance *rand.Rand) string {
	m.t.Helper()
	game := m.game()
	for ; !game.Halted() && game.Status().Mover == m.name && !game.Status().Over; game = m.game() {
		move, err := game.BotMove("", chance)
		if err != nil {
			m.t.Fatal(err)
		}
		m.run(move.Words(), "script", "-")
	}
	if lines := game.Lines(); lines[len(lines)-1].By != m.name || game.Fingerprint() == m.sent {
		return ""
	}
	return m.link()
}
