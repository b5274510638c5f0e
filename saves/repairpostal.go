package saves

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
)

// mendPostal mends a postal game's file and accepted copy, whose locks are held.
// onDisk is what is sound in the file, or nil.
func (r *repair) mendPostal(onDisk *projection.Log, game events.Hash) error {
	marked, followed := r.gameAt(r.file)
	if followed && marked != game {
		return r.replaced(r.file, marked, onDisk)
	}
	followed = followed || r.hasLost(game)
	known, err := r.mendAccepted(r.acceptedPath(game))
	if err != nil {
		return err
	}
	log := r.withoutStray(onDisk, r.path)
	switch {
	case log == nil && known == nil:
		return &events.Damage{Kind: events.Missing, Hint: "help receive",
			Reason: "nothing sound is left of the game here. Move the file out of its folder, and receive a mail from any player"}
	case r.unjoin != "" && len(r.done.Steps) == 0:
		_, _, err := firstOf(log, known).WithoutJoin(r.unjoin)
		return err
	case !followed && (known != nil || r.me(log) == ""):
		// A spare copy, or somebody else's game, is not brought up to date.
		return r.save(log, onDisk)
	}
	if log, err = r.reunite(known, log); err != nil {
		return err
	}
	if err := r.save(log, onDisk); err != nil {
		return err
	}
	// The log has been written, so nothing after this may report a failure.
	_ = r.accept(r.file, log)
	return nil
}

func firstOf(log, other *projection.Log) *projection.Log {
	if log != nil {
		return log
	}
	return other
}

// withoutStray drops from a copy a join that should not be in it, if there is one.
func (r *repair) withoutStray(log *projection.Log, where string) *projection.Log {
	if log == nil {
		return nil
	}
	name := r.unjoin
	if name == "" {
		name = r.strayJoin(log)
	}
	mended, dropped, err := log.WithoutJoin(name)
	if err != nil {
		// There is no such join.
		return log
	}
	r.tell("Dropped %s's join from %s, with all that needs it: %s. Receive the game again.", name, where, listLines(dropped))
	return mended
}

// reunite merges the file with the accepted copy, and mends the player's stamps.
func (r *repair) reunite(known, log *projection.Log) (*projection.Log, error) {
	// The stamps are checked last, when those that can be mended have been.
	lenient := r.Machine
	lenient.AnyStamp = true
	got, err := lenient.takeIn(known, firstOf(log, known), r.now)
	if _, forked := errors.AsType[*projection.Fork](err); forked || isDamage(err, events.Postdated) {
		// The player may have mended the file on another machine.
		if known, err = r.restamp(known); err == nil {
			got, err = lenient.takeIn(known, log, r.now)
		}
	}
	if err != nil {
		return nil, err
	}
	if lost := slices.DeleteFunc(slices.Clone(got.Log.Lines()), func(line *events.Line) bool { return log != nil && log.Has(line) }); len(lost) > 0 {
		r.tell("Put back %s from the copy that this machine had accepted.", prose.Count(len(lost), "line"))
	} else if r.broken && r.done.Removed == 0 {
		r.tell("Removed what was damaged after line %d. If a line is lost with it, receive the game again.", len(got.Log.Lines()))
	}
	if len(got.Dropped) > 0 {
		r.tell("One move was made twice. Dropped: %s.", listLines(got.Dropped))
	}
	mended, err := r.restamp(got.Log)
	if err != nil {
		return nil, err
	}
	return mended, r.checkStamps(known, mended)
}

// restamp stamps afresh the player's own lines from the future.
func (r *repair) restamp(log *projection.Log) (*projection.Log, error) {
	wrong := r.postdated(log, r.now)
	if len(wrong) == 0 {
		return log, nil
	}
	key, err := r.Key()
	if err != nil {
		return nil, err
	}
	mended, dropped, err := log.Restamp(key, r.now)
	if err != nil {
		return nil, err
	}
	r.done.Resend = true
	r.tell("Stamped afresh %s, from %s.", listLines(wrong), wrong[0].Time.Format(time.RFC3339))
	if len(dropped) > 0 {
		r.tell("Dropped %s, which cannot stand with the new stamps.", listLines(dropped))
	}
	return mended, nil
}

// startsAhead refuses a game whose line 1 is stamped in the future.
func startsAhead(log *projection.Log, now time.Time) error {
	if damage, ok := errors.AsType[*events.Damage](log.CheckStamps(now)); ok && damage.Line == 1 {
		return damage
	}
	return nil
}

// checkStamps refuses a stamp from the future that this machine has not accepted,
// and names one that it has accepted and that cannot be mended here.
func (r *repair) checkStamps(known, mended *projection.Log) error {
	ahead, ok := errors.AsType[*events.Damage](mended.CheckStamps(r.now))
	if !ok {
		return nil
	}
	// A line that follows an accepted stamp from the future has been given that stamp.
	latest := r.now
	for _, line := range mended.Lines() {
		if allowed := line.Time.Add(-time.Hour); allowed.After(latest) && known != nil && known.Has(line) {
			latest = allowed
		}
	}
	if err := known.CheckNewStamps(mended, latest); err != nil {
		return err
	}
	if ahead.Line == 1 && !r.broken && len(r.done.Steps) == 0 {
		return ahead
	}
	r.done.Left = append(r.done.Left, fmt.Sprintf("Not mended: %v.", ahead))
	return nil
}
