package saves

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"scrip/events"
	"scrip/events/textfile"
	"scrip/projection"
)

// keyLabel starts a key file. The Ed25519 seed follows it, in hex.
const keyLabel = "scrip-private-key"

// KeyPath is where the player's key is, or will be.
func (m Machine) KeyPath() string { return filepath.Join(string(m.Home), "key") }

// Key reads the player's key. If there is none, the error matches
// projection.ErrNoKey as well as ErrSystem.
func (m Machine) Key() (*events.Key, error) {
	secret, err := m.secret()
	if err != nil {
		return nil, err
	}
	return events.KeyFrom(secret), nil
}

func (m Machine) secret() (ed25519.PrivateKey, error) {
	text, err := readSmall(m.Store, m.KeyPath())
	if m.Home == "" || errors.Is(err, fs.ErrNotExist) {
		return nil, failed("%w, and there is none at %s: join the game, copy your key there, or set SCRIP_HOME", projection.ErrNoKey, m.KeyPath())
	}
	if err != nil && !errors.Is(err, events.ErrBadLog) {
		return nil, failed("cannot read your key: %w", err)
	}
	secret := parseKey(text)
	if secret == nil {
		return nil, failed("%s is not a scrip key; put back your copy of it", m.KeyPath())
	}
	if disk, ok := m.Store.(Disk); ok {
		disk.conceal(m.KeyPath())
	}
	return secret, nil
}

// parseKey reads the text of a key file, and gives nil for any other text.
func parseKey(file []byte) ed25519.PrivateKey {
	text, _ := io.ReadAll(textfile.Decoded(bytes.NewReader(file)))
	digits, labelled := strings.CutPrefix(strings.TrimSpace(string(text)), keyLabel)
	seed, err := hex.DecodeString(strings.Join(strings.Fields(digits), ""))
	if !labelled || err != nil || len(seed) != ed25519.SeedSize {
		return nil
	}
	return ed25519.NewKeyFromSeed(seed)
}

func keyText(secret ed25519.PrivateKey) []byte {
	return fmt.Appendf(nil, "%s %x\n", keyLabel, secret.Seed())
}

// MakeKey is Key, but first makes one if there is none. It never replaces one.
func (m Machine) MakeKey() (*events.Key, error) {
	err := m.lockedAtHome(m.KeyPath(), func() error {
		if m.Store.Exists(m.KeyPath()) {
			return nil
		}
		_, secret, err := ed25519.GenerateKey(nil)
		if err != nil {
			return failed("cannot make a key: %w", err)
		}
		return m.Store.Write(m.KeyPath(), keyText(secret), Private)
	})
	if err != nil {
		return nil, err
	}
	return m.Key()
}

// KeyBackup is the text of the key file, for its owner to keep.
func (m Machine) KeyBackup() ([]byte, error) {
	secret, err := m.secret()
	if err != nil {
		return nil, err
	}
	return keyText(secret), nil
}

// RestoreKey makes a backup the player's key. Another key that was in its place
// may be the only one of some game, so it is kept beside it, as key.old.
func (m Machine) RestoreKey(backup []byte) (*events.Key, error) {
	secret := parseKey(backup)
	if secret == nil {
		return nil, failed("that is not a scrip key, which is %s and then 64 digits and letters", keyLabel)
	}
	err := m.lockedAtHome(m.KeyPath(), func() error {
		if old, err := m.secret(); err == nil && !old.Equal(secret) {
			if err := m.Store.Write(m.spareName(m.KeyPath()+".old"), keyText(old), Private); err != nil {
				return err
			}
		}
		return m.Store.Write(m.KeyPath(), keyText(secret), Private)
	})
	if err != nil {
		return nil, err
	}
	return events.KeyFrom(secret), nil
}
