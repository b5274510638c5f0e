package moves_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/testtitles"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
	"scrip/variants"
)

func offerGame(t *testing.T, title events.Title) *projection.Log {
	t.Helper()
	header, err := variants.Resolve(variants.Request{Title: title, Players: []events.Player{"Ann", "Bob", "Cy", "Di"}})
	if err != nil {
		t.Fatal(err)
	}
	header.Nonce, header.Dice, header.Seed = "0123456789abcdef0123456789abcdef", events.Seeded, 1
	game, err := projection.New(header, projection.Submission{Time: time.Unix(1e9, 0)})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// botsPlay lets bots play until visit, which sees each move before it is made, says to stop.
func botsPlay(t *testing.T, game *projection.Log, visit func(next events.Event) (more bool)) {
	t.Helper()
	for chance := rand.New(rand.NewPCG(1, 2)); game.Next() != events.NoSeat; {
		event, err := game.BotMove("", chance)
		if err != nil {
			t.Fatal(err)
		}
		if !visit(event) {
			return
		}
		if _, err := game.Play(projection.Submission{Event: event, Time: game.Clock()}); err != nil {
			t.Fatal(err)
		}
	}
}

func TestChoicesAndLabelsComeFromTheFieldsThatTheWordsName(t *testing.T) {
	status := view.Status{Currency: events.Currency{Before: "$"}}
	for _, c := range []struct {
		event          events.Event
		choices, label string
	}{
		{&events.Pass{Company: "PRR"}, "", "Pass"},
		{&events.Par{Company: "B&O", Price: 100}, "company=B&O price=100", "Par B&O at $100"},
		{&events.BuyShare{Company: "PRR", From: events.IPO, Percent: 10}, "company=PRR place=ipo", "Buy PRR from the IPO"},
		{&events.SellShares{Company: "PRR", Percent: 20, Double: true}, "company=PRR percent=20", "Sell PRR 20% double"},
		{&events.BuyPrivate{Company: "BO", Private: "BO", Price: 1000}, "private=BO price=1000", "Buy private BO at $1,000"},
		{&events.Lay{Company: "PRR", Hex: "H10", Tile: "9"}, "hex=H10 tile=9 rotation=0", "Lay on H10 tile 9 rotation 0"},
		{&events.Token{Company: "PRR", Hex: "E11", City: 1}, "hex=E11 city=1", "Token on E11 city 1"},
		{&events.BuyTrain{Company: "PRR", Train: "2", Price: 2, Seller: "NYC"}, "train=2 price=2 company=NYC", "Buy train 2 at $2 from NYC"},
	} {
		offer := moves.Offers(offerGame(t, "1830"), []view.Move{{Event: c.event}})[0]
		var choices []string
		for _, choice := range offer.Choices {
			choices = append(choices, fmt.Sprintf("%s=%s", choice.Kind, choice.ID))
		}
		if got := strings.Join(choices, " "); got != c.choices || offer.Label(status) != c.label {
			t.Errorf("%s has the choices %q and the label %q, want %q and %q", offer.Words, got, offer.Label(status), c.choices, c.label)
		}
	}
}

func TestEveryRangeHasItsPlaceInTheWords(t *testing.T) {
	for _, title := range testtitles.All() {
		if title.MaxPlayers < 4 {
			continue
		}
		game := offerGame(t, title.Name)
		botsPlay(t, game, func(events.Event) bool {
			for _, o := range moves.Offers(game, game.Moves()) {
				if amount, ok := o.Amount(); o.Range != nil && (!ok || strings.Replace(o.WithAmount("{}"), "{}", amount.ID, 1) != o.Words) {
					t.Fatalf("%s: %q has a range, and is %q with a gap for it", title.Name, o.Words, o.WithAmount("{}"))
				}
			}
			return len(game.Lines()) < 100
		})
	}
}

func TestAPreviewTellsWhatPlayingDoesAndChangesNothing(t *testing.T) {
	game := offerGame(t, "1889")
	var warnings []string
	var foreseen []moves.Change
	botsPlay(t, game, func(next events.Event) bool {
		status := game.Status()
		for _, change := range foreseen {
			if i := slices.IndexFunc(status.Players, func(p view.Player) bool { return string(p.Name) == change.Name }); i >= 0 && status.Players[i].Cash != change.After {
				t.Fatalf("line %d: %s has %d, and the preview said %d", status.Seq, change.Name, status.Players[i].Cash, change.After)
			}
		}
		effect, err := moves.Preview(game, status.Mover, next)
		if err != nil {
			t.Fatal(err)
		}
		warnings, foreseen = append(warnings, effect.Warnings...), effect.Cash
		return true
	})
	for _, want := range []string{" floats.", " to rust: 2", "Phase 4 begins.", "The game ends."} {
		if !strings.Contains(strings.Join(warnings, "\n"), want) {
			t.Errorf("no warning of a whole game has %q: %q", want, warnings)
		}
	}
}

func TestAPreviewGivesNoDiceAway(t *testing.T) {
	game := offerGame(t, variants.StockMarket)
	botsPlay(t, game, func(next events.Event) bool { return next.Type() != "roll" })
	if effect, err := moves.Preview(game, game.Status().Mover, &events.Roll{}); err == nil {
		t.Errorf("a roll was previewed: %q", effect.Happens)
	}
}

func TestEachHexHasATileOrAReason(t *testing.T) {
	game := offerGame(t, "1889")
	var offers []moves.Offer
	botsPlay(t, game, func(next events.Event) bool {
		if next.Type() != "lay" {
			return true
		}
		offers = slices.DeleteFunc(moves.Offers(game, game.Moves()), func(o moves.Offer) bool { return o.Verb != "lay" })
		return !slices.ContainsFunc(moves.RunChanges(game, offers), func(c moves.RunChange) bool { return c.Known && c.After > c.Before })
	})
	rail, _ := game.Railway()
	if game.Status().Over {
		t.Fatal("no tile of a whole game made a run better")
	}
	for _, hex := range rail.Names().Hexes {
		offered := slices.ContainsFunc(offers, func(o moves.Offer) bool { return o.Choices[0].ID == string(hex) })
		if why := moves.WhyNoTile(game, hex, ""); offered != (len(why) == 0) {
			t.Errorf("%s: a tile is offered: %v; the reasons are %q", hex, offered, why)
		}
	}
}
