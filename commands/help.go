package commands

import (
	"runtime/debug"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/variants"
)

var helpVerb = &verbs.Verb{Usage: words.Usage{
	Name: "help", Group: words.Helping, Syntax: "[COMMAND|TITLE]",
	Summary:  "list the commands, or a title's moves, or explain one",
	About:    "The list has the commands for all games, and the moves of the game at hand. With --json it has every command.",
	Examples: []string{"help new", "help stock-market"},
}, Run: help}

// In the templates, a line that starts with "# " is a heading.
const (
	listTemplate = `{{range .Sections}}# {{.Heading}}
{{range .Usages}}  {{printf "%-*s" $.NameWidth .Name}}  {{.Summary}}
{{end}}
{{end}}`
	overviewTemplate = `scrip referees Stock Market and the 18xx games from an append-only log.

Usage: scrip COMMAND [ARGUMENTS] [FLAGS]

` + listTemplate + `Flags, anywhere on the line
{{flags .Flags}}
A first game:     scrip new --players Ann,Bob
One command:      scrip help COMMAND
A title's moves:  scrip help TITLE
{{paragraphs (print "The titles are " titles ".")}}
`
	titleTemplate = listTemplate + `One move:         scrip help COMMAND
All other verbs:  scrip help
`
	commandTemplate = `{{range $section := .Sections}}{{range .Usages}}# scrip {{.Name}}{{with .Syntax}} {{.}}{{end}}

{{if gt (len $.Sections) 1}}{{paragraphs (print $section.Heading ": " .Summary ".") .About}}
{{- else}}{{paragraphs (sentence .Summary) .About}}{{end}}
{{with special .}}
{{range $title, $line := .}}{{paragraphs (print "In " $title ": " $line ".")}}
{{end}}{{end}}
Examples
{{range .Examples}}  scrip {{.}}
{{end}}
{{end}}{{end}}Flags
{{flags .Flags}}`
)

// helpPage is what a template is filled from.
type helpPage struct {
	Sections []helpSection
	Flags    []words.Flag
	// NameWidth is the room for a command's name in a list.
	NameWidth int
}

type helpSection struct {
	Heading string
	Usages  []*words.Usage
}

// newHelpPage sorts usages into their groups. If title is set, the moves are that one's.
func newHelpPage(all []*words.Usage, title events.Title, flags []words.Flag) helpPage {
	page := helpPage{Flags: flags, NameWidth: len("buy-private")}
	for _, u := range all {
		page.NameWidth = max(page.NameWidth, len(u.Name))
	}
	for group, heading := range words.Headings {
		section := helpSection{heading, slices.DeleteFunc(slices.Clone(all), func(u *words.Usage) bool { return int(u.Group) != group })}
		if title != "" && words.Group(group).IsFamily() {
			section.Heading = "Move in " + session.TitleLabel(title)
		}
		if len(section.Usages) > 0 {
			page.Sections = append(page.Sections, section)
		}
	}
	return page
}

func help(c *verbs.Call) error {
	if err := c.Counted(c.Args, 0, 1); err != nil {
		return err
	}
	if len(c.Args) == 0 {
		return showHelp(c, overviewTemplate, overview(c))
	}
	if v := c.Verbs.Named(c.Args[0]); v != nil {
		return showHelp(c, commandTemplate, newHelpPage(v.Usages(), "", v.AllFlags()))
	}
	title, err := variants.Find(events.Title(c.Args[0]))
	if err != nil {
		return words.Unknown("command", c.Args[0], append(c.Verbs.Names(), verbs.TitleNames()...)).Try("help")
	}
	return showHelp(c, titleTemplate, newHelpPage(moves.Of(title.Name), title.Name, nil))
}

// overview has the commands for all games, and the moves of the game at hand.
func overview(c *verbs.Call) helpPage {
	all := c.Verbs.Usages()
	if c.JSON() {
		return newHelpPage(all, "", nil)
	}
	all = slices.DeleteFunc(all, func(u *words.Usage) bool { return u.Group.IsFamily() })
	game, err := c.Peek()
	if err != nil {
		return newHelpPage(all, "", verbs.GlobalFlags)
	}
	return newHelpPage(append(all, moves.Of(game.Header().Title)...), game.Header().Title, verbs.GlobalFlags)
}

func showHelp(c *verbs.Call, template string, page helpPage) error {
	if c.JSON() {
		return helpAsJSON(c, page)
	}
	var text strings.Builder
	cli.HelpPrinterCustom(&text, template, page, map[string]any{
		"sentence": words.Sentence, "paragraphs": paragraphs, "flags": flagTable, "special": specialLines,
		"titles": func() string { return prose.List(verbs.TitleNames(), "and") },
	})
	for line := range strings.Lines(text.String()) {
		if heading, ok := strings.CutPrefix(line, "# "); ok {
			c.Out.Heading("%s", strings.TrimSpace(heading))
		} else {
			c.Out.Printf("%s", line)
		}
	}
	return nil
}

func specialLines(u *words.Usage) map[events.Title]string {
	for _, m := range moves.All() {
		if &m.Usage == u {
			return m.SpecialIn()
		}
	}
	return nil
}

func helpAsJSON(c *verbs.Call, help helpPage) error {
	type page struct {
		Command   string   `json:"command"`
		Group     string   `json:"group"`
		Arguments string   `json:"arguments,omitzero"`
		Flags     []string `json:"flags"`
		Summary   string   `json:"summary"`
		Examples  []string `json:"examples"`
	}
	var pages []page
	for _, section := range help.Sections {
		for _, u := range section.Usages {
			pages = append(pages, page{u.Name, words.Headings[u.Group], u.Syntax, words.FlagNames(c.Verbs.Named(u.Name).AllFlags()), u.Summary, u.Examples})
		}
	}
	return c.Out.JSON(pages)
}

// paragraphs wraps each paragraph that is not indented.
func paragraphs(texts ...string) string {
	all := strings.Split(strings.TrimSpace(strings.Join(texts, "\n\n")), "\n\n")
	for i, paragraph := range all {
		if !strings.HasPrefix(paragraph, " ") {
			all[i] = screen.Wrap(strings.ReplaceAll(paragraph, "\n", " "), screen.Width)
		}
	}
	return strings.Join(all, "\n\n")
}

func flagTable(flags []words.Flag) string {
	t := screen.NewTable(screen.Left(""), screen.Left(""))
	for _, f := range flags {
		typed := "--" + f.Name
		for _, alias := range f.Aliases {
			typed = strings.Repeat("-", min(len(alias), 2)) + alias + ", " + typed
		}
		t.Row(strings.TrimRight("  "+typed+" "+f.ValueName(), " "), strings.ReplaceAll(f.About, "`", ""))
	}
	var text strings.Builder
	out := screen.New(&text)
	out.Table(t)
	_ = out.Flush() // Writing to memory cannot fail.
	return text.String()
}

// release is set by the linker in a release archive.
var release string

var versionVerb = &verbs.Verb{Usage: words.Usage{
	Name: "version", Group: words.Helping,
	Summary:  "show which scrip this is",
	Examples: []string{"version", "--version"},
}, Run: func(c *verbs.Call) error {
	if c.JSON() {
		return c.Out.JSON(map[string]string{"version": version()})
	}
	c.Out.Line("scrip %s", version())
	return nil
}}

func version() string {
	if release != "" {
		return release
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" && build.Main.Version != "(devel)" {
		return build.Main.Version
	}
	return "v0.1.0-dev"
}
