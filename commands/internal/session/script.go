package session

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/BurntSushi/toml"

	"scrip/commands/internal/moves"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/variants"
)

// Script writes a script that starts the game anew and plays all of it. Escape
// makes a line safe to show.
func Script(game *projection.Log, escape func(string) string) (string, error) {
	header, says := game.Retell()
	setup, err := variants.Load(header)
	if err != nil {
		return "", err
	}
	variant, err := variantBlock(header)
	if err != nil {
		return "", err
	}
	var script strings.Builder
	// Only a time limit makes the stamps part of the game.
	var clock time.Time
	stamp := func(at time.Time) {
		if setup.Rules.Span(variants.TimeLimit) > 0 && at.After(clock) {
			clock = at
			fmt.Fprintln(&script, "clock", at.Format(time.RFC3339))
		}
	}
	fmt.Fprintln(&script, "# Play this into a new log with: scrip script FILE -g copy.jsonl")
	stamp(game.Lines()[0].Time)
	fmt.Fprintln(&script, variant+newLine(header, setup, says))
	for _, say := range says {
		stamp(say.Time)
		fmt.Fprintln(&script, escape(moves.ScriptLine(say.By, say.Event.Words())))
	}
	return script.String(), nil
}

func newLine(h *events.Header, setup *variants.Setup, says []projection.Submission) string {
	line := fmt.Sprintf("new %s --players %s --dice %s", h.Title, events.Quote(prose.Join(h.Players, ",")), h.Dice)
	if h.Dice == events.Seeded {
		line += fmt.Sprint(" --seed ", h.Seed)
	}
	line += fmt.Sprint(" --revision ", h.Revision)
	for _, rule := range setup.Rules {
		if rule.Changed() {
			line += " --set " + events.Quote(rule.Key+"="+rule.Text())
		}
	}
	for _, say := range says {
		if roll, ok := say.Event.(*events.Roll); ok && len(roll.Order) > 0 {
			return line + " --own-draw"
		}
	}
	return line
}

// variantBlock writes the changed components and the start position as TOML.
func variantBlock(h *events.Header) (string, error) {
	if len(h.Components) == 0 && len(h.Start) == 0 {
		return "", nil
	}
	variant := map[string]any{}
	for _, object := range [][]byte{h.Components, fmt.Appendf(nil, `{"start":%s}`, h.Start)} {
		if !json.Valid(object) {
			continue // The header lacks this one.
		}
		// The TOML encoder writes a json.Number as an integer, and a float64 as a fraction.
		var part map[string]any
		decoder := json.NewDecoder(bytes.NewReader(object))
		decoder.UseNumber()
		if err := decoder.Decode(&part); err != nil {
			return "", err
		}
		maps.Copy(variant, part)
	}
	text, err := toml.Marshal(variant)
	return "variant\n" + string(text) + "end\n", err
}
