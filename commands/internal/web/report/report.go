// Package report writes a game as one HTML file that needs no network.
//
// Every word and figure is made in Go. The file shows the last position as plain HTML,
// and carries all the others as a film (film.go), which the modules that it shares with
// the page draw. Its Content-Security-Policy allows that script, the style sheet and
// nothing else.
package report

import (
	"embed"
	"fmt"
	"html/template"
	"io"
	"strings"
	"sync"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/web/parts"
	"scrip/events/prose"
	"scrip/projection"
)

//go:embed *.html *.css *.js
var files embed.FS

var document = sync.OnceValue(func() *template.Template {
	// The markup of a plot has its text escaped already.
	trusted := template.FuncMap{"markup": func(markup string) template.HTML { return template.HTML(markup) }}
	return template.Must(template.New("report.html").Funcs(trusted).ParseFS(files, "report.html"))
})

// content is what report.html is filled with.
type content struct {
	Title, Players string
	// Sound says that verify passed the log, Warned that it had doubts, and Verdict is what it printed.
	Sound, Warned    bool
	Verdict          []parts.Block
	Accounts, Stocks []string
	Policy           string
	Style            template.CSS
	Script           template.JS
	// Film is all that the script reads. The rest is for a reader who has no scripts.
	Film                template.HTML
	Next                string
	Board, Chart, Story template.HTML
	Tables              []parts.Block
	Plots               []parts.Plot
}

// Write writes the report of a game, with what verify found. It calls drawn once for each line.
func Write(w io.Writer, game *projection.Log, found session.Verdict, drawn func()) error {
	film, last, lastTables := shoot(game, drawn)
	packed, err := film.pack()
	if err != nil {
		return err
	}
	style, script := read("../assets/parts/parts.css")+read("report.css"), bundle("report.js")
	c := content{
		Title: session.TitleLabel(game.Header().Title), Players: prose.List(game.Header().Players, "and"),
		Sound: found.OK, Warned: len(found.Warnings) > 0, Accounts: game.Accounts(), Stocks: game.Stocks(),
		Policy: "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src " + hashOf(style) + "; script-src " + hashOf(script),
		Style:  template.CSS(style), Script: template.JS(script), Film: template.HTML(packed),
		Next: last.next, Board: svgOf(last.board), Chart: svgOf(last.chart), Story: plainStory(film.Story), Plots: film.Plots,
	}
	for _, block := range lastTables {
		c.Tables = append(c.Tables, parts.BlockOf(block))
	}
	c.Verdict = parts.Record(func(out *screen.Screen) {
		if found.OK {
			tables.Verdict(out, game, found)
		} else {
			out.Paragraph("%s", found.Error.Message)
		}
	})
	return document().Execute(w, c)
}

// plainStory is the story for a reader who has no scripts. A template would take several times as long over it.
func plainStory(lines []parts.Line) template.HTML {
	var list strings.Builder
	element := func(start, text, end string) {
		if text != "" {
			list.WriteString(start)
			list.WriteString(template.HTMLEscapeString(text))
			list.WriteString(end)
		}
	}
	for _, line := range lines {
		class := ""
		if line.Struck {
			class = ` class="struck"`
		}
		fmt.Fprintf(&list, `<li%s><span class="seq">%d</span><div class="told">`, class, line.Seq)
		element("<bdi>", string(line.By), "</bdi> ")
		element("<code>", line.Move, "</code> ")
		element(` <span class="fate">`, line.Fate, "</span>")
		element(`<blockquote dir="auto">`, line.Note, "</blockquote>")
		element("<p>", strings.Join(line.Happened, " "), "</p>")
		list.WriteString("</div></li>\n")
	}
	return template.HTML(list.String())
}
