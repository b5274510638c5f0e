package variants

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// patch writes a value of a table over target, which may be of any type that
// TOML is read into. Tables change only the keys that they name; all else is
// replaced whole. It returns the part of the value that made a difference, with
// keys spelled as the target spells them, or nil if none did.
func patch(path string, target reflect.Value, value any) (any, error) {
	if target.Kind() == reflect.Pointer {
		return patchPointer(path, target, value)
	}
	if changes, ok := value.(table); ok && !readsItself(target) {
		switch target.Kind() {
		case reflect.Struct:
			return patchStruct(path, target, changes)
		case reflect.Map:
			return patchMap(path, target, changes)
		case reflect.Slice:
			return patchRows(path, target, changes)
		}
	}
	if list, ok := value.([]any); ok && target.Kind() == reflect.Slice && target.Len() > 0 && hasID(target.Type().Elem()) {
		changes, err := byID(path, list)
		if err != nil {
			return nil, err
		}
		return patchRows(path, target, changes)
	}
	fresh := reflect.New(target.Type()).Elem()
	if err := fill(path, fresh, value); err != nil || reflect.DeepEqual(fresh.Interface(), target.Interface()) {
		return nil, err
	}
	target.Set(fresh)
	return value, nil
}

func patchPointer(path string, target reflect.Value, value any) (any, error) {
	if !target.IsNil() {
		return patch(path, target.Elem(), value)
	}
	// To be there at all is a difference, even at the zero value.
	target.Set(reflect.New(target.Type().Elem()))
	_, err := patch(path, target.Elem(), value)
	return value, err
}

// differences gathers what changed under each key of a table.
type differences table

func (d differences) add(key string, changed any) {
	if changed != nil {
		d[key] = changed
	}
}

func (d differences) result(err error) (any, error) {
	if err != nil || len(d) == 0 {
		return nil, err
	}
	return table(d), nil
}

func patchStruct(path string, target reflect.Value, changes table) (any, error) {
	fields := fieldsOf(target.Type())
	keys := slices.Sorted(maps.Keys(fields))
	changed := differences{}
	return changed.result(changes.each(path, func(key string, value any) error {
		i, err := pick(below(path, key), "key", key, keys)
		if err != nil {
			return err
		}
		part, err := patch(below(path, keys[i]), target.FieldByIndex(fields[keys[i]]), value)
		changed.add(keys[i], part)
		return err
	}))
}

// fieldsOf finds the fields of a struct by their keys in TOML. Those of an event are its keys in JSON.
func fieldsOf(t reflect.Type) map[string][]int {
	fields := map[string][]int{}
	for _, f := range reflect.VisibleFields(t) {
		key, _, _ := strings.Cut(cmp.Or(f.Tag.Get("toml"), f.Tag.Get("json")), ",")
		if !f.IsExported() || key == "-" || f.Anonymous && key == "" {
			continue
		}
		if key == "" {
			key = strings.ToLower(f.Name)
		}
		fields[key] = f.Index
	}
	return fields
}

// patchMap changes or adds entries. Which keys make sense is for Validate to say.
func patchMap(path string, target reflect.Value, changes table) (any, error) {
	if target.IsNil() {
		target.Set(reflect.MakeMap(target.Type()))
	}
	present := target.MapKeys()
	slices.SortFunc(present, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
	changed := differences{}
	return changed.result(changes.each(path, func(key string, value any) error {
		at, entry := reflect.ValueOf(key).Convert(target.Type().Key()), reflect.New(target.Type().Elem()).Elem()
		i := slices.IndexFunc(present, func(k reflect.Value) bool { return strings.EqualFold(k.String(), key) })
		if i >= 0 {
			at = present[i]
			entry.Set(target.MapIndex(at))
		}
		part, err := patch(below(path, at.String()), entry, value)
		if i < 0 {
			part = value
		}
		target.SetMapIndex(at, entry)
		changed.add(at.String(), part)
		return err
	}))
}

func readsItself(target reflect.Value) bool {
	switch target.Addr().Interface().(type) {
	case toml.Unmarshaler, encoding.TextUnmarshaler:
		return true
	}
	return false
}

// fill sets a zero target to a value that is not a table of changes.
func fill(path string, target reflect.Value, value any) error {
	var err error
	switch reader := target.Addr().Interface().(type) {
	case toml.Unmarshaler:
		err = reader.UnmarshalTOML(value)
	case encoding.TextUnmarshaler:
		err = reader.UnmarshalText(fmt.Append(nil, value))
	default:
		return fillPlain(path, target, value)
	}
	if _, located := errors.AsType[*Error](err); err != nil && !located {
		return invalid(path, "%v", err)
	}
	return err
}

func fillPlain(path string, target reflect.Value, value any) error {
	switch target.Kind() {
	case reflect.Bool:
		on, ok := value.(bool)
		if !ok {
			return invalid(path, "must be true or false")
		}
		target.SetBool(on)
	case reflect.String:
		switch value.(type) {
		case string, int64: // Ids such as a train's "2" are easily left unquoted.
			target.SetString(fmt.Sprint(value))
		default:
			return invalid(path, "must be a text in quotes")
		}
	case reflect.Slice, reflect.Array:
		return fillList(path, target, value)
	case reflect.Struct, reflect.Map:
		return invalid(path, "must be a table, such as [%s]", path)
	default:
		return fillNumber(path, target, value)
	}
	return nil
}

func fillNumber(path string, target reflect.Value, value any) error {
	n, err := parseAmount(path, fmt.Sprint(value))
	switch {
	case err != nil:
		return err
	case target.CanInt() && !target.OverflowInt(n):
		target.SetInt(n)
	case target.CanUint() && n >= 0 && !target.OverflowUint(uint64(n)):
		target.SetUint(uint64(n))
	default:
		return invalid(path, "%d is out of range", n)
	}
	return nil
}

func fillList(path string, target reflect.Value, value any) error {
	list, ok := value.([]any)
	switch {
	case !ok:
		return invalid(path, "must be a list in [brackets]")
	case target.Kind() == reflect.Slice:
		target.Set(reflect.MakeSlice(target.Type(), len(list), len(list)))
	case len(list) != target.Len():
		return invalid(path, "must be a list of %d, not of %d", target.Len(), len(list))
	}
	for i, item := range list {
		if _, err := patch(below(path, fmt.Sprint(i)), target.Index(i), item); err != nil {
			return err
		}
	}
	return nil
}
