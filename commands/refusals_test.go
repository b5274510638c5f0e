package commands

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"scrip/projection/refusal"
)

// The table is the last thing on its page.
func TestManualListsEveryRefusal(t *testing.T) {
	const page, heading = "../docs/refusals.md", "| Code | Rule |\n|---|---|\n"
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	before, listed, _ := strings.Cut(string(text), heading)
	var want strings.Builder
	rules := refusal.Rules()
	for i, rule := range rules {
		if i > 0 && rules[i-1].Code == rule.Code {
			t.Errorf("two rules have the code %s", rule.Code)
		}
		fmt.Fprintf(&want, "| `%s` | %s |\n", rule.Code, strings.ReplaceAll(rule.Text, "|", `\|`))
	}
	if *update {
		if err := os.WriteFile(page, []byte(before+heading+want.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if listed != want.String() {
		t.Errorf("%s is out of date. Run: go test ./commands -run TestManualListsEveryRefusal -update", page)
	}
}
