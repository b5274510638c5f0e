package site

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

// Options say how to import.
type Options struct {
	// Now is the stamp of a file that has none. No line is stamped later.
	Now time.Time
	// Before, if set, leaves out the actions from this id on.
	Before events.Source
}

// Import plays a game file into a new log. Its error is an *IllegalAction, or
// matches errBadFile.
func Import(r io.Reader, o Options) (*projection.Log, error) {
	f, err := readFile(r)
	if err != nil {
		return nil, err
	}
	t, err := f.setUp(f.began(o.Now))
	if err != nil {
		return nil, err
	}
	if o.Before != 0 {
		f.Actions = slices.DeleteFunc(f.Actions, func(a action) bool { return a.ID >= o.Before })
	}
	actions, err := standing(f.Actions)
	if err != nil {
		return nil, err
	}
	for _, a := range actions {
		if at, ok := a.stamp(o.Now); ok && at.After(t.now) {
			t.now = at
		}
		if err := t.play(a, a.ID); err != nil {
			return nil, &IllegalAction{ID: a.ID, Type: a.Type, Cause: err}
		}
		for _, auto := range a.Auto {
			auto.ID = 0
			if err := t.play(&auto, a.ID); err != nil {
				return nil, &IllegalAction{ID: a.ID, Type: auto.Type, Automatic: true, Cause: err}
			}
		}
	}
	return t.log, nil
}

func (f *file) setUp(at time.Time) (*table, error) {
	title, _ := findTitle(f.Title)
	for _, option := range f.Settings.Options {
		if !slices.Contains(title.Options, variants.Flag(option)) {
			return nil, badFile("it uses the optional rule %.40q, which scrip does not have in %s", option, f.Title)
		}
	}
	var ids []scalar
	var names []events.Player
	for _, p := range f.Players {
		ids = append(ids, cmp.Or(p.ID, word(p.Name)))
		names = append(names, events.Player(strings.TrimSpace(p.Name)))
	}
	header, err := title.header(f.Title, names, func(option variants.Flag) bool { return slices.Contains(f.Settings.Options, string(option)) })
	if err != nil {
		return nil, badFile("%w", err)
	}
	t, err := newTable(header, ids, at)
	if err != nil {
		return nil, badFile("%w", err)
	}
	for seat, id := range ids {
		if slices.Index(ids, id) != seat {
			return nil, badFile("two players have the id %.40q", id.text)
		}
	}
	s, err := f.seed()
	if err != nil {
		return nil, err
	}
	return t, t.draw(s)
}

// began is the time of the first action that has one.
func (f *file) began(now time.Time) time.Time {
	for i := range f.Actions {
		if at, ok := f.Actions[i].stamp(now); ok {
			return at
		}
	}
	return now
}

// stamp is when an action was made, if the file gives a time that can be true.
func (a *action) stamp(now time.Time) (time.Time, bool) {
	seconds, err := strconv.ParseFloat(a.CreatedAt.text, 64)
	if err == nil && 1 <= seconds && seconds <= float64(now.Unix()) {
		return time.Unix(int64(seconds), 0), true
	}
	return time.Time{}, false
}
