package commands

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/testtitles"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/refusal"
	"scrip/variants"
)

// letBotsPlay makes up to n moves, or fewer if the game ends.
func letBotsPlay(t testing.TB, game *projection.Log, n int) {
	t.Helper()
	for chance := rand.New(rand.NewPCG(1, 1)); n > 0 && game.Next() != events.NoSeat; n-- {
		event, err := game.BotMove("", chance)
		if err == nil {
			_, err = game.Play(projection.Submission{Event: event, Time: game.Clock()})
		}
		if err != nil {
			t.Fatalf("after line %d: %v", len(game.Lines()), err)
		}
	}
}

// moments are bots' games of every title, each stopped just before the first of
// some kind of move. made are those moves.
func moments(t testing.TB) (games []*projection.Log, made []*events.Line) {
	t.Helper()
	for _, title := range testtitles.All() {
		game, seen := awkwardGame(t, title.Name), map[events.Type]bool{}
		letBotsPlay(t, game, 400)
		for _, line := range game.Lines()[1:] {
			if !seen[line.Event.Type()] {
				seen[line.Event.Type()] = true
				games, made = append(games, copyAt(t, game, line.Seq-1)), append(made, line)
			}
		}
	}
	return games, made
}

func copyAt(t testing.TB, game *projection.Log, seq events.Seq) *projection.Log {
	t.Helper()
	copied, err := game.At(seq)
	if err != nil {
		t.Fatal(err)
	}
	return copied
}

// playsOrIsRefused holds the rules to one of the two, and gives a game that is
// as this one was.
func playsOrIsRefused(t *testing.T, game *projection.Log, by events.Player, event events.Event) *projection.Log {
	t.Helper()
	seq := events.Seq(len(game.Lines()))
	_, err := game.Play(projection.Submission{By: by, Event: event, Time: game.Clock()})
	if _, refused := errors.AsType[*refusal.Error](err); refused {
		return game
	} else if err != nil {
		t.Fatalf("%s is neither played nor refused: %v", event.Words(), err)
	}
	session.OffersTo(copyAt(t, game, seq+1), "")
	return copyAt(t, game, seq)
}

// FuzzMove reads and plays the words of a move, in every title.
func FuzzMove(f *testing.F) {
	games, made := moments(f)
	for i, line := range made {
		f.Add(uint8(i), moves.ScriptLine(line.By, line.Event.Words()))
	}
	for _, m := range moves.All() {
		for _, example := range m.Examples {
			f.Add(uint8(len(m.Name)*len(example)), "O'Brien: "+example)
		}
	}
	for _, seed := range []string{"", ":", "a:", "'", "buy '' max", "roll --keep", "roll --ceiling =", "sell -- -1 $", "x:y:z"} {
		f.Add(uint8(0), seed)
	}
	f.Fuzz(func(t *testing.T, moment uint8, text string) {
		i := int(moment) % len(games)
		by, event, err := readLine(games[i], text)
		if err == nil {
			games[i] = playsOrIsRefused(t, games[i], by, event)
		} else if _, understood := errors.AsType[*words.Error](err); !understood && session.ProblemOf(err).Exit != session.ExitRefused {
			t.Errorf("%q gives an error that is not about the words or the rules: %v", text, err)
		}
	})
}

// FuzzEvent gives the rules moves that no words would make, as a changed scrip
// could write them. A fuzzed log never gets past its hashes to them.
func FuzzEvent(f *testing.F) {
	games, made := moments(f)
	for i, line := range made {
		text, err := events.Offer{Event: line.Event}.MarshalJSON()
		if err != nil {
			f.Fatal(err)
		}
		f.Add(uint8(i), text)
	}
	f.Fuzz(func(t *testing.T, moment uint8, text []byte) {
		var move events.Offer
		if i := int(moment) % len(games); move.UnmarshalJSON(text) == nil {
			games[i] = playsOrIsRefused(t, games[i], "", move.Event)
		}
	})
}

// FuzzScript runs scripts with their variants, views and expectations.
func FuzzScript(f *testing.F) {
	for _, file := range exampleFiles(f, "*.scrip") {
		text, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text[:min(len(text), 1500)]))
	}
	f.Add("new 1889 --players Ann,Bob --seed 1\nexpect Ann.cash >= ¥420\nexpect refused Bob: pass\nhex B3\nmoves --json\nlog --last 1")
	f.Add("clock 2029-01-01T00:00:00Z\nnew --postal --players Ann,Bob --as Ann\nnote \"it's\"\nexpect winners []\nexpect seq=3\nstatus --at 1")
	f.Setenv("SCRIP_HOME", f.TempDir())
	f.Setenv("SCRIP_NOW", testNow)
	f.Setenv("SCRIP_GAME", "")
	f.Fuzz(func(t *testing.T, text string) {
		// A variant by name could be any file on this machine.
		if strings.Contains(strings.ToLower(text), "-variant") {
			return
		}
		var out strings.Builder
		code := session.Exit(Run([]string{"script", "-", "--dry-run"}, strings.NewReader(text), &out, &out))
		shown := strings.ReplaceAll(out.String(), "\n", "")
		if code == session.ExitSystem || code == session.ExitBadLog && !strings.Contains(shown, "There is no game") || screen.Escape(shown) != shown {
			t.Errorf("exit code %d and %q", code, out.String())
		}
	})
}

// variantSamples are the variants in the manual, and the first of each transcript.
func variantSamples(t testing.TB) (samples []string) {
	t.Helper()
	pages, _ := filepath.Glob("../docs/*.md")
	archives, _ := filepath.Glob("testdata/rail/*.txtar")
	for _, file := range append(pages, archives...) {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllSubmatch(text, -1) {
			samples = append(samples, string(block[1]))
		}
		for _, inner := range txtar.Parse(text).Files {
			if strings.HasSuffix(inner.Name, ".toml") {
				samples = append(samples, string(inner.Data))
				break
			}
		}
	}
	return samples
}

// playsUnder checks that a variant is refused, or else gives a game that can be
// played and shown. It reports whether it was accepted.
func playsUnder(t testing.TB, title events.Title, text string, moves int) bool {
	t.Helper()
	v, err := variants.Read("fuzz.toml", strings.NewReader(text))
	if err != nil {
		return false
	}
	header, err := variants.Resolve(variants.Request{Title: title, Players: []events.Player{"Ann", "Bob", "Cy"}, Variant: v})
	if err != nil {
		return false
	}
	header.Nonce, header.Dice = "fuzz", events.Seeded
	game, err := projection.New(header, projection.Submission{Time: time.Unix(0, 0)})
	if err != nil {
		return false
	}
	letBotsPlay(t, game, moves)
	con := newConsole(nil, io.Discard, io.Discard)
	con.Draft = game
	for _, view := range []string{"status", "prices", "holdings", "board", "moves"} {
		if err := dispatch(con, []string{view}); err != nil {
			t.Fatalf("%s: %v", view, err)
		}
	}
	return true
}

// FuzzVariantPlays covers the components, track notation and start positions of every title.
func FuzzVariantPlays(f *testing.F) {
	titles := variants.Titles()
	for _, text := range append(variantSamples(f),
		"[tiles.57]\nstops = 'city 30 slots=2, town 10'\ntrack = '0-s0 s0-s1:narrow 3-s1:dual'",
		"[tiles.9]\ncount = 1\ntrack = '0-3 0-4:express'\nupgrades = ['23']",
		"[hexes.A11]\nstops = 'offboard 30 5:60 diesel=100 terminal'\ntrack = '5-s0'",
		"[chart]\nrows = ['60y 67 71 76o 82b 90 100e', '- 10c 20l 30k 40s 50t']\npar = [{ cell = [0, 1] }]",
		"[trains.2]\nreach = 3\ncounts = 'best_stops'\nrusts = '3'\n[phases.2]\ntrain_limit = 1",
	) {
		for i, title := range titles {
			if playsUnder(f, title.Name, text, 0) {
				f.Add(uint8(i), text)
				break
			}
		}
	}
	f.Fuzz(func(t *testing.T, title uint8, text string) {
		playsUnder(t, titles[int(title)%len(titles)].Name, text, 60)
	})
}
