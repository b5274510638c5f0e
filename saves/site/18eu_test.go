package site

import (
	"strings"
	"testing"
)

// Without the site's flaws, scrip does not ask a player or a corporation that could only pass.
func TestExportOf18EUPutsInThePassesThatMinorsNeed(t *testing.T) {
	log := botGame(t, "18EU", 1, 480)
	text, again := roundTrip(t, log)
	if len(again.Lines()) <= len(log.Lines()) || !sameBooks(log.Status(), again.Status()) {
		t.Errorf("%d lines came back as %d, or with other books", len(log.Lines()), len(again.Lines()))
	}
	for _, want := range []string{`"entity_type": "minor"`, `"minor": "7"`, `"train": "2-14"`, `"local"`} {
		if !strings.Contains(text, want) {
			t.Errorf("the file lacks %s", want)
		}
	}
}
