package variants

import (
	"cmp"
	"slices"

	"scrip/events"
)

func (r *Rail) validateMap() error {
	err := cmp.Or(
		oneOf("map.orientation", "orientation", &r.Map.Orientation, "pointy", "flat"),
		oneOf("map.letters", "meaning of letters", &r.Map.Letters, "rows", "columns"),
	)
	placed := make(map[[2]int]events.Hex, len(r.Hexes))
	return cmp.Or(err,
		checkEach("hexes", r.Hexes, func(h *Hex) error { return r.validateHex(h, placed) }),
		checkEach("tiles", r.Tiles, r.validateTile),
		checkEach("tunnels.pieces", r.Tunnels.Pieces, r.validateTunnel),
	)
}

// readPiece parses what is drawn on a hex or tile.
func (r *Rail) readPiece(stopText Stops, trackText Track) ([]Segment, error) {
	stops, err := stopText.Parse(r)
	if err != nil {
		return nil, under("stops", err)
	}
	track, err := trackText.Parse(len(stops))
	return track, under("track", err)
}

func (r *Rail) validateHex(h *Hex, placed map[[2]int]events.Hex) error {
	x, y, ok := r.Map.Position(h.ID)
	if !ok {
		return invalid("id", "is not a letter and a number, such as H10")
	}
	if other, taken := placed[[2]int{x, y}]; taken {
		return invalid("id", "is the same place as %s", other)
	}
	placed[[2]int{x, y}] = h.ID
	if firstX, firstY, _ := r.Map.Position(r.Hexes[0].ID); (x+y-firstX-firstY)%2 != 0 {
		return invalid("id", "lies between the hexes of the map; the next number would not")
	}
	_, err := r.readPiece(h.Stops, h.Track)
	if h.Colour.Rank() < 0 {
		err = cmp.Or(err, oneOf("colour", "colour", &h.Colour, Yellow, Green, Brown, Gray, Red, Blue))
	}
	for _, rotations := range h.Rotations {
		err = cmp.Or(err, checkEdges("rotations", rotations))
	}
	return cmp.Or(err, checkEdges("impassable", h.Impassable), checkEdges("gauge_change", h.GaugeChange), checkEdges("must_join", h.MustJoin))
}

func checkEdges(key string, edges []int) error {
	if slices.ContainsFunc(edges, func(e int) bool { return e > 5 }) {
		return invalid(key, "each must be from 0 to 5")
	}
	return nil
}

func (r *Rail) validateTile(t *Tile) error {
	_, err := r.readPiece(t.Stops, t.Track)
	if t.Colour.Rank() < Yellow.Rank() || t.Colour == Red {
		err = cmp.Or(err, oneOf("colour", "colour", &t.Colour, Yellow, Green, Brown, Gray, Blue))
	}
	if t.Option != "" && r.Option(t.Option) == nil {
		err = cmp.Or[error](err, unknown("option", "option", t.Option, namesOf(r.Options)))
	}
	return cmp.Or(err, within("count", t.Count, 0, maxCopies))
}

func (r *Rail) validateTunnel(t *Tile) error {
	track, err := r.readPiece(t.Stops, t.Track)
	if err == nil && (t.Stops != "" || t.Colour != White || len(track) != 1 || track[0].Gauge == Express) {
		err = invalid("track", "a tunnel is one segment from edge to edge, with no stops and no colour")
	}
	return cmp.Or(err, within("count", t.Count, 0, maxCopies))
}
