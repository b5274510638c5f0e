package view

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"scrip/events"
)

// MarshalJSONTo implements json.MarshalerTo, to write null for the price of an Unpriced company.
func (c Company) MarshalJSONTo(out *jsontext.Encoder) error {
	type fields Company
	if !c.Unpriced {
		return json.MarshalEncode(out, fields(c))
	}
	return json.MarshalEncode(out, struct {
		fields
		Price *events.Money `json:"price"`
	}{fields: fields(c)})
}
