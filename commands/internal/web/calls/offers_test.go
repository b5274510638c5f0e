package calls_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"scrip/commands/internal/web/calls"
	"scrip/commands/internal/web/parts"
	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

// advance has bots play until stop is true of the move that is next, or the game ends.
func (p *page) advance(chance *rand.Rand, stop func(*projection.Log, events.Event) bool) (over bool) {
	game, err := p.terminal().Update(func(game *projection.Log, at time.Time) error {
		for game.Next() != events.NoSeat {
			event, err := game.BotMove("", chance)
			if err != nil || stop(game, event) {
				return err
			}
			if _, err := p.Device.Apply(game, at, "", event); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		p.Fatal(err)
	}
	return game.Next() == events.NoSeat
}

// The page is shown each position of a bots' game in which a kind of move is first legal.
func TestEveryKindOfOfferOfEveryTitleCanBeSentBack(t *testing.T) {
	for _, title := range variants.Titles() {
		if testing.Short() && title.Name != "1889" {
			continue
		}
		t.Run(string(title.Name), func(t *testing.T) {
			p, seen := newPage(t), map[events.Type]bool{}
			p.start(title.Name, projection.SeatNames(max(3, title.MinPlayers))...)
			isNew := func(game *projection.Log, _ events.Event) bool {
				known := len(seen)
				for _, move := range game.Moves() {
					seen[move.Event.Type()] = true
				}
				return len(seen) > known || len(game.Lines()) >= 400
			}
			for chance := rand.New(rand.NewPCG(1, 1)); !p.advance(chance, isNew); {
				s := p.look()
				if s.Seq >= 400 {
					break
				}
				checkOffers(p, s)
			}
		})
	}
}

func checkOffers(p *page, s *calls.Screen) {
	verbs := map[string]bool{}
	for _, o := range s.Offers {
		if verbs[o.Verb] {
			continue
		}
		verbs[o.Verb] = true
		p.must(calls.Request{Call: "preview", Move: o.Move})
		if o.Range != nil {
			p.must(calls.Request{Call: "preview", Move: strings.Replace(o.Range.Move, "{}", fmt.Sprint(o.Range.Max), 1)})
		}
		if slices.ContainsFunc(o.Choices, func(c calls.Choice) bool { return c.Kind == "tile" }) {
			tiles := p.must(calls.Request{Call: "hex", Hex: o.On.ID}).Hex.Tiles
			if !slices.ContainsFunc(tiles, func(t calls.TileChoice) bool {
				return t.Placings[0].Move == o.Move && len(t.Placings[0].Picture.Parts) > 0
			}) {
				p.Errorf("line %d: the hex lacks %q", s.Seq, o.Move)
			}
		}
		if o.Verb == "run" && (s.Run == nil || s.Run.Move != o.Move) {
			p.Errorf("line %d: %q is offered, and the run is %+v", s.Seq, o.Move, s.Run)
		}
	}
}

// A player who changes one route sends the others back by their stops.
func TestTheBestRunCanBePickedByItsStops(t *testing.T) {
	for _, title := range variants.Titles() {
		if title.Name == variants.StockMarket || testing.Short() && title.Name != "1889" {
			continue
		}
		t.Run(string(title.Name), func(t *testing.T) {
			p, seen := newPage(t), map[events.Train]bool{}
			p.start(title.Name, projection.SeatNames(max(3, title.MinPlayers))...)
			runsNewTrain := func(_ *projection.Log, next events.Event) bool {
				known := len(seen)
				if run, ok := next.(*events.Run); ok {
					for _, route := range run.Routes {
						seen[route.Train] = true
					}
				}
				return len(seen) > known
			}
			for chance := rand.New(rand.NewPCG(1, 1)); !p.advance(chance, runsNewTrain); {
				s := p.look()
				var picked []calls.PickedRoute
				for _, route := range s.Run.Routes {
					picked = append(picked, calls.PickedRoute{Train: route.Train, Stops: route.Stops})
				}
				if run := p.must(calls.Request{Call: "routes", Routes: picked}).Run; run.Revenue != s.Run.Revenue {
					t.Errorf("line %d: the stops of %s earn %s, and not %s", s.Seq, s.Run.Move, run.Revenue, s.Run.Revenue)
				}
			}
		})
	}
}

func TestARouteIsChangedByItsStopsAndThePayoutShown(t *testing.T) {
	p := newPage(t)
	p.start("1889", "Ann", "Bob", "Cy")
	p.advance(rand.New(rand.NewPCG(1, 1)), func(_ *projection.Log, next events.Event) bool {
		run, ok := next.(*events.Run)
		return ok && len(run.Routes) > 1
	})
	best := p.look().Run
	first := best.Routes[0]
	if len(best.Routes) < 2 || first.Colour == best.Routes[1].Colour {
		t.Fatalf("the best run is %+v", best.Routes)
	}
	picked := []calls.PickedRoute{{Train: first.Train, Stops: first.Stops}, {Train: best.Routes[1].Train}}
	run := p.must(calls.Request{Call: "routes", Routes: picked}).Run
	if run.Revenue != first.Revenue || !strings.Contains(run.About, "less than the best run, "+best.Revenue) || run.Routes[1].Label != "idle" {
		t.Errorf("one route makes %s (%s), and is %+v", run.Revenue, run.About, run.Routes)
	}
	picked[0].Stops = []events.Hex{"A8", "L7"}
	p.fails(calls.Request{Call: "routes", Routes: picked}, "refused", "track")
	p.play(run.Move)
	for move, gainer := range map[string]string{"payout": string(p.look().Mover), "withhold": string(run.Company)} {
		tables := p.must(calls.Request{Call: "preview", Move: move}).Preview.Tables
		gains := func(row []parts.Cell) bool { return row[0].Text == gainer && strings.HasPrefix(row[2].Text, "+¥") }
		if len(tables) != 2 || !slices.ContainsFunc(tables[0].Rows, gains) || tables[1].Rows[1][0].Text != string(run.Company) {
			t.Errorf("%s shows %+v", move, tables)
		}
	}
	if why := p.must(calls.Request{Call: "hex", Hex: "B3"}).Hex.Why; len(why) != 1 || !strings.Contains(why[0], "takes no tile") {
		t.Errorf("a gray hex says %q", why)
	}
}
