package site

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/refusal"
	"scrip/variants"
)

func start(t testing.TB, request variants.Request, seed uint64) *projection.Log {
	t.Helper()
	header, err := variants.Resolve(request)
	if err != nil {
		t.Fatal(err)
	}
	header.Dice, header.Seed = events.Seeded, events.Seed(seed)
	log, err := projection.New(header, projection.Say{Time: today})
	if err != nil {
		t.Fatal(err)
	}
	return log
}

func scenario(t *testing.T, toml string) *projection.Log {
	t.Helper()
	v, err := variants.Read("test.toml", strings.NewReader(toml))
	if err != nil {
		t.Fatal(err)
	}
	return start(t, variants.Request{Players: []events.Player{"Ann", "Bob", "Cy"}, Variant: v}, 0)
}

func play(t testing.TB, log *projection.Log, moves ...events.Event) {
	t.Helper()
	for _, e := range moves {
		if _, err := log.Play(projection.Say{Event: e, Time: today}); err != nil {
			t.Fatalf("%s: %v", e.Words(), err)
		}
	}
}

// botGame has bots make up to so many moves, under some house rules.
func botGame(t testing.TB, title events.Title, seed uint64, moves int, set ...string) *projection.Log {
	t.Helper()
	log := start(t, variants.Request{Title: title, Players: []events.Player{"Ann", "Bob", "Cy", "Di", "Ed"}[:3+seed%3], Set: set}, seed)
	rng, bots := rand.New(rand.NewPCG(seed, 0)), projection.BotNames(title)
	for ; moves > 0 && !over(log); moves-- {
		bot := bots[0]
		if rng.IntN(6) == 0 {
			bot = bots[len(bots)-1]
		}
		e, err := log.BotMove(bot, rng)
		if err != nil {
			t.Fatal(err)
		}
		if _, pass := e.(*events.Pass); pass && title == "1848" && log.Status().Step == "last loan" {
			e = &events.Loan{Company: log.Status().Operating}
		}
		if _, bankrupt := e.(*events.Bankrupt); bankrupt && title == "1849" && log.Status().Step == debtStep {
			break // the site has no action for it
		}
		play(t, log, e)
	}
	return log
}

// singleMoves lists a game's moves, with the digest of the books after each that ends a line.
func singleMoves(log *projection.Log) (moves []string, digests map[int]string) {
	digests = map[int]string{}
	for entry := range log.Walk() {
		for _, h := range entry.Happenings {
			if h.Move != nil {
				moves = append(moves, fmt.Sprint(h.Move.By, h.Move.Event.Words()))
			}
		}
		if entry.Line.Books != "" {
			digests[len(moves)] = entry.Line.Books
		}
	}
	return moves, digests
}

func roundTrip(t *testing.T, log *projection.Log) (string, *projection.Log) {
	t.Helper()
	text, err := Export(log)
	if err != nil {
		t.Fatal(err)
	}
	return string(text), mustLoad(t, string(text))
}

// roundTripCase is a title, and house rules under which the site can hold its games.
type roundTripCase struct {
	title events.Title
	set   string
}

// withOtherTitles adds a plain case for each title of the site that has none.
func withOtherTitles(cases []roundTripCase) []roundTripCase {
	for _, title := range variants.Titles() {
		listed := slices.ContainsFunc(cases, func(c roundTripCase) bool { return c.title == title.Name })
		if _, played := findTitle(title.Name); played && !listed {
			cases = append(cases, roundTripCase{title.Name, "first_round_sell_restriction=first-share-round"})
		}
	}
	return cases
}

func TestBotGamesComeBackWithTheSameBooks(t *testing.T) {
	for _, c := range withOtherTitles([]roundTripCase{
		{"1830", "first_round_sell_restriction=first-share-round"},
		{"1830", "first_round_sell_restriction=first-share-round optional_6_train=true multiple_brown_from_ipo=true"},
		{"1889", ""},
		{"1889", "beginner_game=true"},
		{"1848", "first_forced_loan_two=false"},
		{"1849", "leaver_scores_zero=false"},
		{"1849", "leaver_scores_zero=false delay_ift=true reduced_4p_corps=true acquiring_station_tokens=true"},
		{"1849", "leaver_scores_zero=false acquiring_station_tokens=true bonds=true electric_dreams=true"},
		{"18AL", "first_round_sell_restriction=first-share-round"},
		{"18AL", "first_round_sell_restriction=first-share-round LN_home_city_moved=true hard_rust_t4=true"},
		{"18GA", "first_round_sell_restriction=first-share-round cotton_port=true soft_rust_4t=true"},
		{"18EU", "extra_three_train=true extra_four_train=true"},
		{"1856", ""},
		{"1856", "alternate_destinations=true unlimited_bonus_tokens=true eight_train_variant=true"},
	}) {
		if testing.Short() && c.title != "1889" {
			continue
		}
		for seed := range uint64(3) {
			t.Run(fmt.Sprint(c.title, " ", c.set, " ", seed), func(t *testing.T) {
				t.Parallel()
				log := botGame(t, c.title, seed, 1500, strings.Fields(c.set+" site_quirks=true")...)
				_, again := roundTrip(t, log)
				moves, digests := singleMoves(log)
				movesAgain, digestsAgain := singleMoves(again)
				if !slices.Equal(moves, movesAgain) || !sameBooks(log.Status(), again.Status()) {
					t.Fatal("the imported game has other moves, or ends otherwise")
				}
				for n, digest := range digests {
					if digestsAgain[n] != digest {
						t.Fatalf("the books differ after move %d", n)
					}
				}
			})
		}
	}
}

func TestTheSitesExtraPassesArePutIn(t *testing.T) {
	log := botGame(t, "1849", 1, 80, "acquiring_station_tokens=true")
	if _, again := roundTrip(t, log); len(again.Lines()) <= len(log.Lines()) || !sameBooks(log.Status(), again.Status()) {
		t.Errorf("%d lines came back as %d, or with other books", len(log.Lines()), len(again.Lines()))
	}
}

// afterAnAllPass is a game of 1830 in which Ann has bought a share in the first
// stock round and, by the default rules, may sell it.
func afterAnAllPass(t *testing.T) *projection.Log {
	log := start(t, variants.Request{Title: "1830", Players: []events.Player{"Ann", "Bob"}}, 0)
	play(t, log, &events.Bid{Private: "SV", Price: 20}, &events.Pass{}, &events.Pass{},
		&events.Bid{Private: "CS", Price: 40}, &events.Bid{Private: "DH", Price: 70}, &events.Bid{Private: "MH", Price: 110},
		&events.Bid{Private: "CA", Price: 160}, &events.Bid{Private: "BO", Price: 220}, &events.Par{Company: "B&O", Price: 67},
		&events.BuyShare{Company: "B&O", From: events.IPO, Percent: 10})
	return log
}

func TestPassesThatTheSiteSkipsAreLeftOut(t *testing.T) {
	log := afterAnAllPass(t)
	play(t, log, &events.Done{}, &events.Note{Text: "Yours"}, &events.Pass{}, &events.Pass{})
	text, again := roundTrip(t, log)
	if n := strings.Count(text, `"pass"`); n != 4 || !sameBooks(log.Status(), again.Status()) || !strings.Contains(text, "Yours") {
		t.Errorf("got %d passes, other books or no note:\n%s", n, text)
	}
}

func TestALimitEndsTheGameByHand(t *testing.T) {
	log := botGame(t, "1889", 1, 1000, "round_limit=2")
	text, again := roundTrip(t, log)
	if !strings.Contains(text, `"end_game"`) || !strings.Contains(text, `"finished"`) || !sameBooks(log.Status(), again.Status()) {
		t.Errorf("the game did not end with the same books:\n%s", text[len(text)-400:])
	}
}

func TestWhatPreventsAnExportIsNamed(t *testing.T) {
	sold, corrected := afterAnAllPass(t), afterAnAllPass(t)
	play(t, sold, &events.SellShares{Company: "B&O", Percent: 10})
	play(t, corrected, &events.Correct{From: "Ann", To: "Bob", Amount: 1, Reason: "a slip"})
	for want, log := range map[string]*projection.Log{
		"rule first_round_sell_restriction=first-round, and would play line 12": sold,
		"Line 12 is a correction": corrected,
		"component bank":          scenario(t, "title = '1830'\nbank = 9000"),
		"start position":          scenario(t, "title = '1830'\n[start.players.Ann]\ncash = 5"),
		"this is stock-market":    scenario(t, "title = 'stock-market'"),
	} {
		_, err := Export(log)
		if refused, ok := errors.AsType[*refusal.Error](err); !ok || refused.Rule != ruleExport || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
