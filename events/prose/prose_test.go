package prose

import "testing"

func TestListReadsAsASentence(t *testing.T) {
	for n, want := range []string{"", "6", "6 or 18", "6, 18 or 30", "6, 18, 30 or 42"} {
		if got := List([]int{6, 18, 30, 42}[:n], "or"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
