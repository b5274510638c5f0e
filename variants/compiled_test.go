package variants

import (
	"bytes"
	"cmp"
	"fmt"
	"go/format"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"scrip/events"
)

const compiledFile = "compiled_gen.go"

const compiledHead = `// Code generated from titles/*.toml by "go generate"; DO NOT EDIT.

//go:build !recompile

package variants

import "scrip/events"

`

// parsedTitle is what a title's file holds. Stock Market has no declaration.
type parsedTitle struct {
	name        events.Title
	declaration *declaration
	components  Components
}

// parseTitles reads the folder titles, Stock Market first.
func parseTitles(t *testing.T) []parsedTitle {
	t.Helper()
	entries, err := files.ReadDir("titles")
	if err != nil {
		t.Fatal(err)
	}
	titles := []parsedTitle{{name: StockMarket}}
	for _, file := range entries {
		if name := events.Title(strings.TrimSuffix(file.Name(), ".toml")); name != StockMarket {
			titles = append(titles, parsedTitle{name: name, declaration: new(declaration)})
		}
	}
	for i := range titles {
		if err := titles[i].parse(); err != nil {
			t.Fatalf("titles/%s.toml: %v", titles[i].name, err)
		}
	}
	return titles
}

func (p *parsedTitle) parse() error {
	if p.declaration == nil {
		p.components = new(Market)
		return p.decode(componentsPart, p.components, func(toml.Key) bool { return false })
	}
	rail, d := new(Rail), p.declaration
	p.components = rail
	isOwn := func(key toml.Key) bool { return slices.Contains(d.Tables, key[0]) }
	err := cmp.Or(
		p.decode(declarationPart, &struct{ Title *declaration }{d}, func(key toml.Key) bool { return len(key) > 2 && key[1] == "when" }),
		p.decode(componentsPart, rail, isOwn))
	if err != nil || len(d.Tables) == 0 {
		return err
	}
	text, _ := componentsPart.of(p.name)
	own, err := parseTable(string(text))
	maps.DeleteFunc(own, func(key string, _ any) bool { return !isOwn(toml.Key{key}) })
	rail.own.layers = []table{own}
	return err
}

// decode reads a part of the file, and refuses a key that has no place unless it is free.
func (p *parsedTitle) decode(part filePart, into any, free func(toml.Key) bool) error {
	text, unread := part.of(p.name)
	if unread == nil && len(text) == 0 {
		return fmt.Errorf("it has no [%s]", headings[part])
	}
	// Blank lines stand for the components, so that a fault is named by its line in the file.
	if part != componentsPart {
		components, _ := componentsPart.of(p.name)
		text = append(bytes.Repeat([]byte("\n"), bytes.Count(components, []byte("\n"))), text...)
	}
	read, err := toml.Decode(string(text), into)
	if stray := slices.DeleteFunc(read.Undecoded(), free); err == nil && len(stray) > 0 {
		return fmt.Errorf("unknown key %v", stray[0])
	}
	return cmp.Or(unread, err)
}

// compile writes the titles as Go.
func compile(titles []parsedTitle) ([]byte, error) {
	var list, functions strings.Builder
	for _, title := range titles {
		suffix, declares := "_"+regexp.MustCompile(`\W`).ReplaceAllString(string(title.name), "_"), "nil"
		if title.declaration != nil {
			declares = "declaration" + suffix
			fmt.Fprintf(&functions, "\nfunc %s() declaration {\nreturn %s\n}\n", declares, literal(reflect.ValueOf(*title.declaration), 0, true))
		}
		fmt.Fprintf(&functions, "\nfunc components%s() Components {\nreturn %s\n}\n", suffix, literal(reflect.ValueOf(title.components), 0, true))
		fmt.Fprintf(&list, "{%q, %s, components%s},\n", title.name, declares, suffix)
	}
	return format.Source(fmt.Appendf(nil, "%sfunc init() {\ncompiledTitles = []compiledTitle{\n%s}\n}\n%s", compiledHead, &list, &functions))
}

// literal writes a value as Go, without its zero fields. It names the value's type if typed is set.
func literal(v reflect.Value, depth int, typed bool) string {
	var parts []string
	switch v.Kind() {
	case reflect.Interface:
		return literal(v.Elem(), depth, true)
	case reflect.Pointer:
		return "new(" + literal(v.Elem(), depth, true) + ")"
	case reflect.Struct:
		for field, value := range v.Fields() {
			if !value.IsZero() {
				parts = append(parts, field.Name+": "+literal(value, depth+1, isComposite(value)))
			}
		}
	case reflect.Slice, reflect.Array:
		for _, item := range v.Seq2() {
			parts = append(parts, literal(item, depth+1, false))
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			parts = append(parts, literal(key, depth+1, false)+": "+literal(value, depth+1, false))
		}
		slices.Sort(parts)
	default:
		return scalar(v, typed)
	}
	// As in the TOML, each entry of a list has a line of its own.
	joined := strings.Join(parts, ", ")
	if depth < 2 && len(joined) > 100 {
		joined = "\n" + strings.Join(parts, ",\n") + ",\n"
	}
	if typed {
		return typeName(v) + "{" + joined + "}"
	}
	return "{" + joined + "}"
}

func isComposite(v reflect.Value) bool {
	return slices.Contains([]reflect.Kind{reflect.Struct, reflect.Slice, reflect.Array, reflect.Map}, v.Kind())
}

func scalar(v reflect.Value, typed bool) string {
	text := fmt.Sprintf("%#v", v)
	if name := typeName(v); typed && name != "string" && name != "bool" {
		return name + "(" + text + ")"
	}
	return text
}

func typeName(v reflect.Value) string {
	return strings.NewReplacer("variants.", "", "interface {}", "any").Replace(v.Type().String())
}

func TestTitlesAreCompiled(t *testing.T) {
	want, err := compile(parseTitles(t))
	if *update && err == nil {
		err = os.WriteFile(compiledFile, want, 0o644)
	}
	got, unread := os.ReadFile(compiledFile)
	if err := cmp.Or(err, unread); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s is behind the files in titles; run: go generate ./variants", compiledFile)
	}
}

func TestCompiledTitlesEqualTheirFiles(t *testing.T) {
	for _, want := range parseTitles(t) {
		got := parsedTitle{name: want.name}
		if i := slices.IndexFunc(compiledTitles, func(c compiledTitle) bool { return c.name == want.name }); i >= 0 {
			if got.components = compiledTitles[i].components(); compiledTitles[i].declaration != nil {
				got.declaration = new(compiledTitles[i].declaration())
			}
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s is not played as its file says; run: go generate ./variants", want.name)
		}
	}
}
