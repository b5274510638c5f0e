package calls

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/saves"
)

// phoneCalls are the calls that only the page without an install has. The key lives in
// that browser, so only there can it be asked for.
var phoneCalls = map[string]handler{
	"key":       (*Desk).key,
	"backup":    (*Desk).backup,
	"backed-up": (*Desk).backedUp,
	"restore":   (*Desk).restore,
	"vouch":     (*Desk).vouch,
	"sent":      (*Desk).sent,
	"remove":    (*Desk).remove,
}

// NewPhone is the desk of the page that needs no install. It keeps its games and its key
// in a store that the browser saves. Address is that of the page itself, for its links.
func NewPhone(store *saves.Memory, now func() time.Time, address string) *Desk {
	const folder = "games"
	return &Desk{
		Device: &session.Device{Saves: saves.Machine{Store: store, Home: "home"}, Now: now},
		Folder: folder, Seating: store, address: address, onPhone: true,
		List: func() (names []string) {
			for _, path := range store.List(folder) {
				if name := filepath.Base(path); strings.HasSuffix(name, ".jsonl") {
					names = append(names, name)
				}
			}
			return names
		},
	}
}

// Key is what the page is told of the key in this browser.
type Key struct {
	// Fingerprint is empty if there is no key.
	Fingerprint string `json:"fingerprint,omitzero"`
	BackedUp    bool   `json:"backedUp,omitzero"`
}

// backupMark is the file that says that the player has a copy of a key.
func backupMark(fingerprint string) string { return "backed-up/" + fingerprint }

func (d *Desk) fingerprint() string {
	key, err := d.Device.Saves.Key()
	if err != nil {
		return ""
	}
	return key.Public().Fingerprint()
}

func (d *Desk) key(Request) (Answer, error) {
	fingerprint := d.fingerprint()
	return Answer{Key: &Key{fingerprint, d.Device.Saves.Store.Exists(backupMark(fingerprint))}}, nil
}

// backup answers with the key as the command line keeps it.
func (d *Desk) backup(Request) (Answer, error) {
	text, err := d.Device.Saves.KeyBackup()
	return Answer{File: &SavedFile{"scrip-key.txt", "text/plain", string(text)}}, err
}

func (d *Desk) backedUp(r Request) (Answer, error) {
	if err := d.Device.Saves.Store.Write(backupMark(d.fingerprint()), nil, saves.Private); err != nil {
		return Answer{}, err
	}
	return d.key(r)
}

// restore puts a backup in the place of this browser's key. It never drops a key that has no backup.
func (d *Desk) restore(r Request) (Answer, error) {
	backup := slices.Concat([]byte(r.Text), r.File)
	key, err := saves.Machine{Store: new(saves.Memory), Home: "home"}.RestoreKey(backup)
	if err != nil {
		return Answer{}, err
	}
	if old := d.fingerprint(); old != "" && old != key.Public().Fingerprint() && !d.Device.Saves.Store.Exists(backupMark(old)) {
		return Answer{}, words.Errorf("This browser has another key, %s, which has no backup. Save that one first.", old)
	}
	if _, err := d.Device.Saves.RestoreKey(backup); err != nil {
		return Answer{}, err
	}
	return d.backedUp(r)
}

// sent notes that the player has passed a turn to another program.
func (d *Desk) sent(r Request) (Answer, error) {
	t, err := d.open(r.Game)
	if err == nil {
		err = d.Device.NoteSent(t.game)
	}
	if err != nil {
		return Answer{}, err
	}
	return Answer{Screen: d.sceneOf(t).screen()}, nil
}

// remove takes a game off the list. The accepted copy of a postal game stays, so that an
// old link cannot later lead its player to sign a second move in one place.
func (d *Desk) remove(r Request) (Answer, error) {
	t, err := d.tableFor(r.Game)
	if err == nil {
		err = d.Device.Saves.Store.Remove(t.Name)
	}
	if err != nil {
		return Answer{}, err
	}
	delete(d.games, t.name)
	return d.shelf(r)
}
