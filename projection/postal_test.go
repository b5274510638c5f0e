package projection

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"scrip/events"
	"scrip/projection/internal/game"
)

var (
	accept = &events.Vote{Accept: true}
	gift   = &events.Correct{From: "bank", To: "Cy", Amount: 70, Reason: "a slip"}
)

func TestPlayWaitsForEverybodyToJoin(t *testing.T) {
	header := headerFor(t)
	header.Postal = true
	g := started(t, header)
	g.refuses(ruleJoin, Submission{By: "Ann", Event: &events.Join{}, Time: noon, Key: keyOf("Dee")})
	g.play("Ann", &events.Join{})
	g.refuses(ruleJoin, sayAs("Ann", &events.Join{}))
	g.refuses(ruleJoin, Submission{By: "Bob", Event: &events.Join{}, Time: noon, Key: keyOf("Ann")})
	g.refuses(ruleAllJoined, sayAs("Ann", &events.Roll{}))
	if who, _ := g.Awaited(); !slices.Equal(who, trio[1:]) {
		t.Errorf("waiting for %v", who)
	}
}

func TestOnlyTheCutFollowsARoll(t *testing.T) {
	g := postalGame(t, "time_limit=1h")
	g.refuses(ruleCut, sayAs("Bob", &events.Cut{}))
	g.play("Ann", &events.Roll{})
	g.refuses(ruleCut, sayAs("Ann", &events.Broke{}))
	g.refuses(ruleCut, sayAs("Cy", &events.Cut{}))
	g.refuses(ruleCut, sayAs("Ann", gift))
	if g.Postal().CutBy != "Bob" || g.Status().Mover != "Bob" || g.Moves()[0].Event.Words() != "cut" {
		t.Errorf("got %+v", g.Status())
	}
	throw := g.play("Bob", &events.Cut{}).Throw
	if throw.By != "Ann" || throw.CutBy != "Bob" || !throw.Equal(events.Draw{Dice: 2, Sides: 6}.From(throw.Material)) {
		t.Errorf("got %+v", throw)
	}
}

func TestTimeIsCalledOnAStallingCutterButNotByHim(t *testing.T) {
	g := postalGame(t, "time_limit=1h")
	for g.rolls == 0 || g.uncut == nil {
		g.advance()
	}
	late := func(by events.Player) Submission {
		return Submission{By: by, Event: &events.CallTime{}, Time: noon.Add(2 * time.Hour), Key: keyOf(by)}
	}
	cutter := g.Postal().CutBy
	g.refuses(ruleCut, late(cutter))
	g.say(late(g.uncut.line.By))
	g.refuses(game.Over, sayAs(cutter, &events.Cut{}))
	if !g.Status().Over || g.Postal().CutBy != "" {
		t.Errorf("got %+v", g.Postal())
	}
}

func TestAJobTakenAfterSeeingARollEarnsNothingFromIt(t *testing.T) {
	pays := map[events.Die]events.JobID{4: "doctor", 10: "doctor", 3: "diver", 11: "diver", 2: "prospector", 12: "prospector"}
	header := headerFor(t)
	header.Postal = true
	g := started(t, header)
	for _, name := range trio {
		g.play(name, &events.Join{})
		g.play(name, &events.Job{Job: "policeman"})
	}
	for {
		g.advance()
		// The cutter can work out the throw, and takes the job that it pays.
		cutter, dice := g.Postal().CutBy, g.copy().advance().Throw.Dice
		job := pays[dice[0]+dice[1]]
		if job == "" {
			g.advance()
			continue
		}
		before := g.cash(cutter)
		g.play(cutter, &events.Job{Job: job})
		cut := g.advance()
		if g.cash(cutter) != before || g.copy().job(cutter) != string(job) || len(cut.Acts) != 2 {
			t.Errorf("%s went from %d to %d as a %s", cutter, before, g.cash(cutter), g.job(cutter))
		}
		return
	}
}

func TestUndoAloneAndByConsent(t *testing.T) {
	g := postalGame(t)
	g.play("Ann", &events.Undo{})
	g.wantLast("ue")
	g.play("Ann", &events.Enter{Square: 18})
	roll := g.play("Ann", &events.Roll{}).Line.Event.(*events.Roll)
	g.play("Bob", &events.Cut{})
	g.play("Bob", &events.Undo{})
	g.play("Ann", accept)
	g.refuses(ruleVote, sayAs("Ann", accept))
	g.wantLast("eeeee")
	g.play("Cy", accept)
	g.wantLast("euueee")
	if again := g.play("Ann", &events.Roll{}).Line.Event.(*events.Roll); again.Secret == roll.Secret {
		t.Error("a revealed secret was used again")
	}
	g.copy()
}

func TestUndoingAnAsideUnderACutTakesTheRollToo(t *testing.T) {
	g := postalGame(t)
	g.play("Ann", &events.Roll{})
	job := g.play("Cy", &events.Job{Job: "diver"})
	g.play("Bob", &events.Cut{})
	g.play("Cy", &events.Undo{Line: job.Line.Seq})
	g.play("Ann", accept)
	g.play("Bob", accept)
	g.copy().wantLast("euuueee")
}

func TestAProposalNeedsEverybodyAndLapses(t *testing.T) {
	g := postalGame(t)
	g.play("Cy", gift)
	g.play("Bob", &events.Vote{})
	g.refuses(ruleVote, sayAs("Ann", accept))

	g.play("Cy", gift)
	g.play("Ann", accept)
	bob := g.copy()
	bob.play("Bob", accept)
	if bob.cash("Cy") != 5070 {
		t.Errorf("Cy has %d", bob.cash("Cy"))
	}
	// Ann plays on before Bob's vote reaches her, and her move stands.
	g.play("Ann", &events.Roll{})
	merged := bob.merge(g)
	merged.wantLast("ev")
	if merged.cash("Cy") != 5000 {
		t.Errorf("Cy has %d", merged.cash("Cy"))
	}
	bob.refuses(game.BadTransfer, sayAs("Cy", &events.Correct{From: "Bob", To: "Cy", Amount: 9000, Reason: "too much"}))
}

// dealing is a game in which entering the market needs Cy's consent.
type dealing struct{ game.Game }

func (d dealing) Clone() game.Game { return dealing{d.Game.Clone()} }

func (dealing) Partner(act game.Act) events.Seat {
	if _, ok := act.Event.(*events.Enter); ok {
		return 2
	}
	return events.NoSeat
}

func TestADealNeedsOnlyThePartner(t *testing.T) {
	plain := postalGame(t)
	origin := plain.checkpoints[0].clone()
	origin.game = dealing{origin.game}
	if _, err := foldChecked(origin, plain.lines, 0); !errors.Is(err, events.ErrBadLog) {
		t.Errorf("a deal without consent: %v", err)
	}
	log, err := foldChecked(origin, plain.lines[:len(plain.lines)-1], 0)
	if err != nil {
		t.Fatal(err)
	}
	g := table{log, t}
	if _, err := g.Play(sayAs("Ann", &events.Proposal{Move: events.Offer{Event: &events.Enter{Square: 6}}, With: "Bob"})); err == nil {
		t.Error("Ann chose who decides her deal")
	}
	g.play("Ann", &events.Enter{Square: 6})
	if _, err := g.Play(sayAs("Bob", accept)); err == nil {
		t.Error("Bob voted on a deal that is not his")
	}
	g.play("Cy", accept)
	g.play("Ann", &events.Roll{})
	if _, err := foldChecked(origin, g.lines, 0); err != nil {
		t.Error(err)
	}
}

func TestHandingOverASeat(t *testing.T) {
	g := postalGame(t)
	g.play("Ann", &events.Roll{})
	dee := func(e events.Event) Submission { return Submission{By: "Bob", Event: e, Time: noon, Key: keyOf("Dee")} }
	g.say(dee(&events.Proposal{Key: keyOf("Dee").Public()}))
	g.refuses(ruleSignature, dee(&events.Cut{}))
	oldBob := g.copy()
	g.play("Ann", accept)
	g.play("Cy", accept)
	g.wantLast("veee")
	g.refuses(ruleSignature, sayAs("Bob", &events.Note{Text: "still here"}))
	if len(g.Postal().Warnings) != 1 || g.Ousts(keyOf("Bob").Public()) == nil || g.Ousts(keyOf("Ann").Public()) != nil {
		t.Errorf("got %+v", g.Postal())
	}
	g.play("Ann", &events.Roll{})
	g.say(dee(&events.Cut{}))

	oldBob.play("Bob", accept)
	oldBob.play("Bob", &events.Note{Text: "farewell"})
	g = g.merge(oldBob)
	g.wantLast("ev")
	if len(g.Postal().Warnings) != 0 || g.Owner(keyOf("Dee").Public()) != "Bob" {
		t.Errorf("after late consent: %+v", g.Postal())
	}
}

func TestSettlingAConflict(t *testing.T) {
	honest := postalGame(t)
	second := honest.copy()
	honest.play("Ann", &events.Roll{})
	spent := honest.play("Bob", &events.Cut{}).Line.Event.(*events.Cut).Secret
	second.play("Ann", &events.Undo{})
	second.play("Ann", &events.Enter{Square: 18})
	second.play("Ann", &events.Roll{})
	_, _, err := honest.Merge(second.Log, noon)
	if fork, ok := errors.AsType[*Fork](err); !ok || fork.Line != 9 || fork.SecondAttempt != "Ann" || fork.Offered {
		t.Fatalf("got %v", err)
	}

	if _, err := second.Settle(honest.Log, sayAs("Ann", nil)); err != nil {
		t.Fatal(err)
	}
	_, _, err = honest.Merge(second.Log, noon)
	if fork, ok := errors.AsType[*Fork](err); !ok || !fork.Offered {
		t.Fatalf("a proposal alone moved Bob off his branch: %v", err)
	}
	log, _, err := honest.Concede(second.Log, sayAs("Bob", nil))
	if err != nil {
		t.Fatal(err)
	}
	g := table{log, t}
	g.refuses(ruleSettling, sayAs("Bob", &events.Cut{}))
	g.refuses(ruleVote, sayAs("Ann", &events.Vote{}))
	g.play("Cy", accept)
	g.play("Ann", &events.Roll{})
	if g.play("Bob", &events.Cut{}).Line.Event.(*events.Cut).Secret == spent {
		t.Error("a secret from the losing branch was used again")
	}
	for _, merged := range []table{g.merge(honest), honest.merge(g), second.merge(g)} {
		if merged.Fingerprint() != g.Fingerprint() {
			t.Errorf("a late copy changed the game: %s", merged.states())
		}
	}
}

func TestANewKeyVotesAfreshOnAnOpenSettlement(t *testing.T) {
	g := postalGame(t)
	losing := g.copy()
	g.play("Ann", &events.Roll{})
	losing.play("Ann", &events.Broke{})
	settlement, err := g.Settle(losing.Log, sayAs("Bob", nil))
	if err != nil {
		t.Fatal(err)
	}
	dee := func(e events.Event) Submission { return Submission{By: "Bob", Event: e, Time: noon, Key: keyOf("Dee")} }
	seat := g.say(dee(&events.Proposal{Key: keyOf("Dee").Public()}))
	for _, proposed := range []Entry{seat, settlement} {
		g.play("Ann", &events.Vote{Proposal: proposed.Line.AsideID(), Accept: true})
		g.play("Cy", &events.Vote{Proposal: proposed.Line.AsideID(), Accept: true})
	}
	g.refuses(ruleSettling, sayAs("Ann", &events.Roll{}))
	g.say(dee(accept))
	g.play("Ann", &events.Roll{})
	g.say(dee(&events.Cut{}))
}

func TestAnUnsignedConflictIsSettledAtOnce(t *testing.T) {
	mine := localGame(t)
	theirs := mine.copy()
	mine.advance()
	theirs.play("Bob", &events.Job{Job: "diver"})
	theirs.advance()
	if _, err := mine.Settle(theirs.Log, sayAs("Ann", nil)); err != nil {
		t.Fatal(err)
	}
	if a, b := theirs.merge(mine), mine.merge(theirs); a.Fingerprint() != b.Fingerprint() || a.job("Bob") != "diver" {
		t.Errorf("got %s and %s", a.states(), b.states())
	}
}

func TestTwoJoinsAreToldApartThoughOneKeyHasAskedForTheOthersSeat(t *testing.T) {
	header := headerFor(t)
	header.Postal = true
	stray := started(t, header)
	stray.play("Ann", &events.Join{})
	stray.play("Cy", &events.Join{})
	proper := stray.copy()
	proper.play("Bob", &events.Join{})
	stray.say(Submission{By: "Bob", Event: &events.Join{}, Time: noon, Key: keyOf("Laptop")})
	stray.play("Bob", &events.Proposal{Key: keyOf("Bob").Public()})
	for _, pair := range [][2]table{{stray, proper}, {proper, stray}} {
		if _, _, err := pair[0].Merge(pair[1].Log, noon); err == nil || !strings.Contains(err.Error(), "repair --drop-join Bob") {
			t.Errorf("got %v", err)
		}
	}
}
