package tables

import (
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/events/prose"
	"scrip/projection"
)

// Simulation shows who won how often, and how long the games were.
func Simulation(out *screen.Screen, s projection.Simulation, results *projection.Results) {
	out.Heading("%s, %d players, seed %d: %s, %s finished, %s.", session.TitleLabel(s.Header.Title), len(s.Header.Players), s.Seed,
		prose.Count(results.Games, "game"), prose.Grouped(results.Finished), prose.Count(int(results.Moves), "move"))
	for _, t := range []*screen.Table{winsTable("Bot", results.Bots), winsTable("Seat", results.Seats), lengthsTable(results.Lengths)} {
		out.Section(t)
	}
	out.Paragraph("The median game has %s.", prose.Count(results.Median, "move"))
}

func winsTable(of string, rows []projection.Wins) *screen.Table {
	t := screen.NewTable(screen.Left(of), screen.Right("Played"), screen.Right("Wins"), screen.Right("Rate"), screen.Right("95% interval"))
	for _, w := range rows {
		t.Row(w.Name, prose.Grouped(w.Played), fmt.Sprintf("%.1f", w.Wins), fmt.Sprintf("%.1f%%", 100*w.Rate), fmt.Sprintf("%.1f%% to %.1f%%", 100*w.Low, 100*w.High))
	}
	return t
}

func lengthsTable(buckets []projection.Bucket) *screen.Table {
	const longestBar = 40
	t := screen.NewTable(screen.Right("Moves"), screen.Right("Games"), screen.Left(""))
	if len(buckets) == 0 {
		return t
	}
	most := max(1, slices.MaxFunc(buckets, func(a, b projection.Bucket) int { return a.Games - b.Games }).Games)
	for _, b := range buckets {
		t.Row(prose.Grouped(b.From)+" to "+prose.Grouped(b.To), prose.Grouped(b.Games), strings.Repeat("#", (b.Games*longestBar+most-1)/most))
	}
	return t
}
