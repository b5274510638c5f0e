package saves

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"scrip/events"
	"scrip/projection"
)

// Repaired is what Repair did to a log's file.
type Repaired struct {
	// Removed is the number of the torn line, and 0 if there was none.
	Removed events.Seq `json:"removed"`
	// Lines is how many lines the log has now.
	Lines int `json:"lines"`
	// Copy is where the file is kept as it was, if it has been changed.
	Copy string `json:"copy,omitzero"`
}

// Mended is all that a Machine's Repair did.
type Mended struct {
	Repaired
	// Steps say in sentences what else was mended than a torn line.
	Steps []string `json:"steps,omitempty"`
	// Left says what is wrong and cannot be mended here.
	Left []string `json:"left,omitempty"`
	// Resend is set if lines have changed, so that the others need the game again.
	Resend bool `json:"resend,omitzero"`
}

// Repair removes a last line that was cut off, and keeps a copy of the file. It
// mends nothing else: a log with any other damage is refused, and left alone.
func Repair(path string) (Repaired, error) {
	done, err := Machine{Store: Disk{}}.Repair(path, time.Time{})
	return done.Repaired, err
}

// Repair mends whatever can be mended without another player: a torn last line
// and, in a postal game, a damaged accepted copy, a file that has lost lines, a
// join made with a stray key, and the player's own stamps from the future. It
// keeps a copy of each file that it changes. If the log at path is sound, or there
// is none, it looks at the accepted copies of all games.
func (m Machine) Repair(path string, now time.Time) (Mended, error) {
	return (&repair{Machine: m, path: path, now: now}).run()
}

// DropJoin is Repair, but also drops the join of a player who turns out to play by
// another key than the one in this machine's copy.
func (m Machine) DropJoin(path string, name events.Player, now time.Time) (Mended, error) {
	return (&repair{Machine: m, path: path, now: now, unjoin: name}).run()
}

// repair is one run of Repair.
type repair struct {
	Machine
	path, file string
	now        time.Time
	unjoin     events.Player
	done       Mended
	// broken is set if the file is missing, or cannot be read to its end.
	broken bool
}

func (r *repair) tell(format string, args ...any) {
	r.done.Steps = append(r.done.Steps, fmt.Sprintf(format, args...))
}

func (r *repair) run() (Mended, error) {
	r.file = r.Store.Resolve(r.path)
	if _, followed := r.gameAt(r.file); !followed && !r.Store.Exists(r.file) {
		err := r.mendHome()
		if err == nil && len(r.done.Steps) == 0 {
			err = inFile(r.path, noLog())
		}
		return r.done, err
	}
	err := r.Store.Locked(r.file, Shared, func() error {
		log, game, err := r.salvageFile()
		switch {
		case err != nil:
			return inFile(r.path, err)
		case r.Home == "" || log != nil && !log.Header().Postal:
			return r.save(log, log)
		}
		return r.lockedAtHome(r.acceptedPath(game), func() error { return inOwnFile(r.path, r.mendPostal(log, game)) })
	})
	if err == nil && r.done.Copy == "" && len(r.done.Steps) == 0 {
		// The trouble may be with another game. This one is sound whatever is found.
		_ = r.mendHome()
	}
	return r.done, err
}

// salvageFile is what is sound in the file, which may be nothing if this machine
// has accepted a copy of its game.
func (r *repair) salvageFile() (log *projection.Log, game events.Hash, err error) {
	lines, unread := r.readLines(r.file)
	if log, err = fold(lines, unread, 0); err == nil {
		return log, log.ID(), nil
	}
	damage, damaged := errors.AsType[*events.Damage](err)
	game, followed := r.gameAt(r.file)
	r.broken = true
	switch {
	case !damaged:
	case damage.Kind == events.Torn && len(lines) > 0:
		r.done.Removed = damage.Line
		log, err = projection.Fold(lines)
		return log, lines[0].Hash, err
	case followed && isAccident(damage) && r.Store.Exists(r.acceptedPath(game)):
		return soundStart(lines, game.String()), game, nil
	case damage.Kind == events.Torn:
		damage.Reason = "the log is cut off in its first line, so there is nothing to keep; get a whole copy"
	}
	return nil, game, err
}

// soundStart is the lines before the first bad one, if they are of the game whose
// id starts so, or else nil.
func soundStart(lines []*events.Line, id string) *projection.Log {
	for len(lines) > 0 && strings.HasPrefix(lines[0].Hash.String(), id) {
		log, err := projection.Fold(lines)
		if err == nil {
			return log
		}
		end := len(lines) - 1
		if damage, ok := errors.AsType[*events.Damage](err); ok {
			end = min(end, max(int(damage.Line)-1, 0))
		}
		lines = lines[:end]
	}
	return nil
}

// mendHome mends the accepted copies of all games.
func (r *repair) mendHome() (failures error) {
	if r.Home == "" || r.unjoin != "" {
		return nil
	}
	for _, kept := range r.Store.List(r.acceptedFolder()) {
		if filepath.Ext(kept) != ".jsonl" {
			continue
		}
		failures = errors.Join(failures, r.lockedAtHome(kept, func() error {
			_, err := r.mendAccepted(kept)
			return err
		}))
	}
	return failures
}

// mendAccepted cuts an accepted copy back to what is sound, and drops a stray join
// from it. The result is nil if there is no such copy, or nothing is left of it.
func (r *repair) mendAccepted(kept string) (*projection.Log, error) {
	if !r.Store.Exists(kept) {
		return nil, nil
	}
	id := strings.TrimSuffix(filepath.Base(kept), ".jsonl")
	lines, unread := r.readLines(kept)
	if errors.Is(unread, ErrSystem) || isDamage(unread, events.Newer) {
		return nil, inFile(kept, unread)
	}
	sound := soundStart(lines, id)
	if unread != nil || sound == nil || len(sound.Lines()) < len(lines) {
		spare := r.spareName(kept + ".damaged")
		if r.copyFile(kept, spare, Private) == nil {
			r.tell("The copy that this machine had accepted was damaged, and is set aside as %s.", spare)
		} else {
			r.tell("The copy that this machine had accepted, %s, could not be read, and is removed.", kept)
		}
		if err := r.Store.Remove(kept); err != nil || sound == nil {
			return nil, asFailure(err)
		}
	}
	mended := r.withoutStray(sound, kept)
	if mended == sound && r.Store.Exists(kept) {
		return sound, nil
	}
	return mended, r.Store.Write(kept, Encode(mended.Lines()), Private)
}

// save writes the mended log, if the file does not hold just that.
func (r *repair) save(mended, onDisk *projection.Log) error {
	r.done.Lines = len(mended.Lines())
	if !r.broken && mended.Fingerprint() == onDisk.Fingerprint() {
		return nil
	}
	if r.Store.Exists(r.file) {
		suffix := ".old"
		if r.done.Removed != 0 {
			suffix = ".torn"
		}
		r.done.Copy = r.spareName(r.path + suffix)
		if err := r.copyFile(r.file, r.done.Copy, Shared); err != nil {
			return err
		}
	}
	return r.writeLines(r.file, mended.Lines())
}

// spareName is a free name: the one wanted, or that with a number. A copy of a log
// gets one that does not end in .jsonl, so that it is not taken for a game.
func (m Machine) spareName(wanted string) string {
	name := wanted
	for n := 2; m.Store.Exists(name); n++ {
		name = fmt.Sprint(wanted, n)
	}
	return name
}

func (m Machine) copyFile(from, to string, who Access) error {
	file, err := m.openLog(from)
	if err != nil {
		return err
	}
	defer file.Close()
	content, err := io.ReadAll(file)
	if err != nil {
		return failure{err}
	}
	return m.Store.Write(to, content, who)
}
