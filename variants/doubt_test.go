package variants

import (
	"os"
	"strings"
	"testing"
)

func doubtsOf1854(t *testing.T, variant string) (*Setup, Doubts) {
	t.Helper()
	s, err := railSetup("1854", variant, false)
	if err != nil {
		t.Fatal(err)
	}
	return s, s.Doubts()
}

func TestDoubtfulFiguresAreLinesOfAVariant(t *testing.T) {
	s, doubts := doubtsOf1854(t, "[rules]")
	declared, _ := s.Title.doubts()
	if got, want := len(doubts.Figures), len(declared.Figures); got != want {
		t.Fatalf("%d of %d figures are among the components", got, want)
	}
	var lines strings.Builder
	for _, f := range doubts.Figures {
		lines.WriteString(f.Line + "\n")
	}
	if s, _ := doubtsOf1854(t, lines.String()); len(s.Changes()) > 0 {
		t.Errorf("copied as they stand, the lines change %v", s.Changes())
	}
}

func TestDoubtfulFiguresFollowTheVariant(t *testing.T) {
	_, doubts := doubtsOf1854(t, "trains.\"1+\".price = 80\ntunnels.pieces.467.remove = true")
	lines := map[string]string{}
	for _, f := range doubts.Figures {
		lines[f.Key] = f.Line
	}
	if lines["trains.1+.price"] != `trains."1+".price = 80` || lines["tunnels.pieces.467.count"] != "" {
		t.Errorf("got %v", lines)
	}
}

func TestManualOf1854HasEveryDoubt(t *testing.T) {
	text, err := os.ReadFile("../docs/titles/1854.md")
	if err != nil {
		t.Fatal(err)
	}
	page := strings.Join(strings.Fields(string(text)), " ")
	s, doubts := doubtsOf1854(t, "[rules]")
	want := doubts.Rulings
	for _, f := range doubts.Figures {
		want = append(want, f.Line)
	}
	for _, rule := range s.Rules {
		if rule.Ruling {
			want = append(want, "| `"+rule.Key+"` | `"+rule.Default+"` |")
		}
	}
	for _, words := range want {
		if !strings.Contains(page, words) {
			t.Errorf("docs/titles/1854.md lacks: %s", words)
		}
	}
}
