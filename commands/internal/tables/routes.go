package tables

import (
	"fmt"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/view"
)

// IfAny writes a figure, or nothing for 0.
func IfAny[T ~int | ~int64](n T) string {
	if n == 0 {
		return ""
	}
	return prose.Grouped(n)
}

// Run shows a company's routes, and what each earns.
func Run(out *screen.Screen, run view.Run, currency events.Currency) {
	switch {
	case len(run.Routes) == 0:
		out.Heading("%s can run nothing.", run.Company)
		return
	case run.Exact:
		out.Heading("%s can run for %s.", run.Company, currency.Format(run.Revenue))
	default:
		out.Heading("%s can run for %s. The search stopped at its bound, so this is not proven best.", run.Company, currency.Format(run.Revenue))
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
		t.Row(string(route.Train), currency.Format(route.Revenue), length, prose.Grouped(route.Cities), IfAny(route.Towns),
			IfAny(route.GaugeChanges), IfAny(route.Bonus), IfAny(-route.Customs), strings.Join(stops, " "))
	}
	out.Table(t)
}
