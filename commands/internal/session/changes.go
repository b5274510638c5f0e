package session

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Change is a value of status --json that differs between two positions. Going
// by the JSON, it serves every title alike.
type Change struct {
	Path   string `json:"path"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// Changes lists the values that differ between two positions or two headers.
func Changes[T any](before, after T) (all []Change, err error) {
	oldPaths, old, err := leaves(before)
	if err != nil {
		return nil, err
	}
	paths, current, err := leaves(after)
	gone := slices.DeleteFunc(oldPaths, func(path string) bool { return current[path] != "" })
	for _, path := range append(paths, gone...) {
		if old[path] != current[path] && path != "seq" {
			all = append(all, Change{path, old[path], current[path]})
		}
	}
	return all, err
}

// leaves lists the paths of an object's values, as expect names them, and gives
// the text of each. An array is one value.
func leaves[T any](whole T) (paths []string, values map[string]string, err error) {
	data, err := json.Marshal(whole, json.Deterministic(true))
	values = map[string]string{}
	for in := jsontext.NewDecoder(bytes.NewReader(data)); err == nil; {
		_, read := in.StackIndex(in.StackDepth())
		if read%2 == 0 || in.PeekKind() == '{' {
			_, err = in.ReadToken()
			continue
		}
		var value jsontext.Value
		if value, err = in.ReadValue(); err == nil && value.Kind() != 'n' {
			path := strings.Join(slices.Collect(in.StackPointer().Tokens()), ".")
			if values[path] = strings.ReplaceAll(string(value), `"`, ""); values[path] != "" {
				paths = append(paths, path)
			}
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return paths, values, err
}
