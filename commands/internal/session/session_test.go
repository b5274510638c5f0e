package session

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"scrip/commands/internal/testtitles"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
	"scrip/variants"
)

// inMemory is a device without a disk, whose clock stands still.
func inMemory() *Device {
	return &Device{Saves: saves.Machine{Store: new(saves.Memory), Home: "home"}, Now: func() time.Time { return time.Unix(1e9, 0) }}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTwoDevicesPlayByPostInMemory(t *testing.T) {
	ann, bob := inMemory().Session("game"), inMemory().Session("game")
	post := func(from, to *Session) saves.Received {
		letter, _, err := from.Letter(must(from.Open()), "", nil, func(*projection.Log, events.Player) string { return "text" })
		return must(to.Receive(must(to.ReadCopy(bytes.NewReader(must(must(letter, err).Bytes())), nil))))
	}
	wanted := NewGame{Request: variants.Request{Players: []events.Player{"Ann", "Bob"}}, Postal: true, Founder: Seat{As: "ann", Job: "doctor"}}
	if err := ann.Create(must(ann.NewGame(wanted, ann.Now()))); err != nil {
		t.Fatal(err)
	}
	post(ann, bob)
	must(bob.Join(Seat{Job: "diver"}))
	post(bob, ann)
	if _, err := bob.Play("", []string{"roll"}); ProblemOf(err).Exit != ExitRefused {
		t.Errorf("Bob rolls out of turn: %v", err)
	}
	must(ann.Play("", []string{"roll"}))
	if got := post(ann, bob); got.Cut == nil || bob.Me(got.Log) != "Bob" || !Needs(got.Log, "Bob") {
		t.Errorf("Bob does not cut and move next: %s", Standing(got.Log))
	}
	if first := must(bob.Look(1)); len(first.Lines()) != 1 || first.ID() != must(ann.Open()).ID() {
		t.Error("line 1 is not that of Ann's game")
	}
}

// botGame is up to some hundred moves of a title.
func botGame(title *variants.Title) *projection.Log {
	header := must(SampleHeader(variants.Request{Title: title.Name}, 0))
	header.Nonce, header.Dice, header.Seed = "test", events.Seeded, 1
	game, chance := must(projection.New(header, projection.Submission{Time: time.Unix(0, 0)})), rand.New(rand.NewPCG(1, 1))
	for game.Next() != events.NoSeat && len(game.Lines()) < 400 {
		must(game.Play(projection.Submission{Event: must(game.BotMove("", chance)), Time: game.Clock()}))
	}
	return game
}

func TestTheViewsOfEveryTitleAgreeWithItsGame(t *testing.T) {
	for _, title := range testtitles.All() {
		t.Run(string(title.Name), func(t *testing.T) {
			game := botGame(title)
			roundsShareOutTheLines(t, game)
			standings := must(StandingsOf(game))
			for i, p := range standings.Players {
				if p.Cash+p.Shares+p.Privates+p.Other-p.Debts != p.Worth || p.Gap < 0 || p.Rank > i+1 {
					t.Errorf("the standings have %+v", p)
				}
			}
			if rail, ok := game.Railway(); ok {
				upgradesAreListed(t, game, Tiles(rail))
			}
		})
	}
}

func roundsShareOutTheLines(t *testing.T, game *projection.Log) {
	t.Helper()
	rounds, chosen := game.Rounds(), map[events.Seq]bool{}
	for _, round := range rounds {
		if then := must(game.At(round.Line)); then.RoundName() != round.Name {
			t.Errorf("line %d is in %s, and not in %s", round.Line, then.RoundName(), round.Name)
		}
		for line := range History(game, HistoryFilter{Lines: must(ChooseLines(game, "", strings.ToLower(round.Name)))}) {
			if chosen[line.Seq] = true; line.Round != round.Name {
				t.Errorf("%s has line %d of %s", round.Name, line.Seq, line.Round)
			}
		}
		if len(chosen) > 150 {
			return
		}
	}
	if len(chosen) != len(game.Lines()) {
		t.Errorf("the rounds have %d of %d lines", len(chosen), len(game.Lines()))
	}
}

func upgradesAreListed(t *testing.T, game *projection.Log, tiles []Tile) {
	t.Helper()
	lying := map[events.Hex]events.Tile{}
	for _, line := range game.Lines() {
		lay, ok := line.Event.(*events.Lay)
		if !ok {
			continue
		}
		at := slices.IndexFunc(tiles, func(tile Tile) bool { return tile.Tile == lying[lay.Hex] })
		// A tile of no higher colour is a swap, or follows an earthquake that cleared the hex.
		if at >= 0 && lay.Private == "" && rankOf(tiles, lay.Tile) > rankOf(tiles, tiles[at].Tile) && !slices.Contains(tiles[at].UpgradesTo, lay.Tile) {
			t.Errorf("line %d upgrades %s to %s, which is not among %v", line.Seq, tiles[at].Tile, lay.Tile, tiles[at].UpgradesTo)
		}
		lying[lay.Hex] = lay.Tile
	}
}

func rankOf(tiles []Tile, id events.Tile) int {
	return variants.Colour(tiles[slices.IndexFunc(tiles, func(tile Tile) bool { return tile.Tile == id })].Colour).Rank()
}
