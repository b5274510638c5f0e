package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

func init() {
	register(verb{usage: usage{
		name: "variants", group: starting, args: "[TITLE]",
		summary:  "list the titles and named variants, or print a title's TOML",
		about:    "With TITLE it prints the built-in components, whose keys a variant file may change.",
		examples: []string{"variants", "variants stock-market"},
	}, run: listVariants})
}

func listVariants(c *call) error {
	if len(c.args) > 0 {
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
	if c.json() {
		return c.out.JSON(named)
	}
	titles := screen.NewTable(screen.Left("Title"), screen.Left("Players"), screen.Left("Game"), screen.Left("Bots"))
	for _, title := range variants.Titles() {
		titles.Row(string(title.Name), fmt.Sprintf("%d to %d", title.MinPlayers, title.MaxPlayers), title.Label, strings.Join(projection.BotNames(title.Name), ", "))
	}
	c.out.Table(titles)
	c.table(t)
	c.out.Printf("\nSee one:   %s\nPlay one:  %s\n", c.command("rules --variant quick"), c.command("new --players Ann,Bob --variant quick"))
	return nil
}

func printComponents(c *call) error {
	if err := c.counted(c.args, 1, 1); err != nil {
		return err
	}
	if name := strings.ToLower(c.args[0]); slices.Contains(variants.Names(), name) {
		return words.Errorf("%s is a variant, not a title.", name).Try("rules --variant " + name)
	}
	title, err := variants.Find(events.Title(c.args[0]))
	if err != nil {
		return err
	}
	text, err := title.TOML()
	if err == nil && c.json() {
		return c.out.JSON(map[string]string{"title": string(title.Name), "toml": string(text)})
	}
	c.out.File(text)
	return err
}
