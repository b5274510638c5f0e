package commands

import (
	"fmt"
	"slices"

	"scrip/commands/internal/screen"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/projection/view"
)

// tellPending gives the warnings, and the proposals that wait for votes.
func tellPending(out *screen.Screen, game *projection.Log) {
	tellWarnings(out, game)
	for _, p := range game.Postal().Proposals {
		out.Say("Line %d: %s proposes to %s. %s must accept or reject it.", p.Line, p.By, p.Aim, prose.List(p.Waiting, "and"))
	}
}

// postalNext says what a player at this machine should do about a postal game.
// It reports false if that is to move, which is told as in any game.
func (c *call) postalNext(game *projection.Log) bool {
	me := c.me(game)
	tellPending(c.out, game)
	steps := duties(game, me)
	if me != "" && me == game.Status().Mover && !game.Halted() {
		if len(steps) > 0 {
			c.out.Say("A proposal lapses at your next move, so vote first.")
		} else if len(game.Postal().Proposals) > 0 {
			c.out.Say("A proposal lapses at your next move. To get the votes first, send the game on (%s).", c.command("mail -o turn.eml"))
		}
		steps.show(c)
		return false
	}
	c.out.Heading("%s", postalStanding(game))
	if len(steps) == 0 {
		steps = c.exchanges(game, me)
	}
	steps.show(c)
	return true
}

// steps are commands to type, each with what it is for.
type steps []step

type step struct{ words, about string }

func (s steps) show(c *call) {
	t := screen.NewTable(screen.Left("").Whole(), screen.Left(""))
	for _, next := range s {
		t.Row("  "+c.command(next.words), next.about)
	}
	c.out.Table(t)
}

// duties are what a player should do that is no move: join, and vote.
func duties(game *projection.Log, me events.Player) (s steps) {
	if me == "" {
		for _, name := range game.Absent() {
			s = append(s, step{"join --as " + events.Quote(string(name)), "if that is you; add --email ADDRESS"})
		}
	}
	open := game.Postal().Proposals
	for _, p := range open {
		which := ""
		if len(open) > 1 {
			which = " " + fmt.Sprint(p.Line)
		}
		if slices.Contains(p.Waiting, me) {
			agree := "agree to " + string(p.By) + "'s proposal"
			if newKey(game, p) {
				agree = "agree, but first check that fingerprint outside the game"
			}
			s = append(s, step{"accept" + which, agree}, step{"reject" + which, "turn it down"})
		} else if p.By == me && newKey(game, p) && !votedOn(game, p, me) {
			s = append(s, step{"accept" + which, "consent to giving up your seat"}, step{"reject" + which, "keep it"})
		}
	}
	return s
}

// newKey reports whether a proposal asks for its author's seat for another key.
func newKey(game *projection.Log, p projection.OpenProposal) bool {
	proposal, ok := game.Lines()[p.Line-1].Event.(*events.Proposal)
	return ok && proposal.Key != ""
}

func votedOn(game *projection.Log, p projection.OpenProposal, name events.Player) bool {
	return slices.ContainsFunc(game.Lines()[p.Line:], func(line *events.Line) bool {
		vote, ok := line.Event.(*events.Vote)
		return ok && vote.Proposal == p.ID && line.By == name
	})
}

// exchanges are the ways to pass the game on and to wait for it.
func (c *call) exchanges(game *projection.Log, me events.Player) (s steps) {
	if me != "" && lacksJob(game, me) {
		s = append(s, step{"job NAME", "pick your job now, and save a mail (" + c.command("moves job") + ")"})
	}
	if last := game.Lines()[len(game.Lines())-1]; last.By == me || c.unsent {
		s = append(s, step{"mail -o turn.eml", "write the mail for the others (or: mail --send)"})
	}
	if game.Next() == events.NoSeat {
		return append(s, step{"verify", "check the game, and compare its fingerprint"})
	}
	return append(s,
		step{"receive FILE", "take in their answer"},
		step{"status --watch", "or, in a shared folder, wait for your turn"})
}

// lacksJob reports whether a player of Stock Market has yet to pick a job.
func lacksJob(game *projection.Log, name events.Player) bool {
	status := game.Status()
	return !status.Over && slices.ContainsFunc(status.Players, func(p view.Player) bool {
		return p.Name == name && p.MarketPlayer != nil && p.Job == nil && p.Square == nil
	})
}
