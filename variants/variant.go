package variants

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"scrip/events"
	"scrip/events/textfile"
)

// Variant is a variant file. What it says is checked by Resolve, once the title
// and the players are known.
type Variant struct {
	// Name is the file's name, without folder or extension.
	Name string `json:"name"`
	// Title is empty for a variant that fits any title.
	Title       events.Title `json:"title,omitzero"`
	Description string       `json:"description"`

	source                   string
	rules, components, start table
}

// Read reads a variant file. The name is for messages.
func Read(name string, file io.Reader) (*Variant, error) {
	v := &Variant{Name: strings.TrimSuffix(path.Base(strings.ReplaceAll(name, `\`, "/")), ".toml"), source: name}
	all, err := readTable(file)
	if err != nil {
		return nil, from(name, err)
	}
	if len(all) == 0 {
		// More likely a save that failed than a wish for the usual game.
		return nil, from(name, invalid("", "the file is empty, or holds only comments"))
	}
	v.components = table{}
	if err := all.each("", v.take); err != nil {
		return nil, from(name, err)
	}
	return v, nil
}

// take files a top-level key. Those that no variant has in common are components.
func (v *Variant) take(key string, value any) error {
	section, isTable := value.(table)
	switch strings.ToLower(key) {
	case "title":
		v.Title = events.Title(fmt.Sprint(value))
		return nil
	case "description":
		v.Description = fmt.Sprint(value)
		return nil
	case "rules":
		v.rules = section
	case "start":
		v.start = section
	default:
		v.components[key] = value
		return nil
	}
	if !isTable {
		return invalid(key, "must be a table, such as [%s]", key)
	}
	return nil
}

// Players lists the players that the start position names, in alphabetical order.
func (v *Variant) Players() []events.Player {
	named, _ := v.start["players"].(table)
	var players []events.Player
	for _, name := range slices.Sorted(maps.Keys(named)) {
		players = append(players, events.Player(name))
	}
	return players
}

func readTable(file io.Reader) (table, error) {
	data, err := textfile.ReadAll(file, maxBytes)
	if errors.Is(err, textfile.ErrTooLarge) {
		return nil, invalid("", "a variant file has at most %d KiB", maxBytes>>10)
	} else if err != nil {
		return nil, err
	}
	return parseTable(string(textfile.WithLineFeeds(data)))
}

func parseTable(text string) (table, error) {
	if err := checkShape(text); err != nil {
		return nil, err
	}
	var decoded map[string]any
	if _, err := toml.Decode(text, &decoded); err != nil {
		if syntax, ok := errors.AsType[toml.ParseError](err); ok {
			return nil, invalid(fmt.Sprint("line ", syntax.Position.Line), "this is not TOML: %.200s", syntax.Message)
		}
		return nil, err
	}
	return toTable("", decoded, 0)
}

// Names lists the variants that come with scrip.
func Names() []string {
	names, _ := fs.Glob(files, "named/*.toml") // Glob fails only on a bad pattern.
	for i, name := range names {
		names[i] = strings.TrimSuffix(path.Base(name), ".toml")
	}
	return names
}

// Named reads a variant that comes with scrip.
func Named(name string) (*Variant, error) {
	names := Names()
	i, err := pick("", "variant", name, names)
	if err != nil {
		return nil, err
	}
	file, err := files.Open("named/" + names[i] + ".toml")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(names[i], file)
}
