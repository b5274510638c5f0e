package screen

import (
	"io"
	"strings"
	"testing"

	"golang.org/x/term"
)

func TestTabFinishesAWordOrListsTheChoices(t *testing.T) {
	var shown strings.Builder
	p := &Prompt{editor: term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{strings.NewReader("l\th\t\t4\t\t\r\x1b[A\r"), &shown}, "")}
	p.CompleteWith(func(before string) []string {
		return map[string][]string{"": {"lay", "pass"}, "lay ": {"H10", "H14", "--as"}, "lay H14 ": {"57", "--as"}}[before]
	})
	for _, how := range []string{"with Tab", "from the history"} {
		if line, err := p.editor.ReadLine(); line != "lay H14 57 " || err != nil {
			t.Errorf("%s the line is %q, %v", how, line, err)
		}
	}
	if !strings.Contains(shown.String(), "H10  H14\r\n") {
		t.Errorf("the choices are not listed in %q", shown.String())
	}
}
