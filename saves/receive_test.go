package saves

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"scrip/events"
	"scrip/projection"
)

func TestReceiveCreatesTheCopyAndCutsOnce(t *testing.T) {
	c := newClub(t)
	fresh := Home(t.TempDir())
	must(t, os.WriteFile(fresh.KeyPath(), contentOf(t, c.home.KeyPath()), 0o600))
	c.home, c.path = fresh, c.path+".2"
	got, err := c.receive(c.at(9).Lines())
	if err != nil || !got.Created || len(got.New) != 9 || got.Cut == nil || !bytes.Equal(contentOf(t, c.path), Encode(c.log.Lines())) {
		t.Fatalf("got %+v, %v", got, err)
	}
	if got, err = c.receive(c.at(9).Lines()); err != nil || got.Arrival != projection.Older || got.Cut != nil {
		t.Errorf("the same mail again: %+v, %v", got, err)
	}
	must(t, os.Remove(c.path))
	if got, err = c.receive(c.at(3).Lines()); err != nil || got.Log.Fingerprint() != c.log.Fingerprint() {
		t.Errorf("a deleted log did not come back: %+v, %v", got, err)
	}
}

func TestReceiveLeavesTheCutUntilAProposalIsDecided(t *testing.T) {
	c := newClub(t)
	fresh := Home(t.TempDir())
	must(t, os.WriteFile(fresh.KeyPath(), contentOf(t, c.home.KeyPath()), 0o600))
	c.home, c.path = fresh, c.path+".2"
	proposed := c.play(c.at(9), "Ann", &events.Undo{})
	if got, err := c.receive(proposed.Lines()); err != nil || got.Cut != nil || len(got.Log.Postal().Proposals) != 1 {
		t.Fatalf("while it is open: %+v, %v", got, err)
	}
	if got, err := c.receive(c.play(proposed, trio[2], &events.Vote{}).Lines()); err != nil || got.Cut == nil {
		t.Errorf("once it is rejected: %+v, %v", got, err)
	}
}

func TestASharedFileRolledBackIsRefusedAndCanBePutBack(t *testing.T) {
	c := newClub(t)
	for _, log := range []*projection.Log{c.at(8), c.play(c.at(8), "Ann", &events.Note{Text: "nothing happened"})} {
		must(t, os.WriteFile(c.path, Encode(log.Lines()), 0o644))
		_, err := c.home.Open(c.path, noon)
		wantDamage(t, err, events.RolledBack, 9)
		got, err := c.receive(c.log.Lines())
		if must(t, err); got.Arrival != projection.Taken || !slices.Equal(got.New, []events.Seq{9, 10}) {
			t.Errorf("got %+v", got)
		}
		_, err = c.home.Open(c.path, noon)
		must(t, err)
	}
}

func TestADamagedOwnCopySaysHowToGoBack(t *testing.T) {
	c := newClub(t)
	must(t, os.WriteFile(c.path, []byte("{}"), 0o644))
	_, receiving := c.receive(c.log.Lines())
	_, looking := c.home.Open(c.path, noon)
	for _, err := range []error{receiving, looking} {
		if err == nil || !strings.Contains(err.Error(), "scrip receive "+events.Quote(c.home.Machine().acceptedPath(c.log.ID()))) {
			t.Errorf("got %v", err)
		}
	}
}

func TestASpareCopyCanBeReadButNotPlayedOn(t *testing.T) {
	c := newClub(t)
	for _, log := range []*projection.Log{c.at(8), c.play(c.at(10), "Ann", &events.Note{Text: "newer"})} {
		_, spare := c.home.Open(saved(t, Encode(log.Lines())), noon)
		_, own := c.home.Open(c.path, noon)
		must(t, errors.Join(spare, own))
	}
	_, err := c.home.Update(saved(t, Encode(c.at(8).Lines())), noon, addNote("again"))
	wantDamage(t, err, events.RolledBack, 9)
}

func TestARollbackUnderAnotherNameIsNoticed(t *testing.T) {
	c := newClub(t)
	must(t, os.Remove(c.path))
	_, err := c.home.Open(saved(t, Encode(c.at(8).Lines())), noon)
	wantDamage(t, err, events.RolledBack, 9)
}

func TestAnAsideLostToACrossingWriteComesBack(t *testing.T) {
	c := newClub(t)
	note := func(text string) {
		_, err := c.home.Update(c.path, noon, func(log *projection.Log) error {
			c.play(log, "Bob", &events.Note{Text: text})
			return nil
		})
		must(t, err)
	}
	note("first")
	must(t, os.WriteFile(c.path, Encode(c.play(c.at(10), "Ann", &events.Note{Text: "crossed"}).Lines()), 0o644))
	note("second")
	if log, err := Read(c.path); err != nil || len(log.Lines()) != 13 {
		t.Errorf("%v\n%s", err, contentOf(t, c.path))
	}
}

func TestAForkedSharedFileIsSettledFromTheAcceptedCopy(t *testing.T) {
	c := newClub(t)
	fork := c.play(c.at(7), "Ann", &events.Enter{Square: 18})
	must(t, os.WriteFile(c.path, Encode(fork.Lines()), 0o644))
	settled, _, err := c.home.Settle(c.path, fork, Mine, c.as("Bob", nil))
	must(t, err)

	anns, path := Home(t.TempDir()), c.path+".ann"
	must(t, anns.Create(path, fork))
	conceded, _, err := anns.Concede(path, settled, c.as("Ann", nil))
	must(t, err)
	got, err := c.receive(c.play(conceded, trio[2], &events.Vote{Accept: true}).Lines())
	must(t, err)
	if len(got.Log.Postal().Proposals) != 0 || !bytes.Contains(contentOf(t, c.path), fork.Lines()[7].Append(nil)) {
		t.Errorf("got %s", contentOf(t, c.path))
	}
}
