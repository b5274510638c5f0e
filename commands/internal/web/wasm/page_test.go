//go:build !js

package main_test

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"scrip/commands/internal/web/browsertest"
	"scrip/projection/view"
	"scrip/saves/turncode"
)

func TestPage(t *testing.T) {
	browser := browsertest.Start(t)
	folder := buildPage(t)
	for name, test := range map[string]func(context.Context, *testing.T, *host){
		"a game of Stock Market is finished by links": func(browser context.Context, t *testing.T, h *host) {
			playByLinks(browser, t, h, func(s view.Status) bool { return s.Over }, "stock-market", "--set", "round_limit=3")
		},
		"1889 is played into its operating rounds": func(browser context.Context, t *testing.T, h *host) {
			playByLinks(browser, t, h, func(s view.Status) bool { return len(s.Companies) > 0 && s.Companies[0].LastRun != nil }, "1889")
		},
		"forged, cut and old links change nothing": refusesBadLinks,
		"lost storage is restored":                 restoresLostStorage,
		"two tabs sign one move":                   signsOnceInTwoTabs,
		"a bot is played offline":                  worksOffline,
		"a newer log updates the page":             updatesItself,
	} {
		t.Run(name, func(t *testing.T) { test(browser, t, publish(t, folder)) })
	}
}

// playByLinks has Ann and Cy play at the command line and Bob on the page.
func playByLinks(browser context.Context, t *testing.T, h *host, done func(view.Status) bool, game ...string) {
	ann, cy, bob := newMember(t, "Ann", h), newMember(t, "Cy", h), newPhone(browser, t, h)
	ann.run("", append([]string{"new", "--postal", "--players", "Ann,Bob,Cy", "--as", "Ann", "--email", "ann@example.org"}, game...)...)
	invitation := ann.link()
	cy.run(invitation, "receive", "-")
	cy.run("", "join", "--as", "Cy")
	bob.open(invitation)
	bob.join()
	// The two joins cross in the post.
	joined := cy.link()
	ann.run(joined, "receive", "-")
	bob.follow(joined)
	for chance, mails := rand.New(rand.NewPCG(1, 1)), 0; !done(ann.game().Status()); mails++ {
		if mails > 100 {
			t.Fatalf("the game is stuck: %s", ann.run("", "status"))
		}
		if mail := bob.takeTurn(); mail != "" {
			ann.run(mail, "receive", "-")
			cy.run(mail, "receive", "-")
		}
		for _, pair := range [][2]*member{{cy, ann}, {ann, cy}} {
			if link := pair[0].takeTurn(chance); link != "" {
				pair[1].run(link, "receive", "-")
				bob.follow(link)
			}
		}
	}
	bob.follow(ann.link())
	if lines := len(ann.game().Lines()); bob.line() != lines || bob.has("dialog") {
		t.Errorf("the page is at line %d of %d, and says %q", bob.line(), lines, bob.Texts("dialog"))
	}
	ann.run("", "verify")
}

// rolled sets up a game of two in which Ann has rolled, and Bob has yet to get that link.
func rolled(browser context.Context, t *testing.T, h *host) (ann *member, bob phone, backup string) {
	ann, bob = newMember(t, "Ann", h), newPhone(browser, t, h)
	ann.run("", "new", "--postal", "--players", "Ann,Bob", "--as", "Ann", "--email", "ann@example.org", "--job", "doctor")
	bob.open(ann.link())
	backup = bob.join()
	ann.run(bob.send(), "receive", "-")
	ann.run("", "roll")
	return ann, bob, backup
}

func refusesBadLinks(browser context.Context, t *testing.T, h *host) {
	ann, bob, _ := rolled(browser, t, h)
	joined, honest, game := bob.line(), ann.link(), ann.game()
	game.Lines()[joined].Sig[0]++
	forged, err := turncode.For(game, "Ann")
	if err != nil {
		t.Fatal(err)
	}
	for link, complaint := range map[string]string{forged.Link(h.address()): "signature", honest[:len(honest)-30]: "cut"} {
		bob.follow(link)
		bob.shows("dialog", complaint)
		if bob.line() != joined {
			t.Fatalf("a bad link led to line %d", bob.line())
		}
	}
	if bob.follow(honest); bob.line() != joined+1 || !bob.has("[data-verb=cut]") {
		t.Fatalf("the link left the page at line %d, with %q", bob.line(), bob.Texts(".turn-panel"))
	}
	bob.tap("[data-verb=cut]")
	bob.open(honest)
	if bob.shows(".said", "older than yours"); bob.line() != joined+2 {
		t.Errorf("an old link led to line %d", bob.line())
	}
}

func restoresLostStorage(browser context.Context, t *testing.T, h *host) {
	ann, bob, backup := rolled(browser, t, h)
	ann.run("", "note", "Your cut")
	bob.Do(chromedp.Navigate("about:blank"))
	if _, err := chromedp.Call(bob.Context, storage.ClearDataForOrigin, storage.ClearDataForOriginParams{Origin: h.URL, StorageTypes: "all"}); err != nil {
		t.Fatal(err)
	}
	bob.open(ann.link())
	bob.shows("dialog", "Ask Ann for the whole log")
	bob.tap("dialog .close")
	bob.tap("#restore-key")
	bob.Set("dialog textarea", backup)
	bob.tap("dialog form button")
	bob.shows("#restored", "whole log")
	bob.tap("dialog .close")
	bob.tap("#receive")
	bob.Do(chromedp.SetUploadFiles(chromedp.CSS("dialog input[type=file]"), []string{ann.log}))
	if bob.shows("[data-form=vouch]", ann.game().Fingerprint()); bob.has("[data-verb]") {
		t.Error("a move is offered on a copy that may be old")
	}
	bob.Set("[data-form=vouch] input[type=text]", ann.game().Fingerprint())
	bob.tap("[data-form=vouch] input[type=checkbox]")
	bob.tap("[data-form=vouch] button")
	ann.run(bob.takeTurn(), "receive", "-")
	if verdict := ann.run("", "log"); !strings.Contains(verdict, "cut") {
		t.Errorf("the cut is missing:\n%s", verdict)
	}
	// The backup is a key file of the command line.
	computer := newMember(t, "Bob", h)
	if err := os.WriteFile(filepath.Join(computer.home, "key"), []byte(backup), 0o600); err != nil {
		t.Fatal(err)
	}
	computer.run("", "receive", ann.log)
	computer.run("", "note", "Now at a desk")
}

func signsOnceInTwoTabs(browser context.Context, t *testing.T, h *host) {
	ann, bob, _ := rolled(browser, t, h)
	bob.follow(ann.link())
	before, other := bob.line(), newPhone(browser, t, h)
	other.open(h.address())
	// Both tabs get one message, and so tap at the same moment.
	const tapOnSignal = `(window.signal = new BroadcastChannel("test")).onmessage = () => document.querySelector("[data-verb=cut]")?.click()`
	bob.Run(tapOnSignal)
	other.Run(tapOnSignal + `; new BroadcastChannel("test").postMessage("")`)
	for _, tab := range []phone{other, bob} {
		tab.Until(fmt.Sprint("document.body.dataset.line > ", before))
		if tab.settle(); tab.line() != before+1 {
			t.Errorf("a tab is at line %d, after a cut at line %d", tab.line(), before+1)
		}
	}
	first := other.send()
	bob.Run(`[...document.querySelectorAll(".menu button")].find(b => b.textContent === "Send your turn").click()`)
	bob.shows("#mailto", "Send")
	if second := browsertest.Value[string](bob.Tab, `decodeURIComponent(document.querySelector("#mailto").href)`); !strings.Contains(second, linkPattern.FindString(first)) {
		t.Errorf("the tabs send different lines:\n%s\n%s", first, second)
	}
}

func (p phone) waitForCache() {
	p.t.Helper()
	p.Until("navigator.serviceWorker.controller?.state === 'activated'")
}

func worksOffline(browser context.Context, t *testing.T, h *host) {
	bob := newPhone(browser, t, h)
	bob.open(h.address())
	bob.waitForCache()
	h.Close()
	bob.open(h.address() + "index.html")
	bob.tap(".new-game .primary")
	bob.tap("[data-verb=job]")
	before := bob.line()
	if bob.tap("[data-verb=roll]"); before < 3 || bob.line() < before+2 {
		t.Errorf("the bot does not answer: line %d came after line %d, and the page says %q", bob.line(), before, bob.Texts(".turn-panel"))
	}
}

func updatesItself(browser context.Context, t *testing.T, h *host) {
	ann, bob, _ := rolled(browser, t, h)
	bob.waitForCache()
	log, err := os.ReadFile(ann.log)
	if err != nil {
		t.Fatal(err)
	}
	receiveNewer := func() {
		bob.Run(`document.querySelector("dialog")?.close()`)
		bob.tap("#receive")
		bob.Set("dialog textarea", string(bytes.Replace(log, []byte(`"type":"roll"`), []byte(`"type":"juggle"`), 1)))
		bob.Run(`document.querySelector("dialog form button").click()`)
	}
	receiveNewer()
	bob.shows("dialog", "too old for that log")

	h.republish(t, "<title>", `<meta id="newer"><title>`)
	receiveNewer()
	bob.Do(chromedp.WaitReady(chromedp.CSS("#newer")))
	if bob.settle(); bob.line() != len(ann.game().Lines())-1 {
		t.Errorf("the new page is at line %d", bob.line())
	}
}
