//go:build !js

package events

import "crypto/ed25519"

var verify = ed25519.Verify
