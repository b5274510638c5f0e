package variants

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"scrip/events"
)

//go:embed titles/*.toml named/*.toml
var files embed.FS

// Title is one game that scrip referees.
type Title struct {
	Name events.Title
	// Label is the name on the box.
	Label string
	// Revision rises with any change to the title's rules or TOML after a release.
	Revision               int
	MinPlayers, MaxPlayers int

	switches func() []Switch
	// doubts is nil for a title whose figures have all been checked.
	doubts func() Doubts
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

var titles []*Title

// register adds a title, whose components are in titles/NAME.toml.
func register(t *Title) {
	t.builtIn = sync.OnceValues(func() (Components, error) {
		c, err := t.decode()
		if err != nil {
			return nil, err
		}
		return c, c.Validate()
	})
	titles = append(titles, t)
}

// Titles lists every title: Stock Market, then the others by name.
func Titles() []*Title {
	rank := func(t *Title) string { return strings.TrimPrefix(string(t.Name), string(StockMarket)) }
	return slices.SortedFunc(slices.Values(titles), func(a, b *Title) int { return strings.Compare(rank(a), rank(b)) })
}

// Find looks a title up by name, in any letter case.
func Find(name events.Title) (*Title, error) {
	var names []string
	for _, t := range Titles() {
		if sameKey(string(t.Name), string(name)) {
			return t, nil
		}
		names = append(names, string(t.Name))
	}
	return nil, unknown("title", "title", string(name), names)
}

// TOML is the text of the title's built-in components.
func (t *Title) TOML() ([]byte, error) { return files.ReadFile("titles/" + string(t.Name) + ".toml") }

// decode reads a fresh copy of the built-in components.
func (t *Title) decode() (Components, error) {
	text, err := t.TOML()
	if err != nil {
		return nil, err
	}
	c := t.components()
	if err := toml.Unmarshal(text, c); err != nil {
		return nil, fmt.Errorf("the built-in components of %s: %w", t.Name, err)
	}
	return c, nil
}
