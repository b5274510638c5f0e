package variants

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// maxRows bounds a list that a variant adds to.
const maxRows = 1000

func hasID(row reflect.Type) bool {
	return row.Kind() == reflect.Struct && fieldsOf(row)["id"] != nil
}

// byID turns [[jobs]] id = "doctor" into [jobs.doctor].
func byID(path string, rows []any) (table, error) {
	changes := table{}
	for _, item := range rows {
		row, _ := item.(table)
		if row["id"] == nil {
			return nil, invalid(path, "each entry must be a table with an id")
		}
		id := fmt.Sprint(row["id"])
		if changes[id] != nil {
			return nil, invalid(below(path, id), "is given twice")
		}
		row = maps.Clone(row)
		delete(row, "id")
		changes[id] = row
	}
	return changes, nil
}

// rowNames lists the ids of a list's rows or, if they have none, their positions.
func rowNames(rows reflect.Value) []string {
	var id []int
	if hasID(rows.Type().Elem()) {
		id = fieldsOf(rows.Type().Elem())["id"]
	}
	names := make([]string, rows.Len())
	for i := range names {
		names[i] = fmt.Sprint(i)
		if id != nil {
			names[i] = fmt.Sprint(rows.Index(i).FieldByIndex(id))
		}
	}
	return names
}

// patchRows changes the rows of a list by name. A row with an id is added only
// on add = true, so that a misspelt id is refused, and dropped on remove = true.
func patchRows(path string, rows reflect.Value, changes table) (any, error) {
	keyed := hasID(rows.Type().Elem())
	changed := differences{}
	return changed.result(changes.each(path, func(name string, value any) error {
		row, _ := value.(table)
		if keyed && row["add"] == true {
			changed.add(name, row)
			return addRow(below(path, name), rows, name, row)
		}
		names := rowNames(rows)
		i, err := pick(below(path, name), "entry", name, names)
		switch {
		case err != nil:
			return err
		case keyed && row["remove"] == true:
			rows.Set(reflect.AppendSlice(rows.Slice(0, i), rows.Slice(i+1, rows.Len())))
			changed.add(names[i], table{"remove": true})
			return nil
		}
		part, err := patch(below(path, names[i]), rows.Index(i), value)
		changed.add(names[i], part)
		return err
	}))
}

func addRow(path string, rows reflect.Value, id string, row table) error {
	if slices.ContainsFunc(rowNames(rows), func(name string) bool { return sameKey(name, id) }) {
		return invalid(path, "is there already, so it cannot be added")
	}
	if rows.Len() >= maxRows {
		return invalid(path, "a list has at most %d entries", maxRows)
	}
	row = maps.Clone(row)
	delete(row, "add")
	row["id"] = id
	rows.Set(reflect.Append(rows, reflect.Zero(rows.Type().Elem())))
	_, err := patch(path, rows.Index(rows.Len()-1), row)
	return err
}
