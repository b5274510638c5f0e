package saves

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"

	"scrip/events"
)

// acceptedFolder holds the accepted copies, and the small notes beside them.
func (m Machine) acceptedFolder() string { return filepath.Join(string(m.Home), "accepted") }

// acceptedPath is where the last accepted copy of a game is kept.
func (m Machine) acceptedPath(game events.Hash) string {
	return filepath.Join(m.acceptedFolder(), game.String()[:32]+".jsonl")
}

// markPath is the note of which game this machine follows in a file. Without it,
// a log rewritten from line 1 would pass for a game never seen before.
func (m Machine) markPath(file string) string {
	return filepath.Join(m.acceptedFolder(), fmt.Sprintf("%.16x.at", sha256.Sum256([]byte(file))))
}

func (m Machine) gameAt(file string) (game events.Hash, followed bool) {
	if m.Home == "" {
		return game, false
	}
	text, err := readSmall(m.Store, m.markPath(file))
	followed = err == nil && game.UnmarshalText(text) == nil
	return game, followed
}

// wherePath is the note of the file in which a game was last followed.
func (m Machine) wherePath(game events.Hash) string { return m.acceptedPath(game) + ".where" }

// hasLost reports whether the file in which a game was followed is gone. Then a
// copy under another name is no spare: it is the game, moved or renamed.
func (m Machine) hasLost(game events.Hash) bool {
	file, err := readSmall(m.Store, m.wherePath(game))
	return m.Home != "" && err == nil && !m.Store.Exists(string(file))
}

func (m Machine) mark(file string, game events.Hash) error {
	if marked, _ := m.gameAt(file); marked == game && !m.hasLost(game) {
		return nil
	}
	return errors.Join(m.Store.Write(m.markPath(file), []byte(game.String()), Private), m.Store.Write(m.wherePath(game), []byte(file), Private))
}
