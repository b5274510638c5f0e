// Package page writes a game as one HTML file that needs no network.
//
// Every word and figure is made in Go. The file shows the last position as plain
// HTML, and carries all the others as a film (film.go) whose frames a small script
// swaps in. Its Content-Security-Policy allows that script, the style sheet and
// nothing else.
package page

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"io"
	"strings"
	"sync"

	"scrip/commands/internal/screen"
	"scrip/events"
)

// Page is a game to be written. Fill in its fields, and Add a Frame for each line.
type Page struct {
	Title    string
	Players  string
	Currency events.Currency
	// Sound says that verify passed the log, Warned that it had doubts, and Verdict
	// is what it printed.
	Sound, Warned bool
	Verdict       []screen.Block
	Log           []Line
	Ledger        Ledger

	film          film
	rounds        []round
	prices, worth chart
}

// Line is a line of the log.
type Line struct {
	Seq  events.Seq
	When string
	By   events.Player
	// Move is empty for a note.
	Move, Note, Happened string
	// Fate says how a proposal ended, or why a line is void.
	Fate     string
	Void     bool
	UndoneBy events.Seq
}

// Ledger is all transfers, and what they can be filtered by.
type Ledger struct {
	Accounts, Stocks []string
	Rows             []Transfer
}

// Transfer is a row of the ledger.
type Transfer struct {
	Line    events.Seq `json:"line"`
	From    string     `json:"from"`
	To      string     `json:"to"`
	FromHas string     `json:"fromHas"`
	ToHas   string     `json:"toHas"`
	Amount  string     `json:"amount"`
	Purpose string     `json:"purpose"`
	Stock   string     `json:"stock,omitzero"`
	Shares  bool       `json:"shares,omitzero"`
}

// round is a line at which a round begins.
type round struct {
	Seq  events.Seq
	Name string
}

//go:embed *.html *.css *.js
var files embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(files, "*.html"))
})

// inline gives embedded files as one text, and the hash by which the policy allows it.
func inline(names ...string) (text, hash string) {
	for _, name := range names {
		data, _ := files.ReadFile(name)
		// A browser hashes the text with plain line feeds, however it was checked out.
		text += strings.ReplaceAll(string(data), "\r\n", "\n")
	}
	sum := sha256.Sum256([]byte(text))
	return text, "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// Write writes the file.
func (p *Page) Write(w io.Writer) error {
	style, styleHash := inline("page.css")
	script, scriptHash := inline("board.js", "tables.js", "charts.js", "ledger.js", "page.js")
	charts := []plot{p.worth.plot("Worth", p), p.prices.plot("Prices", p)}
	packed, err := p.film.pack(charts, p.Ledger.Rows)
	if err != nil {
		return err
	}
	return templates().ExecuteTemplate(w, "page.html", struct {
		*Page
		Policy string
		Style  template.CSS
		Script template.JS
		Last   map[region]template.HTML
		Rounds []round
		Charts []plot
		Film   template.HTML
	}{
		p, "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src " + styleHash + "; script-src " + scriptHash,
		template.CSS(style), template.JS(script), p.film.last(), p.rounds, charts, template.HTML(packed),
	})
}
