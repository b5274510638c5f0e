package look

import (
	"cmp"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
)

var routesVerb = &verbs.Verb{Usage: words.Usage{
	Name: "routes", Group: words.Looking, Syntax: "[COMPANY]",
	Summary: "show the best run, or what each run left on the table",
	About: `Without a name it is the company that is operating or, outside its turn, every
company with a train. --all --json prints one line for each run of the game.`,
	Examples: []string{"routes", "routes PRR", "routes --all"},
	Flags:    []words.Flag{{Name: "all", Kind: words.Switch, About: "set every run of the game against the best"}},
}, At: true, Run: verbs.Viewing(showRoutes)}

func showRoutes(c *verbs.Call, game *projection.Log) error {
	rail, err := railwayOf(c.Name, game)
	if err := cmp.Or(err, c.Counted(c.Args, 0, 1)); err != nil {
		return err
	}
	var named events.Company
	if len(c.Args) == 1 {
		if named, err = moves.CompanyNamed(game, c.Args[0]); err != nil {
			return err
		}
	}
	if c.Bool("all") {
		return showPastRuns(c, game, named)
	}
	s := game.Status()
	named = cmp.Or(named, s.Operating)
	runs := []view.Run{}
	for _, company := range moves.AllCompanies(s) {
		if company.ID == named || named == "" && len(company.Trains) > 0 {
			run, err := rail.BestRun(company.ID)
			if err != nil {
				return err
			}
			runs = append(runs, run)
		}
	}
	if c.JSON() {
		return c.Out.JSON(runs)
	}
	if len(runs) == 0 {
		c.Out.Paragraph("There is no train to run.")
	}
	for i, run := range runs {
		if i > 0 {
			c.Out.Blank()
		}
		tables.Run(c.Out, run, s.Currency)
	}
	return nil
}

func showPastRuns(c *verbs.Call, game *projection.Log, only events.Company) error {
	money := game.Currency().Format
	t := screen.NewTable(screen.Right("Line"), screen.Left("Company"), screen.Right("Ran"), screen.Right("Best"), screen.Right("Left"), screen.Left(""))
	runs, left := 0, events.Money(0)
	for run := range game.Runs() {
		switch {
		case only != "" && run.Company != only:
		case c.JSON():
			if err := c.Out.JSONLine(run); err != nil {
				return err
			}
		default:
			note := ""
			if !run.Exact {
				note = "not proven best"
			}
			t.Row(prose.Grouped(run.Seq), string(run.Company), money(run.Ran), money(run.Best), tables.IfAny(run.Best-run.Ran), note)
			runs, left = runs+1, left+run.Best-run.Ran
		}
	}
	if !c.JSON() {
		c.Out.Table(t)
		c.Out.Paragraph("%s left %s on the table.", prose.Count(runs, "run"), money(left))
	}
	return nil
}
