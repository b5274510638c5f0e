package variants

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
)

// ownTables is the part of a rail title's components that only its rules can read.
type ownTables struct {
	declaration
	// layers are the built-in tables, and then each change to them.
	layers []table
}

// Table reads one of the title's own tables into a pointer to a type with toml
// tags, with the changes of any variant and option. It checks that amounts are in
// range and that ids name something. If the title has no such table, it does nothing.
func (r *Rail) Table(key string, into any) error { return r.readOwn("", key, into, r.own.layers) }

// Table reads one of the title's own keys of a start position, as Rail.Table does.
// Its ids may be in any letter case, as in the rest of the position.
func (p *RailStart) Table(r *Rail, key string, into any) error {
	return r.readOwn("start", key, into, []table{p.own})
}

func (r *Rail) readOwn(path, key string, into any, layers []table) error {
	inStart := path == "start"
	path, target, found := below(path, key), reflect.ValueOf(into).Elem(), false
	for _, layer := range layers {
		if value, given := layer[key]; given {
			if _, err := patch(path, target, value); err != nil {
				return err
			}
			found = true
		}
	}
	if !found {
		return nil
	}
	scanner := r.scanner()
	if inStart {
		scanner.respell(target)
	}
	return under(path, scanner.value(target))
}

// divide parts a table into the keys that are among some names, spelled as those are, and the rest.
func (t table) divide(names []string) (named, rest table, err error) {
	named, rest = table{}, table{}
	return named, rest, t.each("", func(key string, value any) error {
		if i := slices.IndexFunc(names, func(name string) bool { return sameKey(name, key) }); i >= 0 {
			named[names[i]] = value
		} else {
			rest[key] = value
		}
		return nil
	})
}

// less leaves out of a table what another says already.
func (t table) less(base table) table {
	left := table{}
	for key, value := range t {
		inner, isTable := value.(table)
		was, wasTable := base[key].(table)
		if isTable && wasTable {
			if inner = inner.less(was); len(inner) > 0 {
				left[key] = inner
			}
		} else if !reflect.DeepEqual(value, base[key]) {
			left[key] = value
		}
	}
	return left
}

// ownKeys lists the keys that belong to a title's own rules, among the components and under [start].
func ownKeys(c Components) (tables, start []string) {
	if r, ok := c.(*Rail); ok {
		return r.own.Tables, r.own.StartKeys
	}
	return nil, nil
}

// change writes a table of changes over a title's components, and returns those that made a difference.
func change(c Components, changes table) (table, error) {
	tables, _ := ownKeys(c)
	own, common, twice := changes.divide(tables)
	changed, err := patch("", reflect.ValueOf(c).Elem(), common)
	made, _ := changed.(table)
	if r, ok := c.(*Rail); ok && len(own) > 0 {
		if len(r.own.layers) == 1 {
			own = own.less(r.own.layers[0])
		}
		r.own.layers = append(r.own.layers, maps.Clone(own))
		maps.Copy(own, made)
		made = own
	}
	return made, cmp.Or(twice, err)
}
