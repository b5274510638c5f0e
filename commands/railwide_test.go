package commands

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/olekukonko/tablewriter/pkg/twwidth"

	"scrip/commands/internal/screen"
	"scrip/variants"
)

// TestTablesFit plays each title with as many bots as it seats, and looks at the
// tables all through the game. Sentences are wrapped only on a terminal.
func TestTablesFit(t *testing.T) {
	for _, title := range variants.Titles() {
		t.Run(string(title.Name), func(t *testing.T) {
			inEmptyFolder(t)
			mustRun(t, "", "simulate", string(title.Name), "--games=1", "--seed=1", "--save=.", fmt.Sprint("--players=", title.MaxPlayers))
			saved, _ := filepath.Glob("*.jsonl")
			game, err := openLog(saved[0])
			if err != nil {
				t.Fatal(err)
			}
			for at := len(game.Lines()); at > 0; at -= 1 + len(game.Lines())/6 {
				for _, verb := range []string{"status", "prices", "holdings", "board", "moves"} {
					for line := range strings.Lines(mustRun(t, "", verb, fmt.Sprint("--at=", at))) {
						if line = strings.TrimSuffix(line, "\n"); twwidth.Width(line) > screen.Width && !strings.HasSuffix(line, ".") {
							t.Errorf("%s --at %d is too wide: %s", verb, at, line)
						}
					}
				}
			}
			reproduces(t, saved[0])
		})
	}
}
