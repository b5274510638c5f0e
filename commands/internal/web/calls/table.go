package calls

import (
	"bufio"
	"bytes"
	"cmp"
	"hash/maphash"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/textfile"
	"scrip/projection"
	"scrip/saves"
)

// table is one game of the folder, with what has been worked out from its log. All of
// that is thrown away as soon as the file differs, so the log stays the only state.
type table struct {
	*session.Session
	name string
	// stamp is a hash of the file that game was folded from.
	stamp uint64
	game  *projection.Log
	// now is the scene after the last line, and trial the latest one of a trial.
	now, trial *scene
	// seen is when now was made.
	seen time.Time
	// bots play in the game whose id is botsOf.
	bots     *session.Bots
	botsOf   events.Hash
	pictures draw.Series
}

// tableFor finds the game that a call is about, without opening it.
func (d *Desk) tableFor(name string) (*table, error) {
	names := d.List()
	// An invitation, which lies in a folder of its own, is opened only by its name.
	own := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return strings.Contains(name, "/") })
	switch name = cmp.Or(name, d.Opened); {
	case name == "" && len(own) == 1:
		name = own[0]
	case name == "" && len(names) > 0:
		return nil, words.Errorf(`There are several games here. Say which, with "game".`)
	case name == "":
		return nil, session.ErrNoGame
	case !slices.Contains(names, name) && name != d.Opened:
		return nil, words.Errorf("There is no game %.80q in this folder.", name)
	}
	return d.tableNamed(name), nil
}

// tableNamed is the table of a log that need not exist yet. The name has been checked.
func (d *Desk) tableNamed(name string) *table {
	if d.games == nil {
		d.games = map[string]*table{}
	}
	if d.games[name] == nil {
		d.games[name] = &table{Session: d.Device.Session(filepath.Join(d.Folder, name)), name: name}
	}
	return d.games[name]
}

// open gives a game as it now is, after any moves that its bots owe.
func (d *Desk) open(name string) (*table, error) {
	t, err := d.tableFor(name)
	if err == nil {
		err = t.refresh()
	}
	if err == nil {
		err = d.letBotsMove(t)
	}
	return t, err
}

// refresh folds the log again if its file has changed.
func (t *table) refresh() error {
	stamp := t.stampNow()
	if t.game != nil && stamp != 0 && stamp == t.stamp {
		return nil
	}
	game, err := t.Open()
	t.take(game, stamp)
	return err
}

// saved notes a game that has just been written. Another program may have written
// since, so the stamp is that of the game's own text and not of the file.
func (t *table) saved(game *projection.Log) {
	t.take(game, maphash.Bytes(stampSeed, saves.Encode(game.Lines())))
}

func (t *table) take(game *projection.Log, stamp uint64) {
	// A file may be replaced by another game, whose map is another.
	if game == nil || t.game == nil || game.ID() != t.game.ID() {
		t.pictures, t.trial = draw.Series{}, nil
	}
	t.game, t.stamp, t.now = game, stamp, nil
}

var stampSeed = maphash.MakeSeed()

// stampNow hashes the file, since its size and time can stay the same through a change.
// It is 0 for a file that cannot be read, or is too long to be a log.
func (t *table) stampNow() uint64 {
	const longest = 128 << 20
	file, err := t.Saves.Store.Open(t.Name)
	if err != nil {
		return 0
	}
	defer file.Close()
	var hash maphash.Hash
	hash.SetSeed(stampSeed)
	if n, err := io.Copy(&hash, io.LimitReader(file, longest)); err != nil || n == longest {
		return 0
	}
	return hash.Sum64()
}

// id is the game's id as the file's first line has it, so that even a damaged log has one.
func (t *table) id() (id events.Hash) {
	file, err := t.Saves.Store.Open(t.Name)
	if err != nil {
		return id
	}
	defer file.Close()
	lines := bufio.NewScanner(textfile.Decoded(file))
	lines.Buffer(nil, events.MaxLineBytes)
	for lines.Scan() {
		if text := bytes.TrimSpace(lines.Bytes()); len(text) > 0 {
			if first, err := events.Decode(text); err == nil {
				id = first.Hash
			}
			break
		}
	}
	return id
}

// poll answers with the version of a game, so that the page can tell when to look again.
func (d *Desk) poll(r Request) (Answer, error) {
	t, err := d.open(r.Game)
	if err != nil {
		return Answer{}, err
	}
	return Answer{Version: t.game.Fingerprint()}, nil
}

// repair mends a log that an accident has damaged.
func (d *Desk) repair(r Request) (Answer, error) {
	t, err := d.tableFor(r.Game)
	if err != nil {
		return Answer{}, err
	}
	mended, err := t.Repair()
	if err == nil {
		err = t.refresh()
	}
	if err != nil {
		return Answer{}, err
	}
	return Answer{Screen: d.sceneOf(t).screen(), Said: slices.Concat(mended.Steps, mended.Left)}, nil
}
