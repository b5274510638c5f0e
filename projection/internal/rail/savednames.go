package rail

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail/track"
	"scrip/variants"
)

// PerPlayer has a value for each seat. A saved position writes it as a table by name.
type PerPlayer[T any] [MaxPlayers]T

// PerCompany has a value for each company. A saved position writes it as a table by id.
type PerCompany[T any] [variants.MaxCompanies]T

func (*PerPlayer[T]) keys(g *Game) []string {
	return g.books.Accounts()[books.Of(0):books.Of(events.Seat(len(g.Players)))]
}

func (*PerCompany[T]) keys(g *Game) []string { return g.books.Stocks() }

// keyed is an array whose places have names.
type keyed interface{ keys(*Game) []string }

// spelling gathers how each type of index is written in a saved position.
type spelling struct {
	writers []*json.Marshalers
	readers []*json.Unmarshalers
}

// savedSpelling has JSON write seats, companies, hexes, trains and the like by
// name, and refuse a name that the game lacks. So whatever a title keeps in
// exported fields of these types is saved and restored with no code of its own.
func savedSpelling(g *Game) json.Options {
	var s spelling
	players := append([]string{""}, new(PerPlayer[bool]).keys(g)...)
	byName(&s, "player", players, func(i int) events.Seat { return events.Seat(i - 1) })
	byName(&s, "company", g.books.Stocks(), func(i int) CompanyIndex { return CompanyIndex(i) })
	byName(&s, "account", g.books.Accounts(), func(i int) books.Account { return books.Account(i) })
	byName(&s, "hex", namesBy(int(g.Map.Hexes()), func(i int) events.Hex { return g.Map.Hex(track.Hex(i)).ID }),
		func(i int) track.Hex { return track.Hex(i) })
	byName(&s, "tile", namesBy(int(g.Map.Tiles()), func(i int) events.Tile { return g.Map.Tile(track.Tile(i)).ID }),
		func(i int) track.Tile { return track.Tile(i) })
	byName(&s, "train", namesBy(len(g.Trains), func(i int) events.Train { return g.Trains[i].Name }), func(i int) *Train { return g.Trains[i] })
	byName(&s, "private", append([]string{""}, namesBy(len(g.Privates), func(i int) events.Private { return g.Privates[i].ID })...),
		func(i int) events.Private {
			if i == 0 {
				return ""
			}
			return g.Privates[i-1].ID
		})
	byName(&s, "ending", []string{"", "after the set", "after the round", "after the turn"}, func(i int) due { return due(i) })
	byName(&s, "stage", []string{"opened", "between turns", "in a turn", "over"}, func(i int) stage { return stage(i) })
	s.companySets(g)
	s.cells(g)
	s.tables(g)
	return json.JoinOptions(json.WithMarshalers(json.JoinMarshalers(s.writers...)), json.WithUnmarshalers(json.JoinUnmarshalers(s.readers...)),
		json.RejectUnknownMembers(true), json.MatchCaseInsensitiveNames(true), json.Deterministic(true))
}

func namesBy[S ~string](count int, name func(int) S) []string {
	names := make([]string, count)
	for i := range names {
		names[i] = string(name(i))
	}
	return names
}

func findName(what, typed string, names []string) (int, error) {
	for i, name := range names {
		if events.FoldName(name) == events.FoldName(typed) {
			return i, nil
		}
	}
	return 0, fmt.Errorf("this game has no %s %.40q", what, typed)
}

// spell has a type written as another, which is plainer.
func spell[T, Plain any](s *spelling, write func(T) Plain, read func(Plain) (T, error)) {
	s.writers = append(s.writers, json.MarshalToFunc(func(out *jsontext.Encoder, value *T) error {
		return json.MarshalEncode(out, write(*value))
	}))
	s.readers = append(s.readers, json.UnmarshalFromFunc(func(in *jsontext.Decoder, value *T) (err error) {
		var plain Plain
		if err = json.UnmarshalDecode(in, &plain); err == nil {
			*value, err = read(plain)
		}
		return err
	}))
}

// byName spells a type whose values are those that valueAt gives for the names.
func byName[T comparable](s *spelling, what string, names []string, valueAt func(int) T) {
	spell(s, func(value T) jsontext.Value {
		for i, name := range names {
			if valueAt(i) == value {
				quoted, _ := jsontext.AppendQuote(nil, name) // Names are valid text.
				return quoted
			}
		}
		return jsontext.Value(`""`)
	}, func(typed jsontext.Value) (T, error) {
		// An id such as a train's "2" is easily left unquoted.
		name, err := strconv.Unquote(string(typed))
		if err != nil {
			name = string(typed)
		}
		i, err := findName(what, name, names)
		return valueAt(i), err
	})
}

func (s *spelling) companySets(g *Game) {
	spell(s, func(set CompanySet) (list []CompanyIndex) {
		for i := range g.Companies {
			if set.Has(&g.Companies[i]) {
				list = append(list, CompanyIndex(i))
			}
		}
		return list
	}, func(list []CompanyIndex) (set CompanySet, _ error) {
		for _, i := range list {
			set.Add(&g.Companies[i])
		}
		return set, nil
	})
}

// cells are written as [row, column], and no cell as [].
func (s *spelling) cells(g *Game) {
	spell(s, func(cell *Cell) []int {
		if cell == nil {
			return nil
		}
		return []int{cell.Row, cell.Column}
	}, func(place []int) (*Cell, error) {
		if len(place) == 0 {
			return nil, nil
		}
		if len(place) == 2 && g.Chart.At(variants.Cell(place)) != nil {
			return g.Chart.At(variants.Cell(place)), nil
		}
		return nil, fmt.Errorf("the chart has no cell %.40s", strings.ReplaceAll(fmt.Sprint(place), " ", ", "))
	})
}

// tables spells each PerPlayer and PerCompany.
func (s *spelling) tables(g *Game) {
	s.writers = append(s.writers, json.MarshalToFunc(func(out *jsontext.Encoder, array keyed) error {
		table := map[string]any{}
		for i, key := range array.keys(g) {
			table[key] = reflect.ValueOf(array).Elem().Index(i).Addr().Interface()
		}
		return json.MarshalEncode(out, table)
	}))
	s.readers = append(s.readers, json.UnmarshalFromFunc(func(in *jsontext.Decoder, array keyed) error {
		if token, err := in.ReadToken(); err != nil || token.Kind() != '{' {
			return fmt.Errorf("must be a table")
		}
		for in.PeekKind() == '"' {
			key, _ := in.ReadToken() // It has just been seen.
			i, err := findName("player or company", key.String(), array.keys(g))
			if err == nil {
				err = json.UnmarshalDecode(in, reflect.ValueOf(array).Elem().Index(i).Addr().Interface())
			}
			if err != nil {
				return err
			}
		}
		_, err := in.ReadToken()
		return err
	}))
}
