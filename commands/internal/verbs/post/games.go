package post

import (
	"path/filepath"
	"strings"

	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
)

var gamesVerb = &verbs.Verb{Usage: words.Usage{
	Name: "games", Group: words.Posting, Syntax: "[DIR]",
	Summary:  "list your games, who is holding each up, and for how long",
	About:    "It looks in DIR, or in this folder, and in the folders directly inside it.",
	Examples: []string{"games", "games ~/Dropbox/games"},
}, Run: listGames}

func listGames(c *verbs.Call) error {
	if err := c.Counted(c.Args, 0, 1); err != nil {
		return err
	}
	folder := filepath.Clean(strings.Join(c.Args, ""))
	paths, err := verbs.LogsUnder(folder)
	if err != nil {
		return err
	}
	var all []session.Listing
	for _, path := range paths {
		if game, err := c.Session(path).Open(); err != nil {
			all = append(all, session.Listing{Game: path, Error: new(session.ProblemOf(err))})
		} else {
			all = append(all, c.ListingOf(path, game, c.String("as")))
		}
	}
	if c.JSON() {
		return c.Out.JSON(all)
	}
	showGames(c, folder, all)
	return nil
}

func showGames(c *verbs.Call, folder string, all []session.Listing) {
	if len(all) == 0 {
		c.Out.Paragraph("There are no games (*.jsonl) in %q or the folders inside it.", folder)
	}
	tables.Games(c.Out, c.Errs, all)
}
