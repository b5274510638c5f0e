package tables

import (
	"fmt"
	"slices"
	"strings"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/words"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
)

// railBoard shows the phases, trains, privates and what is on the map.
func railBoard(out *screen.Screen, game *projection.Log) {
	s := game.Status()
	rail, _ := game.Railway()
	board := rail.Board()
	railHeading(out, s)
	out.Section(phasesTable(s, rail.Phases()))
	out.Section(trainsTable(s))
	if len(s.Privates) > 0 {
		out.Section(privatesTable(s))
	}
	t := screen.NewTable(screen.Left("Hex"), screen.Left("Place"), screen.Left("Tile"), screen.Left("Stops"))
	for _, hex := range board.Hexes {
		tunnelled := slices.ContainsFunc(hex.Track, func(s view.Segment) bool { return s.Tunnel })
		if hex.Tile != "" || len(hex.Stops) > 0 && hex.Name != "" || tunnelled {
			t.Row(string(hex.ID), hex.Name, faceText(hex.Face), stopsText(hex))
		}
	}
	out.Section(t)
	out.Blank()
	out.Paragraph("For one hex: %s. For a picture: %s.", out.Command("hex "+string(board.Hexes[0].ID)), out.Command("map -o map.svg"))
}

func phasesTable(s view.Status, phases []view.Phase) *screen.Table {
	columns := []screen.Column{screen.Left("Phase"), screen.Right("Train limit"), screen.Left("Tiles up to"), screen.Right("Rounds")}
	for _, fact := range phases[0].Facts {
		columns = append(columns, screen.Right(words.Capitalised(fact.Name)))
	}
	t := screen.NewTable(columns...)
	for _, p := range phases {
		cells := []string{p.Name, prose.Grouped(p.TrainLimit), prose.Join(p.Colours[max(0, len(p.Colours)-1):], ""), IfAny(p.OperatingRounds)}
		if p.Name == s.Phase {
			cells[0] += " (now)"
		}
		for _, fact := range p.Facts {
			cells = append(cells, fact.Value)
		}
		t.Row(cells...)
	}
	return t
}

func trainsTable(s view.Status) *screen.Table {
	t := screen.NewTable(screen.Left("Train"), screen.Right("Price"), screen.Left("In the bank"), screen.Left("Rusted by"), screen.Left(""))
	for _, stock := range s.Trains {
		onSale := ""
		if stock.OnSale {
			onSale = "on sale"
		}
		t.Row(string(stock.Name), s.Currency.Format(stock.Price), trainsLeft(stock), string(stock.RustedBy), onSale)
	}
	return t
}

// faceText names a tile and its rotation, or what is printed on a hex.
func faceText(f view.Face) string {
	text := strings.TrimSpace(strings.TrimPrefix(f.Colour+" "+f.Label, "white"))
	if f.Tile != "" {
		text += fmt.Sprintf(" %s/%d", f.Tile, f.Rotation)
	}
	if slices.ContainsFunc(f.Track, func(s view.Segment) bool { return s.Tunnel }) {
		text += " tunnel"
	}
	return strings.TrimSpace(text)
}

func stopsText(hex view.Hex) string {
	var parts []string
	for _, stop := range hex.Stops {
		parts = append(parts, stopText(stop))
	}
	if len(hex.Reserved) > 0 {
		parts = append(parts, "kept for "+prose.Join(hex.Reserved, ", "))
	}
	return strings.Join(parts, "; ")
}

// stopText is a stop's kind, value and slots: "city 30 [PRR] [ ]". A slot that
// is only kept for a company has its name in round brackets.
func stopText(stop view.Stop) string {
	text := stop.Kind
	if stop.Port {
		text = "port"
	}
	if stop.Value > 0 {
		text += " " + prose.Grouped(stop.Value)
	}
	for _, slot := range stop.Slots {
		switch {
		case slot.Reserved:
			text += " (" + string(slot.Company) + ")"
		case slot.Company == "":
			text += " []"
		default:
			text += " [" + string(slot.Company) + "]"
		}
	}
	for _, company := range stop.Beside {
		text += " +" + string(company)
	}
	return text
}
