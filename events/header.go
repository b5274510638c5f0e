package events

import "github.com/go-json-experiment/json/jsontext"

// Format is the version of the log format that this program writes, and the
// newest that it reads.
const Format = 1

// Dice says where a game's chance comes from.
type Dice string

// The sources of chance.
const (
	// Seeded dice derive from the seed in line 1.
	Seeded Dice = "seeded"
	// Table dice are thrown by the players and typed in.
	Table Dice = "table"
	// Sealed dice derive from two players' secrets. All postal games use them.
	Sealed Dice = "sealed"
)

// Seed is what seeded dice derive from: 0 to MaxNumber.
type Seed int64

// MaxNumber is the greatest number in a log. Beyond it, programs that read JSON
// numbers as floating point would lose digits.
const MaxNumber = 1<<53 - 1

// Header is line 1. It holds all that the game's rules depend on, so that no
// file beside the log can change a game. The hash of its line is the game's id.
type Header struct {
	Format int `json:"format"`
	// Nonce is random text that tells apart games which are otherwise alike.
	Nonce    string   `json:"nonce"`
	Title    Title    `json:"title"`
	Revision int      `json:"revision"`
	Players  []Player `json:"players"`
	Dice     Dice     `json:"dice"`
	Seed     Seed     `json:"seed,omitzero"`
	Postal   bool     `json:"postal,omitzero"`
	// Key is the public key that signs line 1 of a postal game.
	Key PublicKey `json:"key,omitzero"`
	// Variant is the name that the house rules went by. It decides nothing.
	Variant string `json:"variant,omitzero"`
	// Rules, Components and Start are JSON objects, which package variants
	// writes and reads. Like all of a log, they hold no fractions.
	Rules      jsontext.Value `json:"rules,omitzero"`
	Components jsontext.Value `json:"components,omitzero"`
	Start      jsontext.Value `json:"start,omitzero"`
}

// PublicKey is the public half of a player's Ed25519 key, in hex.
type PublicKey string

func init() { register[Header]() }

// Type implements Event.
func (*Header) Type() Type { return "new" }

// Words implements Event.
func (e *Header) Words() string { return phrase("new", e.Title) }
