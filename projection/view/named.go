package view

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Keyed is a row that knows its own key in a JSON object.
type Keyed interface{ Key() string }

// ByName is an ordered list that is written as a JSON object, by key.
type ByName[T Keyed] []T

// MarshalJSONTo implements json.MarshalerTo.
func (rows ByName[T]) MarshalJSONTo(out *jsontext.Encoder) error {
	if err := out.WriteToken(jsontext.BeginObject); err != nil {
		return err
	}
	for _, row := range rows {
		if err := out.WriteToken(jsontext.String(row.Key())); err != nil {
			return err
		}
		if err := json.MarshalEncode(out, row); err != nil {
			return err
		}
	}
	return out.WriteToken(jsontext.EndObject)
}
