package mailsync

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"reflect"
	"slices"
	"time"

	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/saves/mailbox"
)

// place is how far one folder of games has got in one mailbox.
type place struct {
	Validity uint32      `json:"uidvalidity"`
	Next     mailbox.UID `json:"next"`
	// Games have had all their mail before Next. A game that comes into the folder, or
	// was damaged and is mended, is not among them, so its earlier mail is read again.
	Games []events.Hash `json:"games,omitempty"`
	// Waiting are the mails before Next that are to be tried again.
	Waiting []waiting `json:"waiting,omitempty"`
	// Reported are digests of the mails whose refusal has been told, and of the pages that have been shown.
	Reported []string `json:"reported,omitempty"`
}

// waiting is a mail, with what it waits for.
type waiting struct {
	mailbox.Head
	// Until is when its stamps stop being in the future.
	Until time.Time `json:"until,omitzero"`
	// ForRoom is set for an invitation that came when there were too many.
	ForRoom bool `json:"for_room,omitzero"`
}

// Only the latest are kept of mails that anybody can send.
const (
	mostWaiting  = 200
	mostReported = 10_000
)

func (o *Office) placeName() string {
	s := o.Settings
	which := fmt.Appendf(nil, "%q %q %q %q", o.Saves.Store.Resolve(o.Folder), s.IMAPHost, s.User, s.Folder)
	return fmt.Sprintf("folder-%.16x", sha256.Sum256(which))
}

// due lists the mails to read, oldest first, and moves the place past them.
func (r *run) due(ctx context.Context) ([]mailbox.Head, error) {
	p := &r.place
	if p.Validity != r.box.Validity() {
		*p = place{Validity: r.box.Validity(), Reported: p.Reported}
	}
	from, newcomers := p.Next, map[string]bool{}
	for _, g := range r.games {
		if !slices.Contains(p.Games, g.log.ID()) {
			from, newcomers[g.log.ID().Groups(2)] = 0, true
		}
	}
	heads, next, err := r.box.Look(ctx, from)
	if err != nil {
		return nil, r.unreadable(err)
	}
	heads = slices.DeleteFunc(heads, func(h mailbox.Head) bool { return h.UID < p.Next && !newcomers[h.Game] })
	p.Next = max(p.Next, next)
	p.Waiting = slices.DeleteFunc(p.Waiting, func(w waiting) bool {
		ready := newcomers[w.Game] || !r.Now().Before(w.Until) && (!w.ForRoom || r.unjoined < mostInvitations)
		if ready {
			heads = append(heads, w.Head)
		}
		return ready
	})
	slices.SortFunc(heads, func(a, b mailbox.Head) int { return cmp.Compare(a.UID, b.UID) })
	return slices.CompactFunc(heads, func(a, b mailbox.Head) bool { return a.UID == b.UID }), nil
}

// savePlace writes nothing if nothing has changed, as in most rounds of a watch.
func (r *run) savePlace() error {
	p := r.place
	p.Games = nil
	for _, g := range r.games {
		if !g.failed {
			p.Games = append(p.Games, g.log.ID())
		}
	}
	p.Waiting, p.Reported = latest(p.Waiting, mostWaiting), latest(p.Reported, mostReported)
	if old, err := session.Recall[place](r.Device, r.placeName()); err == nil && reflect.DeepEqual(old, p) {
		return nil
	}
	return session.Amend(r.Device, r.placeName(), func(old *place) { *old = p })
}

func latest[T any](all []T, most int) []T {
	if len(all) == 0 {
		return nil
	}
	return all[max(0, len(all)-most):]
}
