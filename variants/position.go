package variants

import (
	"bytes"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/go-json-experiment/json"

	"scrip/events"
)

// WritePosition writes the variant file that starts a game of line 1's title, house
// rules and components from a position. The position is a JSON object, of which
// whatever the usual one says too is left out. Without one, the game opens as line 1's did.
func WritePosition(h *events.Header, position, usual []byte) ([]byte, error) {
	s, err := Load(h)
	if err != nil {
		return nil, err
	}
	rules, start := table{}, s.position
	for _, setting := range s.Rules {
		if setting.Changed() {
			rules[setting.Key] = setting.Value()
		}
	}
	if position != nil {
		if start, err = differing(position, usual); err != nil {
			return nil, err
		}
	}
	file := table{"title": string(s.Title.Name), "rules": rules, "start": start}
	maps.Copy(file, s.changes)
	var text bytes.Buffer
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	err = encoder.Encode(file.less(table{"rules": table{}, "start": table{}}))
	return text.Bytes(), err
}

// differing reads two JSON objects, and gives the part of the first that the second does not say.
func differing(position, usual []byte) (table, error) {
	var both [2]table
	for i, text := range [][]byte{position, usual} {
		var decoded map[string]any
		err := json.Unmarshal(text, &decoded)
		if err == nil {
			both[i], err = toTable("start", withoutNulls(decoded), 0)
		}
		if err != nil {
			return nil, err
		}
	}
	return both[0].less(both[1]), nil
}

// withoutNulls drops what TOML has no word for.
func withoutNulls(object map[string]any) map[string]any {
	for key, value := range object {
		if inner, isObject := value.(map[string]any); isObject {
			withoutNulls(inner)
		} else if value == nil {
			delete(object, key)
		}
	}
	return object
}

// isComplete reports whether a start position says all that there is to say.
func (t table) isComplete() bool {
	return slices.ContainsFunc(t.keys(), func(key string) bool { return strings.EqualFold(key, "complete") && t[key] == true })
}

// bounded refuses a number in a complete position that no game could count with.
func bounded(path string, value any) (err error) {
	switch v := value.(type) {
	case int64:
		return within(path, v, -math.MaxInt32, math.MaxInt32)
	case table:
		return v.each(path, func(key string, inner any) error { return bounded(below(path, key), inner) })
	case []any:
		for i := 0; i < len(v) && err == nil; i++ {
			err = bounded(path, v[i])
		}
	}
	return err
}
