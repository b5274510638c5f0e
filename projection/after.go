package projection

import (
	"slices"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail/track"
	"scrip/projection/view"
)

// After plays a move on a copy of the position, and gives the copy and what happened.
// It asks the title's rules alone, so it signs nothing and takes all consent as given.
// It throws no dice either: a roll without an outcome is refused.
func (l *Log) After(by events.Player, e events.Event) (*Position, []view.Happening, error) {
	seat := l.seatOf(by)
	if seat == events.NoSeat {
		return nil, nil, game.UnknownName.Refuse("This game has no player " + events.Quote(string(by)) + ".")
	}
	var happened []view.Happening
	after := l.clone()
	after.game.Books().Listen(func(h view.Happening) { happened = append(happened, h) })
	err := after.game.Apply(game.Act{By: seat, At: l.clock, Event: e})
	after.game.Books().Listen(nil)
	if err != nil {
		return nil, nil, err
	}
	return after, happened, nil
}

// Misfits groups the tiles that cannot lie on a hex, whoever lays them, by the reason.
// Those that come nearest to fitting are first.
func (r Railway) Misfits(id events.Hex) (misfits []view.Misfit) {
	hex, ok := r.game.Map.FindHex(id)
	if !ok {
		return nil
	}
	// The reasons are numbered in the order in which they are tested.
	var reasons []track.Reason
	tiles := map[track.Reason][]events.Tile{}
	for _, supply := range r.Tiles() {
		tile, _ := r.game.Map.FindTile(supply.Tile)
		var found []track.Reason
		for rotation := range events.Rotation(6) {
			found = append(found, r.game.Board.Fit(track.Lay{Hex: hex, Tile: tile, Rotation: rotation}, track.Ordinary))
		}
		if why := slices.Max(found); !slices.Contains(found, track.OK) && !r.game.Map.IsTunnel(tile) {
			reasons, tiles[why] = append(reasons, why), append(tiles[why], supply.Tile)
		}
	}
	slices.Sort(reasons)
	for _, why := range slices.Backward(slices.Compact(reasons)) {
		misfits = append(misfits, view.Misfit{Tiles: tiles[why], Why: why.String(), Suits: why >= track.NoneLeft})
	}
	return misfits
}
