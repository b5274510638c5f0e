package session

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// Standings are the players in order of worth, and how near the game's end is.
type Standings struct {
	Players []Place
	// Since is the round from whose start the changes are counted.
	Since   view.RoundStart
	Endings []view.Fact
}

// Place is one player's row of the standings.
type Place struct {
	// Rank counts from 1, and is shared by players who are level.
	Rank   int           `json:"rank"`
	Player events.Player `json:"player"`
	Worth  events.Money  `json:"worth"`
	view.WorthParts
	// Gap is how far the player is behind the leader.
	Gap    events.Money `json:"gap"`
	Change events.Money `json:"change"`
}

// StandingsOf ranks the players. The change is since the present round began or, if
// nothing has been played in it, since the one before did.
func StandingsOf(game *projection.Log) (Standings, error) {
	rounds := game.Rounds()
	s := Standings{Since: rounds[len(rounds)-1], Endings: game.Endings()}
	isMove := func(line *events.Line) bool { return !events.IsAside(line.Event) }
	if len(rounds) > 1 && !slices.ContainsFunc(game.Lines()[s.Since.Line:], isMove) {
		s.Since = rounds[len(rounds)-2]
	}
	then, err := game.At(s.Since.Line)
	if err != nil {
		return s, err
	}
	before := then.Status().Players
	for seat, p := range game.Status().Players {
		s.Players = append(s.Players, Place{Player: p.Name, Worth: p.Worth, WorthParts: game.WorthParts(events.Seat(seat)), Change: p.Worth - before[seat].Worth})
	}
	slices.SortStableFunc(s.Players, func(a, b Place) int { return cmp.Compare(b.Worth, a.Worth) })
	for i, p := range s.Players {
		s.Players[i].Rank = 1 + slices.IndexFunc(s.Players, func(other Place) bool { return other.Worth == p.Worth })
		s.Players[i].Gap = s.Players[0].Worth - p.Worth
	}
	return s, nil
}
