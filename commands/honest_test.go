package commands

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"
	"time"

	"github.com/go-json-experiment/json"

	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/events"
)

var (
	clubs     = flag.Int("clubs", 4, "how many games TestHonestPlayersAreNeverStranded plays")
	firstClub = flag.Uint64("first-club", 0, "the seed of its first game")
)

// Three honest players have two machines each. Their mail is lost, doubled and
// delayed, their clocks go wrong, and their files are damaged. They do only what
// scrip tells them, and once the post works again the game must go on.
func TestHonestPlayersAreNeverStranded(t *testing.T) {
	games := *clubs
	if testing.Short() {
		games = 1
	}
	for seed := *firstClub; seed < *firstClub+uint64(games); seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			c := newClub(t, seed)
			for range 70 {
				c.muddle()
			}
			c.agree()
			before := c.machines[0].status().Seq
			for range 3 {
				c.playOn()
			}
			if after := c.machines[0].status(); after.Seq <= before && !after.Over {
				c.fail("the game is stuck at line %d", before)
			}
		})
	}
}

// club is the players' machines, and all the mail that they have ever sent.
type club struct {
	*testing.T
	chance   *rand.Rand
	now      time.Time
	machines []*machine
	post     []string
	// weary is set once the players have passed the game round several times in vain.
	weary bool
	// diary is all that was typed, and what was refused.
	diary []string
}

// machine is one of a player's two. Only the first has their key from the start.
type machine struct {
	*club
	player, folder string
	first          *machine
	// skew is how far its clock is out.
	skew time.Duration
}

func newClub(t *testing.T, seed uint64) *club {
	cryptotest.SetGlobalRandom(t, seed)
	inEmptyFolder(t)
	c := &club{T: t, chance: rand.New(rand.NewPCG(seed, 0)), now: time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)}
	root := t.TempDir()
	for i, name := range []string{"Ann", "Bob", "Cy", "Ann", "Bob", "Cy"} {
		m := &machine{club: c, player: name, folder: filepath.Join(root, fmt.Sprint(name, i/3+1))}
		c.machines = append(c.machines, m)
		m.first = c.machines[i%3]
		c.check(os.Mkdir(m.folder, 0o755))
		if m == m.first {
			m.follow("key")
		}
	}
	game := [][]string{{"--job=doctor"}, {"--job=doctor", "--set=time_limit=200d"}, {"1889"}}[seed%3]
	c.machines[0].follow(append([]string{"new", "--postal", "--players=Ann,Bob,Cy", "--as=Ann", fmt.Sprint("--revision=", 2-seed/3%2)}, game...)...)
	c.machines[0].send(false)
	c.machines[3].copyKey()
	if c.chance.IntN(3) > 0 {
		// Most games get as far as play before their troubles start.
		c.agree()
	}
	return c
}

func (c *club) fail(format string, args ...any) {
	c.Helper()
	c.Fatalf("%s\n"+format, append([]any{strings.Join(c.diary, "\n")}, args...)...)
}

func (c *club) check(err error) {
	c.Helper()
	if err != nil {
		c.fail("%v", err)
	}
}

// muddle has one player do one thing, or has one thing go wrong.
func (c *club) muddle() {
	m := c.machines[c.chance.IntN(len(c.machines))]
	switch n := c.chance.IntN(40); {
	case n < 20:
		m.follow("receive", c.post[max(0, len(c.post)-1-c.chance.IntN(3))])
		m.act()
		m.send(c.chance.IntN(3) == 0)
	case n < 26:
		m.follow("receive", c.post[c.chance.IntN(len(c.post))])
	case n < 30:
		// The player moves on whatever this machine has, and the mail is lost.
		m.act()
	case n < 33 && m.hasSeat():
		m.follow([][]string{{"note", "hello"}, {"undo"}, {"call-time"}}[n-30]...)
		m.send(false)
	case n == 33:
		m.copyKey()
	case n < 37:
		m.skew = []time.Duration{365 * 24 * time.Hour, -365 * 24 * time.Hour, 3 * time.Hour, 20 * time.Minute}[c.chance.IntN(4)]
	case n == 37:
		m.spoil("game.jsonl")
	case n == 38:
		m.spoil("home/accepted/*.jsonl")
	default:
		_ = os.Remove(filepath.Join(m.folder, "game.jsonl"))
	}
}

// agree sets all clocks right and passes whole logs round, until every machine has
// the same game and nobody has anything to do but to move.
func (c *club) agree() {
	for _, m := range c.machines {
		m.skew = 0
		m.copyKey()
	}
	for pass := range 8 {
		c.weary = pass > 3
		for _, from := range c.machines {
			from.doDuties()
			if !from.send(false) {
				continue
			}
			for _, to := range c.machines {
				if to != from && to.log() != from.log() {
					to.follow("receive", c.post[len(c.post)-1])
				}
			}
		}
		ann := c.machines[0]
		if slices.ContainsFunc(c.machines, func(m *machine) bool { return m.log() != ann.log() }) {
			continue
		}
		unseated := slices.DeleteFunc(slices.Clone(c.machines[:3]), (*machine).hasSeat)
		switch p := ann.status(); {
		case len(unseated) == 0 && p.isReady():
			return
		case len(unseated) > 1 && p.isFull():
			c.Skip("two players have overwritten their keys with no backup, and each needs the other's vote for a new one")
		}
	}
	c.fail("the players cannot agree")
}

func (c *club) playOn() {
	for _, m := range c.machines[:3] {
		m.act()
		m.send(false)
		for _, to := range c.machines[:3] {
			if _, problem := to.run("receive", c.post[len(c.post)-1]); problem != nil {
				c.fail("a mail is refused after the players had agreed")
			}
		}
	}
}

// run types a command. A warning that names repair is heeded.
func (m *machine) run(args ...string) (stdout string, refused *session.Problem) {
	m.now = m.now.Add(time.Minute)
	m.check(os.Chdir(m.folder))
	m.check(os.Setenv("SCRIP_HOME", filepath.Join(m.folder, "home")))
	m.check(os.Setenv("SCRIP_NOW", m.now.Add(m.skew).Format(time.RFC3339)))
	var out, errs strings.Builder
	code := Run(append(slices.Clip(args), "--json"), strings.NewReader(""), &out, &errs)
	m.diary = append(m.diary, strings.TrimSpace(fmt.Sprintf("%s%+v$ %s\n%.400s", filepath.Base(m.folder), m.skew.Hours(), strings.Join(args, " "), errs.String())))
	if code != 0 {
		var told struct {
			Message string       `json:"message"`
			Hint    string       `json:"try"`
			Damage  events.Fault `json:"damage"`
		}
		// Warnings may stand before the refusal, which is the last line.
		lines := strings.Split(strings.TrimSpace(errs.String()), "\n")
		m.check(json.Unmarshal([]byte(lines[len(lines)-1]), &told))
		return "", &session.Problem{Exit: session.Exit(code), Message: told.Message, Hint: told.Hint, Damage: told.Damage}
	}
	if args[0] != "repair" && m.skew == 0 && strings.Contains(strings.Join(strings.Fields(errs.String()), " "), `type "scrip repair"`) {
		m.follow("repair")
	}
	return out.String(), nil
}

// follow types a command and, while that is refused, does what scrip says and types
// it again. It reports false if the next step is another player's.
func (m *machine) follow(args ...string) (stdout string, done bool) {
	for range 5 {
		out, problem := m.run(args...)
		if problem == nil {
			return out, true
		}
		if !m.heed(args, problem) {
			return "", false
		}
	}
	m.fail("the hints for %q go round in a circle", args)
	return "", false
}

var otherKey = regexp.MustCompile(`by (\w+): .* this is another key, ([0-9a-f-]+)\. .*--drop-join`)

// heed does what a refusal says, and reports whether the command is worth typing again.
func (m *machine) heed(args []string, problem *session.Problem) bool {
	hint, err := words.Split(problem.Hint, nil)
	m.check(err)
	switch asked := otherKey.FindStringSubmatch(problem.Message); {
	case slices.Equal(hint, args) || len(hint) > 0 && hint[0] == "help" && hint[1] == args[0]:
		m.fail("the hint repeats the command")
	case problem.Damage == events.Postdated && m.skew != 0:
		m.skew = 0
		return true
	case m.weary && strings.Contains(problem.Message, "--any-stamp lets") && args[0] != "repair":
		// The key that signed the line has been overwritten, so nobody can stamp it afresh.
		m.follow(append(slices.Clip(args), "--any-stamp")...)
	case strings.Contains(problem.Message, "copy your key"):
		if m.copyKey() {
			return true
		}
		if args[0] == "join" && !slices.ContainsFunc(m.status().Postal.Proposals, func(p proposed) bool { return p.By == m.player }) {
			m.follow("take-seat", "--as", m.player)
		}
	case asked != nil:
		return m.chooseKey(problem.Message, asked[1], asked[2])
	case len(hint) > 0 && slices.Contains([]string{"repair", "settle", "concede", "receive", "accept"}, hint[0]):
		_, done := m.follow(hint...)
		return done && hint[0] == "repair"
	case problem.Exit == session.ExitRefused, problem.Damage == events.Missing:
		// The rules refuse the move, or there is no game here until a mail brings one.
	case (problem.Damage == events.Postdated || problem.Damage == events.Behind) && strings.Contains(strings.ToLower(problem.Message), "ask "):
	default:
		m.fail("nothing says what to do")
	}
	return false
}

// chooseKey asks a player who has joined twice about the second key, and drops
// their join if the message then says to.
func (m *machine) chooseKey(message, player, second string) bool {
	owner := m.machines[slices.IndexFunc(m.machines, func(o *machine) bool { return o.player == player })]
	key, _ := owner.run("key")
	if strings.Contains(message, "the sender must") || strings.Contains(message, "which is theirs") && !strings.Contains(key, second) {
		return false
	}
	_, done := m.follow("repair", "--drop-join", player)
	return done
}

// position is the part of status --json that a player acts on.
type position struct {
	Seq    int  `json:"seq"`
	Over   bool `json:"over"`
	Postal struct {
		You   string `json:"you"`
		Seats []struct {
			Key string `json:"key"`
		} `json:"seats"`
		Proposals  []proposed `json:"proposals"`
		WaitingFor []string   `json:"waiting_for"`
	} `json:"postal"`
	Title string `json:"title"`
}

type proposed struct {
	Line    int      `json:"line"`
	By      string   `json:"by"`
	Waiting []string `json:"waiting"`
}

func (p position) isReady() bool { return p.isFull() && len(p.Postal.Proposals) == 0 }

func (p position) isFull() bool {
	for _, seat := range p.Postal.Seats {
		if seat.Key == "" {
			return false
		}
	}
	return p.Seq > 0
}

// status is zero if the machine has no game.
func (m *machine) status() (p position) {
	if out, done := m.follow("status"); done {
		m.check(json.Unmarshal([]byte(out), &p))
	}
	return p
}

func (m *machine) hasSeat() bool { return m.status().Postal.You != "" }

// doDuties joins, and accepts whatever is proposed.
func (m *machine) doDuties() position {
	p := m.status()
	if p.Seq > 0 && p.Postal.You == "" {
		join := []string{"join", "--as", m.player}
		if p.Title == "stock-market" {
			join = append(join, "--job=doctor")
		}
		m.follow(join...)
	}
	for _, open := range p.Postal.Proposals {
		if slices.Contains(open.Waiting, p.Postal.You) {
			m.follow("accept", fmt.Sprint(open.Line))
		}
	}
	return p
}

// act does the player's duties, and moves if this machine says that it is their turn.
func (m *machine) act() {
	if p := m.doDuties(); !slices.Contains(p.Postal.WaitingFor, p.Postal.You) {
		return
	}
	out, _ := m.follow("moves")
	var moves []session.ListedMove
	if json.Unmarshal([]byte(out), &moves) != nil || len(moves) == 0 {
		return
	}
	// The same player does not always make the same move on both machines.
	move := moves[m.chance.IntN(4)/3%len(moves)].Move
	m.follow(strings.Fields(strings.TrimPrefix(move, m.player+": "))...)
}

// send posts the log, or only its turn code.
func (m *machine) send(asCode bool) bool {
	code, done := m.follow("mail", "--code")
	if !done {
		return false
	}
	text := m.log()
	if asCode {
		text = "It is your turn: " + code
	}
	file := fmt.Sprintf("../%d.txt", len(m.post))
	m.check(os.WriteFile(filepath.Join(m.folder, file), []byte(text), 0o644))
	m.post, m.diary = append(m.post, file), append(m.diary, "  sent as "+file)
	return true
}

func (m *machine) log() string {
	text, _ := os.ReadFile(filepath.Join(m.folder, "game.jsonl"))
	return string(text)
}

// copyKey copies the player's key from their first machine, and reports whether it was not here.
func (m *machine) copyKey() bool {
	key, err := os.ReadFile(filepath.Join(m.first.folder, "home", "key"))
	m.check(err)
	here := filepath.Join(m.folder, "home", "key")
	old, _ := os.ReadFile(here)
	m.check(os.MkdirAll(filepath.Dir(here), 0o700))
	m.check(os.WriteFile(here, key, 0o600))
	return !slices.Equal(old, key)
}

// spoil cuts a file off somewhere after its first line.
func (m *machine) spoil(pattern string) {
	files, _ := filepath.Glob(filepath.Join(m.folder, pattern))
	for _, file := range files {
		text, err := os.ReadFile(file)
		m.check(err)
		keep := slices.Index(text, '\n') + 1
		m.check(os.Truncate(file, int64(keep+m.chance.IntN(len(text)-keep+1))))
		m.diary = append(m.diary, "  spoiled "+file)
	}
}
