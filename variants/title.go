package variants

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	quicktoml "github.com/pelletier/go-toml/v2"

	"scrip/events"
)

//go:embed titles/*.toml named/*.toml vocabulary/*.txt
var files embed.FS

// Title is one game that scrip referees.
type Title struct {
	Name events.Title
	// Label is the name on the box.
	Label string
	// Revision is the latest, at which a new game starts. All earlier ones are played too.
	Revision               int
	MinPlayers, MaxPlayers int
	// Moves has a line of help for each of the title's special moves, by its verb.
	Moves map[string]string

	amendments []amendment
	switches   func() []Switch
	// options, if set, lists what some house rules do to the components.
	options func(Rules) ([]table, error)
	// doubts is nil for a title whose figures have all been checked.
	doubts func() (Doubts, error)
	// components and start make the empty structs that TOML is read into. A
	// title without start positions leaves start nil.
	components func() Components
	start      func() Start
	// check, if set, refuses what is wrong only in combination, such as a house
	// rule at some number of players.
	check   func(*Setup) error
	builtIn func() (Components, error)
}

// Components is a pointer to a title's struct of components, with toml tags. A
// variant changes a list of structs by their field "id", or else by position.
type Components interface {
	// Validate refuses whatever the rules could not play with. It runs once, so
	// it may also fill in derived fields. From then on the struct is shared and
	// must not change.
	Validate() error
}

// Start is a pointer to a family's struct for [start], with toml tags.
type Start interface {
	// Validate refuses a position that cannot be. It may put names into the
	// spelling that the setup has for them.
	Validate(*Setup) error
}

// shelved is a title whose file is read when somebody first asks for it.
type shelved struct {
	name events.Title
	open func() (*Title, error)
}

// shelf lists the titles that have a file: Stock Market, then the others by name.
var shelf = sync.OnceValue(func() []shelved {
	all := []shelved{shelve(StockMarket, func(events.Title) (*Title, error) { return stockMarket(), nil })}
	paths, _ := fs.Glob(files, "titles/*.toml") // Glob fails only on a bad pattern.
	for _, file := range paths {
		if name := events.Title(strings.TrimSuffix(path.Base(file), ".toml")); name != StockMarket {
			all = append(all, shelve(name, declareRail))
		}
	}
	return all
})

func shelve(name events.Title, declare func(events.Title) (*Title, error)) shelved {
	return shelved{name, sync.OnceValues(func() (*Title, error) {
		t, err := declare(name)
		if err != nil {
			return nil, err
		}
		t.amendments, t.Revision = amendmentsOf(name)
		t.builtIn = sync.OnceValues(func() (Components, error) {
			c, err := t.decode()
			// Validating a rail title fills nothing in, so for the built-in components a test does it.
			if _, isRail := c.(*Rail); isRail || err != nil {
				return c, err
			}
			return c, c.Validate()
		})
		return t, nil
	})}
}

// Titles lists every title: Stock Market, then the others by name.
func Titles() (titles []*Title) {
	for _, s := range shelf() {
		// A test makes sure that each opens.
		if t, err := s.open(); err == nil {
			titles = append(titles, t)
		}
	}
	return titles
}

// Find looks a title up by name, in any letter case.
func Find(name events.Title) (*Title, error) {
	var names []string
	for _, s := range shelf() {
		if sameKey(string(s.name), string(name)) {
			return s.open()
		}
		names = append(names, string(s.name))
	}
	return nil, unknown("title", "title", string(name), names)
}

// TOML is the text of the title's built-in components.
func (t *Title) TOML() ([]byte, error) { return componentsPart.of(t.Name) }

// Switches lists the house rules of the title's latest revision.
func (t *Title) Switches() []Switch { return t.switches() }

// decode reads a fresh copy of the built-in components. Every command does that, so
// it uses a quicker library than the one whose messages suit a user's own files.
func (t *Title) decode() (Components, error) {
	text, err := t.TOML()
	if err != nil {
		return nil, err
	}
	c := t.components()
	if r, isRail := c.(*Rail); isRail {
		err = r.decode(text)
	} else {
		err = quicktoml.Unmarshal(text, c)
	}
	if err != nil {
		return nil, fmt.Errorf("the built-in components of %s: %w", t.Name, err)
	}
	return c, nil
}
