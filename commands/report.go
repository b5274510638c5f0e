package commands

import (
	"bytes"
	"cmp"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pkg/browser"
	"github.com/urfave/cli/v2"

	"scrip/commands/internal/words"
	"scrip/events/prose"
	"scrip/projection"
)

func init() {
	register(verb{usage: usage{
		name: "report", group: exchanging,
		summary: "write the whole game as one web page",
		about: `The page has the board, the tables, charts of prices and worth, the log, the
ledger and the result of verify. It needs no network. A slider and the arrow keys
step through the game, and an address that ends in #212 shows line 212.`,
		examples: []string{"report -o game.html", "report --open", "report --at 120 -o dispute.html"},
		flags: func() []cli.Flag {
			return []cli.Flag{
				outputFlag("write it to `FILE` (- for stdout; default: the log's name with .html)"),
				&cli.BoolFlag{Name: "open", Usage: "then open it in your browser"},
			}
		},
	}, at: true, run: viewing(report)})
}

func report(c *call, game *projection.Log) error {
	path, err := c.path()
	if err != nil {
		return err
	}
	file, err := c.pageFile(path)
	if err != nil {
		return err
	}
	// The page is passed on, so it does not name this machine's folders.
	found := verdictOn(filepath.Base(path), game, game.Audit())
	if !found.OK {
		c.errs.Say("Warning: the log fails verify, and the page says so. %s", found.Error.Message)
	}
	var html bytes.Buffer
	if err := c.pageOf(game, found).Write(&html); err != nil {
		return systemError(err)
	}
	if err := c.writeOutput(file, html.Bytes(), ".html", ".htm"); err != nil || file == "-" {
		return err
	}
	if !c.json() {
		c.out.Say("Wrote %s, with %s to step through.", file, prose.Count(len(game.Lines()), "line"))
	} else if err := c.out.JSON(reported{file, len(game.Lines()), found.OK}); err != nil {
		return err
	}
	if c.Bool("open") {
		c.openPage(file)
	}
	return nil
}

// reported is what --json says of a page.
type reported struct {
	File  string `json:"file"`
	Lines int    `json:"lines"`
	OK    bool   `json:"ok"`
}

// pageFile is where the page of a log goes, or "-".
func (c *call) pageFile(log string) (string, error) {
	file := cmp.Or(c.String("output"), strings.TrimSuffix(log, filepath.Ext(log))+".html")
	switch {
	case file == "-" && c.Bool("open"):
		return "", words.Errorf("A browser cannot open what goes to stdout.").Try("report -o game.html --open")
	case file == "-" && c.json():
		return "", words.Errorf("-o - fills stdout with the page, so it cannot go with --json.").Try("report -o game.html --json")
	}
	return file, nil
}

// openPage only warns if it fails, since the page is there to be opened by hand.
func (c *call) openPage(file string) {
	browser.Stdout, browser.Stderr = os.Stderr, os.Stderr
	_ = c.out.Flush() // A failure sticks, and is reported at the end.
	path, err := filepath.Abs(file)
	if err == nil {
		// browser.OpenFile would leave a # or a % in the name to be read as part of an address.
		err = browser.OpenURL((&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String())
	}
	if err != nil {
		c.errs.Say("Warning: no browser could be started (%v). Open %s yourself.", err, file)
	}
}
