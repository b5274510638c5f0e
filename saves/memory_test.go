package saves

import (
	"bytes"
	"errors"
	"testing"

	"scrip/events"
)

func TestMemoryIsGuardedAsADiskIs(t *testing.T) {
	c := newClub(t)
	kept := map[string][]byte{}
	phone := Machine{Store: &Memory{Changed: func(name string, content []byte) { kept[name] = content }}, Home: "home"}
	_, err := phone.RestoreKey(contentOf(t, c.home.KeyPath()))
	must(t, err)
	got, err := phone.Receive("game", c.at(9), noon)
	if must(t, err); got.Cut == nil || !bytes.Equal(kept["game"], Encode(c.log.Lines())) {
		t.Fatalf("got %+v and %s", got, kept["game"])
	}
	must(t, phone.Store.Write("game", Encode(c.at(8).Lines()), Shared))
	_, err = phone.Open("game", noon)
	wantDamage(t, err, events.RolledBack, 9)
}

func TestRestoringAKeyKeepsTheOneThatItReplaces(t *testing.T) {
	phone := Machine{Store: new(Memory), Home: "home"}
	_, err := phone.MakeKey()
	must(t, err)
	first, err := phone.KeyBackup()
	must(t, err)
	if _, err := phone.RestoreKey([]byte("my key")); !errors.Is(err, ErrSystem) {
		t.Errorf("got %v", err)
	}
	c := newClub(t)
	key, err := phone.RestoreKey(append([]byte("\ufeff "), contentOf(t, c.home.KeyPath())...))
	must(t, err)
	if old, _ := readSmall(phone.Store, "home/key.old"); key.Public() != c.keys["Bob"].Public() || !bytes.Equal(old, first) {
		t.Errorf("got key %s, and kept %s", key.Public(), old)
	}
}
