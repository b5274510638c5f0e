package commands

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/screen"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
)

func init() {
	register(verb{usage: usage{
		name: "routes", group: looking, args: "[COMPANY]",
		summary: "show the best run, or what each run left on the table",
		about: `Without a name it is the company that is operating or, outside its turn, every
company with a train. --all --json prints one line for each run of the game.`,
		examples: []string{"routes", "routes PRR", "routes --all"},
		flags: func() []cli.Flag {
			return []cli.Flag{&cli.BoolFlag{Name: "all", Usage: "set every run of the game against the best"}}
		},
	}, at: true, run: viewing(showRoutes)})
}

func showRoutes(c *call, game *projection.Log) error {
	rail, err := c.railwayOf(game)
	if err := cmp.Or(err, c.counted(c.args, 0, 1)); err != nil {
		return err
	}
	var named events.Company
	if len(c.args) == 1 {
		if named, err = companyNamed(game, c.args[0]); err != nil {
			return err
		}
	}
	if c.Bool("all") {
		return showPastRuns(c, game, named)
	}
	s := game.Status()
	named = cmp.Or(named, s.Operating)
	runs := []view.Run{}
	for _, company := range allCompanies(s) {
		if company.ID == named || named == "" && len(company.Trains) > 0 {
			run, err := rail.BestRun(company.ID)
			if err != nil {
				return err
			}
			runs = append(runs, run)
		}
	}
	if c.json() {
		return c.out.JSON(runs)
	}
	if len(runs) == 0 {
		c.out.Say("There is no train to run.")
	}
	for i, run := range runs {
		if i > 0 {
			c.out.Blank()
		}
		c.showRun(run, s.Currency)
	}
	return nil
}

func (c *call) showRun(run view.Run, currency events.Currency) {
	switch {
	case len(run.Routes) == 0:
		c.out.Heading("%s can run nothing.", run.Company)
		return
	case run.Exact:
		c.out.Heading("%s can run for %s.", run.Company, currency.Format(run.Revenue))
	default:
		c.out.Heading("%s can run for %s. The search stopped at its bound, so this is not proven best.", run.Company, currency.Format(run.Revenue))
	}
	t := screen.NewTable(screen.Left("Train"), screen.Right("Earns"), screen.Right("Length"), screen.Right("Cities"), screen.Right("Towns"),
		screen.Right("Gauge changes"), screen.Right("Bonus"), screen.Right("Customs"), screen.Left("Stops (skipped)"))
	for _, route := range run.Routes {
		length := prose.Grouped(route.Length)
		if route.Reach != nil {
			length += "/" + prose.Grouped(*route.Reach)
		}
		var stops []string
		for _, stop := range route.Stops {
			if stop.Gauge != "" {
				stops = append(stops, "-"+stop.Gauge+"-")
			}
			if text := fmt.Sprintf("%s:%d", stop.Hex, stop.Value); stop.Counted {
				stops = append(stops, text)
			} else {
				stops = append(stops, "("+string(stop.Hex)+")")
			}
		}
		t.Row(string(route.Train), currency.Format(route.Revenue), length, prose.Grouped(route.Cities), ifAny(route.Towns),
			ifAny(route.GaugeChanges), ifAny(route.Bonus), ifAny(-route.Customs), strings.Join(stops, " "))
	}
	c.out.Table(t)
}

func showPastRuns(c *call, game *projection.Log, only events.Company) error {
	money := game.Currency().Format
	t := screen.NewTable(screen.Right("Line"), screen.Left("Company"), screen.Right("Ran"), screen.Right("Best"), screen.Right("Left"), screen.Left(""))
	runs, left := 0, events.Money(0)
	for run := range game.Runs() {
		switch {
		case only != "" && run.Company != only:
		case c.json():
			if err := c.out.JSONLine(run); err != nil {
				return err
			}
		default:
			note := ""
			if !run.Exact {
				note = "not proven best"
			}
			t.Row(prose.Grouped(run.Seq), string(run.Company), money(run.Ran), money(run.Best), ifAny(run.Best-run.Ran), note)
			runs, left = runs+1, left+run.Best-run.Ran
		}
	}
	if !c.json() {
		c.out.Table(t)
		c.out.Say("%s left %s on the table.", prose.Count(runs, "run"), money(left))
	}
	return nil
}
