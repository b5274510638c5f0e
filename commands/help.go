package commands

import (
	"cmp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
)

var helpVerb = &verbs.Verb{Usage: words.Usage{
	Name: "help", Group: words.Helping, Syntax: "[COMMAND]",
	Summary:  "list the commands, or explain one",
	Examples: []string{"help new"},
}, Run: help}

// In the templates, a line that starts with "# " is a heading.
const (
	overviewTemplate = `scrip referees Stock Market and the 18xx games from an append-only log.

Usage: scrip COMMAND [ARGUMENTS] [FLAGS]
{{$group := -1}}{{range .Usages}}{{if ne .Group $group}}{{$group = .Group}}
# {{heading .Group}}
{{end}}  {{printf "%-11s" .Name}}  {{.Summary}}
{{end}}
Flags, anywhere on the line
{{flags .Flags}}
A first game:  scrip new --players Ann,Bob
One command:   scrip help COMMAND
`
	commandTemplate = `{{range .Usages}}# scrip {{.Name}}{{with .Syntax}} {{.}}{{end}}

{{if gt (len $.Usages) 1}}{{paragraphs (print (heading .Group) ": " .Summary ".") .About}}
{{- else}}{{paragraphs (sentence .Summary) .About}}{{end}}

Examples
{{range .Examples}}  scrip {{.}}
{{end}}
{{end}}Flags
{{flags .Flags}}`
)

// helpPage is what a template is filled from.
type helpPage struct {
	Usages []*words.Usage
	Flags  []words.Flag
}

func help(c *verbs.Call) error {
	if err := c.Counted(c.Args, 0, 1); err != nil {
		return err
	}
	template, page := overviewTemplate, helpPage{usages(c.Verbs), verbs.GlobalFlags}
	if len(c.Args) == 1 {
		v := c.Verbs.Named(c.Args[0])
		if v == nil {
			return words.Unknown("command", c.Args[0], c.Verbs.Names()).Try("help")
		}
		template, page = commandTemplate, helpPage{usages(verbs.List{v}), v.AllFlags()}
	}
	if c.JSON() {
		return helpAsJSON(c, page.Usages)
	}
	var text strings.Builder
	cli.HelpPrinterCustom(&text, template, page, map[string]any{
		"heading":  func(g words.Group) string { return words.Headings[g] },
		"sentence": words.Sentence, "paragraphs": paragraphs, "flags": flagTable,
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

func helpAsJSON(c *verbs.Call, all []*words.Usage) error {
	type page struct {
		Command   string   `json:"command"`
		Group     string   `json:"group"`
		Arguments string   `json:"arguments,omitzero"`
		Flags     []string `json:"flags"`
		Summary   string   `json:"summary"`
		Examples  []string `json:"examples"`
	}
	var pages []page
	for _, u := range all {
		pages = append(pages, page{u.Name, words.Headings[u.Group], u.Syntax, words.FlagNames(c.Verbs.Named(u.Name).AllFlags()), u.Summary, u.Examples})
	}
	return c.Out.JSON(pages)
}

// usages lists all that the commands stand for, by group. A name such as "buy" is
// a different move in each family.
func usages(commands verbs.List) (all []*words.Usage) {
	for _, v := range commands {
		if !moves.Exists(v.Name) {
			all = append(all, &v.Usage)
		}
		for _, m := range moves.All() {
			if m.Name == v.Name {
				all = append(all, &m.Usage)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b *words.Usage) int { return cmp.Compare(a.Group, b.Group) })
	return all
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
