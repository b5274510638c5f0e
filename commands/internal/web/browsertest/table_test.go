package browsertest_test

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"scrip/commands"
	"scrip/commands/internal/moves"
	"scrip/commands/internal/session"
	"scrip/commands/internal/web/assets"
	"scrip/commands/internal/web/browsertest"
	"scrip/commands/internal/web/calls"
	"scrip/commands/internal/web/loopback"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
)

// table is the page in a tab, served on loopback from a folder that has at most one game.
type table struct {
	browsertest.Tab
	t    testing.TB
	desk *calls.Desk
	url  string
	// log is the game's file, and home the folder that has the player's key.
	log, home string
}

func newTable(browser context.Context, t testing.TB) *table {
	t.Helper()
	folder, home := t.TempDir(), t.TempDir()
	desk := &calls.Desk{
		Device: &session.Device{Saves: saves.Machine{Store: saves.Disk{}, Home: saves.Home(home)}, Now: time.Now},
		Folder: folder, Seating: new(saves.Memory),
		List: func() (names []string) {
			paths, _ := filepath.Glob(filepath.Join(folder, "[^.]*.jsonl"))
			for _, path := range paths {
				names = append(names, filepath.Base(path))
			}
			return names
		},
	}
	server, err := loopback.Listen(0, assets.Files, desk.Answer)
	if err != nil {
		t.Fatal(err)
	}
	serving, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	stopped := make(chan struct{})
	go func() {
		_ = server.Serve(serving)
		close(stopped)
	}()

	t.Cleanup(func() { cancel(); <-stopped })
	return &table{browsertest.NewTab(browser, t, server.URL()), t, desk, server.URL(), filepath.Join(folder, "game.jsonl"), home}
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

func (p *table) screen() *calls.Screen { return p.desk.Call(calls.Request{Call: "look"}).Screen }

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
