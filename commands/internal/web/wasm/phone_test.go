//go:build !js

package main_test

import (
	"context"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"scrip/commands/internal/web/browsertest"
)

// phone is a tab of the page.
type phone struct {
	browsertest.Tab
	t testing.TB
}

func newPhone(browser context.Context, t testing.TB, h *host) phone {
	p := phone{browsertest.NewTab(browser, t, h.address()), t}
	p.Do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
	if _, timed := t.(*testing.B); !timed {
		p.Omit(browsertest.Scenery)
	}
	return p
}

// settle waits until the page shows something, and has no call under way and no link to read.
func (p phone) settle() {
	p.t.Helper()
	p.Until(`document.querySelector(".app > *") && !document.body.hasAttribute("aria-busy") && !location.hash.startsWith("#scrip")`)
}

// open loads an address afresh, as a tap in a mail program does.
func (p phone) open(address string) {
	p.t.Helper()
	p.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	p.settle()
}

// follow opens a link in the tab that already has the page.
func (p phone) follow(link string) {
	p.t.Helper()
	p.Run("location.href = " + strconv.Quote(link))
	p.settle()
}

func (p phone) has(selector string) bool {
	p.t.Helper()
	return browsertest.Value[bool](p.Tab, "!!document.querySelector(`"+selector+"`)")
}

func (p phone) tap(selector string) {
	p.t.Helper()
	p.Until("document.querySelector(`" + selector + "`)")
	p.Run("document.querySelector(`" + selector + "`).click()")
	p.settle()
}

func (p phone) line() int {
	p.t.Helper()
	return browsertest.Value[int](p.Tab, "Number(document.body.dataset.line)")
}

// shows waits for some text in an element.
func (p phone) shows(selector, text string) {
	p.t.Helper()
	p.Until("[...document.querySelectorAll(`" + selector + "`)].some(e => e.textContent.includes(" + strconv.Quote(text) + "))")
}

// join takes the seat of Bob, and gives the backup of his key.
func (p phone) join() (backup string) {
	p.t.Helper()
	p.Set(`[data-form=join] select`, "Bob")
	p.Set(`[data-form=join] input[type=text]`, "bob@example.org")
	p.tap(`[data-form=join] button`)
	p.Run(`{ const make = URL.createObjectURL; URL.createObjectURL = (blob) => make(window.saved = blob); HTMLAnchorElement.prototype.click = () => {} }`)
	p.tap("#save-key")
	p.tap("#backed-up")
	p.Until(`!document.querySelector("dialog, #key.urgent")`)
	return browsertest.Value[string](p.Tab, "saved.text()")
}

// takeTurn makes plain moves for as long as the game waits for the phone. It gives the
// text of the mail, or "" if there is nothing to send.
func (p phone) takeTurn() string {
	p.t.Helper()
	for p.has(".yours") {
		before := p.line()
		for _, choice := range []string{".confirm", "[data-verb=cut]", "[data-verb=roll]", "[data-verb=buy]", "[data-verb=done]", "[data-verb=pass]", "[data-verb]"} {
			if p.has(choice) {
				p.tap(choice)
				break
			}
		}
		if p.line() == before && !p.has(".confirm") {
			p.t.Fatalf("no move was made: %q", p.Texts(".turn-panel"))
		}
	}
	if !p.has("#send") {
		return ""
	}
	return p.send()
}

// send gives the text of the mail that the mail program would be opened with.
func (p phone) send() string {
	p.t.Helper()
	p.tap("#send")
	mailto, err := url.Parse(browsertest.Value[string](p.Tab, `document.querySelector("#mailto").href`))
	if err != nil || !strings.HasPrefix(mailto.Opaque, "ann@example.org") || !strings.Contains(mailto.Query().Get("subject"), "[scrip ") {
		p.t.Fatalf("the mail is %s (%v)", mailto, err)
	}
	// The browser has no mail program to open.
	p.Run(`document.querySelector("#mailto").dispatchEvent(new Event("click")); document.querySelector("dialog").close()`)
	p.Until(`!document.querySelector("#send")`)
	p.settle()
	return mailto.Query().Get("body")
}
