package tables

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection/view"
)

// Hex describes a hex, and lists the tiles that fit it.
func Hex(out *screen.Screen, hex session.Hex, currency events.Currency) {
	describeHex(out, hex.Hex, currency)
	out.Blank()
	switch {
	case len(hex.Lays) == 0 && len(hex.Misfits) > 0:
		out.Paragraph("No tile fits here now.")
	case len(hex.Lays) > 0 && hex.Lays[0].Move == "":
		out.Paragraph("Nobody may build here now. These tiles fit in this phase:")
	}
	t := screen.NewTable(screen.Left("Type").Whole(), screen.Left("Tile"), screen.Right("Cost"), screen.Left("Track"))
	for _, lay := range hex.Lays {
		t.Row(lay.Move, faceText(lay.Face), currency.Format(lay.Cost), trackText(hex.Hex, lay.Face))
	}
	out.Table(t)
	if len(hex.Lays) > 0 || len(hex.Misfits) == 0 {
		for _, why := range hex.Why {
			out.Paragraph("%s", why)
		}
	}
	if len(hex.Misfits) > 0 {
		t = screen.NewTable(screen.Left("Does not fit"), screen.Left("Because"))
		for _, misfit := range hex.Misfits {
			t.Row(prose.Join(misfit.Tiles, " "), misfit.Why)
		}
		out.Section(t)
	}
}

func describeHex(out *screen.Screen, hex view.Hex, currency events.Currency) {
	out.Heading("%s: %s", strings.TrimSpace(string(hex.ID)+" "+hex.Name), cmp.Or(faceText(hex.Face), "empty"))
	if stops := stopsText(hex); stops != "" {
		out.Paragraph("Stops: %s.", stops)
	}
	if len(hex.Track) > 0 {
		out.Paragraph("Track: %s.", trackText(hex, hex.Face))
	}
	if hex.Tile == "" && hex.Cost > 0 {
		out.Paragraph("Terrain: %s.", strings.TrimSpace(strings.Join(hex.Terrain, " and ")+" "+currency.Format(hex.Cost)))
	} else if hex.NextCost > 0 {
		out.Paragraph("The next tile here costs %s.", currency.Format(hex.NextCost))
	}
	if hex.Alpine {
		out.Paragraph("Alpine: track may lead here, and only a tunnel carries it on.")
	}
	if hex.Customs > 0 {
		out.Paragraph("Customs: %s off a train that passes through.", currency.Format(hex.Customs))
	}
	var sides []string
	for edge, neighbour := range hex.Neighbours {
		switch side := sideText(hex, edge); {
		case neighbour == "":
		case slices.Contains(hex.Impassable, edge):
			sides = append(sides, side+" impassable")
		case slices.Contains(hex.Stubs, edge):
			sides = append(sides, side+" has to be joined")
		case slices.Contains(hex.GaugeChanges, edge):
			sides = append(sides, side+" gauge change")
		default:
			sides = append(sides, side)
		}
	}
	out.Paragraph("Neighbours: %s.", strings.Join(sides, ", "))
}

func sideText(hex view.Hex, edge int) string {
	return strings.TrimSuffix(fmt.Sprintf("%s(%s)", hex.Neighbours[edge], hex.Compass[edge]), "()")
}

// trackText says what a face's track joins: each stop with its exits, then the
// lines that pass through.
func trackText(hex view.Hex, face view.Face) string {
	lines := make([]string, len(face.Stops))
	for _, s := range face.Track {
		gauge := strings.TrimSuffix(" "+s.Gauge, " standard")
		if s.Tunnel {
			gauge += " tunnel"
		}
		if s.ToStop {
			lines[s.To] += " " + sideText(hex, s.Edge) + gauge
		} else {
			lines = append(lines, sideText(hex, s.Edge)+"-"+sideText(hex, s.To)+gauge)
		}
	}
	for i, stop := range face.Stops {
		name := stop.Kind
		if len(face.Stops) > 1 {
			name += fmt.Sprintf(" #%d", i)
		}
		lines[i] = fmt.Sprintf("%s %d:%s", name, stop.Value, cmp.Or(lines[i], " no track"))
	}
	return strings.Join(lines, "; ")
}
