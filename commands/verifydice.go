package commands

import (
	"fmt"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
)

// diceReport is what verify --dice adds to a verdict.
type diceReport struct {
	Throws []projection.Throw `json:"throws"`
	Spread []total            `json:"spread"`
}

// total is how often two dice made a sum, and how often fair ones would on average.
type total struct {
	Total    int     `json:"total"`
	Thrown   int     `json:"thrown"`
	Expected float64 `json:"expected"`
}

func diceOf(game *projection.Log) *diceReport {
	const sides = 6
	report, thrown, throws := new(diceReport), map[int]int{}, 0
	for e := range game.Walk() {
		if e.Throw == nil {
			continue
		}
		report.Throws = append(report.Throws, *e.Throw)
		if dice := e.Throw.Dice; len(dice) == 2 {
			thrown[int(dice[0]+dice[1])]++
			throws++
		}
	}
	for sum := 2; sum <= 2*sides && throws > 0; sum++ {
		ways := min(sum-1, 2*sides+1-sum)
		report.Spread = append(report.Spread, total{sum, thrown[sum], float64(throws*ways) / (sides * sides)})
	}
	return report
}

func (c *call) tellDice(game *projection.Log, report *diceReport) {
	switch {
	case len(report.Throws) == 0:
		c.out.Say("Nothing has been thrown or drawn.")
	case game.Header().Dice == events.Table:
		c.out.Say("These dice were thrown at the table and typed in, so nothing derives them.")
	default:
		c.out.Say(`Each throw derives from the text below it. Take the SHA-256 of that text followed by " 0", as big-endian 32-bit numbers: ` +
			"a die is 1 + the next number mod 6, and a draw takes the next number mod the names left. A number so high that it would favour low results is skipped.")
	}
	c.out.Blank()
	for _, throw := range report.Throws {
		who := string(throw.By)
		if throw.CutBy != "" {
			who += ", cut by " + string(throw.CutBy)
		}
		outcome := strings.TrimPrefix((&events.Roll{Outcome: throw.Outcome}).Words(), "roll ")
		c.out.Line("Line %d (%s): %s", throw.Roll, who, outcome)
		if throw.Material != "" {
			c.out.Line("  %s", throw.Material)
		}
	}
	if len(report.Spread) > 0 {
		c.table(spreadTable(report.Spread))
		c.out.Blank()
	}
}

func spreadTable(spread []total) *screen.Table {
	const longestBar = 40
	most := longestBar
	for _, t := range spread {
		most = max(most, t.Thrown)
	}
	table := screen.NewTable(screen.Right("Total"), screen.Right("Thrown"), screen.Right("Expected"), screen.Left(""))
	for _, t := range spread {
		table.Row(fmt.Sprint(t.Total), prose.Grouped(t.Thrown), fmt.Sprintf("%.1f", t.Expected), strings.Repeat("#", t.Thrown*longestBar/most))
	}
	return table
}
