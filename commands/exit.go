package commands

import (
	"errors"
	"fmt"
	"os/signal"
	"strings"
	"syscall"

	"scrip/commands/internal/expect"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/refusal"
	"scrip/saves"
)

// exit is an exit code.
type exit int

const (
	exitDone exit = iota
	exitRefused
	exitUsage
	exitBadLog
	exitSystem
)

// complaint is an error as it is shown, in words or as JSON.
type complaint struct {
	Exit    exit         `json:"exit"`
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

// fault is an error that comes with its own complaint.
type fault struct{ complaint }

func (f *fault) Error() string { return f.Message }

var errNoGame = &fault{complaint{Exit: exitBadLog, Code: "bad-log", Damage: events.Missing, Hint: "new --players Ann,Bob",
	Message: "There is no game (no *.jsonl file) in this folder. Name one with -g FILE, or start one."}}

// complaintOf is the one place where errors get their exit codes. A bad log
// comes before a refusal, which may be the reason why it is bad.
func complaintOf(err error) complaint {
	c := complaint{Exit: exitUsage, Code: "usage"}
	if own, ok := errors.AsType[*fault](err); ok {
		c = own.complaint
	} else if errors.Is(err, events.ErrBadLog) {
		c = badLog(err)
	} else if errors.Is(err, saves.ErrSystem) || errors.Is(err, projection.ErrNoKey) {
		c = complaint{Exit: exitSystem, Code: "system"}
	} else if refused, ok := errors.AsType[*refusal.Error](err); ok {
		c = complaint{Exit: exitRefused, Code: refused.Code, Rule: refused.Text, Hint: refused.Hint}
	} else if failed, ok := errors.AsType[*expect.Failure](err); ok {
		c = complaint{Exit: exitRefused, Code: "expect-failed", Failure: failed}
	} else if wrong, ok := errors.AsType[*words.Error](err); ok {
		c.Hint = wrong.Hint
	}
	if inScript, ok := errors.AsType[*scriptError](err); ok {
		c.Line = inScript.line
	}
	c.Message = err.Error()
	return c
}

func badLog(err error) complaint {
	c := complaint{Exit: exitBadLog, Code: "bad-log"}
	if damage, ok := errors.AsType[*events.Damage](err); ok {
		c.Line, c.Damage, c.By = int(damage.Line), damage.Kind, damage.By
	}
	if c.Fork, _ = errors.AsType[*projection.Fork](err); c.Fork != nil {
		c.Hint = forkHint(c.Fork, err)
	}
	switch c.Damage {
	case events.Missing:
		c.Hint = errNoGame.Hint
	case events.Torn:
		c.Hint = "repair"
	}
	return c
}

// systemError marks a failure of the disk or the terminal, for exit code 4.
func systemError(err error) error {
	return &fault{complaint{Exit: exitSystem, Code: "system", Message: capitalised(err.Error())}}
}

// noteSaved records whether a log has changed. From then on a closed pipe must
// not kill the process, since that too is an exit code other than 0.
func (con *console) noteSaved(changed bool) {
	if changed {
		con.saved = true
		signal.Ignore(syscall.SIGPIPE)
	}
}

// finish writes out the answer, then the complaint if there is one.
func (con *console) finish(err error, asJSON bool) exit {
	// With nowhere left to complain to, a failure of stderr goes unreported.
	defer con.errs.Flush()
	if lost := con.out.Flush(); lost != nil && err == nil {
		err = systemError(fmt.Errorf("the answer could not be written: %w", lost))
	}
	if err == nil {
		return exitDone
	}
	c := complaintOf(err)
	if con.saved && !con.prompting {
		// Any other exit code promises that the log is as it was.
		c.Exit, c.Message = exitDone, "The game is saved. "+c.Message
	}
	if asJSON {
		_ = con.errs.JSONLine(c)
		return c.Exit
	}
	for line := range strings.SplitSeq(c.Message, "\n") {
		con.errs.Say("%s", line)
	}
	if c.Fork != nil {
		tellFork(con.errs, c.Fork)
	}
	if c.Rule != "" {
		con.errs.Say("Rule: %s", c.Rule)
	}
	if c.Hint != "" {
		con.errs.Line("Try: %s", con.command(c.Hint))
	}
	return c.Exit
}

// command writes words as they are to be typed here.
func (con *console) command(typed string) string {
	if con.prompting {
		return typed
	}
	return "scrip " + typed
}
