package moves

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"scrip/events"
	"scrip/projection/view"
)

// Kind is the type of thing that a Choice names.
type Kind string

// The kinds of choice.
const (
	KindCompany  Kind = "company"
	KindPrivate  Kind = "private"
	KindTrain    Kind = "train"
	KindStock    Kind = "stock"
	KindHex      Kind = "hex"
	KindCity     Kind = "city"
	KindTile     Kind = "tile"
	KindRotation Kind = "rotation"
	KindSquare   Kind = "square"
	KindJob      Kind = "job"
	KindPlace    Kind = "place"
	KindPrice    Kind = "price"
	KindPercent  Kind = "percent"
	KindShares   Kind = "shares"
	KindOther    Kind = "other"
)

// kinds gives the kind of a field of an event by its type.
var kinds = map[reflect.Type]Kind{
	reflect.TypeFor[events.Company]():  KindCompany,
	reflect.TypeFor[events.Private]():  KindPrivate,
	reflect.TypeFor[events.Train]():    KindTrain,
	reflect.TypeFor[events.Stock]():    KindStock,
	reflect.TypeFor[events.Hex]():      KindHex,
	reflect.TypeFor[events.Tile]():     KindTile,
	reflect.TypeFor[events.Rotation](): KindRotation,
	reflect.TypeFor[events.Square]():   KindSquare,
	reflect.TypeFor[events.JobID]():    KindJob,
	reflect.TypeFor[events.Place]():    KindPlace,
	reflect.TypeFor[events.Money]():    KindPrice,
	reflect.TypeFor[events.Percent]():  KindPercent,
	reflect.TypeFor[events.Shares]():   KindShares,
}

// Choice is one thing that a move names.
type Choice struct {
	Kind Kind
	// ID is the thing as it is typed. A city's is the number of its stop on the hex.
	ID string
	// word is its place among the move's words.
	word int
}

// ChoicesOf lists what an event's words name, in their order. A field is a choice if
// changing it changes the words, so a new kind of move needs no code here.
func ChoicesOf(e events.Event) (choices []Choice) {
	words := strings.Split(e.Words(), " ")
	original := reflect.ValueOf(e).Elem()
	changed := reflect.New(original.Type())
	for i := range original.NumField() {
		changed.Elem().Set(original)
		if !alter(changed.Elem().Field(i)) {
			continue
		}
		other := strings.Split(changed.Interface().(events.Event).Words(), " ")
		for at := 1; at < min(len(words), len(other)); at++ {
			if words[at] != other[at] {
				choices = append(choices, Choice{kindOf(original.Type().Field(i)), fmt.Sprint(original.Field(i)), at})
				break
			}
		}
	}
	slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(a.word, b.word) })
	return choices
}

// alter changes a field that holds a name or a number, and reports whether it did.
func alter(field reflect.Value) bool {
	switch {
	case !field.CanSet():
		return false
	case field.CanInt():
		field.SetInt(field.Int() + 1)
	case field.Kind() == reflect.String && field.Len() > 0:
		field.SetString("_" + field.String())
	default:
		return false
	}
	return true
}

func kindOf(field reflect.StructField) Kind {
	if field.Name == "City" {
		return KindCity
	}
	return cmp.Or(kinds[field.Type], KindOther)
}

// Label is the choice as a player would call it.
func (c Choice) Label(status view.Status) string {
	switch c.Kind {
	case KindPrice:
		amount, _ := strconv.ParseInt(c.ID, 10, 64) // It was written from a number.
		return status.Currency.Format(events.Money(amount))
	case KindPercent:
		return c.ID + "%"
	case KindPlace:
		return events.Place(c.ID).Label()
	case KindTile, KindRotation, KindSquare, KindCity:
		return string(c.Kind) + " " + c.ID
	case KindStock, KindJob:
		return cmp.Or(marketName(status.Market, c.ID), c.ID)
	}
	return c.ID
}

// marketName is the name of a stock or a job.
func marketName(market *view.Market, id string) string {
	if market == nil {
		return ""
	}
	for _, stock := range market.Stocks {
		if string(stock.ID) == id {
			return stock.Name
		}
	}
	for _, job := range market.Board.Jobs {
		if string(job.ID) == id {
			return job.Name
		}
	}
	return ""
}

// phrase is the choice as it stands in an offer's label, in place of a typed word.
func (c Choice) phrase(status view.Status, typed string) string {
	switch label := c.Label(status); {
	case c.Kind == KindPrice:
		return "at " + label
	case c.Kind == KindPlace:
		return "from the " + label
	case c.Kind == KindHex:
		return "on " + label
	case c.Kind == KindCity && c.ID == "0":
		return ""
	case c.Kind == KindOther:
		return typed
	default:
		return label
	}
}
