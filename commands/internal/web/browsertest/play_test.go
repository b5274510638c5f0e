package browsertest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"scrip/commands/internal/web/browsertest"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// before opens the page on a game of 1830 among bots, just before the first move that is wanted.
func (p *table) before(wanted func(game *projection.Log, next events.Event) bool) events.Seq {
	p.t.Helper()
	game := botsPlay(p.t, "1830", "", func(game *projection.Log, next events.Event) bool { return !wanted(game, next) })
	line := events.Seq(len(game.Lines()))
	p.put(game, line)
	p.open()
	return line
}

func lays(_ *projection.Log, next events.Event) bool { return next.Type() == "lay" }

func (p *table) lastLine() *events.Line {
	lines := p.saved().Lines()
	return lines[len(lines)-1]
}

// tabTo presses Tab until an element has the focus.
func (p *table) tabTo(selector string) {
	p.t.Helper()
	for range 30 {
		if p.Has(selector + ":focus") {
			return
		}
		p.Do(chromedp.KeyEvent(kb.Tab))
	}
	p.t.Fatalf("Tab does not reach %s", selector)
}

func (p *table) key(keys string) {
	p.t.Helper()
	p.Do(chromedp.KeyEvent(keys))
	p.Settle()
}

// wantLabels fails if a screen reader would find a control that has no name.
func (p *table) wantLabels() {
	p.t.Helper()
	tree, err := chromedp.Call(p.Context, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	if err != nil {
		p.t.Fatal(err)
	}
	controls := strings.Fields(`"button" "combobox" "textbox" "searchbox" "spinbutton" "slider" "checkbox" "radio" "dialog"`)
	for _, node := range tree.Nodes {
		if !node.Ignored && slices.Contains(controls, string(node.Role.Value)) && len(node.Name.Value) <= len(`""`) {
			p.t.Errorf("a %s has no name", node.Role.Value)
		}
	}
}

func TestPlaying(t *testing.T) {
	browser := browsertest.Start(t)
	for name, test := range map[string]func(*testing.T, *table){
		"a tile by keyboard alone":    laysByKeyboard,
		"a route by its stops":        changesARoute,
		"a refusal and a warning":     refusesAndWarns,
		"beside the terminal":         followsTheTerminal,
		"the past and a trial":        stepsBackAndTries,
		"a note, an order, each view": notesOrdersAndViews,
		"by sync":                     syncs,
		"by post":                     playsByPost,
	} {
		t.Run(name, func(t *testing.T) {
			p := newTable(browser, t)
			p.Desktop()
			p.Omit(".parts text, .stock-chart .parts, body::before")
			test(t, p)
			p.scrip("verify")
		})
	}
}

func laysByKeyboard(t *testing.T, p *table) {
	line := p.before(lays)
	p.Press(".parts [data-hex=A9]")
	p.wantText(".sheet .why", "A9")
	p.key(kb.Escape)
	p.Run(`document.querySelector("#games").focus()`)
	p.tabTo(".to-board")
	p.key(kb.Enter + kb.Enter)
	p.wantText(".tile", " left")
	p.wantLabels()
	p.tabTo(".tile:last-child")
	p.key(kb.Enter)
	move := func() string { return browsertest.Value[string](p.Tab, `document.querySelector(".lay").dataset.move`) }
	first := move()
	if p.key("r"); move() == first && !p.Has(".turn:disabled") || !p.Shows(".ghost path") {
		t.Errorf("%s does not turn on the map", first)
	}
	want := move()
	p.tabTo(".lay")
	p.key(kb.Enter)
	if p.wantLine(line + 1); p.lastLine().Event.Words() != want || !p.Has("#next:focus") || !p.Has(".board .ring") {
		t.Errorf("%q was played for %q, or the focus or the ring is missing", p.lastLine().Event.Words(), want)
	}
}

func changesARoute(t *testing.T, p *table) {
	// The company has two trains, and neither is idle.
	p.before(func(game *projection.Log, next events.Event) bool {
		run, ok := next.(*events.Run)
		return ok && len(run.Routes) == 2 &&
			slices.ContainsFunc(game.Status().Companies, func(c view.Company) bool { return c.ID == run.Company && len(c.Trains) == 2 })
	})
	best := p.screen().Run
	stop := func(hex events.Hex) { p.Press(".mark" + attribute("data-place", string(hex))) }
	for _, route := range best.Routes {
		if !p.Has(".parts " + attribute("stroke", route.Colour)) {
			t.Errorf("no route is drawn in %s", route.Colour)
		}
	}
	p.Press(".run .change")
	stop("A9")
	if p.wantText(".run .refusal", "A9"); !p.Has(".run [data-verb=run]:disabled") {
		t.Error("a route that is refused can be run")
	}
	p.Press(".run .clear")
	p.wantText(".run", "less than the best")
	for _, hex := range best.Routes[0].Stops {
		stop(hex)
	}
	p.wantText(".run [data-verb=run]", best.Revenue)
	p.Press(".run .clear")
	p.Press(".run [data-verb=run]")
	if run := p.lastLine().Event.(*events.Run); len(run.Routes) != 1 {
		t.Errorf("it ran %s", run.Words())
	}
	for _, verb := range []string{"withhold", "payout"} {
		p.Press("[data-verb=" + verb + "]")
		p.wantText(".question", "Price of")
	}
	p.wantText(".question td", string(p.lastLine().By))
	if p.Press(".confirm"); p.lastLine().Event.Type() != "payout" {
		t.Errorf("it played %s", p.lastLine().Event.Words())
	}
}

func refusesAndWarns(t *testing.T, p *table) {
	p.scrip("new", "1830", "--players", "Ann,Bob,Cy")
	p.open()
	p.Set(".card .amount input", "9999")
	p.Press(".card .picker .offer")
	if p.wantText(".card .refusal", "9,999"); !p.Shows(".card .refusal .hint") {
		t.Error("the refusal has no rule")
	}
	p.Set(".card .amount input", "50")
	p.Press(".card .amount button:last-child")
	if p.Press(".card .picker .offer"); p.lastLine().Event.Words() != "bid CS 51" {
		t.Errorf("it played %s", p.lastLine().Event.Words())
	}
	var buys string
	line := p.before(func(_ *projection.Log, next events.Event) bool {
		buys = next.Words()
		return strings.HasPrefix(buys, "buy-train 4")
	})
	p.Press(attribute("data-move", buys))
	p.wantText(".question .warning", "rust")
	if p.key(kb.Escape); p.Has(".question") || p.lastLine().Seq != line {
		t.Error("a move that was cancelled is played, or still asked about")
	}
}

func followsTheTerminal(t *testing.T, p *table) {
	p.scrip("new", "1830", "--players", "Ann,Bob,Cy")
	p.open()
	p.scrip("pass")
	p.wantLine(2)
	// The page is kept from seeing the next move.
	p.Run(`window.realFetch = fetch; fetch = (to, how) => how.body.includes('"poll"') ? new Promise(() => {}) : realFetch(to, how)`)
	p.scrip("pass")
	p.Press("[data-verb=pass]")
	if p.wantText(".turn-panel .refusal", "moved on"); p.lastLine().Seq != 3 {
		t.Error("a click on an old position was played")
	}
	p.wantLine(3)
	// A real stop would put a failed request on the console.
	p.Run(`fetch = () => Promise.reject(new TypeError("Failed to fetch"))`)
	p.Press("[data-verb=pass]")
	p.wantText(".stopped", "scrip has stopped")
}

func stepsBackAndTries(t *testing.T, p *table) {
	line := p.before(lays)
	p.Press("#back")
	if p.wantLine(line - 1); p.Has("[data-verb]") {
		t.Error("an earlier line has offers")
	}
	p.Press(`.story [data-seq="2"]`)
	p.wantLine(2)
	p.Press("#explain")
	p.wantText(".views .pane", "Line 2")
	p.Press("#try-here")
	p.Press("[data-verb=pass]")
	if p.wantLine(3); !p.Shows(".trial") || !p.Has("#keep:disabled") {
		t.Error("a trial from an earlier line is not marked, or can be kept")
	}
	p.Press("#discard")
	p.wantLine(line)
	p.Press("#try")
	p.Press(".mark.wanted")
	p.Press(".lay")
	if p.wantLine(line + 1); p.lastLine().Seq != line {
		t.Error("a trial was saved")
	}
	if p.Press("#keep"); p.lastLine().Event.Type() != "lay" || p.Shows(".trial") {
		t.Errorf("after a trial is kept, the last line is %s", p.lastLine().Event.Words())
	}
	p.Press("#undo")
	p.wantText(".story .struck", "lay ")
	p.Press("#back")
	p.Press(`.story [data-seq="2"]`)
	p.Press("#undo-here")
	if p.Press(".confirm"); p.screen().Round != "Auction" {
		t.Errorf("undoing back to line 2 leads to %s", p.screen().Round)
	}
}

func notesOrdersAndViews(t *testing.T, p *table) {
	const name, note = `<img src=x onerror=alert(1)>`, `</p><script>alert(2)</script> $& --as=Bob`
	p.open()
	p.wantLabels()
	p.Press(".titles [value='1889']")
	p.Set(".seats input", name)
	p.Set(".seats .row:nth-of-type(2) select", "")
	p.Set(".new-game > .field:last-of-type input", "game")
	p.Press("#begin")
	p.Press(".menu summary")
	p.Press("[data-opens=note]")
	p.wantLabels()
	p.Press("dialog input")
	p.key(note + kb.Enter)
	p.wantText(".story blockquote", note)
	p.wantText(".player .card", name)
	for _, view := range p.screen().Views {
		if tab := ".views .tabs button" + attribute("value", view.Value); p.Has(tab) {
			p.Press(tab)
		} else {
			p.Set(".views .tabs select", view.Value)
			p.Settle()
		}
		if !p.Shows(".views .pane > *") || p.Has(".refusal, .card, img") {
			t.Errorf("the view %s is not shown, or a name has become an element", view.Value)
		}
	}
	p.Set(".views .tabs select", "log")
	p.Settle()
	p.Set(".narrowing input", "2")
	if p.Settle(); fmt.Sprint(p.Texts(".views td.figure")) != "[2]" {
		t.Errorf("the log is not filtered to one line: %q", p.Texts(".views td"))
	}
	p.Press("#games")
	p.wantText(".games li", name)
	p.before(func(_ *projection.Log, next events.Event) bool { return next.Type() == "buy_share" })
	p.Press(".menu summary")
	p.Press("[data-opens^=order]")
	if p.Press("dialog .primary"); !slices.ContainsFunc(p.saved().Lines(), func(l *events.Line) bool { return l.Event.Type() == "order" }) {
		t.Errorf("no order was given: %s", p.Texts("dialog"))
	}
}

// BenchmarkClickToRedrawLateIn1830 times a tile lay in the last phase, from the click until the next frame has been painted.
func BenchmarkClickToRedrawLateIn1830(b *testing.B) {
	p := newTable(browsertest.Start(b), b)
	p.Do(chromedp.EmulateViewport(1440, 860))
	line := p.before(func(game *projection.Log, next events.Event) bool {
		return lays(game, next) && game.Status().Phase == "D"
	})
	game, total := p.saved(), 0.0
	for b.Loop() {
		p.Press(".mark.wanted")
		total += browsertest.Value[float64](p.Tab, fmt.Sprintf(`new Promise((done) => {
			const start = performance.now();
			new MutationObserver((_, watcher) => {
				if (document.body.dataset.line != %d) return;
				watcher.disconnect();
				requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
			}).observe(document.body, {attributes: true});
			document.querySelector(".lay").click();
		})`, line+1))
		p.put(game, line)
		p.catchUp(line)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(total/float64(b.N), "ms/click")
	b.ReportMetric(float64(line), "lines")
}
