package saves

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"scrip/events"
	"scrip/projection"
)

// twin is the club's game with Bob's cut made at another time.
func (c *club) twin(offset time.Duration) *projection.Log {
	log, cut := c.at(9), c.as("Bob", &events.Cut{})
	cut.Time = noon.Add(offset)
	_, err := log.Play(cut)
	must(c.t, err)
	return log
}

// openShared has Bob's machine open a log that has been put in place of his.
func (c *club) openShared(lines []*events.Line) (log *projection.Log, warnings string, err error) {
	must(c.t, os.WriteFile(c.path, Encode(lines), 0o644))
	m := c.home.Machine()
	m.Warn = func(warning string) { warnings += warning }
	log, err = m.Open(c.path, noon)
	return log, warnings, err
}

func TestTheAcceptedCopyFollowsTheRuleForTwins(t *testing.T) {
	c := newClub(t)
	early := c.twin(-time.Minute)
	for _, step := range []struct{ inFile, stands *projection.Log }{{c.twin(time.Minute), c.log}, {early, early}} {
		log, warnings, err := c.openShared(step.inFile.Lines())
		if must(t, err); log.Fingerprint() != step.stands.Fingerprint() || !strings.Contains(warnings, "line 10 (Bob: cut)") {
			t.Errorf("the cut of %v stands, with the warning %q", log.Lines()[9].Time, warnings)
		}
	}
}

func TestATwinInASharedFileCannotEraseAnotherPlayersLine(t *testing.T) {
	c := newClub(t)
	_, _, err := c.openShared(c.play(c.at(10), "Ann", &events.Note{Text: "seen"}).Lines())
	must(t, err)
	_, _, err = c.openShared(c.twin(-time.Minute).Lines())
	wantDamage(t, err, events.RolledBack, 11)
}

func TestOnlyLinesEqualToTheAcceptedCopySkipTheirSignatureCheck(t *testing.T) {
	c := newClub(t)
	lines := slices.Clone(c.log.Lines())
	lines[7] = new(*lines[7])
	lines[7].Sig = lines[8].Sig
	_, _, err := c.openShared(lines)
	wantDamage(t, err, events.Forged, 8)

	must(t, os.WriteFile(c.home.Machine().acceptedPath(c.log.ID()), Encode(lines), 0o600))
	log, _, err := c.openShared(lines)
	must(t, err)
	wantDamage(t, log.CheckSignatures(), events.Forged, 8)
}

func TestRepairMendsAnAcceptedCopyHoweverItIsDamaged(t *testing.T) {
	whole := newClub(t)
	for name, spoil := range map[string]func([]byte) []byte{
		"empty":        func([]byte) []byte { return nil },
		"not a log":    func([]byte) []byte { return []byte("hello\n") },
		"torn":         func(text []byte) []byte { return text[:len(text)-9] },
		"edited":       func(text []byte) []byte { return bytes.Replace(text, []byte("policeman"), []byte("diver"), 1) },
		"another game": func([]byte) []byte { return Encode(whole.log.Lines()) },
	} {
		c := newClub(t)
		m := c.home.Machine()
		kept := m.acceptedPath(c.log.ID())
		must(t, os.WriteFile(kept, spoil(contentOf(t, kept)), 0o600))
		_, err := m.Open(c.path, noon)
		if damage, ok := errors.AsType[*events.Damage](err); !ok || damage.Hint != "repair" {
			t.Errorf("%s: got %v", name, err)
		}
		if done, err := m.Repair(c.path, noon); err != nil || len(done.Steps) != 1 || !bytes.Equal(contentOf(t, kept), Encode(c.log.Lines())) {
			t.Errorf("%s: got %+v, %v", name, done, err)
		}
	}
}

func TestRepairKeepsWhatADamagedAcceptedCopyStillGuards(t *testing.T) {
	c := newClub(t)
	m := c.home.Machine()
	kept := m.acceptedPath(c.log.ID())
	must(t, os.WriteFile(kept, append(contentOf(t, kept), "{\"seq\":11"...), 0o600))
	must(t, os.WriteFile(c.path, Encode(c.at(8).Lines()), 0o644))
	if _, err := m.Repair(c.path, noon); err != nil || !bytes.Equal(contentOf(t, c.path), Encode(c.log.Lines())) {
		t.Errorf("got %v and %s", err, contentOf(t, c.path))
	}
}

func TestRepairLeavesAForgedLineAlone(t *testing.T) {
	c := newClub(t)
	forged := Encode(c.forge(c.log.Lines(), "Ann", c.as("Bob", &events.Job{Job: "diver"})))
	must(t, os.WriteFile(c.path, forged, 0o644))
	_, err := c.home.Machine().Repair(c.path, noon)
	if wantDamage(t, err, events.Forged, 11); !bytes.Equal(contentOf(t, c.path), forged) {
		t.Error("the file was changed")
	}
}

func TestTakeSignsNothing(t *testing.T) {
	c := newClub(t)
	phone := Machine{Store: new(Memory), Home: "home"}
	_, err := phone.RestoreKey(contentOf(t, c.home.KeyPath()))
	must(t, err)
	if got, err := phone.Take("game", c.at(9), noon); err != nil || got.Cut != nil || got.Log.Postal().CutBy != "Bob" {
		t.Errorf("got %+v, %v", got, err)
	}
}
