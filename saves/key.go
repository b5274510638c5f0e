package saves

import (
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"scrip/events"
	"scrip/events/textfile"
	"scrip/projection"
)

// keyLabel starts a key file. The Ed25519 seed follows it, in hex.
const keyLabel = "scrip-private-key"

// KeyPath is where the player's key is, or will be.
func (h Home) KeyPath() string { return filepath.Join(string(h), "key") }

// Key reads the player's key. If there is none, the error matches
// projection.ErrNoKey as well as ErrSystem.
func (h Home) Key() (*events.Key, error) {
	file, err := os.Open(h.KeyPath())
	if h == "" || errors.Is(err, fs.ErrNotExist) {
		return nil, failed("%w, and there is none at %s: join the game, copy your key there, or set SCRIP_HOME", projection.ErrNoKey, h.KeyPath())
	}
	if err != nil {
		return nil, failed("cannot read your key: %w", err)
	}
	defer file.Close()
	const longest = 1 << 10
	text, err := io.ReadAll(textfile.Decoded(io.LimitReader(file, longest)))
	if err != nil {
		return nil, failed("cannot read your key: %w", err)
	}
	digits, labelled := strings.CutPrefix(strings.TrimSpace(string(text)), keyLabel)
	seed, err := hex.DecodeString(strings.TrimSpace(digits))
	if !labelled || err != nil || len(seed) != ed25519.SeedSize {
		return nil, failed("%s is not a scrip key; put back your copy of it", h.KeyPath())
	}
	// A key copied from another machine often arrives readable by all.
	if info, err := file.Stat(); err == nil && info.Mode()&0o077 != 0 {
		_ = file.Chmod(private)
	}
	return events.KeyFrom(ed25519.NewKeyFromSeed(seed)), nil
}

// MakeKey is Key, but first makes one if there is none. It never replaces one.
func (h Home) MakeKey() (*events.Key, error) {
	if err := h.prepare(h.KeyPath()); err != nil {
		return nil, err
	}
	err := locked(h.KeyPath(), func() error {
		if exists(h.KeyPath()) {
			return nil
		}
		_, secret, err := ed25519.GenerateKey(nil)
		if err != nil {
			return failed("cannot make a key: %w", err)
		}
		return writeFile(h.KeyPath(), fmt.Appendf(nil, "%s %x\n", keyLabel, secret.Seed()), private)
	})
	if err != nil {
		return nil, err
	}
	return h.Key()
}
