package session

import (
	"slices"
	"time"

	"scrip/events"
	"scrip/projection"
)

// relation is how two copies stand to each other.
type relation string

// The ways in which two copies may stand.
const (
	SameCopy  relation = "same"
	ALonger   relation = "a-longer"
	BLonger   relation = "b-longer"
	Crossed   relation = "crossed"
	Forked    relation = "forked"
	OtherGame relation = "other-game"
)

func relationOf(d projection.Diff) relation {
	switch {
	case d.Line == 0:
		return SameCopy
	case d.Line == 1:
		return OtherGame
	case d.Conflict:
		return Forked
	case len(d.Theirs) == 0:
		return ALonger
	case len(d.Mine) == 0:
		return BLonger
	}
	return Crossed
}

// Comparison is what diff --json shows: each copy from the first line that differs.
type Comparison struct {
	Relation      relation       `json:"relation"`
	Line          events.Seq     `json:"line,omitzero"`
	A             []*events.Line `json:"a"`
	B             []*events.Line `json:"b"`
	SecondAttempt events.Player  `json:"second_attempt,omitzero"`
	// Obstacle says why copies that crossed cannot be merged, as with two keys for one seat.
	Obstacle string `json:"obstacle,omitzero"`
	// Played compares the moves of two logs of one title that are not copies of each other.
	Played *PlayedComparison `json:"played,omitzero"`
	// Changes lead from A's position to B's.
	Changes []Change `json:"changes"`
}

// Compare says how two copies stand to each other.
func Compare(a, b *projection.Log) (found Comparison, err error) {
	d := a.Diff(b)
	found = Comparison{Relation: relationOf(d), Line: d.Line, A: d.Mine, B: d.Theirs, SecondAttempt: d.SecondAttempt}
	if found.Relation == Crossed {
		// Stamps are not at issue here, so the clock is that of the later copy.
		if _, _, err := a.Merge(b, slices.MaxFunc([]time.Time{a.Clock(), b.Clock()}, time.Time.Compare)); err != nil {
			found.Obstacle = err.Error()
		}
	}
	if found.Relation == OtherGame {
		found.A, found.B = found.A[:1], found.B[:1]
		found.Played = comparePlayed(a, b)
		found.Changes, err = Changes(a.Header(), b.Header())
	} else {
		found.Changes, err = Changes(a.Status(), b.Status())
	}
	return found, err
}
