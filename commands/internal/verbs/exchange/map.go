package exchange

import (
	"fmt"
	"slices"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/moves"
	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
)

var mapVerb = &verbs.Verb{Usage: words.Usage{
	Name: "map", Group: words.Exchanging,
	Summary: "draw the board, the map or the stock chart",
	About: `The name of the file chooses the format: .svg or .png. Without -o it is map.svg,
or chart.svg for the chart. -o - prints the SVG.`,
	Examples: []string{"map -o map.svg", "map -o map.png --at 120", "map --best-run PRR", "map --chart -o chart.png"},
	Flags: []words.Flag{
		verbs.PictureFlag(),
		{Name: "last-run", About: "show the routes that `COMPANY` ran last"},
		{Name: "best-run", About: "show the best routes that `COMPANY` could run"},
		{Name: "chart", Kind: words.Switch, About: "draw a rail title's stock chart instead"},
	},
}, At: true, Run: verbs.Viewing(drawMap)}

func drawMap(c *verbs.Call, game *projection.Log) error {
	asked := slices.DeleteFunc([]string{"chart", "last-run", "best-run"}, func(flag string) bool {
		return !c.IsSet(flag) || flag == "chart" && !c.Bool(flag)
	})
	rail, isRail := game.Railway()
	switch {
	case len(asked) == 0:
		return c.WritePicture(draw.Map(game.Position), verbs.PictureCaption(game), "map.svg")
	case len(asked) > 1:
		return words.Errorf("--%s and --%s are two pictures. Ask for one at a time.", asked[0], asked[1])
	case !isRail:
		return words.Errorf("--%s is for the rail titles, and this is %s.", asked[0], session.TitleLabel(game.Header().Title)).Try("map")
	case asked[0] == "chart":
		chart, _ := draw.Chart(game.Position)
		return c.WritePicture(chart, verbs.PictureCaption(game), "chart.svg")
	}
	company, err := moves.CompanyNamed(game, c.String(asked[0]))
	if err != nil {
		return err
	}
	find := lastRunOf
	if asked[0] == "best-run" {
		find = bestRunOf
	}
	run, about, err := find(rail, company, game.Currency())
	if err != nil {
		return err
	}
	return c.WritePicture(draw.Run(game.Position, run), verbs.PictureCaption(game)+": "+about, "map.svg")
}

func lastRunOf(rail projection.Railway, company events.Company, currency events.Currency) (*events.Run, string, error) {
	run := rail.LatestRun(company)
	if len(run.Routes) == 0 {
		return run, fmt.Sprintf("%s has no last run", company), nil
	}
	return run, currency.Sprintf("%s last ran for %v", company, run.Revenue()), nil
}

func bestRunOf(rail projection.Railway, company events.Company, currency events.Currency) (*events.Run, string, error) {
	best, err := rail.BestRun(company)
	about := currency.Sprintf("%s can run for %v", company, best.Revenue)
	switch {
	case len(best.Routes) == 0:
		about = fmt.Sprintf("%s can run nothing", company)
	case !best.Exact:
		about += " (not proven best)"
	}
	return best.Event(), about, err
}
