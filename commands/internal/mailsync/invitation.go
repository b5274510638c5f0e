package mailsync

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/projection"
)

// Invitations is the folder, inside that of the games, where new games are saved.
const Invitations = "invitations"

// mostInvitations bounds what strangers can put on the player's disk.
const mostInvitations = 20

// stranger is a game that the folder lacks, as far as its mails have shown it.
type stranger struct {
	log   *projection.Log
	mails []letter
	// page is where the latest link in those mails leads.
	page string
}

type strangers map[events.Hash]*stranger

func (r *run) isInvitation(path string, log *projection.Log) bool {
	return filepath.Dir(path) == filepath.Join(r.Folder, Invitations) && r.Author(log) == ""
}

// meet merges a copy of a game from outside the folder with those before it. Only
// all of them together show whether it is still open to join.
func (r *run) meet(others strangers, l letter, parcel session.Parcel) *refusal {
	if r.Saves.FileOf(parcel.Game) != "" {
		// It is played in another folder.
		return nil
	}
	s := cmp.Or(others[parcel.Game], new(stranger))
	theirs, err := r.OpenParcel(parcel, "", s.log)
	if err != nil {
		return badCopy(err)
	} else if !theirs.Header().Postal {
		return nil
	}
	merged := theirs
	if s.log == nil {
		err = theirs.CheckStamps(r.Now())
	} else {
		merged, _, err = s.log.Merge(theirs, r.Now())
	}
	if err == nil && merged != s.log {
		err = merged.Audit()
	}
	if err != nil {
		refused := badCopy(err)
		refused.again = postdated(theirs, err)
		return refused
	}
	s.log, s.mails, others[theirs.ID()] = merged, append(s.mails, l), s
	s.page = cmp.Or(parcel.Page, s.page)
	return nil
}

// admit saves the games that invite the player, and those under way in which their
// key has a seat, as on a second machine. An invitation that was deleted stays so.
func (r *run) admit(others strangers) error {
	for _, s := range slices.SortedFunc(maps.Values(others), func(a, b *stranger) int { return cmp.Compare(a.mails[0].UID, b.mails[0].UID) }) {
		seated, path := r.Author(s.log) != "", r.pathFor(s.log)
		switch {
		case seated && s.log.Status().Over, !seated && (len(s.log.Absent()) == 0 || r.Saves.Known(path, s.log.ID()) != nil):
			continue
		case !seated && r.unjoined >= mostInvitations:
			for _, l := range s.mails {
				r.refuse(l, refusal{session.Problem{Exit: session.ExitSystem, Code: "system", Message: fmt.Sprintf(
					"%s holds %d invitations already. Join or delete some", filepath.Dir(path), mostInvitations)}, &waiting{ForRoom: true}})
			}
			continue
		}
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return session.SystemError(err)
		}
		g := &game{Session: r.Session(path)}
		got, err := g.Take(s.log)
		if errors.Is(err, events.ErrBadLog) {
			r.refuse(s.mails[len(s.mails)-1], *badCopy(err))
			continue
		} else if err != nil {
			return err
		}
		if g.log, r.games = got.Log, append(r.games, g); r.isInvitation(path, g.log) {
			r.unjoined++
		}
		r.notePage(s.page)
		if err := r.NoteSeen(g.log, s.log); err != nil {
			return err
		}
	}
	return nil
}

// pathFor names a new log by its title and id, so no sender has a say in it.
func (r *run) pathFor(log *projection.Log) (path string) {
	folder := r.Folder
	if len(r.Games)+len(r.games) > 0 {
		folder = filepath.Join(folder, Invitations)
	}
	for groups := 2; groups <= 16 && (path == "" || r.Saves.Store.Exists(path)); groups++ {
		path = filepath.Join(folder, fmt.Sprintf("%s-%s.jsonl", log.Header().Title, log.ID().Groups(groups)))
	}
	return path
}
