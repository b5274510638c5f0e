package projection

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"scrip/events"
)

// anyAside is an aside about any line of the game, sensible or not.
func anyAside(t *rapid.T, g table, signer events.Player) events.Event {
	about := g.lines[len(g.lines)-1-rapid.IntRange(0, 7).Draw(t, "back")]
	undo := &events.Undo{Line: about.Seq, Aside: about.AsideID(), Onward: rapid.Bool().Draw(t, "onward")}
	pledge := g.pledge(sayAs(signer, nil))
	return rapid.SampledFrom([]events.Event{
		undo,
		&events.Proposal{Undo: undo},
		&events.Proposal{Move: events.Offer{Event: gift}},
		&events.Proposal{Move: events.Offer{Event: &events.EndGame{}}},
		&events.Proposal{Move: events.Offer{Event: &events.Cut{}}, With: "Cy"},
		&events.Proposal{Key: keyOf(signer).Public(), Pledge: pledge},
		&events.Proposal{Losing: []*events.Line{about}, Pledge: pledge},
		&events.Proposal{Losing: []*events.Line{nil}},
		&events.Vote{Proposal: about.AsideID(), Accept: rapid.Bool().Draw(t, "accept"), Pledge: pledge},
		&events.Join{Key: keyOf(signer).Public(), Pledge: pledge},
		&events.Job{Job: "doctor"},
		&events.CallTime{},
	}).Draw(t, "aside")
}

// withForged is the game with an aside that a changed scrip has signed, claiming
// to have seen what it likes, or the game as it was if the fold refuses that.
func withForged(t *rapid.T, g table) table {
	signer := rapid.SampledFrom([]events.Player{"Ann", "Bob", "Cy", "Dee"}).Draw(t, "signer")
	say := sayAs(signer, anyAside(t, g, signer))
	if signer == "Dee" {
		say.By = "Bob"
	}
	line, err := g.draft(say)
	if err != nil {
		t.Fatal(err)
	}
	line.Seen.Lines -= events.Seq(rapid.IntRange(0, 1).Draw(t, "unseen"))
	line.Seen.Move = min(line.Seen.Move, line.Seen.Lines)
	line.Chain(g.last())
	line.Sig = say.Key.Sign(g.claim(line))
	log, err := foldChecked(g.checkpoints[0], append(slices.Clip(g.lines), line), 0)
	if err == nil {
		return table{log, t}
	}
	if !errors.Is(err, events.ErrBadLog) {
		t.Fatal(err)
	}
	return g
}

// holder speaks for a seat, with Dee's key if it has been handed to her.
func holder(g table, seat events.Seat) Submission {
	say := sayAs(trio[seat], nil)
	if g.Owner(say.Key.Public()) == "" {
		say.Key = keyOf("Dee")
	}
	return say
}

// voteOnSome accepts open proposals where it can, and leaves none that halts play.
func voteOnSome(t *rapid.T, g table) {
	for len(g.open) > 0 && (g.halted() != nil || rapid.IntRange(0, 3).Draw(t, "vote") < 3) {
		say, id := holder(g, g.open[0].waiting[0]), g.open[0].line.AsideID()
		say.Event = &events.Vote{Proposal: id, Accept: true}
		if _, err := g.Play(say); err != nil {
			say.Event = &events.Vote{Proposal: id}
			g.say(say)
		}
	}
}

// Whatever players sign and agree to, the two passes agree on whether a cut is
// due, the game can go on, and no secret is shown twice.
func TestNoAsideWedgesAPostalGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := postalGame(t)
		for range 10 {
			g = withForged(t, g)
			voteOnSome(t, g)
			if (g.uncut == nil) != (g.held == nil) {
				t.Fatalf("the passes disagree on the roll: %s", g.states())
			}
			if g.Next() != events.NoSeat && rapid.Bool().Draw(t, "move") {
				say := holder(g, g.Next())
				say.Event = g.Moves()[0].Event
				g.say(say)
			}
		}
		wantFreshSecrets(g.copy())
	})
}

func wantFreshSecrets(g table) {
	shown := map[events.Secret]bool{}
	for _, line := range g.lines {
		var secret events.Secret
		switch e := line.Event.(type) {
		case *events.Roll:
			secret = e.Secret
		case *events.Cut:
			secret = e.Secret
		default:
			continue
		}
		if shown[secret] {
			g.t.Fatalf("line %d shows a spent secret", line.Seq)
		}
		shown[secret] = true
	}
}
