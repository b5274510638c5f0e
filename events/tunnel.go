package events

// Tunnel builds a piece of plain track over whatever lies on a hex.
type Tunnel struct {
	Company  Company  `json:"company"`
	Hex      Hex      `json:"hex"`
	Tile     Tile     `json:"tile"`
	Rotation Rotation `json:"rotation"`
	// Private is the private whose single discount is spent on it.
	Private Private `json:"private,omitzero"`
}

func init() { register[Tunnel]() }

// Type implements Event.
func (*Tunnel) Type() Type { return "tunnel" }

// Words implements Event.
func (e *Tunnel) Words() string { return phrase("tunnel", e.Hex, e.Tile, e.Rotation) + with(e.Private) }

// Piece is where the tunnel goes, and which way round.
func (e *Tunnel) Piece() (Hex, Tile, Rotation) { return e.Hex, e.Tile, e.Rotation }
