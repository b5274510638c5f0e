package commands

import (
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
)

// console is where a command reads and writes.
type console struct {
	in        io.Reader
	out, errs *screen.Screen
	// stderr is for progress bars, which must pass the screen's filter.
	stderr io.Writer
	// prompting is set inside play, where commands are typed without "scrip".
	prompting bool
	// bots has the style of the bot in each seat that play has given to one.
	bots map[events.Player]string
	// saved is set once a log has changed, after which the exit code must be 0.
	saved bool
	// unsent is set once a log has lines that the other players may all lack.
	unsent bool
	// draft is the game so far inside a script, which views show in place of the log.
	draft *projection.Log
}

// Run runs one command, given without the program's name, and returns its exit code.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	con := &console{in: stdin, out: screen.New(stdout), errs: screen.New(stderr), stderr: stderr}
	return int(con.finish(con.dispatch(args), wantsJSON(args)))
}

func wantsJSON(args []string) bool {
	taken, _, _ := words.TakeFlags(args, globalFlags())
	return slices.Contains(taken, "--json") || slices.Contains(taken, "--json=true")
}

// dispatch runs a verb. urfave/cli reads flags only between the verb and its
// first argument, so they are gathered there first.
func (con *console) dispatch(args []string) error {
	v, line, err := findVerb(args)
	if err != nil {
		return err
	}
	flags := v.allFlags()
	taken, rest, err := words.TakeFlags(line, flags)
	if err != nil {
		return withHint(err, "help "+v.name)
	}
	if slices.Contains(taken, "--help") {
		return con.explain(v.name)
	}
	if rest, err = words.Arguments(rest, flags); err != nil {
		return withHint(err, "help "+v.name)
	}
	if v.args == "" && len(rest) > 0 {
		return v.misused()
	}
	app := &cli.App{
		Name: "scrip", HideHelp: true, Writer: con.out, ErrWriter: con.errs,
		DisableSliceFlagSeparator: true,
		ExitErrHandler:            func(*cli.Context, error) {},
		Commands: []*cli.Command{{
			Name: v.name, Flags: flags, HideHelp: true,
			OnUsageError: func(_ *cli.Context, err error, _ bool) error {
				return words.Errorf("%v", err).Try("help " + v.name)
			},
			Action: func(values *cli.Context) error {
				return v.run(&call{Context: values, console: con, usage: &v.usage, args: rest, line: line})
			},
		}},
	}
	return app.Run(slices.Concat([]string{app.Name, v.name}, taken))
}

// findVerb finds the verb, and returns the line without it. The verb is the
// first word that names one and has nothing but its flags before it.
func findVerb(args []string) (*verb, []string, error) {
	for i, word := range args {
		v := verbNamed(strings.ToLower(word))
		if v == nil {
			continue
		}
		if _, stray, err := words.TakeFlags(args[:i], v.allFlags()); err == nil && len(stray) == 0 {
			return v, slices.Concat(args[:i], args[i+1:]), nil
		}
	}
	_, rest, err := words.TakeFlags(args, globalFlags())
	switch {
	case err != nil:
		return nil, nil, withHint(err, "help")
	case len(rest) == 0:
		return verbs["help"], nil, nil
	case rest[0] == "--version" || rest[0] == "-v":
		return verbs["version"], slices.DeleteFunc(slices.Clone(args), func(w string) bool { return w == rest[0] }), nil
	case words.IsFlag(rest[0]):
		return nil, nil, words.Unknown("flag", rest[0], words.FlagNames(globalFlags())).Try("help")
	}
	return nil, nil, words.Unknown("command", rest[0], commandNames()).Try("help")
}

// verbNamed finds a verb, or a move as a verb. It is nil if there is neither.
func verbNamed(name string) *verb {
	if v := verbs[name]; v != nil {
		return v
	}
	return moveVerb(name)
}

func commandNames() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(verbs)), maps.Keys(moves))
	slices.Sort(names)
	return slices.Compact(names)
}

// withHint gives words that were not understood a hint, unless they have one.
func withHint(err error, hint string) error {
	if wrong, ok := errors.AsType[*words.Error](err); ok && wrong.Hint == "" {
		wrong.Hint = hint
	}
	return err
}
