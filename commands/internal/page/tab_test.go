package page_test

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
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

// startChromium skips the test where there is none, unless SCRIP_NEEDS_CHROMIUM is set.
func startChromium(t *testing.T) context.Context {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("SCRIP_NEEDS_CHROMIUM") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip("There is no chromium on PATH, so the report is not tried in a browser.")
	}
	allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()),
		chromedp.ExecPath(path), chromedp.Headless, chromedp.DisableGPU, chromedp.NoFirstRun,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-sync", true), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-dev-shm-usage", true))
	t.Cleanup(stop)
	browser, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	return browser
}

// tab shows one report. Its test fails at any console message, dialog or request.
type tab struct {
	t       *testing.T
	ctx     context.Context
	address string
}

func newTab(browser context.Context, t *testing.T, file string) tab {
	t.Helper()
	address := (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}).String()
	var lock sync.Mutex
	var faults []string
	// A click waits for its element, for ever if there is none.
	limited, cancel := context.WithTimeout(browser, 2*time.Minute)
	t.Cleanup(cancel)
	ctx, stop := chromedp.NewContext(limited, chromedp.WithListener(func(event any) {
		lock.Lock()
		defer lock.Unlock()
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			if e.Request.URL != address {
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
	return tab{t, ctx, address}
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

func (b tab) run(script string) {
	b.t.Helper()
	b.do(chromedp.Evaluate[chromedp.Void](script))
}

// until waits for a condition to hold.
func (b tab) until(condition string) {
	b.t.Helper()
	b.do(chromedp.Evaluate[chromedp.Void](`(async () => {
		for (let tries = 0; !(`+condition+`); tries++) {
			if (tries > 3000) throw Error(`+strconv.Quote("never true: "+condition)+`);
			await new Promise(wake => setTimeout(wake, 10));
		}
	})()`, chromedp.EvalAwaitPromise))
}

func value[T any](b tab, expression string) T {
	b.t.Helper()
	v, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return v
}

// texts has the text of each element that a selector finds.
func (b tab) texts(selector string) []string {
	b.t.Helper()
	return value[[]string](b, "[...document.querySelectorAll(`"+selector+"`)].map(e => e.textContent)")
}

// set changes a control as a reader would.
func (b tab) set(selector, to string) {
	b.t.Helper()
	b.run("{ const e = document.querySelector(`" + selector + "`); e.value = `" + to + "`; " +
		`for (const type of ["input", "change"]) e.dispatchEvent(new Event(type, {bubbles: true})) }`)
}

func click(selector string) chromedp.Action[chromedp.Void] {
	return chromedp.Click(chromedp.CSS(selector))
}
