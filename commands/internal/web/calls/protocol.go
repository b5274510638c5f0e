package calls

import (
	"scrip/commands/internal/web/parts"
	"scrip/events"
)

// Request is one call. The types of this file and of protocolscreen.go are described,
// field by field, in assets/protocol.js.
type Request struct {
	Call    string        `json:"call"`
	Game    string        `json:"game,omitzero"`
	At      events.Seq    `json:"at,omitzero"`
	Trial   *Trial        `json:"trial,omitzero"`
	Move    string        `json:"move,omitzero"`
	Words   []string      `json:"words,omitempty"`
	After   *events.Seq   `json:"after,omitzero"`
	Version string        `json:"version,omitzero"`
	Hex     string        `json:"hex,omitzero"`
	Routes  []PickedRoute `json:"routes,omitempty"`
	View    string        `json:"view,omitzero"`
	Text    string        `json:"text,omitzero"`
	File    []byte        `json:"file,omitempty"`
	Bots    BotSeats      `json:"bots,omitempty"`
	New     NewGame       `json:"new,omitzero"`
	On      bool          `json:"on,omitzero"`
}

// Answer has an Error, or else the parts that its call gives.
type Answer struct {
	Error   *Problem      `json:"error,omitzero"`
	Screen  *Screen       `json:"screen,omitzero"`
	Said    []string      `json:"said,omitempty"`
	Fresh   []events.Seq  `json:"fresh,omitempty"`
	Version string        `json:"version,omitzero"`
	Shelf   *Shelf        `json:"shelf,omitzero"`
	Titles  []Title       `json:"titles,omitempty"`
	Preview *Preview      `json:"preview,omitzero"`
	Hex     *HexChoices   `json:"hex,omitzero"`
	Run     *Run          `json:"run,omitzero"`
	Plots   []parts.Plot  `json:"plots,omitempty"`
	Story   []parts.Line  `json:"story,omitempty"`
	Blocks  []parts.Block `json:"blocks,omitempty"`
	Filters []Field       `json:"filters,omitempty"`
	Tiles   []BoxedTile   `json:"tiles,omitempty"`
	Mail    *Mail         `json:"mail,omitzero"`
	Letter  *Letter       `json:"letter,omitzero"`
	File    *SavedFile    `json:"file,omitzero"`
	Key     *Key          `json:"key,omitzero"`
}

// Problem is an error as the page shows it.
type Problem struct {
	Kind    ProblemKind   `json:"kind"`
	Message string        `json:"message"`
	Rule    string        `json:"rule,omitzero"`
	Blocks  []parts.Block `json:"blocks,omitempty"`
	Ways    []Way         `json:"ways,omitempty"`
}

// Way is a call that gets past a Problem.
type Way struct {
	Label   string  `json:"label"`
	Request Request `json:"request"`
}

// BotSeats names the bot of each player who is one.
type BotSeats map[events.Player]string

// Shelf is the games of a folder.
type Shelf struct {
	Games []Listed `json:"games"`
}

// Listed is a game on the Shelf.
type Listed struct {
	Game     string `json:"game"`
	Title    string `json:"title"`
	Players  string `json:"players"`
	Standing string `json:"standing"`
	YourTurn bool   `json:"yourTurn,omitzero"`
	Bad      bool   `json:"bad,omitzero"`
}

// Title is all that can be chosen for a new game of one title.
type Title struct {
	ID         events.Title `json:"id"`
	Name       string       `json:"name"`
	MinPlayers int          `json:"minPlayers"`
	MaxPlayers int          `json:"maxPlayers"`
	Bots       []Option     `json:"bots"`
	Variants   []Option     `json:"variants"`
	Rules      []Field      `json:"rules"`
}

// NewGame is what was chosen for a new game.
type NewGame struct {
	Title     events.Title    `json:"title"`
	Players   []events.Player `json:"players"`
	Variant   string          `json:"variant"`
	Set       []string        `json:"set"`
	TableDice bool            `json:"tableDice"`
	Postal    bool            `json:"postal"`
	As        string          `json:"as"`
	Email     string          `json:"email"`
	Name      string          `json:"name"`
}

// Preview is what a move would do.
type Preview struct {
	Happens  []string      `json:"happens"`
	Warnings []string      `json:"warnings,omitempty"`
	Tables   []parts.Block `json:"tables,omitempty"`
}

// HexChoices has the tiles that can be laid on a hex, or why none can.
type HexChoices struct {
	Hex   events.Hex   `json:"hex"`
	Name  string       `json:"name"`
	Tiles []TileChoice `json:"tiles"`
	Why   []string     `json:"why,omitempty"`
}

// TileChoice is a tile with its legal rotations.
type TileChoice struct {
	Tile     events.Tile `json:"tile"`
	Label    string      `json:"label"`
	Left     string      `json:"left"`
	Placings []Placing   `json:"placings"`
}

// Placing is a tile in one rotation.
type Placing struct {
	Move     string          `json:"move"`
	Rotation events.Rotation `json:"rotation"`
	Label    string          `json:"label"`
	Cost     string          `json:"cost"`
	Change   string          `json:"change,omitzero"`
	Gain     events.Money    `json:"gain,omitzero"`
	Picture  Picture         `json:"picture"`
}

// BoxedTile is an entry of the manifest of tiles.
type BoxedTile struct {
	Label    string  `json:"label"`
	Colour   string  `json:"colour"`
	Left     string  `json:"left"`
	Gone     bool    `json:"gone,omitzero"`
	Upgrades string  `json:"upgrades,omitzero"`
	Picture  Picture `json:"picture"`
}

// PickedRoute is a train, and the hexes of its stops in order.
type PickedRoute struct {
	Train events.Train `json:"train"`
	Stops []events.Hex `json:"stops"`
}

// Trial is play on a copy. The page keeps it, and sends it with each call.
type Trial struct {
	From     events.Seq `json:"from"`
	Version  string     `json:"version"`
	Moves    []string   `json:"moves"`
	Keepable int        `json:"keepable"`
	About    string     `json:"about"`
}

// Letter is a turn in each form in which it can be passed on.
type Letter struct {
	To        []string  `json:"to"`
	Subject   string    `json:"subject"`
	Link      string    `json:"link,omitzero"`
	Mailto    string    `json:"mailto,omitzero"`
	Addresses []Field   `json:"addresses,omitempty"`
	Log       SavedFile `json:"log"`
	Said      []string  `json:"said,omitempty"`
}

// SavedFile is a file for the browser to save.
type SavedFile struct {
	Name string `json:"name"`
	Type string `json:"type"`
	Text string `json:"text"`
}
