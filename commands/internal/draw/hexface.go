package draw

import (
	"slices"

	"scrip/projection/view"
)

var grounds = map[string]colour{
	"white": "#e6ead7", "yellow": "#f9e26b", "green": "#86c67c", "brown": "#cf9e6c",
	"gray": "#c3c6c9", "red": "#e8968a", "blue": "#a5cdea",
}

const hexLine colour = "#7d8074"

// drawnHex is a hex in two layers around (0, 0). Borders and routes go between them.
type drawnHex struct {
	*view.Hex
	layout      faceLayout
	ground, top []mark
}

func drawHex(grid *hexGrid, h *view.Hex, colours liveries) drawnHex {
	d, fill := drawnHex{Hex: h, layout: layOut(grid, &h.Face)}, grounds[h.Colour]
	d.ground = append([]mark{outline{grid.shape, pen{fill: fill, stroke: hexLine, width: 1}}}, d.layout.drawTrack(fill)...)
	for i, stop := range h.Stops {
		switch at := d.layout.stops[i]; {
		case stop.Kind == "offboard":
		case isNeutral(stop):
			d.top = append(d.top, neutralCity(at.centre, at.radius)...)
		case len(stop.Slots) == 0:
			d.top = append(d.top, disc{at.centre, townRadius, pen{fill: ink, stroke: white, width: 2}})
		default:
			d.top = append(d.top, city(stop, at, colours)...)
		}
	}
	d.top = append(d.top, d.signs(colours, fill)...)
	d.ground = append(d.ground, target{handle{hexKind, string(h.ID)}, grid.shape})
	for i, at := range d.layout.stops {
		d.top = append(d.top, stopTarget(string(h.ID), i, at))
	}
	return d
}

func city(stop view.Stop, at stopLayout, colours liveries) (marks []mark) {
	if len(at.slots) > 1 {
		hull := polygon(at.slots...)
		marks = append(marks,
			outline{hull, pen{stroke: ink, width: 2*at.radius + 2.5, round: true}},
			outline{hull, pen{fill: white, stroke: white, width: 2 * at.radius, round: true}})
	}
	for i, slot := range stop.Slots {
		switch {
		case slot.Company == "":
			marks = append(marks, disc{at.slots[i], at.radius, pen{fill: white, stroke: ink, width: 1.5}})
		case slot.Reserved:
			marks = append(marks, reservation(string(slot.Company), at.slots[i], at.radius)...)
		default:
			marks = append(marks, colours.token(slot.Company, at.slots[i], at.radius)...)
		}
	}
	return marks
}

func isNeutral(stop view.Stop) bool { return stop.Kind == "city" && len(stop.Slots) == 0 }

// neutralCity takes no token. A bar across it says so.
func neutralCity(centre point, radius float64) []mark {
	bar := point{0.65 * radius, 0}
	return []mark{
		disc{centre, radius, pen{fill: white, stroke: ink, width: 1.5}},
		outline{line(centre.minus(bar), centre.plus(bar)), pen{stroke: faint, width: 4}},
	}
}

// reservation is a slot that is kept for a company. Its broken ring tells it from a white token.
func reservation(letters string, centre point, radius float64) []mark {
	return []mark{
		disc{centre, radius, pen{fill: white}},
		disc{centre, radius, pen{stroke: ink, width: 1.5, dash: [2]float64{3.5, 2.5}}},
		text{at: centre, words: letters, size: 11, fill: faint}.within(1.75 * radius),
	}
}

// signs are all that is written in a hex. What matters most is placed first.
func (d *drawnHex) signs(colours liveries, ground colour) (marks []mark) {
	room := newPlacer(&d.layout, slices.Concat(d.Impassable, d.GaugeChanges))
	put := func(wanted point, forms ...sign) { marks = append(marks, room.place(wanted, forms...)...) }
	put(room.grid.foot, lettered(text{words: string(d.ID), size: 10, fill: "#454a50", halo: ground}))
	for i, stop := range d.Stops {
		if stop.Kind == "offboard" {
			put(d.layout.stops[i].centre, offboardValues(stop, 1), offboardValues(stop, 2))
		}
		for _, company := range stop.Beside {
			put(d.layout.stops[i].centre, sign{colours.token(company, point{}, 12), point{22, 22}})
		}
	}
	if d.Name != "" {
		above := point{0, -28}
		if len(d.Stops) == 1 && d.Stops[0].Kind == "town" {
			above = d.layout.stops[0].centre.plus(point{0, -20})
		}
		put(above, nameForms(d.Name, ground)...)
	}
	for i, stop := range d.Stops {
		// Stops of one value share a badge.
		same := func(s view.Stop) bool { return s.Value == stop.Value }
		if at := d.layout.stops[i]; stop.Kind != "offboard" && (stop.Value > 0 || starred(stop)) && slices.IndexFunc(d.Stops, same) == i {
			put(at.centre.plus(point{at.radius + 10, 6}), valueBadge(stop))
		}
	}
	if d.Label != "" {
		put(point{-36, 0}, lettered(text{words: d.Label, size: 15, bold: true, halo: ground}.within(40)))
	}
	below := point{0, 28}
	if len(d.Stops) == 0 {
		below = point{}
	}
	for _, s := range d.conditions(colours, ground) {
		put(below, s)
	}
	if d.ClosedBy != "" {
		closed := text{words: d.ClosedBy, size: 11, bold: true, fill: white}.within(80)
		size := point{closed.width() + 8, 16}
		put(below, sign{[]mark{outline{boxAround(point{}, size.x, size.y).rounded(5), pen{fill: alarm}}, closed}, size})
		marks = append(marks, outline{hexagon(point{}, hexSide-4, room.grid.firstCorner), pen{stroke: alarm, width: 4, dash: [2]float64{9, 5}}},
			target{handle{closedKind, string(d.ID)}, room.grid.shape})
	}
	if private := string(d.BlockedBy); private != "" {
		put(below, tag(private+" blocks", alarm), tag("×"+private, alarm))
	}
	return marks
}

// nameForms are a place's name at full size, and smaller for a crowded hex.
func nameForms(name string, ground colour) []sign {
	form := func(size, width float64) sign { return plated(ground, text{words: name, size: size}.wrapped(width)...) }
	return []sign{form(11.5, 76), form(9.5, 92), form(9.5, 62)}
}

// conditions are what it takes to build or run here.
func (d *drawnHex) conditions(colours liveries, ground colour) (signs []sign) {
	for _, company := range d.Reserved {
		signs = append(signs, sign{reservation(string(company), point{}, 13), point{24, 24}})
	}
	switch {
	case d.NextCost > 0:
		signs = append(signs, terrainSign(d.Terrain, figure(d.NextCost), ground))
	case d.Alpine:
		signs = append(signs, alps())
	}
	if d.Customs > 0 {
		signs = append(signs, lettered(text{words: "customs " + figure(d.Customs), size: 10, halo: ground}))
	}
	// A hex has no room for a tag for each of several companies.
	if goals := d.DestinationOf; len(goals) == 1 {
		signs = append(signs, tag(string(goals[0])+" goal", colours.of(goals[0])))
	} else if len(goals) > 1 {
		signs = append(signs, tag(figure(len(goals))+" goals", white))
	}
	if len(d.Bonuses) > 0 {
		fill := white
		if len(d.Bonuses) == 1 {
			fill = colours.of(d.Bonuses[0].Company)
		}
		signs = append(signs, tag("+"+figure(d.Bonuses[0].Amount), fill))
	}
	return signs
}
