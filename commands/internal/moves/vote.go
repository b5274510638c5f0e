package moves

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declare(Move{Usage: words.Usage{
	Name: "accept", Group: words.Agreeing, Syntax: "[LINE]",
	Summary: "agree to a proposal",
	About: `A proposal takes effect when all the others have accepted it or, for a deal, the
other party. It lapses at the next move. LINE is needed only if several are open.`,
	Examples: []string{"accept", "accept 42"},
}, parse: parseVote})

var _ = declare(Move{Usage: words.Usage{
	Name: "reject", Group: words.Agreeing, Syntax: "[LINE]",
	Summary:  "turn down a proposal, or withdraw your own",
	About:    "LINE is needed only if several proposals are open.",
	Examples: []string{"reject", "reject 42"},
}, parse: parseVote})

func parseVote(t *input) (events.Event, error) {
	vote := &events.Vote{Accept: t.Name == "accept"}
	if len(t.args) != 1 {
		return vote, t.Counted(t.args, 0, 1)
	}
	n, err := LineNumber(t.game, t.args[0])
	if err != nil {
		return nil, err
	}
	line := t.game.Lines()[n-1]
	if _, ok := line.Event.(*events.Proposal); !ok {
		return nil, words.Errorf("Line %d (%s) is not a proposal.", n, ScriptLine(line.By, line.Event.Words())).Try("status")
	}
	vote.Proposal = line.AsideID()
	return vote, nil
}
