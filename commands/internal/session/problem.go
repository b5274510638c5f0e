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
		c.Line = inScript.Line
	}
	c.Message = err.Error()
	return c
}

func badLog(err error) Problem {
	c := Problem{Exit: ExitBadLog, Code: "bad-log"}
	if damage, ok := errors.AsType[*events.Damage](err); ok {
		c.Line, c.Damage, c.By = int(damage.Line), damage.Kind, damage.By
	}
	if c.Fork, _ = errors.AsType[*projection.Fork](err); c.Fork != nil {
		c.Hint = forkHint(c.Fork, err)
	}
	switch c.Damage {
	case events.Missing:
		c.Hint = ErrNoGame.Hint
	case events.Torn:
		c.Hint = "repair"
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
}

func (e *ScriptError) Error() string {
	return fmt.Sprintf("%s, line %d: %.120s\n%v", e.File, e.Line, strings.TrimSpace(e.Text), e.Err)
}

func (e *ScriptError) Unwrap() error { return e.Err }

// ForkWith is an error, with the file to name in settling it if it is a fork.
type ForkWith struct {
	Err  error
	File string
}

func (f *ForkWith) Error() string { return f.Err.Error() }

func (f *ForkWith) Unwrap() error { return f.Err }

// forkHint is the command that settles a fork.
func forkHint(fork *projection.Fork, err error) string {
	hint := []string{"settle"}
	if fork.Offered {
		hint[0] = "concede"
	}
	if with, ok := errors.AsType[*ForkWith](err); ok {
		hint = append(hint, events.Quote(with.File))
	}
	return strings.Join(hint, " ")
}
