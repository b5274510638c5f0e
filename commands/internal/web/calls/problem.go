package calls

import (
	"errors"

	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/web/parts"
	"scrip/commands/internal/words"
	"scrip/events"
)

// ProblemKind tells the page what to do about a Problem.
type ProblemKind string

// The kinds of problem.
const (
	refused     ProblemKind = "refused"
	stale       ProblemKind = "stale"
	wrongUsage  ProblemKind = "usage"
	badLog      ProblemKind = "log"
	newerLog    ProblemKind = "newer"
	systemFault ProblemKind = "system"
)

var problemKinds = map[session.Exit]ProblemKind{
	session.ExitRefused: refused, session.ExitUsage: wrongUsage, session.ExitBadLog: badLog, session.ExitSystem: systemFault,
}

var errStale = errors.New("the game has moved on since you last saw it, so that was not played. Here it is as it stands now")

// failure is the answer to a call that went wrong.
func (d *Desk) failure(r Request, err error) Answer {
	if errors.Is(err, errStale) {
		answer := Answer{Error: &Problem{Kind: stale, Message: words.Sentence(errStale.Error())}}
		if s, err := d.sceneFor(Request{Game: r.Game}); err == nil {
			answer.Screen = s.screen()
		}
		return answer
	}
	found := session.ProblemOf(err)
	p := &Problem{Kind: problemKinds[found.Exit], Message: words.Capitalised(found.Message), Rule: found.Rule}
	switch {
	case found.Fork != nil:
		p.Blocks = parts.Record(func(out *screen.Screen) { tables.Fork(out, found.Fork) })
		p.Ways = waysOutOfFork(r, found.Fork.Offered)
	case found.Damage == events.Newer, found.Damage == events.Illegal && found.Line == 1:
		// Line 1 is illegal here if it names a later title, revision or house rule.
		p.Kind = newerLog
	case found.Hint == "repair" && r.Call != "receive" && r.Call != "repair":
		p.Ways = []Way{{"Repair the log", Request{Call: "repair", Game: r.Game}}}
	}
	return Answer{Error: p}
}

// waysOutOfFork are the calls that settle a conflict with the copy that a call brought.
func waysOutOfFork(r Request, offered bool) []Way {
	way := func(label, move string) Way {
		return Way{label, Request{Call: "settle", Game: r.Game, Move: move, Text: r.Text, File: r.File}}
	}
	if offered {
		return []Way{way("Agree that the other copy stands", concede)}
	}
	return []Way{way("Propose that my copy stands", keepMine), way("Propose that the other copy stands", takeTheirs)}
}
