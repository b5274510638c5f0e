package commands

import (
	"cmp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/words"
)

func init() {
	register(verb{usage: usage{
		name: "help", group: helping, args: "[COMMAND]",
		summary:  "list the commands, or explain one",
		examples: []string{"help new"},
	}, run: help})
}

func help(c *call) error {
	if err := c.counted(c.args, 0, 1); err != nil {
		return err
	}
	if c.json() {
		return helpAsJSON(c)
	}
	if len(c.args) == 1 {
		return c.explain(strings.ToLower(c.args[0]))
	}
	c.out.Line("scrip referees Stock Market and the 18xx games from an append-only log.")
	c.out.Printf("\nUsage: scrip COMMAND [ARGUMENTS] [FLAGS]\n")
	all := usages(commandNames()...)
	longest := len(slices.MaxFunc(all, func(a, b *usage) int { return len(a.name) - len(b.name) }).name)
	for i, u := range all {
		if i == 0 || u.group != all[i-1].group {
			c.out.Blank()
			c.out.Heading("%s", groupHeadings[u.group])
		}
		c.out.Line("  %-*s  %s", longest, u.name, u.summary)
	}
	c.listFlags("Flags, anywhere on the line", globalFlags())
	c.out.Printf("\nA first game:  scrip new --players Ann,Bob\nOne command:   scrip help COMMAND\n")
	return nil
}

func helpAsJSON(c *call) error {
	type page struct {
		Command   string   `json:"command"`
		Group     string   `json:"group"`
		Arguments string   `json:"arguments,omitzero"`
		Flags     []string `json:"flags"`
		Summary   string   `json:"summary"`
		Examples  []string `json:"examples"`
	}
	names := commandNames()
	if len(c.args) == 1 {
		name, err := words.Exact("command", c.args[0], names)
		if err != nil {
			return withHint(err, "help")
		}
		names = []string{name}
	}
	var pages []page
	for _, u := range usages(names...) {
		pages = append(pages, page{u.name, groupHeadings[u.group], u.args, words.FlagNames(verbNamed(u.name).allFlags()), u.summary, u.examples})
	}
	return c.out.JSON(pages)
}

// usages lists all that goes by these names, by group. A name such as "buy" is
// a different move in each family.
func usages(names ...string) (all []*usage) {
	for _, name := range names {
		if v := verbs[name]; v != nil {
			all = append(all, &v.usage)
			continue
		}
		for _, m := range moves[name] {
			all = append(all, &m.usage)
		}
	}
	slices.SortStableFunc(all, func(a, b *usage) int { return cmp.Compare(a.group, b.group) })
	return all
}

// explain shows the help of one command.
func (con *console) explain(name string) error {
	v := verbNamed(name)
	if v == nil {
		return words.Unknown("command", name, commandNames()).Try("help")
	}
	all := usages(name)
	for i, u := range all {
		if i > 0 {
			con.out.Blank()
		}
		con.out.Heading("%s", strings.TrimSpace("scrip "+u.name+" "+u.args))
		about := capitalised(u.summary) + "."
		if len(all) > 1 {
			about = groupHeadings[u.group] + ": " + u.summary + "."
		}
		for paragraph := range strings.SplitSeq(strings.TrimSpace(about+"\n\n"+u.about), "\n\n") {
			if !strings.HasPrefix(paragraph, " ") {
				paragraph = screen.Wrap(strings.ReplaceAll(paragraph, "\n", " "), screen.Width)
			}
			con.out.Printf("\n%s\n", paragraph)
		}
		con.out.Printf("\nExamples\n")
		for _, example := range u.examples {
			con.out.Line("  scrip %s", example)
		}
	}
	con.listFlags("Flags", v.allFlags())
	return nil
}

func (con *console) listFlags(heading string, flags []cli.Flag) {
	con.out.Printf("\n%s\n", heading)
	t := screen.NewTable(screen.Left(""), screen.Left(""))
	for _, f := range flags {
		about := f.(cli.DocGenerationFlag).GetUsage()
		typed := "--" + f.Names()[0]
		for _, alias := range f.Names()[1:] {
			typed = strings.Repeat("-", min(len(alias), 2)) + alias + ", " + typed
		}
		if _, after, named := strings.Cut(about, "`"); named {
			value, _, _ := strings.Cut(after, "`")
			typed += " " + value
		} else if words.TakesValue(f) {
			typed += " VALUE"
		}
		t.Row("  "+typed, strings.ReplaceAll(about, "`", ""))
	}
	con.out.Table(t)
}
