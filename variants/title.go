package variants

import (
	"embed"
	"sync"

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
	// components makes a fresh copy of the built-in ones.
	components func() Components
	// start makes the empty struct that a start position is read into. It is nil for a title that has none.
	start func() Start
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

// shelved is a title that is made when somebody first asks for it.
type shelved struct {
	name events.Title
	open func() *Title
}

// shelf lists the titles: Stock Market, then the others by name.
var shelf = sync.OnceValue(func() (all []shelved) {
	for _, c := range compiledTitles {
		all = append(all, shelved{c.name, sync.OnceValue(c.title)})
	}
	return all
})

func (c compiledTitle) title() *Title {
	declare := declareRail
	if c.name == StockMarket {
		declare = stockMarket
	}
	t := declare(c)
	t.amendments, t.Revision = amendmentsOf(c.name)
	t.builtIn = sync.OnceValues(func() (Components, error) {
		components := t.components()
		// Validating a rail title fills nothing in, so for the built-in components a test does it.
		if _, isRail := components.(*Rail); isRail {
			return components, nil
		}
		return components, components.Validate()
	})
	return t
}

// Titles lists every title: Stock Market, then the others by name.
func Titles() (titles []*Title) {
	for _, s := range shelf() {
		titles = append(titles, s.open())
	}
	return titles
}

// Find looks a title up by name, in any letter case.
func Find(name events.Title) (*Title, error) {
	var names []string
	for _, s := range shelf() {
		if sameKey(string(s.name), string(name)) {
			return s.open(), nil
		}
		names = append(names, string(s.name))
	}
	return nil, unknown("title", "title", string(name), names)
}

// TOML is the text of the title's built-in components.
func (t *Title) TOML() ([]byte, error) { return componentsPart.of(t.Name) }

// Switches lists the house rules of the title's latest revision.
func (t *Title) Switches() []Switch { return t.switches() }
