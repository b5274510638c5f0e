package site

import (
	"errors"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"scrip/events"
)

// file is what a replay needs of a game file.
type file struct {
	ID       scalar       `json:"id"`
	Title    events.Title `json:"title"`
	Status   scalar       `json:"status"`
	Players  []player     `json:"players"`
	Settings settings     `json:"settings"`
	Actions  []action     `json:"actions"`
}

type player struct {
	// ID is missing in old files, whose actions use the name.
	ID   scalar `json:"id"`
	Name string `json:"name"`
}

type settings struct {
	Seed    scalar   `json:"seed"`
	Options []string `json:"optional_rules"`
}

// action is one entry of a game's list. Its Type says which fields matter.
type action struct {
	ID         events.Source `json:"id,omitzero"`
	Type       string        `json:"type"`
	Entity     scalar        `json:"entity"`
	EntityType entityType    `json:"entity_type"`
	CreatedAt  scalar        `json:"created_at,omitzero"`

	Company     events.Private  `json:"company,omitzero"`
	Corporation events.Company  `json:"corporation,omitzero"`
	Minor       scalar          `json:"minor,omitzero"`
	SharePrice  scalar          `json:"share_price,omitzero"`
	Shares      []string        `json:"shares,omitzero"`
	Percent     *events.Percent `json:"percent,omitzero"`
	Price       *events.Money   `json:"price,omitzero"`

	Hex      events.Hex       `json:"hex,omitzero"`
	Tile     string           `json:"tile,omitzero"`
	Rotation *events.Rotation `json:"rotation,omitzero"`
	City     string           `json:"city,omitzero"`
	Slot     *int             `json:"slot,omitzero"`
	Tokener  events.Company   `json:"tokener,omitzero"`

	Routes       []route      `json:"routes,omitzero"`
	ExtraRevenue events.Money `json:"extra_revenue,omitzero"`
	Subsidy      events.Money `json:"subsidy,omitzero"`
	Kind         string       `json:"kind,omitzero"`

	Train    string       `json:"train,omitzero"`
	Variant  events.Train `json:"variant,omitzero"`
	Exchange string       `json:"exchange,omitzero"`

	Target     string `json:"target,omitzero"`
	TargetType string `json:"target_type,omitzero"`
	Loan       *int   `json:"loan,omitzero"`
	Choice     scalar `json:"choice,omitzero"`

	Corporations []events.Company `json:"corporations,omitzero"`
	Description  string           `json:"description,omitzero"`
	Cost         *events.Money    `json:"cost,omitzero"`

	Message string `json:"message,omitzero"`
	// UndoTo is the last action that an undo leaves standing.
	UndoTo *events.Source `json:"action_id,omitzero"`
	// Auto holds the actions that the site made by itself after this one.
	Auto []action `json:"auto_actions,omitempty"`
}

type route struct {
	Train       string         `json:"train"`
	Connections [][]events.Hex `json:"connections,omitempty"`
	Hexes       []events.Hex   `json:"hexes"`
	Revenue     *events.Money  `json:"revenue"`
	RevenueText string         `json:"revenue_str,omitzero"`
	Nodes       []string       `json:"nodes,omitempty"`
}

// scalar is a field that files spell as a number or as a string. It keeps the
// two apart, since "1" and 1 are different players. The zero scalar is null.
type scalar struct {
	text   string
	quoted bool
}

func word[T ~string](text T) scalar { return scalar{text: string(text), quoted: true} }

func number[T ~int | ~int64](n T) scalar { return scalar{text: strconv.FormatInt(int64(n), 10)} }

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (s *scalar) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	token, err := in.ReadToken()
	switch kind := token.Kind(); {
	case err != nil:
		return err
	case kind == '{' || kind == '[':
		return errors.New("it should be a number or a string")
	case kind == '0':
		// Some programs write every number with a point.
		*s = scalar{text: strings.TrimSuffix(token.String(), ".0")}
	case kind != 'n':
		*s = scalar{text: token.String(), quoted: kind == '"'}
	}
	return nil
}

// String has quotes only if the file has them.
func (s scalar) String() string {
	if s.quoted {
		return strconv.Quote(s.text)
	}
	return s.text
}

// MarshalJSONTo implements json.MarshalerTo.
func (s scalar) MarshalJSONTo(out *jsontext.Encoder) error {
	if s.quoted {
		return out.WriteToken(jsontext.String(s.text))
	}
	return out.WriteValue(jsontext.Value(s.text))
}
