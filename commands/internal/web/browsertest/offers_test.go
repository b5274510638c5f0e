package browsertest_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/web/browsertest"
	"scrip/commands/internal/web/calls"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
	"scrip/variants"
)

// botsPlay plays a new game until visit, which sees each position and the move that is to follow, says to stop.
func botsPlay(t testing.TB, title events.Title, bot string, visit func(game *projection.Log, next events.Event) (more bool)) *projection.Log {
	t.Helper()
	info := variants.Titles()[slices.IndexFunc(variants.Titles(), func(known *variants.Title) bool { return known.Name == title })]
	players := []events.Player{"Ann", "Bob", "Cy", "Di"}[:min(4, info.MaxPlayers)]
	header, err := variants.Resolve(variants.Request{Title: title, Players: players})
	if err != nil {
		t.Fatal(err)
	}
	header.Nonce, header.Dice, header.Seed = "0123456789abcdef0123456789abcdef", events.Seeded, 1
	game, err := projection.New(header, projection.Submission{Time: time.Now()})
	for chance := rand.New(rand.NewPCG(1, 2)); err == nil && game.Next() != events.NoSeat; {
		var next events.Event
		if next, err = game.BotMove(bot, chance); err != nil || !visit(game, next) {
			break
		}
		_, err = game.Play(projection.Submission{Event: next, Time: game.Clock()})
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// firstOffer is an offer that is the first of its kind in a game, and the line after which it is made.
type firstOffer struct {
	moves.Offer
	line events.Seq
}

// shapeOf tells apart the moves of one verb that the page could place or draw differently.
func shapeOf(game *projection.Log, move view.Move) (verb, shape string) {
	words := strings.Fields(move.Event.Words())
	if words[0] == "run" {
		words = words[:1]
	}
	return words[0], fmt.Sprint(words[0], len(words), move.Range != nil, move.By == game.Next())
}

// findOffers has bots play a game, and lists the offers that are not yet among the verbs of
// its title or the shapes of all titles. It adds them there.
func findOffers(t *testing.T, title events.Title, bot string, verbs, shapes map[string]bool) (game *projection.Log, firsts []firstOffer) {
	game = botsPlay(t, title, bot, func(game *projection.Log, _ events.Event) bool {
		for _, move := range game.Moves() {
			if verb, shape := shapeOf(game, move); !shapes[shape] || !verbs[verb] && (verb == "lay" || browsertest.InCI()) {
				verbs[verb], shapes[shape] = true, true
				firsts = append(firsts, firstOffer{moves.Offers(game, []view.Move{move})[0], events.Seq(len(game.Lines()))})
			}
		}
		return len(game.Lines()) < 900 && (bot == "" || len(game.Lines()) < 400)
	})
	return game, firsts
}

// Bots play each title to find its offers. Each shape of a verb is played in the first title that has
// it, and a tile is laid on every map. CI also plays each verb again in every title that has it.
func TestEveryKindOfOfferIsPlayedByPointing(t *testing.T) {
	p := newTable(browsertest.Start(t), t)
	p.Omit(browsertest.Scenery + ", .card:not(.active, :has(.actions))")
	shapes := map[string]bool{}
	for n, title := range variants.Titles() {
		t.Run(string(title.Name), func(t *testing.T) {
			p.t, p.Tab = t, p.For(t)
			// Titles take turns on the two sizes of screen.
			if p.Desktop(); n%2 == 0 {
				p.Phone()
			}
			verbs := map[string]bool{}
			// Careful play reaches the last phase, and random play gets into trouble.
			for _, bot := range []string{"", "random"} {
				game, firsts := findOffers(t, title.Name, bot, verbs, shapes)
				for _, first := range firsts {
					// A mouse and a finger work the same controls in every title.
					p.Hasty = n > 1
					p.playFirst(game, first)
				}
			}
			p.scrip("verify")
			t.Log(slices.Sorted(maps.Keys(verbs)))
		})
	}
}

// playFirst sets the log back to an offer, plays that on the page, and holds the new line against it.
func (p *table) playFirst(game *projection.Log, first firstOffer) {
	p.t.Helper()
	p.put(game, first.line)
	screen := p.screen()
	if p.Has("main") {
		p.Run(`dispatchEvent(new Event("focus"))`)
		p.Until(fmt.Sprintf(`document.body.dataset.version == %q && !document.body.hasAttribute("aria-busy")`, screen.Version))
	} else {
		p.open()
	}
	offers := screen.Offers
	i := slices.IndexFunc(offers, func(o calls.Offer) bool { return o.Move == first.Line })
	if i < 0 {
		p.t.Fatalf("after line %d, %q is not offered", first.line, first.Line)
	}
	p.play(offers[i])
	lines := p.saved().Lines()
	if len(lines) <= int(first.line) {
		p.t.Fatalf("after line %d, %q wrote nothing", first.line, first.Line)
	}
	if got := lines[first.line]; got.By != first.By || got.Event.Words() != first.Event.Words() && first.Verb != "roll" {
		p.t.Errorf("after line %d, %q wrote %q by %s", first.line, first.Line, got.Event.Words(), got.By)
	}
	if browsertest.Value[bool](p.Tab, `document.documentElement.scrollWidth > innerWidth || [...document.querySelectorAll(".turn-panel, .with-cards")].some(e => e.scrollWidth > e.clientWidth)`) {
		p.t.Errorf("after line %d the page is wider than its window", first.line+1)
	}
}

func TestAWholeGameOfStockMarketAgainstABot(t *testing.T) {
	p := newTable(browsertest.Start(t), t)
	p.Phone()
	p.Omit(browsertest.Scenery)
	p.open()
	p.Press(".titles [value=stock-market]")
	p.Press(".house-rules summary")
	p.Set(".house-rules [name^=round_limit]", "15")
	p.Set(".new-game > .field:last-of-type input", "game")
	p.Press("#begin")
	used := map[string]bool{}
	for screen := p.screen(); !screen.Over; screen = p.screen() {
		offers := slices.DeleteFunc(screen.Offers, func(o calls.Offer) bool { return o.Aside })
		// It tries each verb once, and otherwise throws the dice.
		i := slices.IndexFunc(offers, func(o calls.Offer) bool { return !used[o.Verb] })
		if i < 0 {
			i = max(0, slices.IndexFunc(offers, func(o calls.Offer) bool { return o.Verb == "roll" }))
		}
		p.Hasty, used[offers[i].Verb] = used[offers[i].Verb], true
		p.play(offers[i])
	}
	p.scrip("verify")
	p.wantText("#next", string(p.saved().Status().Winners[0]))
	if !used["roll"] || !p.Shows(".dice circle") || !p.Has(".card .tag") {
		t.Errorf("the dice or the bot are not shown, after the moves %v", used)
	}
}
