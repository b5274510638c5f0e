//go:build !js

package main_test

import (
	"fmt"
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

// stopwatch notes when a game has been painted.
const stopwatch = `window.opened = new Promise((done) => new MutationObserver(() => {
	requestAnimationFrame(() => setTimeout(() => done(performance.now())));
}).observe(document, {subtree: true, attributeFilter: ["data-line"]}))`

// BenchmarkOpening times a later visit, from the tap until a postal game of 1,000 lines has been
// painted. Chromium's throttle slows the page's own thread and not its worker, so four times the
// figure at full speed is the better guide to a device that is four times as slow.
func BenchmarkOpening(b *testing.B) {
	browser := browsertest.Start(b)
	h := publish(b, buildPage(b))
	first := newPhone(browser, b, h)
	first.open(h.address())
	first.waitForCache()
	first.tap("#receive")
	first.Set("dialog textarea", string(saves.Encode(longGame(b, 1000, 1).Lines())))
	first.tap("dialog form button")
	if _, err := chromedp.Call(first.Context, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: stopwatch}); err != nil {
		b.Fatal(err)
	}
	for _, rate := range []float64{1, 4} {
		b.Run(fmt.Sprint("throttle=", rate), func(b *testing.B) {
			p := phone{first.For(b), b}
			if _, err := chromedp.Call(p.Context, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: rate}); err != nil {
				b.Fatal(err)
			}
			total := 0.0
			for b.Loop() {
				p.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(h.address()))
				total += browsertest.Value[float64](p.Tab, "opened")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(total/float64(b.N), "ms/opening")
			b.ReportMetric(float64(p.line()), "lines")
		})
	}
}
