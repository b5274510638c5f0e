package prose

import "testing"

func TestCountGroupsAndAgrees(t *testing.T) {
	for n, want := range map[int]string{0: "0 moves", 1: "1 move", 1200: "1,200 moves", -1200: "-1,200 moves"} {
		if got := Count(n, "move"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
