package variants

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"scrip/events"
)

// Lacks names the part of an event that the game's revision does not have, in
// words such as `the field "to" of order`. It is empty if the event can be written.
func (s *Setup) Lacks(e events.Event) string {
	if s.known == nil {
		return ""
	}
	return s.known.laterEvent(e)
}

// survey is what a vocabulary says of a struct.
type survey struct {
	listed   bool
	suspects []suspect
}

func (v *vocabulary) survey(t reflect.Type) *survey {
	s, found := v.surveys.Load(t)
	if !found {
		_, listed := v.words(t.String())
		s, _ = v.surveys.LoadOrStore(t, &survey{listed, v.suspectsIn(t)})
	}
	return s.(*survey)
}

// suspect is a field of an event that a vocabulary may not allow.
type suspect struct {
	index int
	key   string
	// later is set if the field is not in the vocabulary, and values if only some values are.
	later  bool
	values []string
}

func (v *vocabulary) laterEvent(e events.Event) string {
	event := reflect.ValueOf(e).Elem()
	s := v.survey(event.Type())
	if !s.listed {
		return fmt.Sprintf("the move %q", e.Type())
	}
	return v.laterMember(e.Type(), event, s.suspects)
}

func (v *vocabulary) laterPart(of events.Type, part reflect.Value) (later string) {
	switch part.Kind() {
	case reflect.Interface:
		if offered, ok := part.Interface().(events.Event); ok {
			return v.laterEvent(offered)
		}
	case reflect.Pointer:
		if !part.IsNil() {
			return v.laterPart(of, part.Elem())
		}
	case reflect.Slice:
		for i := 0; i < part.Len() && later == ""; i++ {
			later = v.laterPart(of, part.Index(i))
		}
	case reflect.Struct:
		return v.laterMember(of, part, v.survey(part.Type()).suspects)
	}
	return later
}

func (v *vocabulary) laterMember(of events.Type, part reflect.Value, suspects []suspect) string {
	for _, f := range suspects {
		switch field := part.Field(f.index); {
		case field.IsZero():
		case f.later:
			return fmt.Sprintf("the field %q of %q", f.key, of)
		case f.values != nil && !slices.Contains(f.values, field.String()):
			return fmt.Sprintf("the %s %.40q of %q", f.key, field.String(), of)
		default:
			if later := v.laterPart(of, field); later != "" {
				return later
			}
		}
	}
	return ""
}

// suspectsIn lists the fields of a struct that came later, have fixed values or hold other structs.
func (v *vocabulary) suspectsIn(t reflect.Type) (all []suspect) {
	for i := range t.NumField() {
		field := t.Field(i)
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if !field.IsExported() || key == "-" {
			continue
		}
		inner := field.Type
		for inner.Kind() == reflect.Pointer || inner.Kind() == reflect.Slice {
			inner = inner.Elem()
		}
		f := suspect{index: i, key: key, later: !v.allows(t.String(), key)}
		f.values, _ = v.words(t.String() + "." + key)
		if field.Anonymous && inner.Kind() == reflect.Struct && !v.survey(inner).listed {
			f.key, f.later = strings.ToLower(field.Name), true
		}
		if f.later || f.values != nil || inner.Kind() == reflect.Struct || inner.Kind() == reflect.Interface {
			all = append(all, f)
		}
	}
	return all
}
