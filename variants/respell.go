package variants

import "reflect"

// respell gives each id in a value the spelling of its component, so that it may be
// typed in any letter case. An id that names nothing is left for the checks to refuse.
func (s scanner) respell(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			if field.CanSet() {
				s.respell(field)
			}
		}
	case reflect.Slice:
		for i := range v.Len() {
			s.respell(v.Index(i))
		}
	case reflect.Map:
		for _, key := range v.MapKeys() {
			// A key that is given in two spellings keeps both, and the wrong one is refused.
			if right := s.respelled(key); !v.MapIndex(right).IsValid() {
				v.SetMapIndex(right, s.respelled(v.MapIndex(key)))
				v.SetMapIndex(key, reflect.Value{})
			} else {
				v.SetMapIndex(key, s.respelled(v.MapIndex(key)))
			}
		}
	case reflect.String:
		ids := s.catalogue(v.Type()).ids
		if i, err := pick("", "", v.String(), ids); err == nil {
			v.SetString(ids[i])
		}
	}
}

// respelled works on a copy, since a map's keys and values cannot be set in place.
func (s scanner) respelled(v reflect.Value) reflect.Value {
	clone := reflect.New(v.Type()).Elem()
	clone.Set(v)
	s.respell(clone)
	return clone
}
