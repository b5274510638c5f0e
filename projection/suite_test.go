package projection

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/game"
	"scrip/projection/refusal"
	"scrip/projection/view"
	"scrip/variants"
)

// A trial is what the suite asks of one title beyond what it asks of all.
type trial struct {
	// times multiplies the number of games, for a title whose games are quick.
	times int
	// fewer divides the least number of games, for a title that shares most of its rules with another.
	fewer int
	// settings are house rules as for --set. The games go round them.
	settings [][]string
	// later, if set, changes the components of the games past the least number, so that a rare ending comes soon.
	later string
	// mustSay has pieces of narration, each of which some game must produce.
	mustSay []string
	// reached, if set, names what a finished game got to, and mustReach says in
	// what part of the games, from 0 to 1, each of those is wanted. 0 means once.
	reached   func(game.Game) []string
	mustReach map[string]float64
}

// trials has an entry for each title that wants more than plain games.
var trials = map[events.Title]trial{
	variants.StockMarket: {
		times: 10,
		settings: [][]string{
			nil, nil, nil,
			{"meeting_entry=landing", "win_target=20000"},
			{"meeting_shares=replace", "starting_cash=1000", "round_limit=40", "time_limit=2h"},
		},
		mustSay: []string{
			"goes broke", "turning round at the end", "out of the meeting", "collects a dividend", "owes a broker's fee",
			"owes a START fee", "was the last", "Time ran out", "and the target is", "landed on its entrance must",
		},
	},
}

var leastGames = flag.Int("games", 24, "the least number of games that TestEveryTitle plays of each rail title")

const (
	// The suite plays on past the least number of games until it has seen all that a
	// trial wants, and gives up after mostGames. Under -short it plays shortGames.
	mostGames, shortGames = 200, 1
	// Trying every listed move and some wrong ones costs a hundred moves' time, and
	// so does writing a line. These say how seldom each is done.
	probeOneMoveIn  = 150
	recordOneGameIn = 23
)

// TestEveryTitle is the suite that all titles pass, over seeded games of all their
// bots at every number of players.
func TestEveryTitle(t *testing.T) {
	for _, title := range variants.Titles() {
		if len(titles[title.Name].bots) == 0 {
			continue
		}
		t.Run(string(title.Name), func(t *testing.T) {
			t.Parallel()
			tryTitle(t, title, trials[title.Name])
		})
	}
}

func tryTitle(t *testing.T, title *variants.Title, tr trial) {
	if tr.settings == nil {
		tr.settings = [][]string{nil}
	}
	unsaid, reached := slices.Clone(tr.mustSay), map[string]int{}
	hear := func(text string) {
		unsaid = slices.DeleteFunc(unsaid, func(piece string) bool { return strings.Contains(text, piece) })
	}
	counts := title.MaxPlayers - title.MinPlayers + 1
	least, most := max(tr.times, 1)**leastGames/max(tr.fewer, 1), max(tr.times, 1)*mostGames
	if testing.Short() {
		least, most = shortGames, 0
	}
	n := 0
	for ; n < least || n < most && len(unsaid)+len(tr.unreached(reached, n)) > 0; n++ {
		h := botHeader(t, title.Name, title.MinPlayers+n%counts, tr.settings[n/counts%len(tr.settings)]...)
		if n >= least && tr.later != "" {
			h.Components = []byte(tr.later)
		}
		w := &watch{header: h, chance: rand.New(rand.NewPCG(2, uint64(n))), hear: hear}
		if err := w.play(n+1, len(unsaid) > 0); err != nil {
			t.Fatalf("game %d, of %d players, with rules %s: %v", n+1, len(h.Players), h.Rules, err)
		}
		if tr.reached != nil {
			for _, what := range tr.reached(w.game) {
				reached[what]++
			}
		}
	}
	t.Logf("of %d games, so many reached: %v", n, reached)
	if testing.Short() {
		return
	}
	if len(unsaid) > 0 {
		t.Errorf("no game said %q", unsaid)
	}
	if rare := tr.unreached(reached, n); len(rare) > 0 {
		t.Errorf("too few games reached %q", rare)
	}
}

// unreached lists what too few of so many games have reached.
func (tr trial) unreached(reached map[string]int, games int) (rare []string) {
	for what, part := range tr.mustReach {
		if reached[what] < max(1, int(part*float64(games))) {
			rare = append(rare, what)
		}
	}
	return rare
}

// watch checks one game as it is played.
type watch struct {
	header *events.Header
	game   game.Game
	chance *rand.Rand
	hear   func(string)
	// opening is the position before any move, and earlier some moves made since,
	// which are mostly wrong by the time that they are tried again.
	opening game.Game
	earlier []view.Move
	// ledger adds up the transfers heard, by account and stock.
	ledger map[[2]string]int64
}

func (w *watch) play(n int, listen bool) (err error) {
	if w.opening, err = newGame(w.header); err != nil {
		return err
	}
	w.game = w.opening.Clone()
	p := (&series{Simulation: Simulation{Header: w.header, Seed: 1}, bots: titles[w.header.Title].bots}).deal(n, w.game)
	write := func(game.Act) error { return nil }
	var log *Log
	if n%recordOneGameIn == 1 {
		if log, err = p.record(*w.header, "suite"); err != nil {
			return err
		}
		write = p.before
	}
	if listen || log != nil {
		w.listen()
	}
	p.before = func(act game.Act) error {
		if err := errors.Join(w.inspect(act), write(act)); err != nil {
			return fmt.Errorf("before move %d, %q: %w", p.moves+1, act.Event.Words(), err)
		}
		return nil
	}
	if err := p.run(); err != nil {
		return err
	}
	return errors.Join(w.checkEnd(), w.checkBooks(), w.checkLedger(), w.checkFold(log))
}

func (w *watch) listen() {
	w.ledger = balances(w.game.Books())
	w.game.Books().Listen(func(h view.Happening) {
		w.hear(h.Text)
		if t := h.Transfer; t != nil {
			stock, amount := t.Stock, int64(t.Shares)
			if t.Shares == 0 {
				stock, amount = "", int64(t.Amount)
			}
			w.ledger[[2]string{t.From, stock}] -= amount
			w.ledger[[2]string{t.To, stock}] += amount
		}
	})
}

func balances(b *books.Books) map[[2]string]int64 {
	all := map[[2]string]int64{}
	for a, account := range b.Accounts() {
		all[[2]string{account, ""}] = int64(b.Cash(books.Account(a)))
		for s, stock := range b.Stocks() {
			all[[2]string{account, stock}] = int64(b.Held(books.Account(a), books.Stock(s)))
		}
	}
	return all
}

func (w *watch) inspect(next game.Act) error {
	if w.chance.IntN(probeOneMoveIn) != 0 {
		return nil
	}
	moves, before := w.game.Moves(), w.game.Status()
	if len(moves) == 0 || moves[0].By != w.game.Next() {
		return fmt.Errorf("the list of moves does not begin with the next player's: %v", moves)
	}
	w.earlier = append(w.earlier, moves[w.chance.IntN(len(moves))])
	if err := errors.Join(w.checkBooks(), w.tryListed(moves, next), w.tryWrong(before, next)); err != nil {
		return err
	}
	if !reflect.DeepEqual(before, w.game.Status()) {
		return errors.New("moves on its clones changed the game")
	}
	return nil
}

// act makes a listed move ready to apply, at the time of the next one.
func (w *watch) act(m view.Move, next game.Act) game.Act {
	dice := playout{game: w.game, chance: w.chance}
	return game.Act{By: m.By, At: next.At, Event: dice.settle(m.Event)}
}

// tryListed checks that each listed move applies.
func (w *watch) tryListed(moves []view.Move, next game.Act) error {
	for _, m := range moves {
		if err := w.game.Clone().Apply(w.act(m, next)); err != nil {
			return fmt.Errorf("%q is listed for seat %d, and refused: %w", m.Event.Words(), m.By, err)
		}
		if w.game.RuleFor(m.Event) == "" {
			return fmt.Errorf("no rule is given for %q", m.Event.Words())
		}
	}
	return nil
}

// tryWrong checks that a refusal says why, and changes and announces nothing.
func (w *watch) tryWrong(before view.Status, next game.Act) error {
	acts := []game.Act{
		{By: events.Seat(w.chance.IntN(len(w.header.Players))), At: next.At, Event: next.Event},
		{By: next.By, At: next.At, Event: &events.Roll{Outcome: events.Outcome{Dice: []events.Die{7, 0}}}},
		{By: next.By, At: next.At, Event: &events.Correct{From: string(w.header.Players[0]), To: "bank", Amount: events.MaxNumber}},
	}
	for range 3 {
		m := w.earlier[w.chance.IntN(len(w.earlier))]
		m.By = next.By
		acts = append(acts, w.act(m, next))
	}
	for _, act := range acts {
		twin, paid := w.game.Clone(), false
		twin.Books().Listen(func(h view.Happening) { paid = paid || h.Transfer != nil })
		err := twin.Apply(act)
		if err == nil {
			continue
		}
		if no, ok := errors.AsType[*refusal.Error](err); !ok || no.Message == "" || no.Hint == "" || strings.Contains(no.Message, "%!") {
			return fmt.Errorf("%q got no proper refusal: %w", act.Event.Words(), err)
		}
		if paid || !reflect.DeepEqual(before, twin.Status()) {
			return fmt.Errorf("%q changed the game, although refused: %w", act.Event.Words(), err)
		}
	}
	return nil
}

// checkBooks checks that money and shares are conserved, and that no player has
// sold what they did not hold.
func (w *watch) checkBooks() error {
	b := w.game.Books()
	var cash events.Money
	shares := make([]events.Shares, len(b.Stocks()))
	for a := range books.Account(len(b.Accounts())) {
		cash += b.Cash(a)
		for s := range shares {
			held := b.Held(a, books.Stock(s))
			if shares[s] += held; held < 0 && a > books.Bank {
				return fmt.Errorf("%s holds %d of %s", b.Accounts()[a], held, b.Stocks()[s])
			}
		}
	}
	if cash != 0 || slices.ContainsFunc(shares, func(n events.Shares) bool { return n != 0 }) {
		return fmt.Errorf("the books are out by %d in cash and by %v in shares", cash, shares)
	}
	return nil
}

func (w *watch) checkLedger() error {
	if got := balances(w.game.Books()); w.ledger != nil && !reflect.DeepEqual(w.ledger, got) {
		return fmt.Errorf("the transfers add up to %v, and the books have %v", w.ledger, got)
	}
	return nil
}

func (w *watch) checkEnd() error {
	status := w.game.Status()
	if !status.Over || len(status.Winners) == 0 || status.Ending == "" || len(w.game.Moves()) != 0 {
		return fmt.Errorf("the game did not end properly: over %t, winners %v, ending %q", status.Over, status.Winners, status.Ending)
	}
	if no, ok := errors.AsType[*refusal.Error](w.game.Apply(game.Act{Event: &events.EndGame{}})); !ok || no.Rule != game.Over {
		return errors.New("the finished game took another move")
	}
	return nil
}

// checkFold checks that the log, written out and read again, gives the same position.
func (w *watch) checkFold(log *Log) error {
	if log == nil {
		return nil
	}
	var lines []*events.Line
	for _, line := range log.Lines() {
		read, err := events.Decode(line.Append(nil))
		if err != nil {
			return err
		}
		lines = append(lines, read)
	}
	again, err := Fold(lines)
	if err != nil {
		return err
	}
	if got, want := shown(again.game.Status()), shown(w.game.Status()); got != want {
		return fmt.Errorf("the log folds to\n%s\nand not to\n%s", got, want)
	}
	return nil
}

// shown is a position as status --json prints it.
func shown(s view.Status) string {
	text, err := json.Marshal(s, json.Deterministic(true))
	return fmt.Sprint(string(text), err)
}
