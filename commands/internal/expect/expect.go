// Package expect holds the expect lines of a script against a position, as
// status --json shows it.
package expect

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"scrip/commands/internal/words"
	"scrip/events"
)

// Failure is an expectation that was understood, and is not met.
type Failure struct {
	What   string `json:"expect"`
	Wanted string `json:"wanted"`
	Actual string `json:"actual"`
}

func (f *Failure) Error() string {
	return fmt.Sprintf("expect %s: wanted %s, actual %s.", f.What, f.Wanted, f.Actual)
}

// Position is a decoded status.
type Position map[string]any

// Read takes a position from anything that marshals as status --json does.
func Read(status any) (Position, error) {
	data, err := json.Marshal(status)
	if err != nil {
		return nil, err
	}
	var p Position
	return p, json.Unmarshal(data, &p)
}

// comparisons gives the results of cmp.Compare that each operator accepts.
var comparisons = map[string][]int{
	"=": {0}, "==": {0}, "!=": {-1, 1}, "<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {0, 1},
}

// Check judges the words after "expect": PATH [OPERATOR] VALUE. It returns a
// *Failure, or a *words.Error if they make no sense.
func (p Position) Check(line []string) error {
	at := slices.IndexFunc(line, func(word string) bool { return comparisons[word] != nil })
	var path, operator string
	switch {
	case at > 0 && at < len(line)-1:
		path, operator, line = strings.Join(line[:at], " "), line[at], line[at+1:]
	case at < 0 && len(line) > 1:
		path, operator, line = line[0], "=", line[1:]
	case at < 0 && len(line) == 1 && strings.Index(line[0], "=") > 0:
		before, after, _ := strings.Cut(line[0], "=")
		path, operator, line = before, "=", []string{strings.TrimPrefix(after, "=")}
	default:
		return words.Errorf("Type it as: expect PATH VALUE, such as: expect players.Ann.cash 1200").Try("help script")
	}
	actual, err := p.lookUp(path)
	if err != nil {
		return err
	}
	wanted := strings.Join(line, " ")
	met, err := holds(actual, operator, wanted)
	if err != nil || met {
		return err
	}
	if operator[0] != '=' {
		wanted = operator + " " + wanted
	}
	return &Failure{What: path, Wanted: wanted, Actual: spelled(actual)}
}

func holds(actual any, operator, wanted string) (bool, error) {
	if number, ok := actual.(float64); ok {
		digits, negative := strings.CutPrefix(strings.TrimSuffix(wanted, "%"), "-")
		if n, err := words.Number[int64]("", digits); err == nil {
			if negative {
				n = -n
			}
			return slices.Contains(comparisons[operator], cmp.Compare(int64(number), n)), nil
		}
	}
	if operator[0] == '<' || operator[0] == '>' {
		return false, words.Errorf("%s compares whole numbers, and these are %s and %s.", operator, spelled(actual), wanted)
	}
	return (loosely(spelled(actual)) == loosely(wanted)) == (operator != "!="), nil
}

func spelled(value any) string {
	if text, ok := value.(string); ok {
		return text
	}
	// What was decoded from JSON can be encoded again.
	data, _ := json.Marshal(value, json.Deterministic(true), jsontext.SpaceAfterComma(true))
	return string(data)
}

// loosely drops what a person may leave out of JSON, so that `ann, bob` is `["Ann","Bob"]`.
func loosely(text string) string {
	return events.FoldName(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`[]{}",:`, r) {
			return ' '
		}
		return r
	}, text))
}

// lookUp follows a path of keys and indexes joined by dots. It may start at a
// player or a company.
func (p Position) lookUp(path string) (any, error) {
	var value any = map[string]any(p)
	rest, parent := events.FoldName(path), ""
	for _, table := range []map[string]any{p, p.object("players"), p.object("companies")} {
		if key, _ := leadingKey(table, rest); key != "" {
			value = table
			break
		}
	}
	for rest != "" {
		table := asTable(value)
		key, after := leadingKey(table, rest)
		if key == "" && parent == "shares" {
			table = p.noShares()
			key, after = leadingKey(table, rest)
		}
		if key == "" {
			typed, _, _ := strings.Cut(rest, ".")
			err := words.Unknown("key", typed, slices.Sorted(maps.Keys(table)))
			return nil, words.Errorf("expect %.120s: %s", path, err).Try("status --json")
		}
		value, rest, parent = table[key], after, key
	}
	return value, nil
}

func (p Position) object(key string) map[string]any { return asTable(p[key]) }

// noShares holds 0 of every stock, since status leaves empty holdings out.
func (p Position) noShares() map[string]any {
	none := map[string]any{}
	for _, table := range []string{"prices", "companies", "unstarted"} {
		for stock := range p.object(table) {
			none[stock] = 0.0
		}
	}
	return none
}

// asTable gives an object as it is, and an array by index.
func asTable(value any) map[string]any {
	if table, ok := value.(map[string]any); ok {
		return table
	}
	list, _ := value.([]any)
	table := map[string]any{}
	for i, item := range list {
		table[strconv.Itoa(i)] = item
	}
	return table
}

// leadingKey finds the longest key that a folded path starts with. Names may hold dots.
func leadingKey(table map[string]any, path string) (key, rest string) {
	for candidate := range table {
		after, found := strings.CutPrefix(path+".", events.FoldName(candidate)+".")
		if found && len(candidate) > len(key) {
			key, rest = candidate, strings.TrimSuffix(after, ".")
		}
	}
	return key, rest
}
