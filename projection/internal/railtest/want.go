package railtest

import (
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"scrip/projection"
)

// Check holds a game's position against facts that are written as Case.Want is.
func Check(t *testing.T, game *projection.Log, want string) {
	t.Helper()
	status, err := json.Marshal(game.Status())
	if err != nil {
		t.Fatal(err)
	}
	values := map[string]string{}
	flatten(status, "", values)
	for _, fact := range split(want) {
		path, wanted, _ := strings.Cut(fact, " ")
		if got := lookUp(values, path); got != wanted {
			t.Errorf("%s is %q, want %q", path, got, wanted)
		}
	}
}

func lookUp(values map[string]string, path string) string {
	for _, from := range []string{".", ".players.", ".companies.", ".unstarted."} {
		if value, found := values[from+path]; found {
			return value
		}
	}
	return ""
}

// flatten files every value of a JSON text under its path.
func flatten(text jsontext.Value, path string, values map[string]string) {
	var (
		object map[string]jsontext.Value
		list   []jsontext.Value
		word   string
	)
	switch {
	case json.Unmarshal(text, &word) == nil:
		values[path] = word
	case json.Unmarshal(text, &object) == nil:
		for key, value := range object {
			flatten(value, path+"."+key, values)
		}
	case json.Unmarshal(text, &list) == nil:
		items := make([]string, len(list))
		for i, item := range list {
			at := path + "." + strconv.Itoa(i)
			flatten(item, at, values)
			items[i] = values[at]
		}
		values[path] = strings.Join(items, " ")
	default:
		values[path] = string(text)
	}
}
