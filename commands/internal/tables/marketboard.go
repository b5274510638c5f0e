package tables

import (
	"fmt"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
)

var arrows = map[string]string{"cw": "up", "ccw": "down", "odd-cw": "odd up, even down"}

func marketBoard(out *screen.Screen, game *projection.Log) {
	s := game.Status()
	ring := screen.NewTable(screen.Right("Square"), screen.Left("What"), screen.Right("Indicator"),
		screen.Left("Leave by numbers").Whole(), screen.Left("Here"))
	for _, square := range s.Board.Squares {
		move := ""
		if square.Move != 0 {
			move = fmt.Sprintf("%+d", square.Move)
		}
		ring.Row(fmt.Sprint(square.Number), square.Label, move, arrows[square.Leave], prose.List(square.Pieces, "and"))
	}
	out.Table(ring)
	out.Section(meetingsTable(s.Board.Meetings))
	out.Blank()
	jobs := screen.NewTable(screen.Left("Job"), screen.Right("Salary"), screen.Left("On a throw of"), screen.Left("Workers"))
	for _, job := range s.Board.Jobs {
		jobs.Row(string(job.ID), s.Currency.Format(job.Salary), prose.List(job.Throws, "or"), prose.List(job.Workers, "and"))
	}
	out.Table(jobs)
}

func meetingsTable(meetings []view.Meeting) *screen.Table {
	t := screen.NewTable(screen.Left("Meeting"), screen.Right("In at"), screen.Right("Out at"),
		screen.Left("Spaces (N for 1)").Whole(), screen.Left("Here"))
	for _, m := range meetings {
		var spaces, here []string
		for i, space := range m.Spaces {
			spaces = append(spaces, fmt.Sprint(space.ForOne))
			for _, piece := range space.Pieces {
				here = append(here, fmt.Sprintf("%s on space %d", piece, i+1))
			}
		}
		t.Row(string(m.Stock), fmt.Sprint(m.Entrance), fmt.Sprint(m.Exit), strings.Join(spaces, " "), strings.Join(here, ", "))
	}
	return t
}
