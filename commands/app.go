package commands

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/session"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/verbs/agree"
	"scrip/commands/internal/verbs/audit"
	"scrip/commands/internal/verbs/exchange"
	"scrip/commands/internal/verbs/look"
	"scrip/commands/internal/verbs/move"
	"scrip/commands/internal/verbs/post"
	"scrip/commands/internal/verbs/script"
	"scrip/commands/internal/verbs/start"
	"scrip/commands/internal/words"
)

func allVerbs() verbs.List {
	all := slices.Concat(start.Verbs, look.Verbs, move.Verbs(), script.Verbs, post.Verbs, agree.Verbs, audit.Verbs, exchange.Verbs,
		[]*verbs.Verb{completionVerb, helpVerb, versionVerb})
	slices.SortFunc(all, func(a, b *verbs.Verb) int { return strings.Compare(a.Name, b.Name) })
	return all
}

// newApp makes the app for one line, since its flags keep their values, and so needs
// only the command of that line's verb. Typed is the line without the verb.
func newApp(con *verbs.Console, v *verbs.Verb, typed []string) *cli.App {
	return &cli.App{
		Name: "scrip", HideHelp: true, Writer: con.Out, ErrWriter: con.Errs,
		DisableSliceFlagSeparator: true,
		ExitErrHandler:            func(*cli.Context, error) {},
		Commands: []*cli.Command{{
			Name: v.Name, Flags: cliFlags(v.AllFlags()), HideHelp: true,
			OnUsageError: func(_ *cli.Context, err error, _ bool) error {
				return words.Errorf("%v", err).Try("help " + v.Name)
			},
			Action: func(values *cli.Context) error {
				if v.Syntax == "" && values.Args().Present() {
					return v.Misused()
				}
				return v.Run(&verbs.Call{Context: values, Console: con, Usage: &v.Usage, Args: values.Args().Slice(), Line: typed})
			},
			BashComplete: func(values *cli.Context) {
				complete(&verbs.Call{Context: values, Console: con, Usage: &v.Usage, Line: typed}, v)
			},
		}},
	}
}

func cliFlags(flags []words.Flag) []cli.Flag {
	made := make([]cli.Flag, len(flags))
	for i, f := range flags {
		switch f.Kind {
		case words.Switch:
			made[i] = &cli.BoolFlag{Name: f.Name, Aliases: f.Aliases, Usage: f.About}
		case words.List:
			made[i] = &cli.StringSliceFlag{Name: f.Name, Aliases: f.Aliases, Usage: f.About, KeepSpace: true}
		default:
			made[i] = &cli.StringFlag{Name: f.Name, Aliases: f.Aliases, Usage: f.About, EnvVars: strings.Fields(f.Variable)}
		}
	}
	return made
}

// dispatch has urfave/cli run a line. That reads flags only between the verb and
// its first argument, so they are gathered there first.
func dispatch(con *verbs.Console, line []string) error {
	v, typed, err := findVerb(con.Verbs, line)
	if err != nil {
		return err
	}
	for i, word := range typed {
		// A word processor may have changed the dashes of a flag.
		if name, _, _ := strings.Cut(words.PlainDashes(word), "="); v.Name != "note" && slices.Contains(words.FlagNames(v.AllFlags()), name) {
			typed[i] = words.PlainDashes(word)
		}
	}
	flags, args, err := words.TakeFlags(typed, v.AllFlags())
	if slices.Contains(flags, "--help") {
		return dispatch(con, []string{"help", v.Name})
	}
	if err == nil {
		args, err = words.Arguments(args, v.AllFlags())
	}
	if err != nil {
		return words.WithHint(err, "help "+v.Name)
	}
	err = newApp(con, v, typed).Run(slices.Concat([]string{"scrip", v.Name}, flags, []string{"--"}, args))
	return session.WithFreshHint(err, append([]string{v.Name}, typed...))
}

// findVerb finds the verb, and returns the line without it. The verb is the first word
// that names one and has nothing but its flags before it. With no verb, it gives help and nil.
func findVerb(all verbs.List, line []string) (*verbs.Verb, []string, error) {
	for i, word := range line {
		if v := all.Named(word); v != nil {
			if _, stray, err := words.TakeFlags(line[:i], v.AllFlags()); err == nil && len(stray) == 0 {
				return v, append(append([]string{}, line[:i]...), line[i+1:]...), nil
			}
		}
	}
	_, rest, err := words.TakeFlags(line, verbs.GlobalFlags)
	switch {
	case err != nil:
		return nil, nil, words.WithHint(err, "help")
	case len(rest) == 0:
		return all.Named("help"), nil, nil
	case rest[0] == "--version" || rest[0] == "-v":
		return all.Named("version"), slices.DeleteFunc(slices.Clone(line), func(w string) bool { return w == rest[0] }), nil
	case words.IsFlag(rest[0]):
		return nil, nil, words.Unknown("flag", rest[0], words.FlagNames(verbs.GlobalFlags)).Try("help")
	}
	return nil, nil, words.Unknown("command", rest[0], all.Names()).Try("help")
}
