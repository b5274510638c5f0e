package session

import (
	"scrip/commands/internal/moves"
	"scrip/projection"
	"scrip/saves"
)

// Settle proposes that one of two forked copies stand.
func (s *Session) Settle(theirs *projection.Log, as string, stands saves.Side) (Played, error) {
	return s.resolve(theirs, as, func(name string, theirs *projection.Log, author projection.Submission) (*projection.Log, projection.Entry, error) {
		return s.Saves.Settle(name, theirs, stands, author)
	})
}

// Concede gives up this device's branch, and accepts the settlement in theirs.
func (s *Session) Concede(theirs *projection.Log, as string) (Played, error) {
	return s.resolve(theirs, as, s.Saves.Concede)
}

func (s *Session) resolve(theirs *projection.Log, as string,
	step func(string, *projection.Log, projection.Submission) (*projection.Log, projection.Entry, error),
) (Played, error) {
	by, err := moves.PlayerNamed(theirs, as)
	if err != nil {
		return Played{}, err
	}
	key, err := s.keyFor(theirs)
	if err != nil {
		return Played{}, err
	}
	game, entry, err := step(s.Name, theirs, projection.Submission{By: by, Time: s.Now(), Key: key})
	s.noteSaved(err == nil)
	return Played{Game: game, Entries: []projection.Entry{entry}}, err
}
