package events

import (
	"crypto/sha256"
	"time"
)

// Secret is one player's half of a sealed throw.
type Secret string

// Commit binds a player to a secret without showing it.
func (s Secret) Commit() Hash { return sha256.Sum256([]byte(s)) }

// Pledge starts a player's series of secrets, and commits to the first.
type Pledge struct {
	Nonce  string `json:"nonce,omitzero"`
	Commit Hash   `json:"commit,omitzero"`
}

// Reveal shows the secret that a player was committed to, and commits to the next.
type Reveal struct {
	Secret Secret `json:"secret,omitzero"`
	Commit Hash   `json:"commit,omitzero"`
}

// Pledge starts a series that differs from any made after another line or at
// another instant.
func (k *Key) Pledge(game, after Hash, now time.Time) Pledge {
	const nonceDigits = 32
	nonce := k.mac("scrip nonce %s %d", after, now.UnixNano())[:nonceDigits]
	return Pledge{Nonce: nonce, Commit: k.secret(game, nonce, 0).Commit()}
}

// Reveal shows the next secret of a series of which so many are spent.
func (k *Key) Reveal(game Hash, nonce string, spent int) Reveal {
	return Reveal{Secret: k.secret(game, nonce, spent), Commit: k.secret(game, nonce, spent+1).Commit()}
}

func (k *Key) secret(game Hash, nonce string, counter int) Secret {
	return Secret(k.mac("scrip secret %s %s %d", game, nonce, counter))
}
