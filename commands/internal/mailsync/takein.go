package mailsync

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
	"scrip/saves/mail"
	"scrip/saves/mailbox"
)

// letter is a mail that has been downloaded.
type letter struct {
	mailbox.Head
	// digest names it whatever its UID.
	digest string
}

// takeInMail reads the mails of one subject's game at a time, so that no more
// than one game from outside the folder is held in memory.
func (r *run) takeInMail(ctx context.Context) error {
	heads, err := r.due(ctx)
	if err != nil {
		return err
	}
	var order []string
	byGame := map[string][]mailbox.Head{}
	for _, head := range heads {
		if byGame[head.Game] == nil {
			order = append(order, head.Game)
		}
		byGame[head.Game] = append(byGame[head.Game], head)
	}
	for _, tag := range order {
		strangers := strangers{}
		if err := r.takeInAll(ctx, byGame[tag], strangers); err != nil {
			return err
		}
		if err := r.admit(strangers); err != nil {
			return err
		}
	}
	return nil
}

// takeInAll goes over the mails that lack earlier lines again, for as long as
// that helps, since the post may have swapped them.
func (r *run) takeInAll(ctx context.Context, heads []mailbox.Head, others strangers) error {
	for {
		var behind []mailbox.Head
		var refusals []func()
		for _, head := range heads {
			whole, err := r.fetch(ctx, head)
			if err != nil {
				return r.unreadable(err)
			}
			l := letter{head, digestOf(whole)}
			if refused := r.takeIn(l, whole, others); refused != nil && refused.problem.Damage == events.Behind {
				behind, refusals = append(behind, head), append(refusals, func() { r.refuse(l, *refused) })
			} else if refused != nil {
				r.refuse(l, *refused)
			}
		}
		if len(behind) == len(heads) {
			for _, refuse := range refusals {
				refuse()
			}
			return nil
		}
		heads = behind
	}
}

// fetch leaves an oversized mail on the server, and gives its subject to know it by.
func (r *run) fetch(ctx context.Context, head mailbox.Head) ([]byte, error) {
	if head.Size > mail.MaxBytes {
		return fmt.Append(nil, head.Subject, head.Size), nil
	}
	return r.box.Fetch(ctx, head)
}

// refusal is why a mail was not taken in.
type refusal struct {
	problem session.Problem
	// again is set if the mail is to be tried again, with what it waits for.
	again *waiting
}

// badCopy is for a fault of the mail alone. The usual hints are about mending
// the player's own log.
func badCopy(err error) *refusal {
	problem := session.ProblemOf(err)
	problem.Hint, problem.Fork = "", nil
	// Advice on saving a mail is for receive.
	problem.Message, _, _ = strings.Cut(problem.Message, ". Save the whole message")
	if problem.Damage == events.Behind {
		return &refusal{problem, new(waiting)}
	}
	return &refusal{problem: problem}
}

// takeIn gives nil for a mail that is done with. One that holds no game, such
// as a reply with a few words, is that.
func (r *run) takeIn(l letter, whole []byte, others strangers) (refused *refusal) {
	if l.Size > mail.MaxBytes {
		return badCopy(&events.Damage{Kind: events.Oversized, Reason: fmt.Sprintf("it is larger than the limit of %d MiB", mail.MaxBytes>>20)})
	} else if len(whole) == 0 {
		return nil
	}
	mails, err := mail.Read(bytes.NewReader(whole))
	if err != nil {
		return badCopy(err)
	}
	for _, saved := range mails {
		parcels, err := session.Unpack(saved)
		if err != nil {
			return badCopy(err)
		}
		for _, parcel := range parcels {
			refused = cmp.Or(r.takeParcel(l, parcel, others), refused)
		}
	}
	return refused
}

func (r *run) takeParcel(l letter, parcel session.Parcel, others strangers) (refused *refusal) {
	g := r.gameOf(parcel.Game)
	if g == nil {
		return r.meet(others, l, parcel)
	}
	if refused = r.takeInto(g, l, parcel); refused == nil {
		r.notePage(parcel.Page)
	}
	return refused
}

// notePage shows the address in another player's link, unless an earlier round has.
func (r *run) notePage(page string) {
	if page != "" && r.isFirstReport(digestOf([]byte(page))) {
		r.Notes = append(r.Notes, r.PageNote(page)...)
	}
}

func digestOf(text []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(text)) }

// isFirstReport notes that something is being told, and reports whether that is new.
func (r *run) isFirstReport(digest string) bool {
	if slices.Contains(r.place.Reported, digest) {
		return false
	}
	r.place.Reported = append(r.place.Reported, digest)
	return true
}

func (r *run) takeInto(g *game, l letter, parcel session.Parcel) *refusal {
	if g.text == nil {
		g.text = saves.Encode(g.log.Lines())
	}
	// An earlier state of the log, to the byte, has been checked already.
	if g.failed || len(parcel.Log) < len(g.text) && bytes.HasSuffix(parcel.Log, []byte("\n")) && bytes.HasPrefix(g.text, parcel.Log) {
		return nil
	}
	theirs, err := r.OpenParcel(parcel, g.Name, g.log)
	if err != nil {
		return badCopy(err)
	}
	if theirs.Fingerprint() != g.log.Fingerprint() {
		got, err := g.Take(theirs)
		if errors.Is(err, events.ErrBadLog) && !errors.Is(err, saves.ErrOwnCopy) {
			return r.notTaken(g, l, theirs, err)
		} else if err != nil {
			r.fail(g, err)
			return nil
		}
		g.log, g.text = got.Log, nil
		g.crossed, g.dropped = g.crossed || got.Arrival == projection.Crossed, append(g.dropped, got.Dropped...)
	}
	if err := r.NoteSeen(g.log, theirs); err != nil {
		r.fail(g, err)
	}
	return nil
}

// notTaken words the refusal of a sound copy. If the way out needs the copy, as
// settling a fork does, it is kept beside the log.
func (r *run) notTaken(g *game, l letter, theirs *projection.Log, err error) *refusal {
	kept := fmt.Sprintf("%s.refused-%.8s.txt", strings.TrimSuffix(g.Name, filepath.Ext(g.Name)), l.digest)
	err = &session.AboutCopy{Err: err, Verb: "receive", Files: []string{kept}}
	if strings.Contains(session.ProblemOf(err).Hint, events.Quote(kept)) && !slices.Contains(r.place.Reported, l.digest) {
		if err := r.Saves.Store.Write(kept, saves.Encode(theirs.Lines()), saves.Shared); err != nil {
			r.fail(g, err)
			return nil
		}
	}
	refused := &refusal{problem: problemIn(g.Name, err), again: postdated(theirs, err)}
	if strings.HasPrefix(refused.problem.Hint, "repair") {
		// The fault is this machine's, and the mail will do once it is mended.
		refused.again = new(waiting)
	}
	return refused
}

// postdated says how long a copy has to wait, if it was refused for a stamp.
func postdated(theirs *projection.Log, err error) *waiting {
	if damage, ok := errors.AsType[*events.Damage](err); ok && damage.Kind == events.Postdated {
		// A stamp may be an hour ahead.
		return &waiting{Until: theirs.Clock().Add(-time.Hour)}
	}
	return nil
}

// refuse reports a mail, unless an earlier round has.
func (r *run) refuse(l letter, refused refusal) {
	if again := refused.again; again != nil {
		again.Head = l.Head
		r.place.Waiting = append(r.place.Waiting, *again)
	}
	if r.isFirstReport(l.digest) {
		r.Refused = append(r.Refused, Refused{l.From, l.Subject, refused.again != nil, refused.problem})
	}
}
