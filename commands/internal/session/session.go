// Package session is one open game: what the command line, the prompt and the page
// all do with it. It returns values and prints nothing. It is given its storage,
// key and clock, so it runs unchanged over files, in a test and in a browser.
package session

import (
	"errors"
	"time"

	"scrip/commands/internal/moves"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
)

// Device is what one player's computer or phone gives to every game on it.
type Device struct {
	// Saves holds the logs, the accepted copies and the key.
	Saves saves.Machine
	Now   func() time.Time
	// OnSave, if it is set, is called once a log has changed.
	OnSave func()
	// Bots names the bot in each seat that has one. They judge the deals offered to them.
	Bots map[events.Player]string
}

// Session is one log on a device. It keeps no position of its own, so it sees
// what other programs add to the log.
type Session struct {
	*Device
	// Name is the log's name in the store: on a disk, its path.
	Name string
}

// Session gives the session on a log, which need not exist yet.
func (d *Device) Session(name string) *Session { return &Session{d, name} }

func (d *Device) noteSaved(changed bool) {
	if changed && d.OnSave != nil {
		d.OnSave()
	}
}

// Open folds the log, and holds it against what this device has seen of it.
func (s *Session) Open() (*projection.Log, error) { return s.Saves.Open(s.Name, s.Now()) }

// Look is the game as far as a line, or for 0 all of it.
func (s *Session) Look(at events.Seq) (*projection.Log, error) {
	game, err := s.Open()
	if err != nil || at == 0 {
		return game, err
	}
	return game.At(at)
}

// Create saves a game in a log that does not exist yet.
func (s *Session) Create(game *projection.Log) error {
	err := s.Saves.Create(s.Name, game)
	if errors.Is(err, saves.ErrExists) {
		return words.Errorf("%s exists already, and scrip never overwrites a log. Give the new one another name.", s.Name)
	}
	s.noteSaved(err == nil)
	return err
}

// Update locks the log, lets change add to it, and saves all of that or none.
func (s *Session) Update(change func(game *projection.Log, at time.Time) error) (*projection.Log, error) {
	at := s.Now()
	game, err := s.Saves.Update(s.Name, at, func(game *projection.Log) error { return change(game, at) })
	s.noteSaved(err == nil)
	return game, err
}

// Repair mends whatever can be mended without another player.
func (s *Session) Repair() (saves.Mended, error) {
	return s.mended(s.Saves.Repair(s.Name, s.Now()))
}

// DropJoin is Repair, but also drops the join of a player who plays by another key.
func (s *Session) DropJoin(typed string) (saves.Mended, error) {
	game, err := s.Saves.Read(s.Name)
	if err != nil {
		// The join outlives a log that is deleted or damaged.
		if game = s.Saves.AcceptedAt(s.Name); game == nil {
			return saves.Mended{}, err
		}
	}
	name, err := moves.PlayerNamed(game, typed)
	if err != nil {
		return saves.Mended{}, err
	}
	return s.mended(s.Saves.DropJoin(s.Name, name, s.Now()))
}

func (s *Session) mended(done saves.Mended, err error) (saves.Mended, error) {
	s.noteSaved(err == nil && (done.Removed != 0 || len(done.Steps) > 0))
	return done, err
}

// Me is the player whose seat this device's key holds, or "". A key that cannot
// be read is reported only when something has to be signed.
func (d *Device) Me(game *projection.Log) events.Player {
	if !game.Header().Postal {
		return ""
	}
	key, err := d.Saves.Key()
	if err != nil {
		return ""
	}
	return game.Owner(key.Public())
}

// You is the player whose name was typed or, if none was, the owner of the key.
func (d *Device) You(game *projection.Log, as string) (events.Player, error) {
	if as == "" {
		return d.Me(game), nil
	}
	return moves.PlayerNamed(game, as)
}
