package screen

import (
	"testing"

	"scrip/events"
)

func TestCommandsAreQuotedForWindows(t *testing.T) {
	for text, want := range map[string]string{
		"PRR": `PRR`, "B&O": `"B&O"`, "O'Brien Jr": `"O'Brien Jr"`, `C:\my games\`: `"C:\my games\\"`, `a "b"`: `"a \"b\""`,
	} {
		out := Screen{Windows: true}
		if got := out.Command("x " + events.Quote(text) + " y"); got != "scrip x "+want+" y" {
			t.Errorf("%s is written as %s", text, got)
		}
	}
}
