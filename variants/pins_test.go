package variants

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
)

var update = flag.Bool("update", false, "write compiled_gen.go, or pin the revisions that have not been released in testdata/revisions.txt")

// unreleased parts the pins. Those above it never change, and a release moves it to the end.
const unreleased = "# Not yet released:\n"

// pin covers the components and defaults of a revision, but not their comments or layout.
func pin(t *testing.T, title *Title, revision int) string {
	t.Helper()
	text, err := title.TOML()
	if err != nil {
		t.Fatal(err)
	}
	components, err := parseTable(string(text))
	if err != nil {
		t.Fatal(err)
	}
	patches, err := title.oldComponents(revision)
	if err != nil {
		t.Fatal(err)
	}
	for _, patch := range patches {
		overlay(components, patch)
	}
	if known := title.vocabulary(revision); known != nil {
		kind := reflect.TypeOf(title.components()).Elem().String()
		maps.DeleteFunc(components, func(key string, _ any) bool { return !known.allows(kind, key) })
	}
	rules, err := title.defaults(revision, false)
	if err != nil {
		t.Fatal(err)
	}
	canonical, err := json.Marshal([]any{components, rules.table()}, json.Deterministic(true))
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%s revision %d %x\n", title.Name, revision, sha256.Sum256(canonical))
}

// overlay does to the tables of a file what patch does to the structs that they are
// read into. A key that is set to nothing is taken out, as if it had never been written.
func overlay(base, patch table) {
	for key, value := range patch {
		changes, isTable := value.(table)
		inner, wasTable := base[key].(table)
		rows, wasList := base[key].([]any)
		list, isList := value.([]any)
		switch {
		case isTable && wasTable:
			overlay(inner, changes)
		case isTable && wasList:
			base[key] = slices.DeleteFunc(rows, func(row any) bool {
				change, _ := changes[fmt.Sprint(row.(table)["id"])].(table)
				overlay(row.(table), change)
				return change["remove"] == true
			})
		case reflect.ValueOf(value).IsZero(), isList && len(list) == 0:
			delete(base, key)
		default:
			base[key] = value
		}
	}
}

// A log names only a title and a revision, so a released pair must stand for the
// same components for ever.
func TestComponentsChangeOnlyWithTheRevision(t *testing.T) {
	const file = "testdata/revisions.txt"
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	released, pending, _ := strings.Cut(string(text), unreleased)
	var fresh strings.Builder
	kept := 0
	for _, title := range Titles() {
		for revision := 1; revision <= title.Revision; revision++ {
			switch line := pin(t, title, revision); {
			case strings.Contains("\n"+released, "\n"+line):
				kept++
			case strings.Contains("\n"+released, fmt.Sprintf("\n%s revision %d ", title.Name, revision)):
				t.Errorf("Revision %d of %s is released, and has changed. Give its old components as a patch in revision.go.", revision, title.Name)
			default:
				fresh.WriteString(line)
			}
		}
	}
	if pinned := strings.Count(released, "\n"); kept != pinned {
		t.Errorf("only %d of the %d released revisions are still played as they were", kept, pinned)
	}
	if *update {
		if err := os.WriteFile(file, []byte(released+unreleased+fresh.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if pending != fresh.String() {
		t.Errorf("%s is out of date. Run: go test ./variants -run Revision -update", file)
	}
}
