// Package browsertest drives Chromium for the tests of the page and the report.
package browsertest

import (
	"context"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	cdplog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// InCI reports whether SCRIP_NEEDS_CHROMIUM is set, as it is by .ci/run.
func InCI() bool { return os.Getenv("SCRIP_NEEDS_CHROMIUM") != "" }

// Start starts Chromium. It skips the test under -short, and where there is no Chromium unless that is in CI.
func Start(t testing.TB) context.Context {
	t.Helper()
	if testing.Short() {
		t.Skip("No browser is started under -short.")
	}
	path, err := exec.LookPath("chromium")
	if err != nil && InCI() {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("There is no chromium on PATH, so nothing is tried in a browser.")
	}
	// Optimising scripts and WebAssembly takes longer than it saves in a test, though not in a benchmark.
	optimising := "--liftoff-only --no-opt --no-maglev"
	if _, timed := t.(*testing.B); timed {
		optimising = ""
	}
	allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()),
		chromedp.Flag("js-flags", optimising), chromedp.Flag("disable-extensions", true), chromedp.Flag("disable-default-apps", true),
		chromedp.Flag("disable-features", "Translate,OptimizationHints,MediaRouter,BackForwardCache,SpareRendererForSitePerProcess,AutofillServerCommunication"),
		chromedp.ExecPath(path), chromedp.Headless, chromedp.DisableGPU, chromedp.NoFirstRun,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("force-prefers-reduced-motion", true), chromedp.Flag("disable-sync", true), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-dev-shm-usage", true))
	t.Cleanup(stop)
	browser, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	return browser
}

// Tab is a tab of the browser. Its test fails at any console message or dialog.
type Tab struct {
	t testing.TB
	// Context is for the actions of chromedp.
	Context context.Context
	// Hasty has Press send its click straight to what lies at the point. That takes a fraction of the time of a mouse or a finger.
	Hasty bool
}

// For is the same tab, for a subtest.
func (b Tab) For(t testing.TB) Tab {
	b.t = t
	return b
}

// Scenery selects the story, the sign of a slow call, and all of a board that cannot be pressed. Laying them out takes most of a page's time.
const Scenery = `.parts > g > :not([data-hex], [data-stop], [data-square], [data-job]), .stock-chart .parts, .lines ol, body::before`

// Unwatched stops the noting of requests, which copies every answer. The page's own policy still puts a stray one on the console.
func (b Tab) Unwatched() {
	b.t.Helper()
	if _, err := chromedp.Call(b.Context, network.Disable, struct{}{}); err != nil {
		b.t.Fatal(err)
	}
}

// Omit keeps some elements of the tab's later pages from being laid out.
func (b Tab) Omit(selector string) {
	b.t.Helper()
	script := `{ const sheet = new CSSStyleSheet(); sheet.replaceSync("` + selector + ` { display: none }"); document.adoptedStyleSheets = [sheet] }`
	if _, err := chromedp.Call(b.Context, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script}); err != nil {
		b.t.Fatal(err)
	}
}

// NewTab opens an empty tab, whose test also fails at a request for any address that does not begin with allowed.
func NewTab(browser context.Context, t testing.TB, allowed string) Tab {
	t.Helper()
	var lock sync.Mutex
	var faults []string
	// A click waits for its element, for ever if there is none.
	limited, cancel := context.WithTimeout(browser, 9*time.Minute)
	t.Cleanup(cancel)
	ctx, stop := chromedp.NewContext(limited, chromedp.WithListener(func(event any) {
		lock.Lock()
		defer lock.Unlock()
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			if !strings.HasPrefix(strings.TrimPrefix(e.Request.URL, "blob:"), allowed) {
				faults = append(faults, "a request for "+e.Request.URL)
			}
		case *cdplog.EventEntryAdded:
			faults = append(faults, e.Entry.Text)
		case *runtime.EventConsoleAPICalled:
			faults = append(faults, "a call of console."+string(e.Type))
		case *runtime.EventExceptionThrown:
			faults = append(faults, e.ExceptionDetails.Text+" "+e.ExceptionDetails.Exception.Description)
		case *cdppage.EventJavascriptDialogOpening:
			faults = append(faults, "a dialog: "+e.Message)
		}
	}))
	t.Cleanup(func() {
		stop()
		lock.Lock()
		defer lock.Unlock()
		for _, fault := range faults {
			t.Error("the browser saw", fault)
		}
	})
	return Tab{t: t, Context: ctx}
}

// Do takes some steps.
func (b Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.Context, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// Run runs a script.
func (b Tab) Run(script string) {
	b.t.Helper()
	b.Do(chromedp.Evaluate[chromedp.Void](script))
}

// Until waits for a condition to hold.
func (b Tab) Until(condition string) {
	b.t.Helper()
	b.until("", condition)
}

// until runs a script, and then waits for a condition.
func (b Tab) until(script, condition string) {
	b.t.Helper()
	b.Do(chromedp.Evaluate[chromedp.Void](`(async () => {
		`+script+`
		for (let tries = 0; !(`+condition+`); tries++) {
			if (tries > 3000) throw Error(`+strconv.Quote("never true: "+condition)+`);
			await new Promise(wake => setTimeout(wake, 10));
		}
	})()`, chromedp.EvalAwaitPromise))
}

// Value evaluates an expression, and waits for it if it is a promise.
func Value[T any](b Tab, expression string) T {
	b.t.Helper()
	v, err := chromedp.Run(b.Context, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return v
}

// Texts has the text of each element that a selector finds.
func (b Tab) Texts(selector string) []string {
	b.t.Helper()
	return Value[[]string](b, "[...document.querySelectorAll(`"+selector+"`)].map(e => e.textContent)")
}

// Set changes a control as a reader would.
func (b Tab) Set(selector, to string) {
	b.t.Helper()
	b.Run("{ const e = document.querySelector(`" + selector + "`); e.value = `" + to + "`; " +
		`for (const type of ["input", "change"]) e.dispatchEvent(new Event(type, {bubbles: true})) }`)
}

// Click waits for an element, and clicks it with the mouse.
func Click(selector string) chromedp.Action[chromedp.Void] {
	return chromedp.Click(chromedp.CSS(selector))
}
