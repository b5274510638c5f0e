package variants

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/go-json-experiment/json"
)

var update = flag.Bool("update", false, "write testdata/revisions.txt from the titles as they are")

// fingerprint covers a title's components and defaults, but not their comments or layout.
func fingerprint(t *testing.T, title *Title) string {
	t.Helper()
	text, err := title.TOML()
	if err != nil {
		t.Fatal(err)
	}
	var components map[string]any
	if err := toml.Unmarshal(text, &components); err != nil {
		t.Fatal(err)
	}
	rules, err := title.defaults(false)
	if err != nil {
		t.Fatal(err)
	}
	canonical, err := json.Marshal([]any{components, rules.table()}, json.Deterministic(true))
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%s revision %d %x\n", title.Name, title.Revision, sha256.Sum256(canonical))
}

// A log names only a title and a revision, so a released pair must stand for the
// same components for ever.
func TestComponentsChangeOnlyWithTheRevision(t *testing.T) {
	const pins = "testdata/revisions.txt"
	var lines []string
	for _, title := range Titles() {
		lines = append(lines, fingerprint(t, title))
	}
	if *update {
		if err := os.WriteFile(pins, []byte(strings.Join(lines, "")), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	pinned, err := os.ReadFile(pins)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range lines {
		if !strings.Contains(string(pinned), strings.TrimSpace(line)) {
			t.Errorf("%s lacks %sIf that revision has been released, raise it and keep its rules for old logs. Then run: go test ./variants -update", pins, line)
		}
	}
}

// Loading skips this check, for speed: a misspelt key would be dropped in silence.
func TestBuiltInComponentsHaveNoStrayKeys(t *testing.T) {
	for _, title := range Titles() {
		text, err := title.TOML()
		if err != nil {
			t.Fatal(err)
		}
		own, _ := ownKeys(title.components())
		read, err := toml.Decode(string(text), title.components())
		stray := slices.DeleteFunc(read.Undecoded(), func(key toml.Key) bool { return slices.Contains(own, key[0]) })
		if err != nil || len(stray) > 0 {
			t.Errorf("%s: %v, stray keys %v", title.Name, err, stray)
		}
	}
}
