package commands

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/session"
	"scrip/commands/internal/testtitles"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

// Names that a careless reader of script lines would trip over.
var awkwardPlayers = []events.Player{"O'Brien", "roll call", `#1: "太郎"`, "-x"}

func awkwardGame(t testing.TB, title events.Title) *projection.Log {
	t.Helper()
	header, err := variants.Resolve(variants.Request{Title: title, Players: awkwardPlayers})
	if err != nil {
		t.Fatal(err)
	}
	header.Nonce, header.Dice, header.Seed = events.NewNonce(), events.Seeded, 7
	game, err := projection.New(header, projection.Submission{Time: time.Unix(0, 0)})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func readLine(game *projection.Log, text string) (events.Player, events.Event, error) {
	as, line, err := moves.SplitLine(text, game.Header().Players, nil)
	if err != nil {
		return "", nil, err
	}
	return moves.Parse(game, as, line)
}

func readsBack(t *testing.T, game *projection.Log, by events.Player, event events.Event) {
	t.Helper()
	text := moves.ScriptLine(by, event.Words())
	if gotBy, got, err := readLine(game, text); err != nil || gotBy != by || !reflect.DeepEqual(got, event) {
		t.Fatalf("%s reads back as %s: %+v, %v", text, gotBy, got, err)
	}
}

func TestEveryOfferedMoveReadsBack(t *testing.T) {
	game, chance := awkwardGame(t, variants.StockMarket), rand.New(rand.NewPCG(1, 1))
	kinds := map[events.Type]bool{}
	for range 2000 {
		legal := game.Moves()
		for _, m := range legal {
			readsBack(t, game, awkwardPlayers[m.By], m.Event)
			kinds[m.Event.Type()] = true
		}
		m := legal[chance.IntN(len(legal))]
		if _, broke := m.Event.(*events.Broke); broke && chance.IntN(20) > 0 {
			continue
		}
		if _, err := game.Play(projection.Submission{By: awkwardPlayers[m.By], Event: m.Event, Time: game.Clock()}); err != nil {
			t.Fatal(err)
		}
	}
	if len(kinds) < 10 {
		t.Errorf("only these were offered: %v", kinds)
	}
}

// An offer names no mover if that is whoever is next, so its line has to find them.
func TestOfferedRailMovesReadBackWithTheirMovers(t *testing.T) {
	for _, title := range testtitles.All() {
		if title.Name == variants.StockMarket {
			continue
		}
		for seed := range uint64(2) {
			game, chance := awkwardGame(t, title.Name), rand.New(rand.NewPCG(seed, 1))
			for game.Next() != events.NoSeat && len(game.Lines()) < 500 {
				offersReadBack(t, game, chance)
				event, err := game.BotMove([]string{"builder", "random"}[chance.IntN(2)], chance)
				if err == nil {
					_, err = game.Play(projection.Submission{Event: event, Time: game.Clock()})
				}
				if err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}

// offersReadBack tries the first offer of each type, and a few of the others.
func offersReadBack(t *testing.T, game *projection.Log, chance *rand.Rand) {
	t.Helper()
	next, legal := awkwardPlayers[game.Next()], game.Moves()
	for i, o := range moves.Offers(game, legal) {
		if i > 0 && legal[i].Event.Type() == legal[i-1].Event.Type() && chance.IntN(20) > 0 {
			continue
		}
		if title := game.Header().Title; i == 0 || legal[i].Event.Type() != legal[i-1].Event.Type() {
			if !slices.ContainsFunc(moves.Of(title), func(u *words.Usage) bool { return u.Name == o.Verb }) {
				t.Fatalf("%s offers %s, which its help does not list", title, o.Verb)
			}
		}
		if by, got, err := readLine(game, o.Line); err != nil || cmp.Or(by, next) != o.By || got.Words() != legal[i].Event.Words() {
			t.Fatalf("%s: %s by %s reads back as %s: %+v, %v", game.Header().Title, o.Line, o.By, by, got, err)
		}
	}
}

func TestNotesAndOrdersReadBack(t *testing.T) {
	game := awkwardGame(t, variants.StockMarket)
	for _, event := range []events.Event{
		&events.Note{Text: `it's "#1": \ $5`},
		&events.Note{Text: "--as"},
		&events.Roll{Orders: &events.ThrowOrders{}},
		&events.Roll{Outcome: events.Outcome{Dice: []events.Die{3, 4}}, Orders: &events.ThrowOrders{Meeting: events.Yes, Keep: 100, AskBuy: true,
			Ceilings: map[events.Stock]events.Money{"alcoa": 120, "wool": 90}, FeeSell: []events.Stock{"wool", "case"}}},
		&events.Undo{}, &events.Undo{Line: 1, Onward: true}, &events.CallTime{},
	} {
		readsBack(t, game, awkwardPlayers[2], event)
	}
}

func TestScriptsReadTheSameHoweverSaved(t *testing.T) {
	const script = "new --players Zoë,太郎 --seed 1\n\nZoë: job doctor # first\n太郎: job diver\nexpect zoë.job doctor\n"
	windows := strings.ReplaceAll(script, "\n", "\r\n")
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(script)
	inEmptyFolder(t)
	want := mustRun(t, script, "script", "-", "--dry-run")
	for name, saved := range map[string]string{
		"CRLF": windows, "BOM": "\ufeff" + script, "UTF-16LE": little, "UTF-16BE": big,
		"no last line feed": strings.TrimSpace(script),
		"tabs":              strings.ReplaceAll(script, " ", "\t"),
		"no-break spaces":   strings.ReplaceAll(script, " ", "\u00a0"),
		"capitals":          strings.NewReplacer("job", "JOB", "expect", "Expect", "Zoë:", "ZOE\u0308 :").Replace(script),
	} {
		if got := mustRun(t, saved, "script", "-", "--dry-run"); got != want {
			t.Errorf("with %s it prints\n%s\nwant\n%s", name, got, want)
		}
	}
}

func BenchmarkScript(b *testing.B) {
	for _, lines := range []int{1_000, 10_000} {
		b.Run(fmt.Sprint(lines), func(b *testing.B) {
			benchmarkScript(b, strings.Repeat("roll 3 4\nexpect Ann.cash 0\n", lines/2))
		})
	}
}

func TestScriptsThatCannotBeReadSayWhy(t *testing.T) {
	inEmptyFolder(t)
	mustRun(t, "", "new", "--players", "Ann,Bob")
	for want, script := range map[string]string{
		"Line 2 of the script is in an old encoding": "job doctor\nnote caf\xe9\n",
		"UTF-16 without a byte order mark":           "j\x00o\x00b\x00",
		"longer than the limit of 1 MiB":             "note " + strings.Repeat("x", 1<<20),
		"larger than the limit of 32 MiB":            strings.Repeat("\n", 32<<20+1),
	} {
		var errs strings.Builder
		if code := Run([]string{"script", "-"}, strings.NewReader(script), &errs, &errs); session.Exit(code) != session.ExitUsage || !strings.Contains(errs.String(), want) {
			t.Errorf("exit code %d and %.200q, want %q", code, errs.String(), want)
		}
	}
}

// BenchmarkUndos plays a game, and then takes all of it back move by move.
func BenchmarkUndos(b *testing.B) {
	for _, undos := range []int{1_000, 10_000} {
		b.Run(fmt.Sprint(undos), func(b *testing.B) {
			benchmarkScript(b, strings.Repeat("roll 3 4\n", undos)+strings.Repeat("undo\n", undos))
		})
	}
}

func benchmarkScript(b *testing.B, lines string) {
	script := "new --players Ann,Bob --dice table\njob doctor\njob diver\n" + lines
	for b.Loop() {
		var out strings.Builder
		if Run([]string{"script", "-", "--dry-run"}, strings.NewReader(script), &out, &out) != 0 {
			b.Fatal(out.String())
		}
	}
}
