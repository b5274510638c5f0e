// Package commands is scrip's command line. It builds the urfave/cli app from the
// lists of verbs under internal/verbs, and turns an error into an exit code. No rule
// lives here. A move flows one way:
//
//	words → event (internal/moves) → apply and append (internal/session) → what happened (internal/tables)
package commands

import (
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/saves"
)

// Run runs one command, given without the program's name, and returns its exit code.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	con, saved := newConsole(stdin, stdout, stderr), false
	con.OnSave = func() {
		// From here on a closed pipe must not kill the process, since that too is an exit code other than 0.
		saved = true
		signal.Ignore(syscall.SIGPIPE)
	}
	con.Saves.Warn = con.WarnOnce()
	err := setClock(con.Device)
	if v, _, _ := findVerb(con.Verbs, args); err == nil || v == nil || v.Group == words.Helping {
		err = dispatch(con, args)
	}
	if lost := con.Out.Flush(); lost != nil && err == nil {
		err = session.SystemError(fmt.Errorf("the answer could not be written: %w", lost))
	}
	if err == nil {
		_ = con.Errs.Flush() // There is nowhere left to report a failure of stderr.
		return int(session.ExitDone)
	}
	problem := session.ProblemOf(err)
	if saved && !con.Out.AtPrompt {
		// Any other exit code promises that the log is as it was.
		problem.Exit, problem.Message = session.ExitDone, "The game is saved. "+problem.Message
	}
	con.ShowProblem(problem, wantsJSON(args))
	return int(problem.Exit)
}

// newConsole is the one place where the home folder is looked up.
func newConsole(stdin io.Reader, stdout, stderr io.Writer) *verbs.Console {
	return &verbs.Console{
		Device: &session.Device{Saves: saves.DefaultHome().Machine(), Now: time.Now},
		In:     stdin, Out: screen.New(stdout), Errs: screen.New(stderr), Stderr: stderr,
		Verbs: allVerbs(), Dispatch: dispatch,
	}
}

// setClock stops the device's clock at SCRIP_NOW, if that is set.
func setClock(device *session.Device) error {
	typed := os.Getenv("SCRIP_NOW")
	if typed == "" {
		return nil
	}
	now, err := words.Time("SCRIP_NOW", typed)
	device.Now = func() time.Time { return now }
	return err
}

func wantsJSON(args []string) bool {
	taken, _, _ := words.TakeFlags(args, verbs.GlobalFlags)
	return slices.Contains(taken, "--json") || slices.Contains(taken, "--json=true")
}
