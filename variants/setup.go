package variants

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"scrip/events"
)

// Setup is all that a game begins with. Games may share one; none may change it.
type Setup struct {
	Title *Title
	// Revision is the revision of the title's rules that the game is played under.
	Revision int
	// Old is what that revision does differently from the latest.
	Old        OldRules
	Players    []events.Player
	Rules      Rules
	Components Components
	// Start is nil for a game that opens as usual.
	Start Start

	// changes and position are Components and Start as line 1 holds them.
	changes, position table
	// known is nil unless some release that plays this revision knows less than this one.
	known *vocabulary
}

// Request is a new game as a user asks for it.
type Request struct {
	// Title may be left to the variant. If neither has one, it is Stock Market.
	Title   events.Title
	Players []events.Player
	// Variant may be nil.
	Variant *Variant
	// Set holds house rules as KEY=VALUE. They prevail over the variant's.
	Set []string
	// Imported starts from the values that a game from 18xx.games has.
	Imported bool
	// Revision is 0 for the title's latest.
	Revision int
}

// Resolve checks a request and writes it out as line 1. The caller adds the
// format, the nonce and the dice.
func Resolve(r Request) (*events.Header, error) {
	v := cmp.Or(r.Variant, &Variant{})
	t, err := r.FindTitle()
	if err != nil {
		return nil, err
	}
	revision := cmp.Or(r.Revision, t.Revision)
	if revision < 1 || revision > t.Revision {
		return nil, &Error{Key: "revision", Problem: fmt.Sprintf("%s has no revision %d; its latest is %d", t.Label, revision, t.Revision)}
	}
	s, err := t.seat(revision, r.Players, r.Imported)
	if err != nil {
		return nil, err
	}
	if err := s.vary(v, r.Set); err != nil {
		return nil, from(v.source, err)
	}
	h := &events.Header{Title: t.Name, Revision: revision, Players: r.Players, Variant: v.Name}
	if h.Rules, err = s.Rules.table().json(); err != nil {
		return nil, err
	}
	if h.Components, err = s.changes.json(); err != nil {
		return nil, err
	}
	h.Start, err = s.position.json()
	return h, err
}

// FindTitle is the title that the request is for.
func (r Request) FindTitle() (*Title, error) {
	v := cmp.Or(r.Variant, &Variant{})
	if r.Title == "" {
		t, err := Find(cmp.Or(v.Title, StockMarket))
		return t, from(v.source, err)
	}
	t, err := Find(r.Title)
	if err == nil && v.Title != "" && !sameKey(string(v.Title), string(t.Name)) {
		return nil, from(v.source, invalid("title", "this variant is for %q, not for %s", clip(string(v.Title)), t.Name))
	}
	return t, err
}

// Load reads a game's setup back from line 1.
func Load(h *events.Header) (*Setup, error) { return load(h, nil) }

// Amend is a copy of line 1 with some house rules changed, each by KEY=VALUE.
func Amend(h *events.Header, set []string) (*events.Header, error) {
	s, err := load(h, set)
	if err != nil {
		return nil, err
	}
	amended := *h
	amended.Rules, err = s.Rules.table().json()
	return &amended, err
}

func load(h *events.Header, set []string) (*Setup, error) {
	t, err := Find(h.Title)
	if err != nil {
		return nil, err
	}
	if h.Revision < 1 || h.Revision > t.Revision {
		return nil, invalid("revision", "this scrip knows the rules of %s up to revision %d, and the game has revision %d: it needs a newer scrip",
			t.Label, t.Revision, h.Revision)
	}
	s, err := t.seat(h.Revision, h.Players, false)
	if err != nil {
		return nil, err
	}
	var v Variant
	if v.rules, err = fromJSON("rules", h.Rules); err != nil {
		return nil, err
	}
	if v.components, err = fromJSON("components", h.Components); err != nil {
		return nil, err
	}
	if v.start, err = fromJSON("start", h.Start); err != nil {
		return nil, err
	}
	if err := s.vary(&v, set); err != nil {
		return nil, err
	}
	return s, nil
}

// seat begins a setup with its players and the default rules.
func (t *Title) seat(revision int, players []events.Player, imported bool) (*Setup, error) {
	if n := len(players); n < t.MinPlayers || n > t.MaxPlayers {
		return nil, invalid("players", "%s is for %d to %d players, not %d", t.Label, t.MinPlayers, t.MaxPlayers, n)
	}
	rules, err := t.defaults(revision, imported)
	return &Setup{Title: t, Revision: revision, Old: t.oldRules(revision), Players: players, Rules: rules, known: t.vocabulary(revision)}, err
}

// vary completes a setup from a variant and --set flags.
func (s *Setup) vary(v *Variant, set []string) error {
	if err := s.setRules(v.rules, set); err != nil {
		return err
	}
	if err := s.changeComponents(v.components); err != nil {
		return err
	}
	if err := s.placeStart(v.start); err != nil {
		return err
	}
	if err := s.checkVocabulary(v); err != nil || s.Title.check == nil {
		return err
	}
	return s.Title.check(s)
}

// setRules takes a variant's house rules and then the --set flags.
func (s *Setup) setRules(values table, set []string) error {
	err := cmp.Or(s.Rules.setTable(values), s.Rules.setFlags(set))
	if refused, ok := errors.AsType[*Error](err); ok && s.known != nil {
		latest, _ := s.Title.defaults(s.Title.Revision, false)
		if err := cmp.Or(latest.setTable(values), latest.setFlags(set)); err != nil {
			return err
		}
		return from(refused.Source, s.tooNew(refused.Key))
	}
	return err
}

func (s *Setup) changeComponents(changes table) error {
	older, err := s.Title.oldComponents(s.Revision)
	if err != nil {
		return err
	}
	var options []table
	if s.Title.options != nil {
		if options, err = s.Title.options(s.Rules); err != nil {
			return err
		}
	}
	if len(older)+len(changes)+len(options) == 0 {
		s.Components, err = s.Title.builtIn()
		return err
	}
	s.Components = s.Title.components()
	if err := changeAll(s.Components, older); err != nil {
		return err
	}
	own, _ := ownKeys(s.Components)
	// A misspelt section, or a house rule above [rules], looks like a component.
	valid := slices.Concat(slices.Sorted(maps.Keys(fieldsOf(reflect.TypeOf(s.Components).Elem()))), own, []string{"title", "description", "rules", "start"})
	for _, key := range s.Rules.keys() {
		valid = append(valid, below("rules", key))
	}
	err = changes.each("", func(key string, _ any) error {
		_, err := pick(clip(key), "key", key, valid)
		return err
	})
	if err != nil {
		return err
	}
	if s.changes, err = change(s.Components, changes); err != nil {
		return err
	}
	// The options come last, so that they still work with a variant that is a copy of all the components.
	if err := changeAll(s.Components, options); err != nil {
		return err
	}
	return s.Components.Validate()
}

func changeAll(c Components, patches []table) error {
	for _, changes := range patches {
		if _, err := change(c, changes); err != nil {
			return err
		}
	}
	return nil
}

func (s *Setup) placeStart(position table) (err error) {
	if len(position) == 0 {
		return nil
	}
	if s.Title.start == nil {
		return invalid("start", "%s has no start positions", s.Title.Label)
	}
	s.Start, s.position = s.Title.start(), position
	if start, isRail := s.Start.(*RailStart); isRail && position.isComplete() {
		start.Complete = true
		start.Text, err = position.json()
		return cmp.Or(err, bounded("start", position))
	} else if isRail {
		_, keys := ownKeys(s.Components)
		if start.own, position, err = position.divide(keys); err != nil {
			return under("start", err)
		}
	}
	if _, err := patch("start", reflect.ValueOf(s.Start).Elem(), position); err != nil {
		return err
	}
	return s.Start.Validate(s)
}

// seatOf finds a player that a start position names.
func (s *Setup) seatOf(key, name string) (events.Seat, error) {
	names := make([]string, len(s.Players))
	for i, player := range s.Players {
		names[i] = string(player)
		if events.FoldName(names[i]) == events.FoldName(name) {
			return events.Seat(i), nil
		}
	}
	return 0, unknown(key, "player", name, names)
}

// Change is a component that differs from the built-in one, or a part of the
// start position.
type Change struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// Changes lists the changed components and then the start position, by dotted key.
func (s *Setup) Changes() []Change {
	return append(flatten("", s.changes), flatten("start", s.position)...)
}

func flatten(path string, t table) (changes []Change) {
	for _, key := range slices.Sorted(maps.Keys(t)) {
		if inner, ok := t[key].(table); ok {
			changes = append(changes, flatten(below(path, key), inner)...)
		} else {
			changes = append(changes, Change{below(path, key), fmt.Sprint(t[key])})
		}
	}
	return changes
}
