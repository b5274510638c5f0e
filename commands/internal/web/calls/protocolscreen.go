package calls

import (
	"scrip/commands/internal/moves"
	"scrip/commands/internal/web/parts"
	"scrip/events"
)

// Screen is all that is shown of one position.
type Screen struct {
	Game     string        `json:"game"`
	ID       string        `json:"id"`
	Title    string        `json:"title"`
	Version  string        `json:"version"`
	Seq      events.Seq    `json:"seq"`
	Last     events.Seq    `json:"last"`
	Round    string        `json:"round"`
	Next     string        `json:"next"`
	Mover    events.Player `json:"mover,omitzero"`
	You      events.Player `json:"you,omitzero"`
	YourTurn bool          `json:"yourTurn,omitzero"`
	Over     bool          `json:"over,omitzero"`
	Trading  bool          `json:"trading,omitzero"`
	Facts    []Fact        `json:"facts,omitempty"`
	Notices  []string      `json:"notices,omitempty"`
	Board    Picture       `json:"board"`
	Chart    *Picture      `json:"chart,omitzero"`
	Cards    []Card        `json:"cards"`
	Offers   []Offer       `json:"offers"`
	Forms    []Form        `json:"forms"`
	Undo     string        `json:"undo,omitzero"`
	Run      *Run          `json:"run,omitzero"`
	Dice     *Dice         `json:"dice,omitzero"`
	Story    []parts.Line  `json:"story"`
	Rounds   []parts.Round `json:"rounds"`
	Views    []Option      `json:"views"`
	Bots     BotSeats      `json:"bots,omitempty"`
	Post     *Post         `json:"post,omitzero"`
	Trial    *Trial        `json:"trial,omitzero"`
}

// Picture is the elements of an SVG, in paint order.
type Picture struct {
	Width  int      `json:"width"`
	Height int      `json:"height"`
	Parts  []string `json:"parts"`
}

// Option is one entry of a list to pick from.
type Option struct {
	Value string `json:"value"`
	Label string `json:"label"`
	About string `json:"about,omitzero"`
}

// Dice is a throw.
type Dice struct {
	Seq   events.Seq    `json:"seq"`
	By    events.Player `json:"by"`
	Faces []events.Die  `json:"faces"`
}

// Card is a player, a company, a private, a train or a stock.
type Card struct {
	Kind   moves.Kind `json:"kind"`
	ID     string     `json:"id"`
	Group  string     `json:"group"`
	Name   string     `json:"name"`
	About  string     `json:"about,omitzero"`
	Figure string     `json:"figure,omitzero"`
	Means  string     `json:"means,omitzero"`
	Colour string     `json:"colour,omitzero"`
	Active bool       `json:"active,omitzero"`
	Idle   bool       `json:"idle,omitzero"`
	Tags   []string   `json:"tags,omitempty"`
	Facts  []Fact     `json:"facts"`
	Stakes []Stake    `json:"stakes,omitempty"`
}

// Stake is a holding on a Card: one of a player's, or one in a company.
type Stake struct {
	Name      string `json:"name"`
	Size      string `json:"size"`
	Colour    string `json:"colour,omitzero"`
	President bool   `json:"president,omitzero"`
}

// Fact is a named figure on a Card.
type Fact struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Offer is a legal move, ready to be a button.
type Offer struct {
	Move     string        `json:"move"`
	Verb     string        `json:"verb"`
	By       events.Player `json:"by"`
	Aside    bool          `json:"aside,omitzero"`
	Side     bool          `json:"side,omitzero"`
	Label    string        `json:"label"`
	About    string        `json:"about,omitzero"`
	Cost     string        `json:"cost,omitzero"`
	On       *Choice       `json:"on,omitzero"`
	Choices  []Choice      `json:"choices"`
	Range    *Range        `json:"range,omitzero"`
	Declines bool          `json:"declines,omitzero"`
}

// Choice is one thing that an Offer names.
type Choice struct {
	Kind  moves.Kind `json:"kind"`
	ID    string     `json:"id"`
	Label string     `json:"label"`
}

// Range is the number field of an Offer.
type Range struct {
	Label string `json:"label"`
	Min   int64  `json:"min"`
	Max   int64  `json:"max"`
	Step  int64  `json:"step"`
	Value int64  `json:"value"`
	Move  string `json:"move"`
}

// Form is a move that is made from fields.
type Form struct {
	ID     string    `json:"id"`
	Call   string    `json:"call"`
	Group  FormGroup `json:"group"`
	Title  string    `json:"title"`
	About  string    `json:"about,omitzero"`
	Move   string    `json:"move"`
	Fields []Field   `json:"fields"`
	Submit string    `json:"submit"`
}

// Field is one input of a Form, or one house rule.
type Field struct {
	Kind     FieldKind `json:"kind"`
	Label    string    `json:"label"`
	About    string    `json:"about,omitzero"`
	Word     string    `json:"word"`
	Off      string    `json:"off,omitzero"`
	Value    string    `json:"value,omitzero"`
	Options  []Option  `json:"options,omitempty"`
	Min      int64     `json:"min,omitzero"`
	Max      int64     `json:"max,omitzero"`
	Required bool      `json:"required,omitzero"`
}

// Run is a company's routes, and the map with them drawn on it.
type Run struct {
	Move    string         `json:"move"`
	Company events.Company `json:"company"`
	Revenue string         `json:"revenue"`
	About   string         `json:"about,omitzero"`
	Routes  []Route        `json:"routes"`
	Board   Picture        `json:"board"`
}

// Route is what one train does in a Run.
type Route struct {
	Train   events.Train `json:"train"`
	Colour  string       `json:"colour"`
	Stops   []events.Hex `json:"stops"`
	Label   string       `json:"label"`
	Revenue string       `json:"revenue"`
}

// Post is what a postal game adds to a Screen.
type Post struct {
	Seats   []Seat `json:"seats"`
	Unsent  bool   `json:"unsent,omitzero"`
	CanSend bool   `json:"canSend,omitzero"`
}

// Seat is a player of a postal game.
type Seat struct {
	Name        events.Player `json:"name"`
	Fingerprint string        `json:"fingerprint,omitzero"`
	Email       string        `json:"email,omitzero"`
}
