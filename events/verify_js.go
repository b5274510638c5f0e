package events

import "crypto/ed25519"

var verify = ed25519.Verify

// VerifyWith replaces ed25519.Verify as the check of every signature. It exists only in
// WebAssembly, where Go's own check is some twenty times slower than the browser's.
func VerifyWith(check func(public ed25519.PublicKey, claim, sig []byte) bool) { verify = check }
