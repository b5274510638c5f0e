package session

import (
	"time"

	"scrip/events"
	"scrip/projection"
)

// Listing is a game as games --json shows it.
type Listing struct {
	Game       string          `json:"game"`
	Title      events.Title    `json:"title,omitzero"`
	Lines      int             `json:"lines,omitzero"`
	Over       bool            `json:"over"`
	Winners    []events.Player `json:"winners"`
	WaitingFor []events.Player `json:"waiting_for"`
	Since      time.Time       `json:"since,omitzero"`
	Seconds    int64           `json:"waiting_seconds"`
	You        events.Player   `json:"you,omitzero"`
	YourTurn   bool            `json:"your_turn"`
	Error      *Problem        `json:"error,omitzero"`
}

// ListingOf says how a game stands, for the player whom as names or whose key this is.
func (d *Device) ListingOf(path string, game *projection.Log, as string) Listing {
	status := game.Status()
	l := Listing{Game: path, Title: status.Title, Lines: len(game.Lines()), Over: status.Over, Winners: status.Winners, You: d.Me(game)}
	if named, err := d.You(game, as); err == nil {
		l.You = named
	}
	l.YourTurn = Needs(game, l.You)
	if l.WaitingFor, l.Since = game.Awaited(); !l.Over {
		l.Seconds = max(0, d.Now().Unix()-l.Since.Unix())
	}
	return l
}
