package commands

import (
	"scrip/commands/internal/words"
	"scrip/events"
)

func init() {
	registerMove(move{usage: usage{
		name: "accept", group: agreeing, args: "[LINE]",
		summary: "agree to a proposal",
		about: `A proposal takes effect when all the others have accepted it or, for a deal, the
other party. It lapses at the next move. LINE is needed only if several are open.`,
		examples: []string{"accept", "accept 42"},
	}, parse: parseVote})
	registerMove(move{usage: usage{
		name: "reject", group: agreeing, args: "[LINE]",
		summary:  "turn down a proposal, or withdraw your own",
		about:    "LINE is needed only if several proposals are open.",
		examples: []string{"reject", "reject 42"},
	}, parse: parseVote})
}

func parseVote(t *typed) (events.Event, error) {
	vote := &events.Vote{Accept: t.name == "accept"}
	if len(t.args) != 1 {
		return vote, t.counted(t.args, 0, 1)
	}
	n, err := lineNumber(t.game, t.args[0])
	if err != nil {
		return nil, err
	}
	line := t.game.Lines()[n-1]
	if _, ok := line.Event.(*events.Proposal); !ok {
		return nil, words.Errorf("Line %d (%s) is not a proposal.", n, scriptLine(line.By, line.Event.Words())).Try("status")
	}
	vote.Proposal = line.AsideID()
	return vote, nil
}
