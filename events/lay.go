package events

// Lay lays or upgrades a tile: a Company's own lay, or one by a Private's power.
type Lay struct {
	Company  Company  `json:"company,omitzero"`
	Private  Private  `json:"private,omitzero"`
	Hex      Hex      `json:"hex"`
	Tile     Tile     `json:"tile"`
	Rotation Rotation `json:"rotation"`
}

func init() { register[Lay]() }

// Type implements Event.
func (*Lay) Type() Type { return "lay" }

// Words implements Event.
func (e *Lay) Words() string { return phrase("lay", e.Hex, e.Tile, e.Rotation) + with(e.Private) }

// Piece is where the tile goes, and which way round.
func (e *Lay) Piece() (Hex, Tile, Rotation) { return e.Hex, e.Tile, e.Rotation }
