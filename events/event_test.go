package events

import (
	"os"
	"reflect"
	"strings"
	"testing"
)

func TestManualListsEveryEventWithItsFields(t *testing.T) {
	text, err := os.ReadFile("../docs/log-format.md")
	if err != nil {
		t.Fatal(err)
	}
	_, page, _ := strings.Cut(string(text), "\n## Events\n")
	table, _, _ := strings.Cut(page, "\n| Proposal |")
	kinds, fields := map[Type]string{}, map[Type]string{}
	for row := range strings.Lines(table) {
		if cells := strings.Split(row, "|"); len(cells) == 5 && strings.HasPrefix(row, "| `") {
			for name := range strings.SplitSeq(cells[1], ",") {
				listed := Type(strings.Trim(name, " `"))
				kinds[listed], fields[listed] = strings.TrimSpace(cells[2]), cells[3]
			}
		}
	}
	for listed := range kinds {
		if blank[listed] == nil {
			t.Errorf("the manual lists %q, which is no event", listed)
		}
	}
	for name, empty := range blank {
		e := empty()
		if kinds[name] == "" || (kinds[name] == "aside") != IsAside(e) {
			t.Errorf("the manual gives %q the kind %q", name, kinds[name])
		}
		if name == new(Header).Type() || name == new(Proposal).Type() {
			continue // their fields have tables of their own
		}
		for _, field := range reflect.VisibleFields(reflect.TypeOf(e).Elem()) {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && !strings.Contains(fields[name], "`"+key+"`") {
				t.Errorf("the manual lacks the field %q of %q", key, name)
			}
		}
	}
}
