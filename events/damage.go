package events

import (
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

// ErrBadLog matches every error that finds a Fault of any kind with a log.
var ErrBadLog = errors.New("bad log")

// Fault is a kind of damage. Its text is stable, for programs.
type Fault string

// The kinds of damage.
const (
	Missing    Fault = "missing"     // there is no log
	Oversized  Fault = "oversized"   // past a limit of the format
	Malformed  Fault = "malformed"   // not a line of a log
	Torn       Fault = "torn"        // cut off in mid-line
	Newer      Fault = "newer"       // needs a newer scrip
	Edited     Fault = "edited"      // changed after it was written
	Dropped    Fault = "dropped"     // a line is gone
	Doubled    Fault = "doubled"     // a line stands twice
	Swapped    Fault = "swapped"     // lines are out of order
	Forged     Fault = "forged"      // a signature, a key, a secret or the dice are false
	Illegal    Fault = "illegal"     // the rules refuse it
	Disputed   Fault = "books"       // its digest is not that of the books
	Postdated  Fault = "future"      // stamped ahead of the clock
	OtherGame  Fault = "other-game"  // not a copy of this game
	Forked     Fault = "forked"      // two copies have different moves in one place
	RolledBack Fault = "rolled-back" // lacks lines that this machine has accepted
	Behind     Fault = "behind"      // a turn code follows a move that this machine lacks
)

// Damage is what is wrong with a log, and where.
type Damage struct {
	Kind Fault `json:"kind"`
	// Line is 0 if the fault lies with no one line.
	Line Seq `json:"line,omitzero"`
	// By is the author that the line names, if it could be read.
	By     Player `json:"by,omitzero"`
	Reason string `json:"reason"`
	// Hint is a command to try, without "scrip" in front. FILE in it stands for the
	// copy that was refused.
	Hint string `json:"-"`
}

// Damaged finds fault with a line.
func Damaged(line *Line, kind Fault, format string, args ...any) *Damage {
	return &Damage{Kind: kind, Line: line.Seq, By: line.By, Reason: fmt.Sprintf(format, args...)}
}

func (d *Damage) Error() string {
	switch {
	case d.Line == 0:
		return Printable(d.Reason)
	case d.By == "":
		return Printable(fmt.Sprintf("line %d: %s", d.Line, d.Reason))
	}
	return Printable(fmt.Sprintf("line %d, by %.*s: %s", d.Line, maxNameLength, d.By, d.Reason))
}

// Is makes every Damage an ErrBadLog.
func (*Damage) Is(target error) bool { return target == ErrBadLog }

// asDamage classifies an error met in reading a line.
func asDamage(err error) *Damage {
	if damage, ok := errors.AsType[*Damage](err); ok {
		return damage
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return &Damage{Kind: Torn, Reason: "it is cut off in mid-line"}
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return &Damage{Kind: Malformed, Reason: fmt.Sprintf("it is not valid JSON: %v", syntax.Err)}
	}
	return &Damage{Kind: Malformed, Reason: err.Error()}
}
