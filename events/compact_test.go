package events

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// splitsAlike fails if the short cut takes a text that the library refuses or splits otherwise.
func splitsAlike(t rapid.TB, text string) (compact bool) {
	var short, long decoder
	if !short.splitCompact([]byte(text)) {
		return false
	}
	same := func(a, b member) bool { return reflect.DeepEqual(a, b) }
	if err := long.splitAny([]byte(text)); err != nil || !slices.EqualFunc(short.members, long.members, same) {
		t.Fatalf("%s splits as %s, but by the library as %s, with error %v", text, short.members, long.members, err)
	}
	return true
}

func TestTheShortCutTakesOnlyCompactLines(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	for value, want := range map[string]bool{
		`0`: true, `-12`: true, `true`: true, `""`: true, `"Zoë"`: true, `[]`: true, nested(maxDepth): true,
		`[{"b":[1,2],"a":{"z":0,"y":false}},{"a!":1,"a":2}]`: true,
		`-0`: false, `01`: false, `1.0`: false, `1e3`: false, `9007199254740992`: false, `truer`: false, `-`: false,
		`"\u0041"`: false, "\"\xff\"": false, "\"\t\"": false, `"`: false, `[1,]`: false, `[1, 2]`: false, nested(maxDepth + 1): false,
		`{"a":1,"a":1}`: false, `{"a":1,}`: false, `{"é":1}`: false, `1}`: false, ``: false,
	} {
		if got := splitsAlike(t, `{"x":`+value+`}`); got != want {
			t.Errorf("%s is compact: %v, want %v", value, got, want)
		}
	}
}

func TestTheShortCutAgreesWithTheLibraryOnDamagedLines(t *testing.T) {
	var lines []string
	for _, e := range samples() {
		lines = append(lines, string(chained(t, e).Append(nil)))
	}
	pieces := strings.Split(`|"|,|:|{|}|[|]|0|-|1|.|\| |true|é|"a":1,|{"b":1,"a":[]}`+"|\xff|\x00", "|")
	rapid.Check(t, func(t *rapid.T) {
		line := rapid.SampledFrom(lines).Draw(t, "line")
		piece, cut := rapid.SampledFrom(pieces).Draw(t, "piece"), rapid.IntRange(0, 2).Draw(t, "cut")
		for at := range len(line) {
			splitsAlike(t, line[:at])
			splitsAlike(t, line[:at]+piece+line[min(at+cut, len(line)):])
		}
	})
}

func TestAReaderTellsMovesApartByTypeAndFields(t *testing.T) {
	reader := Reader{}
	for _, e := range []Event{&Payout{"PRR"}, &Withhold{"PRR"}, &Payout{"NYC"}, &Payout{"PRR"}, &Pass{}, &Done{}, &Pass{}} {
		text := chained(t, e).Append(nil)
		if line, err := reader.Decode(text); err != nil || !reflect.DeepEqual(line.Event, e) || !slices.Equal(line.Append(nil), text) {
			t.Errorf("%s was read as %+v, with error %v", text, line, err)
		}
	}
	if len(reader) != 5 {
		t.Errorf("%d events were decoded, want 5", len(reader))
	}
}
