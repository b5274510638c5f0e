package saves

import "scrip/events"

// FileOf is the file in which this machine follows a postal game. It is "" if the
// machine has never followed that game, or the file is gone.
func (m Machine) FileOf(game events.Hash) string {
	file, err := readSmall(m.Store, m.wherePath(game))
	if m.Home == "" || err != nil || !m.Store.Exists(string(file)) {
		return ""
	}
	if now, _ := m.gameAt(string(file)); now != game {
		return ""
	}
	return string(file)
}
