//go:build js

package main

import "crypto/ed25519"

// signed is a public key, then a signature, then the claim that it is said to sign.
type signed string

// signatures has the browser check signatures, which it does many times faster than
// WebAssembly can. It answers only later, though, and the fold cannot wait. So a call takes
// each new signature for good, and is thrown away and made again if one turns out bad.
type signatures struct {
	known   map[signed]bool
	assumed []signed
}

// assume stands in for ed25519.Verify.
func (s *signatures) assume(public ed25519.PublicKey, claim, sig []byte) bool {
	if len(public) != ed25519.PublicKeySize || len(sig) != ed25519.SignatureSize {
		return false
	}
	whole := signed(string(public) + string(sig) + string(claim))
	good, known := s.known[whole]
	if !known {
		s.known[whole], s.assumed = true, append(s.assumed, whole)
	}
	return good || !known
}

// confirm settles the assumed signatures, and reports whether all are good. Go checks those
// that the browser did not pass, since an older browser passes none.
func (s *signatures) confirm(passed func(i int) bool) bool {
	const claimStart = ed25519.PublicKeySize + ed25519.SignatureSize
	all := true
	for i, whole := range s.assumed {
		switch text := []byte(whole); {
		case passed(i):
		case !all:
			// The call will be made again, and will stop at the first bad line.
			delete(s.known, whole)
		case !ed25519.Verify(text[:ed25519.PublicKeySize], text[claimStart:], text[ed25519.PublicKeySize:claimStart]):
			s.known[whole], all = false, false
		}
	}
	s.assumed = nil
	return all
}
