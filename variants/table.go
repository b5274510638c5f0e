package variants

import (
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"scrip/events"
)

// The limits on a variant, in a file or in line 1.
const (
	maxBytes = 256 << 10
	maxDepth = 16
)

// table is a TOML table or a JSON object, before its type is known. Its values
// are bool, int64, string, []any and table, and nothing else.
type table map[string]any

// keys lists a table's keys in order.
func (t table) keys() []string { return slices.Sorted(maps.Keys(t)) }

// each visits the entries in the order of their keys, so that faults and added
// rows come out the same every time. It refuses two spellings of one key.
func (t table) each(path string, visit func(key string, value any) error) error {
	seen := map[string]bool{}
	for _, key := range t.keys() {
		folded := strings.ToLower(strings.ReplaceAll(key, "-", "_"))
		if seen[folded] {
			return invalid(below(path, key), "is given twice")
		}
		seen[folded] = true
		if err := visit(key, t[key]); err != nil {
			return err
		}
	}
	return nil
}

// toTable narrows what a TOML or JSON decoder made to what a log can hold.
func toTable(path string, decoded map[string]any, depth int) (table, error) {
	t := make(table, len(decoded))
	for _, key := range slices.Sorted(maps.Keys(decoded)) {
		if strings.ContainsFunc(key, unicode.IsControl) {
			return nil, invalid(path, "the key %q holds a control character", clip(key))
		}
		var err error
		if t[key], err = toValue(below(path, key), decoded[key], depth+1); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func toValue(path string, decoded any, depth int) (any, error) {
	if depth > maxDepth {
		return nil, invalid(path, "is nested more than %d deep", maxDepth)
	}
	switch v := decoded.(type) {
	case bool:
		return v, nil
	case int64:
		return v, within(path, v, -events.MaxNumber, events.MaxNumber)
	case float64:
		if v != math.Trunc(v) || math.Abs(v) > events.MaxNumber {
			return nil, invalid(path, "%v is not a whole number below 2^53", v)
		}
		return int64(v), nil
	case string:
		if strings.ContainsFunc(v, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) {
			return nil, invalid(path, "%q holds a control character", clip(v))
		}
		return v, nil
	case map[string]any:
		return toTable(path, v, depth)
	case []map[string]any:
		return toList(path, v, depth)
	case []any:
		return toList(path, v, depth)
	}
	return nil, invalid(path, "must be a number, a text, true, false, a list or a table")
}

func toList[T any](path string, decoded []T, depth int) (list []any, err error) {
	list = make([]any, len(decoded))
	for i, item := range decoded {
		if list[i], err = toValue(path, item, depth+1); err != nil {
			return nil, err
		}
	}
	return list, nil
}

// fromJSON reads the field of line 1 that has this name.
func fromJSON(name string, text jsontext.Value) (table, error) {
	if len(text) == 0 {
		return nil, nil
	}
	if len(text) > 2*maxBytes {
		return nil, invalid(name, "is longer than %d KiB", 2*maxBytes>>10)
	}
	var decoded map[string]any
	if err := json.Unmarshal(text, &decoded); err != nil {
		return nil, invalid(name, "is not a JSON object")
	}
	return toTable(name, decoded, 0)
}

// json writes a field of line 1, which is left out if the table is empty.
func (t table) json() (jsontext.Value, error) {
	if len(t) == 0 {
		return nil, nil
	}
	return json.Marshal(t, json.Deterministic(true))
}
