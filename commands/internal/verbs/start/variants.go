package start

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

var variantsVerb = &verbs.Verb{Usage: words.Usage{
	Name: "variants", Group: words.Starting, Syntax: "[TITLE]",
	Summary:  "list the titles and named variants, or print a title's TOML",
	About:    "With TITLE it prints the built-in components, whose keys a variant file may change.",
	Examples: []string{"variants", "variants stock-market"},
}, Run: listVariants}

func listVariants(c *verbs.Call) error {
	if len(c.Args) > 0 {
		return printComponents(c)
	}
	var named []*variants.Variant
	t := screen.NewTable(screen.Left("Variant"), screen.Left("For"), screen.Left("What it is"))
	for _, name := range variants.Names() {
		v, err := variants.Named(name)
		if err != nil {
			return err
		}
		named = append(named, v)
		t.Row(v.Name, cmp.Or(string(v.Title), "any title"), v.Description)
	}
	if c.JSON() {
		return c.Out.JSON(named)
	}
	titles := screen.NewTable(screen.Left("Title"), screen.Left("Players"), screen.Left("Game"), screen.Left("Bots"))
	for _, title := range variants.Titles() {
		titles.Row(string(title.Name), fmt.Sprintf("%d to %d", title.MinPlayers, title.MaxPlayers), title.Label, strings.Join(projection.BotNames(title.Name), ", "))
	}
	c.Out.Table(titles)
	c.Out.Section(t)
	c.Out.Printf("\nSee one:   %s\nPlay one:  %s\n", c.Out.Command("rules --variant quick"), c.Out.Command("new --players Ann,Bob --variant quick"))
	return nil
}

func printComponents(c *verbs.Call) error {
	if err := c.Counted(c.Args, 1, 1); err != nil {
		return err
	}
	if name := strings.ToLower(c.Args[0]); slices.Contains(variants.Names(), name) {
		return words.Errorf("%s is a variant, not a title.", name).Try("rules --variant " + name)
	}
	title, err := variants.Find(events.Title(c.Args[0]))
	if err != nil {
		return err
	}
	text, err := title.TOML()
	if err == nil && c.JSON() {
		return c.Out.JSON(map[string]string{"title": string(title.Name), "toml": string(text)})
	}
	c.Out.File(text)
	return err
}
