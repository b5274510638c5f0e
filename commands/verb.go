package commands

import (
	"github.com/urfave/cli/v2"

	"scrip/commands/internal/words"
)

// group is a task under which help lists commands.
type group int

const (
	starting group = iota
	looking
	marketMoves
	railMoves
	recording
	scripting
	posting
	agreeing
	auditing
	exchanging
	helping
)

var groupHeadings = [...]string{
	starting:    "Start a game",
	looking:     "See the position",
	marketMoves: "Move in Stock Market",
	railMoves:   "Move in a rail title",
	recording:   "In any game",
	scripting:   "Scripts and what-ifs",
	posting:     "Play by post",
	agreeing:    "Agree with the others",
	auditing:    "Check and mend a log",
	exchanging:  "Pictures and other programs",
	helping:     "Help",
}

// usage is what help says about a verb or a move.
type usage struct {
	name  string
	group group
	// args shows the arguments, as "STOCK N|all", with what is optional in [].
	// A command without any refuses arguments.
	args string
	// summary is one short line, in lower case. about is paragraphs, or empty.
	summary, about string
	// examples are whole commands without "scrip" in front. There must be one.
	examples []string
	// flags makes the command's own flags afresh, if it has any.
	flags func() []cli.Flag
}

// verb is a command.
type verb struct {
	usage
	// at adds the flag --at, which call.open obeys.
	at  bool
	run func(*call) error
}

var verbs = map[string]*verb{}

// register adds a verb. Each verb's file calls it from init.
func register(v verb) {
	if verbs[v.name] != nil {
		panic("two verbs are named " + v.name)
	}
	verbs[v.name] = &v
}

func (u *usage) ownFlags() []cli.Flag {
	if u.flags == nil {
		return nil
	}
	return u.flags()
}

// misused says how a command is typed, and shows an example.
func (u *usage) misused() error {
	if u.args == "" {
		return words.Errorf("%s takes no arguments.", u.name).Try(u.examples[0])
	}
	return words.Errorf("Type it as: %s %s", u.name, u.args).Try(u.examples[0])
}

// counted checks that there are from least to most arguments.
func (u *usage) counted(args []string, least, most int) error {
	if len(args) < least || len(args) > most {
		return u.misused()
	}
	return nil
}

func (v *verb) allFlags() []cli.Flag {
	flags := v.ownFlags()
	if v.at {
		flags = append(flags, &cli.StringFlag{Name: "at", Usage: "use the position after line `N` of the log"})
	}
	return append(flags, globalFlags()...)
}

func globalFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "game", Aliases: []string{"g"}, EnvVars: []string{"SCRIP_GAME"},
			Usage: "the log `FILE` (default: SCRIP_GAME, or the only *.jsonl here)"},
		asFlag(),
		&cli.BoolFlag{Name: "json", Usage: "answer in JSON"},
		&cli.BoolFlag{Name: "help", Aliases: []string{"h"}, Usage: "explain the command"},
	}
}

func asFlag() cli.Flag {
	return &cli.StringFlag{Name: "as", Usage: "the `NAME` of the player who moves (default: whoever is next)"}
}
