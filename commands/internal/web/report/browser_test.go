package report_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"scrip/commands"
	"scrip/commands/internal/web/browsertest"
	"scrip/variants"
)

const (
	hostileName = `</script><img src=x onerror=alert(1)>`
	hostileNote = `</script><!--<img src=x onerror="alert(2)"></svg> &amp; {{.}}`
	// played is how many lines of a game come before its note and its undos.
	played = 150
	last   = played + 5
)

// game is a log and its report. After the lines that bots played it has a note,
// two undos, and the two undone moves again.
type game struct {
	t         *testing.T
	log, page string
}

func newGame(t *testing.T, title string) game {
	t.Helper()
	folder := t.TempDir()
	g := game{t, filepath.Join(folder, "game.jsonl"), filepath.Join(folder, "game.html")}
	scrip(t, "", "simulate", title, "--games=1", "--seed=1", "--players=4", "--save="+folder)
	saved, _ := filepath.Glob(filepath.Join(folder, "*.jsonl"))
	script := scrip(t, "", "log", "--script", fmt.Sprint("--at=", played), "-g", saved[0])
	script = strings.Replace(script, "Seat 1", hostileName, 1)
	script = strings.ReplaceAll(strings.ReplaceAll(script, "\nSeat 1:", "\n'Seat 1':"), "Seat 1", hostileName)
	moves := slices.Collect(strings.Lines(script))
	script += "note '" + hostileNote + "'\nundo\nundo\n" + strings.Join(moves[len(moves)-2:], "")
	scrip(t, script, "script", "-", "--quiet", "-g", g.log)
	g.scrip("report", "-o", g.page)
	return g
}

func (g game) address() string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(g.page), "/")}).String()
}

func scrip(t testing.TB, stdin string, args ...string) string {
	t.Helper()
	var out, errs strings.Builder
	if code := commands.Run(args, strings.NewReader(stdin), &out, &errs); code != 0 {
		t.Fatalf("scrip %s: exit code %d\n%s", strings.Join(args, " "), code, errs.String())
	}
	return out.String()
}

func (g game) scrip(args ...string) string {
	g.t.Helper()
	return scrip(g.t, "", append(args, "-g", g.log)...)
}

func answer[T any](g game, args ...string) (v T) {
	g.t.Helper()
	if err := json.Unmarshal([]byte(g.scrip(append(args, "--json")...)), &v); err != nil {
		g.t.Fatal(err)
	}
	return v
}

// status is what the test reads of status --json.
type status struct {
	Mover     string
	Players   map[string]struct{ Cash, Worth int }
	Prices    map[string]int
	Companies map[string]struct{ Cash, Price int }
}

func digits(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) || r == '-' {
			return r
		}
		return -1
	}, text)
}

// figures reads the tables, by "row/column" and first come, and the legends, by "name/chart".
const figures = `{
	const found = {};
	for (const {rows: [head, ...rows]} of document.querySelectorAll("#tables table"))
		for (const {cells} of rows)
			for (const cell of cells) found[cells[0].textContent + "/" + head.cells[cell.cellIndex].textContent] ??= cell.textContent;
	for (const key of document.querySelectorAll("figcaption button"))
		found[key.children[1].textContent + "/chart"] = key.children[2].textContent;
	found
}`

// wantLine waits for the page to show a line, and holds it against status --at.
func (g game) wantLine(b browsertest.Tab, line int) {
	g.t.Helper()
	b.Until(fmt.Sprint("document.body.dataset.line == ", line))
	s, shown := answer[status](g, "status", fmt.Sprint("--at=", line)), browsertest.Value[map[string]string](b, figures)
	want := map[string]int{}
	for name, p := range s.Players {
		want[name+"/Cash"], want[name+"/Worth"], want[name+"/chart"] = p.Cash, p.Worth, p.Worth
	}
	for name, price := range s.Prices {
		want[name+"/Price"], want[name+"/chart"] = price, price
	}
	for name, c := range s.Companies {
		if want[name+"/Treasury"] = c.Cash; c.Price > 0 {
			want[name+"/Price"], want[name+"/chart"] = c.Price, c.Price
		}
	}
	for cell, amount := range want {
		if digits(shown[cell]) != fmt.Sprint(amount) {
			g.t.Errorf("at line %d, %s is %q, and status has %d", line, cell, shown[cell], amount)
		}
	}
	heading, _, _ := strings.Cut(g.scrip("status", fmt.Sprint("--at=", line)), "\n")
	if got, next := b.Texts("#tables h2")[0], b.Texts("#next")[0]; got != heading || !strings.Contains(next, s.Mover) {
		g.t.Errorf("at line %d the page says %q and %q, and status %q with %s to move", line, got, next, heading, s.Mover)
	}
	marked := b.Texts("#tables .changed")
	for name, p := range answer[status](g, "status", fmt.Sprint("--at=", max(line-1, 1))).Players {
		if p.Cash != s.Players[name].Cash && !slices.Contains(marked, shown[name+"/Cash"]) || line == played+1 && len(marked) > 0 {
			g.t.Errorf("line %d takes %s from %d to %d, and marks %q", line, name, p.Cash, s.Players[name].Cash, marked)
		}
	}
	g.wantBoard(b, line)
}

// wantBoard holds the lettering of the board against map --at. A run adds its routes.
func (g game) wantBoard(b browsertest.Tab, line int) {
	g.t.Helper()
	var svg struct {
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal([]byte(g.scrip("map", "-o", "-", fmt.Sprint("--at=", line))), &svg); err != nil {
		g.t.Fatal(err)
	}
	got, want := b.Texts("#board text"), svg.Texts[1:] // The first is the caption.
	move := strings.Join(b.Texts("#told code"), "")
	if ran := strings.HasPrefix(move, "run ") && move != "run none"; ran && len(got) <= len(want) || !ran && !slices.Equal(got, want) {
		g.t.Errorf("after line %d (%s) the board reads\n%q\nand the map\n%q", line, move, got, want)
	}
}

func TestInABrowser(t *testing.T) {
	browser := browsertest.Start(t)
	t.Setenv("SCRIP_HOME", t.TempDir())
	// These have each kind of board. The page's tests play every title.
	for _, title := range []string{string(variants.StockMarket), "1830"} {
		t.Run(title, func(t *testing.T) {
			g := newGame(t, title)
			b := browsertest.NewTab(browser, t, g.address())
			b.Do(chromedp.EmulateViewport(1280, 800), chromedp.Navigate(g.address()+"#97"))
			g.wantLine(b, 97)
			stepsThrough(g, b)
			fitsADesktop(g, b)
			if title == "1830" {
				marksNoMereSorting(g, b)
			}
			ringsKeepClearOfPrices(g, b)
			keepsTextAsText(g, b)
			filtersTheLedger(g, b)
			searchesTheStory(g, b)
			fitsAPhone(g, b)
			followsTheMove(g, b)
		})
	}
	t.Run("without scripts", func(t *testing.T) {
		g := newGame(t, "1830")
		b := browsertest.NewTab(browser, t, g.address())
		if _, err := chromedp.Call(b.Context, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}); err != nil {
			t.Fatal(err)
		}
		b.Do(chromedp.Navigate(g.address()))
		text := browsertest.Value[string](b, "document.body.innerText")
		for _, want := range []string{fmt.Sprint("1830, line ", last), "Verified", hostileNote, "This is the last position"} {
			if !strings.Contains(text, want) {
				t.Errorf("no %q in\n%s", want, text)
			}
		}
	})
}

func stepsThrough(g game, b browsertest.Tab) {
	b.Do(chromedp.KeyEvent(kb.Home + kb.ArrowLeft))
	g.wantLine(b, 1)
	b.Set("#slider", fmt.Sprint(played-2))
	g.wantLine(b, played-2)
	// These lines are the two moves, the note, the undos and the moves again.
	for line := played - 1; line <= last; line++ {
		b.Do(chromedp.KeyEvent(kb.ArrowRight))
		g.wantLine(b, line)
	}
	b.Until(fmt.Sprintf(`location.hash == "#%d"`, last))
	b.Do(browsertest.Click("#back"), chromedp.KeyEvent(kb.ArrowLeft))
	g.wantLine(b, last-2)
	b.Do(browsertest.Click("nav [value=story]"), browsertest.Click(fmt.Sprintf(`[data-seq="%d"] .fate`, played)))
	g.wantLine(b, played+2)
	if struck := b.Texts("#story .struck > .seq"); !slices.Equal(struck, []string{fmt.Sprint(played - 1), fmt.Sprint(played)}) {
		g.t.Errorf("the log strikes out %v", struck)
	}
	b.Run(`location.hash = "#99999"`)
	g.wantLine(b, last)
}

// struckPrices counts the rings on the stock chart, and lists the lettering that one crosses.
const struckPrices = `{
	const rings = [...document.querySelectorAll("#chart .ring")];
	const crosses = (text) => {
		const {x, y, width, height} = text.getBBox();
		return rings.some((ring) => new Set([0.25, 0.75].flatMap((down) => [0.1, 0.5, 0.9].map((across) =>
			ring.isPointInFill(new DOMPoint(x + across * width, y + down * height))))).size > 1);
	};
	({Rings: rings.length, Struck: [...document.querySelectorAll("#chart .parts > :nth-child(2) text")].filter(crosses).map((t) => t.textContent)})
}`

func ringsKeepClearOfPrices(g game, b browsertest.Tab) {
	if len(b.Texts("nav [value=chart]")) == 0 {
		return
	}
	b.Do(browsertest.Click("nav [value=chart]"))
	for line := played; line > 1; line-- {
		b.Set("#line", fmt.Sprint(line))
		b.Until(fmt.Sprint("document.body.dataset.line == ", line))
		found := browsertest.Value[struct {
			Rings  int
			Struck []string
		}](b, struckPrices)
		if len(found.Struck) > 0 {
			g.t.Errorf("at line %d a ring crosses %q", line, found.Struck)
		}
		if found.Rings > 0 {
			return
		}
	}
	g.t.Error("no line has a ring on the stock chart")
}

func keepsTextAsText(g game, b browsertest.Tab) {
	b.Set("#line", fmt.Sprint(played+1))
	if notes := b.Texts("blockquote"); len(notes) != 2 || strings.TrimSpace(notes[0]) != hostileNote || notes[1] != notes[0] {
		g.t.Errorf("the note is shown as %q", notes)
	}
	b.Do(browsertest.Click("nav [value=ledger]"))
	if added := b.Texts("img, [onerror], script:nth-of-type(3)"); len(added) > 0 || !strings.Contains(browsertest.Value[string](b, "document.title"), hostileName) {
		g.t.Errorf("a name or a note has become %d elements, or is not in the title", len(added))
	}
	if strings.Contains(b.Texts("h1")[0], "Stock Market") && !strings.Contains(b.Texts("#board")[0], hostileName[:12]) {
		g.t.Errorf("the board does not name the player: %s", b.Texts("#board"))
	}
	if html, err := os.ReadFile(g.page); err != nil || strings.Contains(string(html), "<img") {
		g.t.Errorf("the file holds an <img>: %v", err)
	}
	if verdict := b.Texts("#verdict")[0]; !strings.Contains(verdict, answer[struct{ Fingerprint string }](g, "verify").Fingerprint) {
		g.t.Errorf("the verdict is %q", verdict)
	}
}

func filtersTheLedger(g game, b browsertest.Tab) {
	type transfer struct {
		Seq, Amount, Shares int
		Stock               string
	}
	wantRows := func(rows []transfer) {
		g.t.Helper()
		b.Run(`for (const more of document.querySelectorAll("#transfers button")) while (!more.hidden) more.click()`)
		var want []string
		for _, row := range rows {
			want = append(want, fmt.Sprint(row.Seq), fmt.Sprint(row.Amount+row.Shares))
		}
		got := b.Texts("#transfers td.figure")
		for i := range got {
			got[i] = digits(got[i])
		}
		if len(want) == 0 || !slices.Equal(got, want) {
			g.t.Errorf("the ledger has the lines and amounts %v, want %v", got, want)
		}
	}
	rows := answer[[]transfer](g, "ledger")
	wantRows(rows)
	b.Set("#account", hostileName)
	wantRows(answer[[]transfer](g, "ledger", "--player", hostileName))
	b.Set("#account", "")
	b.Set("#kind", "shares")
	rows = slices.DeleteFunc(rows, func(t transfer) bool { return t.Shares == 0 })
	wantRows(rows)
	stock := rows[len(rows)-1].Stock
	b.Set("#stock", stock)
	wantRows(slices.DeleteFunc(rows, func(t transfer) bool { return t.Stock != stock }))
	if b.Set("#words", "no such words"); len(b.Texts("#transfers td")) > 0 {
		g.t.Error("a search for words that no row has leaves some")
	}
	b.Set("#words", "")
}

// resorted steps back to a line that lists a player's holdings in a new order, and says whether their cell is marked.
const resorted = `{
	const field = document.querySelector("#line");
	const at = (line) => {
		field.value = line;
		field.dispatchEvent(new Event("change"));
		const {rows} = document.querySelector("#tables table");
		const column = [...rows[0].cells].findIndex((cell) => cell.textContent.startsWith("Holdings"));
		return [...rows].map(({cells}) => cells[column] ?? cells[0]);
	};
	const sorted = (cell) => cell.textContent.split(" ").sort().join();
	let found = "no such line";
	for (let line = Number(field.max), now = at(line); line > 1 && found === "no such line"; line--) {
		const before = at(line - 1);
		const cell = now.find((one, i) => one.textContent !== before[i].textContent && sorted(one) === sorted(before[i]));
		if (cell) found = cell.classList.contains("changed") ? "marked" : "plain";
		now = before;
	}
	found
}`

func marksNoMereSorting(g game, b browsertest.Tab) {
	if found := browsertest.Value[string](b, resorted); found != "plain" {
		g.t.Errorf("holdings that were only sorted afresh: %s", found)
	}
}

// fitsADesktop looks at the table of companies, whose last column holds remarks.
func fitsADesktop(g game, b browsertest.Tab) {
	b.Do(browsertest.Click("nav [value=tables]"))
	if browsertest.Value[bool](b, `[...document.querySelectorAll("#tables .wide")].some(e => e.textContent.includes("Treasury") && e.scrollWidth > e.clientWidth)`) {
		g.t.Error("the table of companies is cut off")
	}
}

func fitsAPhone(g game, b browsertest.Tab) {
	b.Do(chromedp.EmulateViewport(360, 640))
	for _, name := range []string{"board", "tables", "charts", "story", "ledger"} {
		b.Do(browsertest.Click("nav [value=" + name + "]"))
		if !browsertest.Value[bool](b, `[document.documentElement, document.getElementById("`+name+`")].every(e => e.clientHeight > 200 && e.scrollWidth <= e.clientWidth)`) {
			g.t.Errorf("the tab %s is hidden, or wider than a phone", name)
		}
	}
}

func searchesTheStory(g game, b browsertest.Tab) {
	b.Do(browsertest.Click("nav [value=story]"))
	wantLines := func(want ...int) {
		g.t.Helper()
		if got := b.Texts("#story .seq"); fmt.Sprint(got) != fmt.Sprint(want) {
			g.t.Errorf("the story has the lines %v, want %v", got, want)
		}
	}
	b.Set("#story input", "ALERT(2) {{.}}")
	wantLines(played + 1)
	b.Set("#story input", "")
	b.Set("#story select", "fates")
	wantLines(played-1, played)
	b.Set("#story select", "")
	b.Run(`document.querySelector("#story input").focus()`)
	if b.Do(chromedp.KeyEvent(strings.Repeat(kb.Tab, 3))); !browsertest.Value[bool](b, `!!document.activeElement.closest("footer")`) {
		g.t.Error("three presses of Tab do not get past the story")
	}
}

// ringInView holds if the board has no ring, or shows the middle of its rings.
const ringInView = `{
	const pane = document.querySelector("#board .scroller").getBoundingClientRect();
	const rings = [...document.querySelectorAll("#board .ring")].map((ring) => ring.getBoundingClientRect());
	rings.length !== 1 || rings[0].right > pane.left && rings[0].left < pane.right && rings[0].bottom > pane.top && rings[0].top < pane.bottom
}`

func followsTheMove(g game, b browsertest.Tab) {
	b.Do(browsertest.Click("nav [value=board]"))
	if scale := browsertest.Value[float64](b, `document.querySelector("#board svg").getScreenCTM().a`); scale < 0.75 {
		g.t.Errorf("on a phone the board starts at a scale of %.2f", scale)
	}
	b.Do(browsertest.Click("#board .zoom-in"))
	for line := played - 15; line <= played; line++ {
		if b.Set("#line", fmt.Sprint(line)); !browsertest.Value[bool](b, ringInView) {
			g.t.Errorf("the move of line %d is out of view", line)
		}
		if browsertest.Value[bool](b, `["#now", "#told"].map(id => document.querySelector(id)).some(e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth)`) {
			g.t.Errorf("the footer cuts off line %d", line)
		}
	}
	b.Run(`{ const pane = document.querySelector("#board .scroller"); pane.scrollLeft = 0; pane.focus() }`)
	b.Do(chromedp.KeyEvent(kb.ArrowRight))
	if !browsertest.Value[bool](b, fmt.Sprint(`document.querySelector("#board .scroller").scrollLeft > 0 && document.body.dataset.line == `, played)) {
		g.t.Error("the right arrow does not pan a zoomed board")
	}
}
