package rail

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
	"scrip/variants"
)

// ShowBoard describes the map, with what the privates and the title's rules add to it.
func (g Reader) ShowBoard() view.Board {
	board := g.Board.View()
	for h, note := range g.hexNotes(nil) {
		note.addTo(&board.Hexes[h])
	}
	return board
}

// hexNote is what the rules add to the view of a hex.
type hexNote struct {
	nextCost  events.Money
	blockedBy events.Private
	closedBy  string
	bonuses   []view.Bonus
	soughtBy  []events.Company
}

// Marks are the hexes that earn a company more, and those that it has yet to reach.
type Marks struct {
	Bonuses      []track.Bonus
	Destinations []track.Hex
}

func (n hexNote) addTo(hex *view.Hex) {
	hex.NextCost, hex.BlockedBy, hex.ClosedBy, hex.Bonuses = n.nextCost, n.blockedBy, n.closedBy, n.bonuses
	hex.DestinationOf = n.soughtBy
}

func (n hexNote) equal(other hexNote) bool {
	return n.nextCost == other.nextCost && n.blockedBy == other.blockedBy && n.closedBy == other.closedBy &&
		slices.Equal(n.bonuses, other.bonuses) && slices.Equal(n.soughtBy, other.soughtBy)
}

// hexNotes has a note for each hex. It reuses the memory of a list that is spent.
func (g Reader) hexNotes(spent []hexNote) []hexNote {
	notes := spent[:0]
	last := g.Spec.Phases[len(g.Spec.Phases)-1].TilesUpTo
	for h := range g.Map.Hexes() {
		notes = append(notes, hexNote{closedBy: adjust(g.Game, g.Rules.Adjust.ClosedBy, h, "")})
		if g.Board.TileOn(h).Tile == track.NoTile || g.Board.Colour(h).Rank() < last.Rank() {
			notes[h].nextCost = g.terrainCost(h)
		}
	}
	for p, power := range g.Powers(variants.BlocksHexes) {
		for _, id := range power.Hexes {
			if h, ok := g.Map.FindHex(id); ok && g.PlayerOwning(p) != events.NoSeat {
				notes[h].blockedBy = p.ID
			}
		}
	}
	for _, c := range g.InOrder() {
		marks := adjust(g.Game, g.Rules.Adjust.Marks, c, Marks{Bonuses: g.runner(c).Bonuses})
		for _, h := range marks.Destinations {
			notes[h].soughtBy = append(notes[h].soughtBy, c.ID)
		}
		for _, bonus := range marks.Bonuses {
			notes[bonus.Hex].bonuses = append(notes[bonus.Hex].bonuses, view.Bonus{Company: c.ID, Amount: bonus.Amount})
		}
	}
	return notes
}

// Seen is a map and a stock chart as they were when somebody last looked.
type Seen struct {
	board        *track.Board
	notes, spent []hexNote
	markers      []marker
}

type marker struct {
	company events.Company
	cell    *Cell
}

// ChangedHexes describes the hexes of ShowBoard that may differ from those seen, and updates what is seen.
func (g Reader) ChangedHexes(seen *Seen) map[int]view.Hex {
	hexes, notes := map[int]view.Hex{}, g.hexNotes(seen.spent)
	for h, changed := range g.Board.ChangedSince(seen.board) {
		if changed || !notes[h].equal(seen.notes[h]) {
			hex := g.Board.ViewHex(track.Hex(h))
			notes[h].addTo(&hex)
			hexes[h] = hex
		}
	}
	seen.board, seen.notes, seen.spent = g.Board.CloneOver(cmp.Or(seen.board, new(track.Board))), notes, seen.notes
	return hexes
}

// MarkersMoved reports whether the markers of ShowChart may differ from those seen, and updates what is seen.
func (g Reader) MarkersMoved(seen *Seen) bool {
	markers := make([]marker, 0, len(g.Companies))
	for _, c := range g.InOrder() {
		markers = append(markers, marker{c.ID, c.Cell})
	}
	moved := seen.markers == nil || !slices.Equal(markers, seen.markers)
	seen.markers = markers
	return moved
}

// LatestRun is the run that a company made last, though it may not have paid it out yet.
func (g Reader) LatestRun(id events.Company) *events.Run {
	run := &events.Run{Company: id}
	switch c := g.Company(id); {
	case c == nil:
	case g.InTurn() && c == g.Operating() && len(g.Op.Turn.routes) > 0:
		run.Routes = g.Op.Turn.routes
	case c.LastRun != nil:
		run.Routes = c.LastRun.Routes
	}
	return run
}
