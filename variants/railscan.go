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
	rail *Rail
	// known has the catalogues that have been needed so far.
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

func (r *Rail) scanner() scanner { return scanner{r, map[reflect.Type]catalogue{}} }

// catalogue lists what a value of some type may name. It is zero for a type that is no id.
func (s scanner) catalogue(of reflect.Type) catalogue {
	c, listed := s.known[of]
	if listed {
		return c
	}
	switch r := s.rail; of {
	case reflect.TypeFor[events.Hex]():
		c = catalogue{"hex", namesOf(r.Hexes)}
	case reflect.TypeFor[events.Tile]():
		c = catalogue{"tile", append(namesOf(r.Tiles), namesOf(r.Tunnels.Pieces)...)}
	case reflect.TypeFor[events.Train]():
		c = catalogue{"train", r.trainNames()}
	case reflect.TypeFor[events.Private]():
		c = catalogue{"private", namesOf(r.Privates)}
	case reflect.TypeFor[events.Company]():
		c = catalogue{"company", append(namesOf(r.Companies), string(FirstInOrder))}
	case reflect.TypeFor[events.Place]():
		c = catalogue{"place", []string{string(events.IPO), string(events.Pool), string(events.Treasury)}}
	}
	s.known[of] = c
	return c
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
	if known := s.catalogue(v.Type()); known.what != "" && !slices.Contains(known.ids, text) {
		return unknown("", known.what, text, known.ids)
	}
	return nil
}
