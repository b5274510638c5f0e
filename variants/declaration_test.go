package variants

import (
	"strings"
	"testing"

	"scrip/events"
)

// Loading reads only what it needs, so a fault in the rest of a file shows here.
func TestEveryDeclarationIsWhole(t *testing.T) {
	for _, title := range Titles()[1:] {
		if _, err := title.doubts(); err != nil {
			t.Errorf("the doubts of %s: %v", title.Name, err)
		}
		players := []events.Player{"Ann", "Bob", "Cy", "Di"}[:max(title.MinPlayers, 3)]
		for option := range title.components().(*Rail).own.When {
			if !strings.Contains(option, "=") {
				option += "=true"
			}
			if _, err := Resolve(Request{Title: title.Name, Players: players, Set: []string{option}}); err != nil {
				t.Errorf("%s with %s: %v", title.Name, option, err)
			}
		}
	}
}
