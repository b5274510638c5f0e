//go:build !js

package main_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"scrip/commands/internal/session"
	"scrip/commands/internal/web/browsertest"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
	"scrip/variants"
)

// longGame is a postal game of 1830 among bots, which a larger bank makes long enough.
func longGame(b *testing.B, lines int, seed uint64) *projection.Log {
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	store, players := new(saves.Memory), []events.Player{"Ann", "Bob", "Cy", "Di"}
	sessions := map[events.Player]*session.Session{}
	for _, name := range players {
		sessions[name] = (&session.Device{Saves: saves.Machine{Store: store, Home: saves.Home(name)}, Now: time.Now}).Session("game.jsonl")
	}
	rich, err := variants.Read("long.toml", strings.NewReader("title = \"1830\"\nbank = 40000\n"))
	must(err)
	game, err := sessions["Ann"].NewGame(session.NewGame{Request: variants.Request{Variant: rich, Players: players}, Postal: true, Founder: session.Seat{As: "Ann"}}, time.Now())
	must(err)
	must(sessions["Ann"].Create(game))
	for _, name := range players[1:] {
		joined, err := sessions[name].Join(session.Seat{As: string(name)})
		must(err)
		game = joined.Game
	}
	for chance := rand.New(rand.NewPCG(seed, 1)); len(game.Lines()) < lines; {
		if game.Next() == events.NoSeat {
			return longGame(b, lines, seed+1) // Somebody went bankrupt.
		}
		move, err := game.BotMove("", chance)
		must(err)
		entry, err := sessions[game.Status().Mover].Apply(game, time.Now(), "", move)
		must(err)
		// A deal is not proposed again if the others accept it.
		for _, voter := range players {
			if _, proposed := entry.Line.Event.(*events.Proposal); proposed && session.VotesDue(game, voter) {
				_, err = sessions[voter].ApplyWords(game, time.Now(), "", []string{"accept"})
				must(err)
			}
		}
	}
	return game
}

// stopwatch notes when a game has been painted, and for how long the page waited for its worker.
const stopwatch = `{
	let [asked, since, waited] = [0, 0, 0];
	window.Worker = class extends Worker {
		constructor(...given) {
			super(...given);
			this.addEventListener("message", ({timeStamp}) => { if (--asked === 0) waited += timeStamp - since });
		}
		postMessage(...given) {
			if (asked++ === 0) since = performance.now();
			super.postMessage(...given);
		}
	};
	window.opened = new Promise((done) => new MutationObserver(() => {
		const Worker = waited;
		if (document.body?.dataset.line) requestAnimationFrame(() => setTimeout(() => done({Whole: performance.now(), Worker})));
	}).observe(document, {subtree: true, attributeFilter: ["data-line"]}));
}`

// BenchmarkOpening times a later visit, from the tap until a postal game of 1,000 lines has been
// painted, with the CPU slowed fourfold. Chromium slows only the page's own thread, so the time
// that the page waits for its worker is counted four times.
func BenchmarkOpening(b *testing.B) {
	const slowdown = 4
	browser := browsertest.Start(b)
	h := publish(b, buildPage(b))
	p := newPhone(browser, b, h)
	p.open(h.address())
	p.waitForCache()
	p.tap("#receive")
	p.Set("dialog textarea", string(saves.Encode(longGame(b, 1000, 1).Lines())))
	p.tap("dialog form button")
	_, err := chromedp.Call(p.Context, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: stopwatch})
	if err == nil {
		_, err = chromedp.Call(p.Context, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown})
	}
	if err != nil {
		b.Fatal(err)
	}
	var onPage, inWorker float64
	for b.Loop() {
		p.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(h.address()))
		took := browsertest.Value[struct{ Whole, Worker float64 }](p.Tab, "opened")
		onPage, inWorker = onPage+took.Whole-took.Worker, inWorker+slowdown*took.Worker
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric((onPage+inWorker)/float64(b.N), "ms/opening")
	b.ReportMetric(inWorker/float64(b.N), "ms-in-worker")
	b.ReportMetric(float64(p.line()), "lines")
}
