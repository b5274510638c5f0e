package events

import (
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
)

// Key is a player's private Ed25519 key. It signs their lines, and all their
// dice secrets derive from it.
type Key struct{ private ed25519.PrivateKey }

// KeyFrom wraps a private key.
func KeyFrom(private ed25519.PrivateKey) *Key { return &Key{private} }

// Public is the half of the key that goes in a log.
func (k *Key) Public() PublicKey {
	return PublicKey(hex.EncodeToString(k.private.Public().(ed25519.PublicKey)))
}

// mac is text that only the holder of the key can work out.
func (k *Key) mac(format string, args ...any) string {
	h := hmac.New(sha256.New, k.private.Seed())
	fmt.Fprintf(h, format, args...)
	return hex.EncodeToString(h.Sum(nil))
}

// Fingerprint is what players compare to be sure of a key: 128 bits of the
// SHA-256 of its hex.
func (p PublicKey) Fingerprint() string { return Hash(sha256.Sum256([]byte(p))).Groups(8) }

// Groups is the first n groups of four hex digits, to be read aloud.
func (h Hash) Groups(n int) string {
	groups := make([]string, n)
	for i := range groups {
		groups[i] = hex.EncodeToString(h[2*i : 2*i+2])
	}
	return strings.Join(groups, "-")
}

// Claim is the text that the author of a line signs.
type Claim []byte

// Claim for a move, or line 1, is its hash, which holds its place in the chain.
// For an aside it is the game's id, the hash of the last move that its author
// had seen, and its AsideID, so that it can move but not to another game or branch.
func (l *Line) Claim(game, seenMove Hash) Claim {
	if IsAside(l.Event) {
		return fmt.Appendf(nil, "scrip aside %s %s %s", game, seenMove, l.AsideID())
	}
	return fmt.Appendf(nil, "scrip move %s", l.Hash)
}

// Sign makes the signature for a claim.
func (k *Key) Sign(c Claim) []byte { return ed25519.Sign(k.private, c) }

// Signed reports whether this key made sig for the claim.
func (p PublicKey) Signed(c Claim, sig []byte) bool {
	var public [ed25519.PublicKeySize]byte
	return unhex(public[:], []byte(p)) == nil && verify(public[:], c, sig)
}

// NewNonce is random text for a Header.
func NewNonce() string { return rand.Text() }
