package rail

import (
	"maps"
	"slices"
	"strings"

	"scrip/events"
	"scrip/events/prose"
	"scrip/variants"
)

// Cause is a reason for a marker to move. A chart says where each leads.
type Cause string

// The causes that the kernel knows. A title's chart may list more.
const (
	PaysOut         Cause = "pays_out"
	Withholds       Cause = "withholds"
	SoldOut         Cause = "sold_out"
	CertificateSold Cause = "certificate_sold"
	LeftInPool      Cause = "left_in_pool"
)

// step is a way from a cell to a neighbour.
type step struct{ rows, columns int }

// gridMoves are the steps to try, in turn, on a chart that lists none of its own.
var gridMoves = map[Cause][]step{
	PaysOut:         {{0, 1}, {-1, 0}},
	Withholds:       {{0, -1}, {1, 0}},
	SoldOut:         {{-1, 0}},
	CertificateSold: {{1, 0}},
}

// The zones that lift a limit.
const (
	fromHoldingLimit = variants.OrangeZone | variants.BrownZone
	fromCertLimit    = variants.YellowZone | fromHoldingLimit
)

// Cell is one price on a chart.
type Cell struct {
	Row, Column int
	Price       events.Money
	Zones       variants.Zone
	// Bonus is what a title adds to the revenue of a company here.
	Bonus events.Money
	// x is how far to the right it is drawn, in half cells.
	x int
}

// In reports whether there is a cell, and it lies in one of the zones.
func (c *Cell) In(zones variants.Zone) bool { return c != nil && c.Zones&zones != 0 }

// Chart is a graph of cells: a grid, or hexagons.
type Chart struct {
	rows      [][]*Cell
	pars      []parCell
	moves     map[Cause][]step
	hexagonal bool
}

type parCell struct {
	cell *Cell
	from int // the first phase in which it is open
}

func newChart(spec *variants.Rail) (*Chart, error) {
	grid, err := spec.Chart.Grid()
	if err != nil {
		return nil, err
	}
	chart := &Chart{rows: make([][]*Cell, len(grid)), moves: maps.Clone(gridMoves), hexagonal: spec.Chart.Shape == "hex"}
	for r, row := range grid {
		chart.rows[r] = make([]*Cell, len(row))
		for c, cell := range row {
			if !cell.Exists {
				continue
			}
			chart.rows[r][c] = &Cell{Row: r, Column: c, Price: cell.Price, Zones: cell.Zones, x: 2 * c}
			if chart.hexagonal {
				chart.rows[r][c].x -= r
			}
		}
	}
	for _, par := range spec.Chart.Par {
		chart.pars = append(chart.pars, parCell{chart.At(par.Cell), max(0, spec.PhaseIndex(par.FromPhase))})
	}
	for cause, directions := range spec.Chart.Moves {
		var steps []step
		for _, d := range directions {
			rows, columns, _ := d.Step()
			steps = append(steps, step{rows, columns})
		}
		chart.moves[Cause(cause)] = steps
	}
	return chart, nil
}

// MoveLike has a title's own cause move a marker as another does.
func (c *Chart) MoveLike(own, other Cause) { c.moves[own] = c.moves[other] }

// At is the cell in a place, or nil.
func (c *Chart) At(place variants.Cell) *Cell {
	row, column := place[0], place[1]
	if row < 0 || row >= len(c.rows) || column < 0 || column >= len(c.rows[row]) {
		return nil
	}
	return c.rows[row][column]
}

// NextCell is the cell to which a cause leads a company from another, which may be the same.
func (g *Game) NextCell(c *Company, from *Cell, cause Cause) *Cell {
	for _, s := range g.Chart.moves[cause] {
		to := g.Chart.At(variants.Cell{from.Row + s.rows, from.Column + s.columns})
		bars := func(allows func(*Game, *Company, *Cell) bool) bool { return !allows(g, c, to) }
		if to != nil && !slices.ContainsFunc(g.Rules.May.Enter, bars) {
			return to
		}
	}
	return from
}

// MoveMarker moves a company's marker, if it has one, some steps for a cause.
// It stops on a cell that closes companies.
func (g *Game) MoveMarker(c *Company, cause Cause, steps int) {
	to := c.Cell
	for ; to != nil && !c.Pegged && steps > 0 && !to.In(variants.ClosesZone); steps-- {
		to = g.NextCell(c, to, cause)
	}
	if to == c.Cell {
		return
	}
	if g.books.Narrating() {
		g.NarratePrice(c, to, cause.reason()+", which moves it "+wayBetween(c.Cell, to))
	}
	g.PlaceMarker(c, to)
	notify(g, g.Rules.On.Moved, c)
}

// NarratePrice tells that a company's marker is about to move to a cell, and why.
func (g *Game) NarratePrice(c *Company, to *Cell, why string) {
	if !g.books.Narrating() {
		return
	}
	g.Narrate("%v's price goes from %v to %v.", c, c.Price(), to.Price)
	g.books.Changed(g.books.Currency().Sprintf("The price of %v, from %v to %v", c, c.Price(), to.Price), "%s", why)
}

// reason is a cause as a clause. That of a title's own is its key in the chart's table.
func (c Cause) reason() string {
	switch c {
	case SoldOut:
		return "the players hold all of it as the stock round ends"
	case CertificateSold:
		return "its shares are sold"
	case LeftInPool:
		return "the pool has some of it as the stock round ends"
	case Withholds:
		return "it pays nothing out"
	}
	return "it " + strings.ReplaceAll(string(c), "_", " ")
}

// wayBetween says how far one cell lies from another.
func wayBetween(from, to *Cell) string {
	var ways []string
	add := func(distance int, unit, forth, back string) {
		if distance > 0 {
			ways = append(ways, prose.Count(distance, unit)+" "+forth)
		} else if distance < 0 {
			ways = append(ways, prose.Count(-distance, unit)+" "+back)
		}
	}
	add(to.Column-from.Column, "column", "right", "left")
	add(to.Row-from.Row, "row", "down", "up")
	return prose.List(ways, "and")
}

// PlaceMarker puts a marker on a cell, under any that are there.
func (g *Game) PlaceMarker(c *Company, cell *Cell) {
	g.arrivals++
	c.Cell, c.arrival = cell, g.arrivals
}

// AddPar makes a cell the first of the par cells.
func (c *Chart) AddPar(cell *Cell) { c.pars = slices.Insert(c.pars, 0, parCell{cell: cell}) }

// Row lists the cells of a row, with nil where there is none. Do not change it.
func (c *Chart) Row(row int) []*Cell { return c.rows[row] }
