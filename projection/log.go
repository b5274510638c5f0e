// Package projection folds a log into a position, and makes the next line.
//
// The fold has two passes, so that it is linear however much is undone. The
// first (read.go) takes in every line for what is never undone: the chain, keys,
// secrets, votes, the clock, and which lines an undo takes back. The second
// (position.go) plays the lines that survive. A new line goes through the same
// two passes before it is added, so whatever Play writes, Fold reads.
//
// Nothing here does I/O, reads a clock or draws on global randomness.
package projection

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"scrip/events"
	"scrip/projection/refusal"
)

// Log is a game: its lines, all checked, and the position that they lead to.
type Log struct {
	*Position
	lines   []*events.Line
	records []*record
	clock   time.Time

	// lastMove is the last move written, undone or not; line 1 before there is one.
	lastMove events.Seq
	// moves and asides are the lines that an undo could still take back.
	moves, asides []*record
	// asideByID finds an aside by its id.
	asideByID map[events.Hash]*record

	// checked counts the lines whose signatures were checked before this fold.
	checked events.Seq

	seats []seat
	// uncut is the sealed roll that waits for its cut.
	uncut     *record
	proposals map[events.Hash]*proposal
	open      []*proposal

	// checkpoints are earlier positions, the first before any move. They keep an
	// undo in a long script from replaying the whole game.
	checkpoints []*Position
}

// Fold checks every line and plays the game. Its error is an *events.Damage.
func Fold(lines []*events.Line) (*Log, error) { return FoldChecked(lines, 0) }

// FoldChecked is Fold for a caller who has checked the signatures of the first
// lines before, in this very order. It makes all other checks on those too.
func FoldChecked(lines []*events.Line, checked events.Seq) (*Log, error) {
	if len(lines) == 0 {
		return nil, &events.Damage{Kind: events.Missing, Reason: "the log is empty"}
	}
	if err := checkPlace(lines, 0); err != nil {
		return nil, err
	}
	header, ok := lines[0].Event.(*events.Header)
	if !ok {
		return nil, events.Damaged(lines[0], events.Malformed, `a log must start with a line of type "new"`)
	}
	if err := checkFirstLine(lines[0], header); err != nil {
		return nil, err
	}
	origin, err := setUp(header)
	if err != nil {
		return nil, events.Damaged(lines[0], events.Illegal, "%v", err)
	}
	return foldChecked(origin, lines, checked)
}

// foldChecked folds lines whose first has been checked and set up as origin.
func foldChecked(origin *Position, lines []*events.Line, checked events.Seq) (*Log, error) {
	l := begin(origin, lines[0], len(lines))
	l.checked = min(checked, events.Seq(len(lines)))
	var unread error
	for i := 1; i < len(lines) && unread == nil; i++ {
		if unread = checkPlace(lines, i); unread == nil {
			unread = l.admit(lines[i])
		}
	}
	// The lines before a bad one are still played, so that the first fault is named.
	for _, r := range l.records[1:] {
		if err := l.replay(r); err != nil {
			return nil, err
		}
	}
	if unread != nil {
		return nil, unread
	}
	return l, nil
}

// begin is a log of one line, with room for more.
func begin(origin *Position, first *events.Line, room int) *Log {
	return &Log{
		Position:    origin.clone(),
		lines:       append(make([]*events.Line, 0, room), first),
		records:     append(make([]*record, 0, room), &record{line: first, by: events.NoSeat}),
		clock:       first.Time,
		lastMove:    1,
		moves:       make([]*record, 0, room),
		asideByID:   map[events.Hash]*record{},
		seats:       make([]seat, len(origin.header.Players)),
		proposals:   map[events.Hash]*proposal{},
		checkpoints: []*Position{origin},
	}
}

// admit is the first pass over a line that somebody has written.
func (l *Log) admit(line *events.Line) error {
	var claim events.Claim
	r, enter, err := l.read(line, func(key events.PublicKey) bool {
		// Where a seat has known several keys, only the signature says which one wrote.
		if line.Seq <= l.checked && len(l.seats[l.seatOf(line.By)].otherKeys) == 0 {
			return true
		}
		if claim == nil {
			claim = l.claim(line)
		}
		return key.Signed(claim, line.Sig)
	})
	if err != nil {
		return blame(line, err)
	}
	l.add(r, enter)
	return nil
}

// blame turns the refusal of a line that is already written into damage.
func blame(line *events.Line, err error) error {
	refused, ok := errors.AsType[*refusal.Error](err)
	if !ok {
		return err
	}
	kind := events.Illegal
	if slices.Contains(forgeries, refused.Rule) {
		kind = events.Forged
	}
	return events.Damaged(line, kind, "%s", refused.Message)
}

// At is the game as it stood after line n, before any later undo.
func (l *Log) At(n events.Seq) (*Log, error) {
	if n < 1 || int(n) > len(l.lines) {
		return nil, fmt.Errorf("no such line: the log has lines 1 to %d, not %d", len(l.lines), n)
	}
	return foldChecked(l.checkpoints[0], l.lines[:n], n)
}

// Lines are all the lines, undone ones included. Do not change them.
func (l *Log) Lines() []*events.Line { return l.lines }

// ID is the game's id: the hash of line 1.
func (l *Log) ID() events.Hash { return l.lines[0].Hash }

// Fingerprint is the same on two machines only if they hold the same lines.
func (l *Log) Fingerprint() string { return l.last().Hash.Groups(5) }

// Clock is the game's clock: the greatest stamp so far.
func (l *Log) Clock() time.Time { return l.clock }

func (l *Log) last() *events.Line { return l.lines[len(l.lines)-1] }

func (l *Log) claim(line *events.Line) events.Claim {
	var seenMove events.Hash
	if events.IsAside(line.Event) {
		seenMove = l.lines[line.Seen.Move-1].Hash
	}
	return line.Claim(l.ID(), seenMove)
}
