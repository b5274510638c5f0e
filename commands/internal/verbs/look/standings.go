package look

import (
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/projection"
)

var standingsVerb = &verbs.Verb{Usage: words.Usage{
	Name: "standings", Group: words.Looking,
	Summary: "rank the players, and say how near the end is",
	About: `Worth is split into its parts. The change is over the last round: since the
present one began or, if nothing has been played in it, over the one before.`,
	Examples: []string{"standings", "standings --at SR4", "standings --json"},
}, At: true, Run: verbs.Viewing(showStandings)}

func showStandings(c *verbs.Call, game *projection.Log) error {
	standings, err := session.StandingsOf(game)
	if err != nil {
		return err
	}
	if c.JSON() {
		return c.Out.JSON(standings.Players)
	}
	tables.Standings(c.Out, game, standings)
	return nil
}
