package railtest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// parseMove reads an event as the log has it: its type, the values of the fields
// that it always has, in their order, and then any others as NAME=VALUE.
//
//	buy_share PRR ipo 10
//	Bob: buy_train 3 200 seller=NYC
//
// A company that is left out is the one to act, and so is a private. "run" alone
// is the best run, and "run 2:H12-H16" names a train and its stops.
func parseMove(game *projection.Log, move string) (by events.Player, _ events.Event, err error) {
	words := strings.Fields(move)
	if name, named := strings.CutSuffix(words[0], ":"); named {
		by, words = events.Player(name), words[1:]
	}
	if words[0] == "run" {
		run, err := planRun(game, words[1:])
		return by, run, err
	}
	// An offer reads an event of any type, though it then objects to an aside.
	var blank events.Offer
	if err := blank.UnmarshalJSON(fmt.Appendf(nil, `{"type":%q}`, words[0])); blank.Event == nil {
		return by, nil, err
	}
	return by, blank.Event, fill(blank.Event, words[1:], game.Status())
}

func planRun(game *projection.Log, routes []string) (*events.Run, error) {
	railway, _ := game.Railway()
	if len(routes) == 0 {
		run, err := railway.BestRun("")
		return run.Event(), err
	}
	if routes[0] == "none" {
		return &events.Run{Company: game.Status().Operating}, nil
	}
	wanted := make([]view.Sketch, len(routes))
	for i, route := range routes {
		train, stops, _ := strings.Cut(route, ":")
		wanted[i].Train = events.Train(train)
		for stop := range strings.SplitSeq(stops, "-") {
			wanted[i].Stops = append(wanted[i].Stops, events.Hex(stop))
		}
	}
	run, err := railway.PlanRun("", wanted)
	return run.Event(), err
}

// fill sets an event's fields from the words after its type.
func fill(event events.Event, words []string, status view.Status) error {
	fields, required := fieldsOf(event)
	values := map[string]string{}
	var unnamed []string
	for _, word := range words {
		if name, value, named := strings.Cut(word, "="); named {
			values[name] = value
		} else {
			unnamed = append(unnamed, word)
		}
	}
	if len(unnamed) > len(required) {
		return fmt.Errorf("%s has only the fields %v", event.Type(), required)
	}
	// An event that may be a company's or a private's is the private's if it names one.
	kind, id := actor(status)
	if fields[kind].IsValid() && values[kind] == "" && (values["private"] == "" || slices.Contains(required, kind)) {
		values[kind] = id
	}
	for i, name := range required[len(required)-len(unnamed):] {
		values[name] = unnamed[i]
	}
	for name, value := range values {
		if err := set(fields[name], value); err != nil {
			return fmt.Errorf("field %s of %s: %w", name, event.Type(), err)
		}
	}
	return nil
}

// fieldsOf gives an event's fields by their names in the log, and lists those
// that are never left out there.
func fieldsOf(event events.Event) (fields map[string]reflect.Value, required []string) {
	fields = map[string]reflect.Value{}
	for field, value := range reflect.ValueOf(event).Elem().Fields() {
		name, _, optional := strings.Cut(field.Tag.Get("json"), ",")
		if fields[name] = value; !optional {
			required = append(required, name)
		}
	}
	return fields, required
}

// actor names the company or the private that is to act, and says which it is.
func actor(status view.Status) (kind, id string) {
	if status.Next == nil || *status.Next == string(status.Mover) {
		return "", ""
	}
	for _, company := range status.Companies {
		if company.Key() == *status.Next {
			return "company", company.Key()
		}
	}
	return "private", *status.Next
}

func set(field reflect.Value, value string) error {
	switch field.Kind() {
	case reflect.Invalid:
		return fmt.Errorf("there is no such field for %q", value)
	case reflect.String:
		field.SetString(value)
		return nil
	}
	return json.Unmarshal([]byte(value), field.Addr().Interface())
}
