package session

import (
	"errors"
	"fmt"
	"strings"

	"scrip/commands/internal/expect"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/refusal"
	"scrip/saves"
)

// Exit is an exit code.
type Exit int

// The exit codes, which are also the kinds of problem.
const (
	ExitDone Exit = iota
	ExitRefused
	ExitUsage
	ExitBadLog
	ExitSystem
)

// Problem is an error as it is shown, in words or as JSON.
type Problem struct {
	Exit    Exit         `json:"exit"`
	Code    refusal.Code `json:"code"`
	Rule    string       `json:"rule,omitzero"`
	Message string       `json:"message"`
	// Hint is a command to try, without "scrip" in front.
	Hint string `json:"try,omitzero"`
	// Damage is what is wrong with a bad log.
	Damage events.Fault `json:"damage,omitzero"`
	// Line is the line of the log or script that is at fault.
	Line int `json:"line,omitzero"`
	// By is the author that a bad line names.
	By   events.Player    `json:"by,omitzero"`
	Fork *projection.Fork `json:"fork,omitzero"`
	*expect.Failure
	// Cause is the error that the message words, where a caller must tell causes apart.
	Cause error `json:"-"`
	// Recent are the last lines before an expectation that failed.
	Recent []HistoryLine `json:"recent,omitempty"`
}

func (p *Problem) Error() string { return p.Message }

// ErrNoGame says that there is no log to open.
var ErrNoGame = &Problem{Exit: ExitBadLog, Code: "bad-log", Damage: events.Missing, Hint: "new --players Ann,Bob",
	Message: "There is no game (no *.jsonl file) in this folder. Name one with -g FILE, or start one."}

// ProblemOf is the one place where errors get their exit codes. A bad log
// comes before a refusal, which may be the reason why it is bad.
func ProblemOf(err error) Problem {
	c := Problem{Exit: ExitUsage, Code: "usage"}
	if own, ok := errors.AsType[*Problem](err); ok {
		c = *own
	} else if errors.Is(err, events.ErrBadLog) {
		c = badLog(err)
	} else if errors.Is(err, saves.ErrSystem) || errors.Is(err, projection.ErrNoKey) {
		c = Problem{Exit: ExitSystem, Code: "system"}
	} else if refused, ok := errors.AsType[*refusal.Error](err); ok {
		c = Problem{Exit: ExitRefused, Code: refused.Code, Rule: refused.Text, Hint: refused.Hint}
	} else if failed, ok := errors.AsType[*expect.Failure](err); ok {
		c = Problem{Exit: ExitRefused, Code: "expect-failed", Failure: failed}
	} else if wrong, ok := errors.AsType[*words.Error](err); ok {
		c.Hint = wrong.Hint
	}
	if inScript, ok := errors.AsType[*ScriptError](err); ok {
		c.Line, c.Recent = inScript.Line, inScript.Recent
	}
	if about, ok := errors.AsType[*AboutCopy](err); ok {
		c.Hint = about.fill(c.Hint)
	}
	c.Message = err.Error()
	return c
}

func badLog(err error) Problem {
	c := Problem{Exit: ExitBadLog, Code: "bad-log"}
	if damage, ok := errors.AsType[*events.Damage](err); ok {
		c.Line, c.Damage, c.By, c.Hint = int(damage.Line), damage.Kind, damage.By, damage.Hint
	}
	c.Fork, _ = errors.AsType[*projection.Fork](err)
	switch {
	case c.Hint != "":
	case c.Fork != nil && c.Fork.Offered:
		c.Hint = "concede FILE"
	case c.Fork != nil:
		c.Hint = "settle FILE"
	case c.Damage == events.Missing:
		c.Hint = ErrNoGame.Hint
	case c.Damage == events.Torn:
		c.Hint = "repair"
	}
	if _, named := errors.AsType[*AboutCopy](err); c.Fork != nil && (!named || errors.Is(err, saves.ErrOwnCopy)) {
		// The two sides are a shared file and the accepted copy.
		c.Hint = strings.TrimSuffix(c.Hint, " FILE")
	}
	return c
}

// SystemError marks a failure of the disk or the terminal, for exit code 4.
func SystemError(err error) error {
	return &Problem{Exit: ExitSystem, Code: "system", Message: words.Capitalised(err.Error())}
}

// ScriptError is the failure of one line of a script.
type ScriptError struct {
	File, Text string
	Line       int
	Err        error
	// Recent are the last lines before an expectation that failed.
	Recent []HistoryLine
}

func (e *ScriptError) Error() string {
	return fmt.Sprintf("%s, line %d: %.120s\n%v", e.File, e.Line, strings.TrimSpace(e.Text), e.Err)
}

func (e *ScriptError) Unwrap() error { return e.Err }

// AboutCopy is an error in dealing with another copy, which a hint calls FILE.
type AboutCopy struct {
	Err error
	// Verb is the command that was given the copy, and Files what it was given.
	Verb  string
	Files []string
}

func (a *AboutCopy) Error() string { return a.Err.Error() }

func (a *AboutCopy) Unwrap() error { return a.Err }

// fill puts the names of the files into a hint.
func (a *AboutCopy) fill(hint string) string {
	if strings.HasSuffix(hint, "FILE --any-stamp") {
		hint = a.Verb + " FILE --any-stamp"
	}
	var quoted []string
	for _, file := range a.Files {
		quoted = append(quoted, " "+events.Quote(file))
	}
	if len(quoted) == 0 && strings.HasPrefix(hint, "receive FILE") {
		return "status"
	}
	return strings.Replace(hint, " FILE", strings.Join(quoted, ""), 1)
}
