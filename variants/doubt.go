package variants

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
)

// Standing is why a figure is in doubt.
type Standing string

// The standings.
const (
	// OneSource could not be compared with a second source.
	OneSource Standing = "one source"
	// Disputed is the likelier of two that the sources give.
	Disputed Standing = "sources differ"
	// Ruled is scrip's choice, since no source gives one.
	Ruled Standing = "ruling"
)

// Doubts is what could not be checked against a printed copy of a title, beside
// its house rules.
type Doubts struct {
	Figures []Figure `json:"figures,omitempty"`
	// Rulings are those that no switch or figure changes.
	Rulings []string `json:"rulings,omitempty"`
}

// Figure is a component that is in doubt.
type Figure struct {
	Key      string   `json:"key"`
	Standing Standing `json:"standing"`
	About    string   `json:"about,omitzero"`
	// Line sets it, in a variant file, to what it is in this game.
	Line string `json:"line"`
}

// Doubts lists the title's, leaving out any figure that a variant has removed.
func (s *Setup) Doubts() Doubts {
	if s.Title.doubts == nil {
		return Doubts{}
	}
	d, _ := s.Title.doubts() // A test reads those of every title.
	for i := range d.Figures {
		d.Figures[i].Line = variantLine(reflect.ValueOf(s.Components).Elem(), d.Figures[i].Key)
	}
	d.Figures = slices.DeleteFunc(d.Figures, func(f Figure) bool { return f.Line == "" })
	return d
}

// variantLine is the TOML for the component at a dotted key, or "" if there is none.
func variantLine(at reflect.Value, key string) string {
	names := strings.Split(key, ".")
	for i, name := range names {
		if at = part(at, name); !at.IsValid() {
			return ""
		}
		if strings.Contains(name, "+") {
			names[i] = strconv.Quote(name)
		}
	}
	// Numbers, texts and lists of them are spelt alike in JSON and TOML.
	value, err := json.Marshal(at.Interface())
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%s = %s", strings.Join(names, "."), value)
}

// part is what one name of a key leads to, or the zero Value.
func part(of reflect.Value, name string) reflect.Value {
	switch of.Kind() {
	case reflect.Map:
		return of.MapIndex(reflect.ValueOf(name).Convert(of.Type().Key()))
	case reflect.Slice:
		if i := slices.Index(rowNames(of), name); i >= 0 {
			return of.Index(i)
		}
	case reflect.Struct:
		if field := fieldsOf(of.Type())[name]; field != nil {
			return of.FieldByIndex(field)
		}
	}
	return reflect.Value{}
}
