package variants

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"scrip/events"
)

// maxRailText bounds a name, a row of a chart or a list of segments.
const maxRailText = 400

// scanner makes the checks that hold for every value of a type, wherever in a
// title it stands: amounts are in range, text is printable, and an id names
// something. A new field is thus covered as soon as it is declared.
type scanner struct {
	known map[reflect.Type]catalogue
}

// catalogue is the ids of one sort of component.
type catalogue struct {
	what string
	ids  []string
}

// namesOf lists the ids of a list of components, each of which has its id first.
func namesOf[T any](list []T) []string {
	names := make([]string, len(list))
	for i := range list {
		names[i] = reflect.ValueOf(&list[i]).Elem().Field(0).String()
	}
	return names
}

func (r *Rail) trainNames() []string {
	names := namesOf(r.Trains)
	for i := range r.Trains {
		names = append(names, namesOf(r.Trains[i].Faces)...)
	}
	return names
}

func (r *Rail) scanner() scanner {
	return scanner{known: map[reflect.Type]catalogue{
		reflect.TypeFor[events.Hex]():     {"hex", namesOf(r.Hexes)},
		reflect.TypeFor[events.Tile]():    {"tile", append(namesOf(r.Tiles), namesOf(r.Tunnels.Pieces)...)},
		reflect.TypeFor[events.Train]():   {"train", r.trainNames()},
		reflect.TypeFor[events.Private](): {"private", namesOf(r.Privates)},
		reflect.TypeFor[events.Company](): {"company", append(namesOf(r.Companies), string(FirstInOrder))},
		reflect.TypeFor[events.Place]():   {"place", []string{string(events.IPO), string(events.Pool), string(events.Treasury)}},
	}}
}

func (s scanner) value(v reflect.Value) error {
	switch v.Kind() {
	case reflect.Struct:
		return s.fields(v)
	case reflect.Slice, reflect.Array:
		return s.list(v)
	case reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) })
		for _, key := range keys {
			if err := cmp.Or(s.text(key), s.value(v.MapIndex(key))); err != nil {
				return under(key.String(), err)
			}
		}
	case reflect.String:
		return s.text(v)
	case reflect.Int, reflect.Int64:
		return within("", v.Int(), 0, maxFigure)
	}
	return nil
}

func (s scanner) fields(v reflect.Value) error {
	for i := range v.NumField() {
		field := v.Field(i)
		if !field.CanInterface() || field.IsZero() {
			continue
		}
		if err := s.value(field); err != nil {
			key := v.Type().Field(i).Tag.Get("toml")
			if v.Type() == reflect.TypeFor[Train]() && (key == "count" || key == "reach") && field.Int() == Unlimited {
				continue
			}
			return under(key, err)
		}
	}
	return nil
}

func (s scanner) list(v reflect.Value) error {
	for i := range v.Len() {
		item := v.Index(i)
		err := s.value(item)
		switch {
		case err == nil:
		case item.Kind() != reflect.Struct:
			return err
		case hasID(item.Type()):
			return under(item.Field(0).String(), err)
		default:
			return under(fmt.Sprint(i), err)
		}
	}
	return nil
}

func (s scanner) text(v reflect.Value) error {
	text := v.String()
	if len(text) > maxRailText || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return invalid("", "must be printable text of up to %d bytes, on one line", maxRailText)
	}
	if known, isID := s.known[v.Type()]; isID && !slices.Contains(known.ids, text) {
		return unknown("", known.what, text, known.ids)
	}
	return nil
}
