package mailsync

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"scrip/commands/internal/session"
	"scrip/saves/mail"
	"scrip/saves/mailbox"
)

const (
	// restFor is the longest time between rounds, for reminders and for a
	// connection that has died in silence.
	restFor = 2 * time.Minute
	// turnPause is how long a turn that is under way is held back after a move.
	turnPause = 2 * time.Minute
	// glanceEvery is how often the logs are looked at for a change.
	glanceEvery = 500 * time.Millisecond
	// The wait after a failure doubles from the first to the last.
	firstRetry, lastRetry = time.Second, 5 * time.Minute
)

// Watch makes a round whenever a mail comes or a log changes, until ctx ends. It
// calls tell with the first round, each that has news, and each failure that
// differs from the one before. It connects again after any failure, and returns
// an error only if the settings or the login are refused at the start.
func (o *Office) Watch(ctx context.Context, tell func(Round, error)) error {
	w := &watch{Office: o, tell: tell, retry: firstRetry}
	for connected := false; ; {
		box, err := o.connect(ctx)
		if _, hopeless := errors.AsType[lasting](err); hopeless && !connected && ctx.Err() == nil {
			return err
		} else if err == nil {
			connected, err = true, w.stay(ctx, box)
			box.Close()
		}
		if ctx.Err() != nil {
			return nil
		}
		if problem := session.ProblemOf(err); problem.Message != w.lost {
			w.lost, problem.Hint = problem.Message, ""
			problem.Message += " Trying again until it works."
			tell(Round{}, &problem)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(w.backOff()):
		}
	}
}

type watch struct {
	*Office
	tell  func(Round, error)
	retry time.Duration
	// told is set after the first round. Failed and lost are the failures last told.
	told   bool
	failed []string
	lost   string
}

func (w *watch) backOff() time.Duration {
	wait := w.retry
	w.retry = min(2*wait, lastRetry)
	return wait
}

// stay makes rounds for as long as a connection lasts.
func (w *watch) stay(ctx context.Context, box *mailbox.Box) error {
	for ctx.Err() == nil {
		// A move that is made during the round counts as a change.
		before := w.glance()
		round, err := w.round(ctx, box, turnPause)
		rest := restFor
		if round.Failure() != nil {
			rest = w.backOff()
		} else if err == nil {
			w.retry = firstRetry
		}
		if w.dropRepeats(&round); round.HasNews() || err == nil && (!w.told || w.lost != "") {
			w.told = true
			w.tell(round, nil)
		}
		if err != nil {
			return err
		}
		w.lost = ""
		if err := w.rest(ctx, box, before, rest); err != nil {
			return w.unreadable(err)
		}
		// A token may run out during a rest.
		if w.Settings.Auth == mail.XOAuth2 {
			w.printed = ""
		}
	}
	return nil
}

func (w *watch) dropRepeats(round *Round) {
	earlier := w.failed
	w.failed = nil
	round.Failed = slices.DeleteFunc(round.Failed, func(f Failed) bool {
		w.failed = append(w.failed, f.Game+f.Error.Message)
		return slices.Contains(earlier, f.Game+f.Error.Message)
	})
}

// rest waits for a mail, for the logs to differ from before, or for the longest time.
func (w *watch) rest(ctx context.Context, box *mailbox.Box, before string, longest time.Duration) error {
	ctx, wake := context.WithTimeout(ctx, longest)
	var glancing sync.WaitGroup
	defer glancing.Wait()
	defer wake()
	glancing.Go(func() {
		defer wake()
		for ctx.Err() == nil && w.glance() == before {
			select {
			case <-ctx.Done():
			case <-time.After(glanceEvery):
			}
		}
	})
	return box.Wait(ctx)
}

// glance is the names, sizes and times of the logs.
func (o *Office) glance() string {
	var seen strings.Builder
	paths, _ := o.Logs()
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			fmt.Fprintln(&seen, path, info.Size(), info.ModTime().UnixNano())
		}
	}
	return seen.String()
}
