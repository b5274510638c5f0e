package browsertest_test

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"scrip/commands"
	"scrip/commands/internal/mailtest"
	"scrip/commands/internal/moves"
	"scrip/commands/internal/web/browsertest"
	"scrip/commands/internal/web/calls"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
	"scrip/saves/mail"
)

// table is the page in a tab, served by "scrip open" from a folder that has at most one game.
type table struct {
	browsertest.Tab
	t   testing.TB
	url string
	// log is the game's file, and home the folder that has the player's key.
	log, home string
}

func newTable(browser context.Context, t testing.TB) *table {
	t.Helper()
	folder, home := t.TempDir(), t.TempDir()
	self, _ := os.Executable() // If that fails, so does starting it.
	server := exec.Command(self, "open", "--no-browser", "--json")
	server.Dir, server.Stderr = folder, os.Stderr
	server.Env = append(os.Environ(), asScrip+"=1", "SCRIP_HOME="+home, mail.PasswordVariable+"="+mailtest.Password)
	printed, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = server.Process.Kill(), server.Wait() })
	var at struct {
		URL string `json:"url"`
	}
	if err := json.UnmarshalDecode(jsontext.NewDecoder(printed), &at); err != nil {
		t.Fatal(err)
	}
	p := &table{browsertest.NewTab(browser, t, at.URL), t, at.URL, filepath.Join(folder, "game.jsonl"), home}
	p.Unwatched()
	return p
}

// asScrip is the variable that makes the test program act as scrip.
const asScrip = "SCRIP_TEST_AS_SCRIP"

func TestMain(m *testing.M) {
	if os.Getenv(asScrip) != "" {
		os.Exit(commands.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	m.Run()
}

func (p *table) open() {
	p.t.Helper()
	p.Do(chromedp.Navigate(p.url))
	p.Until(`document.querySelector("main")`)
	p.Settle()
}

// scripAs runs a command on the machine that has a home folder.
func scripAs(t testing.TB, home string, args ...string) string {
	t.Helper()
	t.Setenv("SCRIP_HOME", home)
	var out, errs strings.Builder
	if code := commands.Run(args, strings.NewReader(""), &out, &errs); code != 0 {
		t.Fatalf("scrip %s: exit code %d\n%s", strings.Join(args, " "), code, errs.String())
	}
	return out.String()
}

// scrip runs a command in the terminal beside the page.
func (p *table) scrip(args ...string) string {
	p.t.Helper()
	return scripAs(p.t, p.home, append(args, "-g", p.log)...)
}

// put replaces the log by the first lines of a game.
func (p *table) put(game *projection.Log, lines events.Seq) {
	p.t.Helper()
	if err := (saves.Disk{}).Write(p.log, saves.Encode(game.Lines()[:lines]), saves.Shared); err != nil {
		p.t.Fatal(err)
	}
}

// catchUp has the page look for changes at once, as it does when its window comes to the front.
func (p *table) catchUp(line events.Seq) {
	p.t.Helper()
	p.Run(`dispatchEvent(new Event("focus"))`)
	p.wantLine(line)
}

func (p *table) wantLine(line events.Seq) {
	p.t.Helper()
	p.Until(fmt.Sprint("document.body.dataset.line == ", line))
	p.Settle()
}

// saved reads and checks the log.
func (p *table) saved() *projection.Log {
	p.t.Helper()
	game, err := saves.Read(p.log)
	if err != nil {
		p.t.Fatal(err)
	}
	return game
}

// screen is what the page is told of the game.
func (p *table) screen() *calls.Screen {
	p.t.Helper()
	response, err := http.Post(p.url+"call", "application/json", strings.NewReader(`{"call":"look"}`))
	if err != nil {
		p.t.Fatal(err)
	}
	defer response.Body.Close()
	var answer calls.Answer
	if err := json.UnmarshalRead(response.Body, &answer); err != nil || answer.Screen == nil {
		p.t.Fatal(err, answer.Error)
	}
	return answer.Screen
}

func (p *table) wantText(selector, want string) {
	p.t.Helper()
	if got := strings.Join(p.Texts(selector), " "); !strings.Contains(got, want) {
		p.t.Fatalf("%s says %q, want %q in it", selector, got, want)
	}
}

func attribute(name, value string) string { return "[" + name + "=" + strconv.Quote(value) + "]" }

// play makes an offer's move as a player would, by pointing.
func (p *table) play(offer calls.Offer) {
	p.t.Helper()
	control := attribute("data-move", offer.Move)
	switch mark := ".mark" + attribute("data-place", idOf(offer.On)); {
	case offer.Verb == "run":
		control = ".run [data-verb=run]"
	case p.Has(mark) && !p.Has(control):
		p.pressTab("board")
		p.Press(mark)
		if slices.ContainsFunc(offer.Choices, func(c calls.Choice) bool { return c.Kind == moves.KindTile }) {
			p.turnTilesTo(control)
		}
	case offer.Aside && !p.Shows(".asides .actions"):
		p.Press(".asides summary")
	case !p.Shows(control):
		p.pressTab("cards")
	}
	if !p.Has(control) {
		// A browser without a window cannot drop a list down.
		p.Set(".picker select:has("+attribute("value", offer.Move)+")", offer.Move)
	}
	if p.Press(control); p.Has(".confirm") {
		p.Press(".confirm")
	}
	if refusals := p.Texts(".refusal"); len(refusals) > 0 {
		p.t.Fatalf("%s is refused: %s", offer.Move, refusals)
	}
}

func idOf(choice *calls.Choice) string {
	if choice == nil {
		return ""
	}
	return choice.ID
}

// pressTab does nothing on a wide screen, which has no tabs.
func (p *table) pressTab(tab string) {
	p.t.Helper()
	if selector := ".bottom [aria-pressed=false][value=" + tab + "]"; p.Shows(selector) {
		p.Press(selector)
	}
}

// turnTilesTo picks each tile in turn and turns it, until the button that lays it is the one wanted.
func (p *table) turnTilesTo(control string) {
	p.t.Helper()
	const sides = 6
	for tile := range len(p.Texts(".tile")) {
		for turns := 0; turns < sides && !p.Has(control); turns++ {
			p.Press(fmt.Sprintf(".tile:nth-child(%d)", tile+1))
			if p.Has(".turn:disabled") {
				break
			}
		}
	}
}
