package session

import (
	"strings"
	"testing"

	"scrip/commands/internal/words"
)

func TestAHintNeverRepeatsTheCommandThatFailed(t *testing.T) {
	for _, c := range []struct{ typed, hint, want string }{
		{"repair -g a.jsonl --json", "repair", "help repair"},
		{"BUY b&o", "buy 'B&O'", "help buy"},
		{"receive a.eml", "receive a.eml -g b.jsonl", "receive a.eml -g b.jsonl"},
		{"buy PRR --as Bob", "buy PRR", "buy PRR"},
	} {
		if got := ProblemOf(WithFreshHint(words.Errorf("No.").Try(c.hint), strings.Fields(c.typed))).Hint; got != c.want {
			t.Errorf("after %s the hint is %q, want %q", c.typed, got, c.want)
		}
	}
}
