package exchange

import (
	"bytes"
	"cmp"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/pkg/browser"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/web/report"
	"scrip/commands/internal/words"
	"scrip/events/prose"
	"scrip/projection"
)

var reportVerb = &verbs.Verb{Usage: words.Usage{
	Name: "report", Group: words.Exchanging,
	Summary: "write the whole game as one web page",
	About: `The page has the board, the tables, charts of prices and worth, the log, the
ledger and the result of verify. It needs no network. A slider and the arrow keys
step through the game, and an address that ends in #212 shows line 212.`,
	Examples: []string{"report -o game.html", "report --open", "report --at 120 -o dispute.html"},
	Flags: []words.Flag{
		verbs.OutputFlag("write it to `FILE` (- for stdout; default: the log's name with .html)"),
		{Name: "open", Kind: words.Switch, About: "then open it in your browser"},
	},
}, At: true, Run: verbs.Viewing(writeReport)}

func writeReport(c *verbs.Call, game *projection.Log) error {
	path, err := c.Path()
	if err != nil {
		return err
	}
	file, err := pageFile(c, path)
	if err != nil {
		return err
	}
	// The page is passed on, so it does not name this machine's folders.
	found := session.VerdictOn(filepath.Base(path), game, game.Audit())
	if !found.OK {
		c.Errs.Paragraph("Warning: the log fails verify, and the page says so. %s", found.Error.Message)
	}
	// A report makes much garbage and keeps little. This unused block makes the collector run less often.
	defer runtime.KeepAlive(make([]byte, 12<<20))
	var html bytes.Buffer
	progress := screen.NewProgress(c.Stderr, "Drawing", len(game.Lines()))
	err = report.Write(&html, game, found, progress.Step)
	if progress.Close(); err != nil {
		return session.SystemError(err)
	}
	if err := c.WriteOutput(file, html.Bytes(), ".html", ".htm"); err != nil || file == "-" {
		return err
	}
	if !c.JSON() {
		c.Out.Paragraph("Wrote %s, with %s to step through.", file, prose.Count(len(game.Lines()), "line"))
	} else if err := c.Out.JSON(reported{file, len(game.Lines()), found.OK}); err != nil {
		return err
	}
	if c.Bool("open") {
		openPage(c, file)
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
func pageFile(c *verbs.Call, log string) (string, error) {
	file := cmp.Or(c.String("output"), strings.TrimSuffix(log, filepath.Ext(log))+".html")
	switch {
	case file == "-" && c.Bool("open"):
		return "", words.Errorf("A browser cannot open what goes to stdout.").Try("report -o game.html --open")
	case file == "-" && c.JSON():
		return "", words.Errorf("-o - fills stdout with the page, so it cannot go with --json.").Try("report -o game.html --json")
	}
	return file, nil
}

// openPage only warns if it fails, since the page is there to be opened by hand.
func openPage(c *verbs.Call, file string) {
	browser.Stdout, browser.Stderr = os.Stderr, os.Stderr
	_ = c.Out.Flush() // A failure sticks, and is reported at the end.
	path, err := filepath.Abs(file)
	if err == nil {
		// browser.OpenFile would leave a # or a % in the name to be read as part of an address.
		err = browser.OpenURL((&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String())
	}
	if err != nil {
		c.Errs.Paragraph("Warning: no browser could be started (%v). Open %s yourself.", err, file)
	}
}
