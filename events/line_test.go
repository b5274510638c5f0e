package events

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

var noon = time.Date(2030, 1, 31, 12, 0, 0, 0, time.UTC)

func chained(t testing.TB, e Event) *Line {
	t.Helper()
	line, err := NewLine("Zoë \"Z\"", noon, e)
	if err != nil {
		t.Fatal(err)
	}
	if IsAside(e) {
		line.Seen = Seen{Lines: 4, Move: 3}
	} else {
		line.Books = "0123abcd"
	}
	line.Chain(&Line{Seq: 4, Hash: Hash{1}})
	return line
}

func samples() []Event {
	return []Event{
		&Header{Format: Format, Title: "1830", Players: []Player{"安", "B"}, Rules: jsontext.Value(`{"z":1,"é":[true],"a":{"y":"<","x":-2}}`)},
		&Note{Text: "tab\t, quote \", \u2028 and 🎲"},
		&Roll{Outcome: Outcome{Dice: []Die{3, 4}}},
		&Run{Company: "B&O", Routes: []Route{{Train: "2", Legs: [][]Hex{{"I15", "I17"}}, Revenue: 40}}},
		&Proposal{Move: Offer{&Correct{From: "bank", To: "B", Amount: 5, Reason: "why"}}},
		&Proposal{Move: Offer{&EndGame{}}},
		&Done{},
	}
}

// referenceHash is the format's definition of a hash, with none of Decode's short cuts.
func referenceHash(t testing.TB, text []byte) Hash {
	t.Helper()
	var object map[string]jsontext.Value
	if err := json.Unmarshal(text, &object); err != nil {
		t.Fatal(err)
	}
	delete(object, "hash")
	delete(object, "sig")
	rest, err := json.Marshal(object)
	if err = errors.Join(err, (*jsontext.Value)(&rest).Canonicalize()); err != nil {
		t.Fatal(err)
	}
	return sha256.Sum256(rest)
}

func TestLineReadsBackHoweverItIsSpelled(t *testing.T) {
	for _, e := range samples() {
		line := chained(t, e)
		text := line.Append(nil)
		if want := referenceHash(t, text); line.Hash != want {
			t.Errorf("%s: hash %s, want %s", text, line.Hash, want)
		}
		respelled := jsontext.Value(bytes.Clone(text))
		if err := respelled.Format(jsontext.ReorderRawObjects(true), jsontext.SpaceAfterComma(true), jsontext.EscapeForHTML(true)); err != nil {
			t.Fatal(err)
		}
		for _, spelling := range [][]byte{text, respelled} {
			read, err := Decode(spelling)
			if err != nil {
				t.Fatalf("%s: %v", spelling, err)
			}
			if read.By != line.By || read.AsideID() != line.AsideID() || read.Event.Words() != e.Words() || referenceHash(t, read.Append(nil)) != line.Hash {
				t.Errorf("%s was read as %s", spelling, read.Append(nil))
			}
		}
	}
}

func TestAReaderTellsMovesApartByTypeAndFields(t *testing.T) {
	var reader Reader
	for _, e := range []Event{&Payout{"PRR"}, &Withhold{"PRR"}, &Payout{"NYC"}, &Payout{"PRR"}, &Pass{}, &Done{}, &Pass{}} {
		text := chained(t, e).Append(nil)
		if line, err := reader.Decode(text); err != nil || !reflect.DeepEqual(line.Event, e) || !slices.Equal(line.Append(nil), text) {
			t.Errorf("%s was read as %+v, with error %v", text, line, err)
		}
	}
	if len(reader.moves) != 5 {
		t.Errorf("%d events were decoded, want 5", len(reader.moves))
	}
}

func TestNamesThatBeginAlikeAreSortedWhole(t *testing.T) {
	for _, text := range []string{`{"shares":1,"share":2,"a":3,"shared":4}`, `{"seq":1,"se":2,"seen":3,"s":4,"":5}`} {
		var d decoder
		if err := d.split([]byte(text)); err != nil || d.sort() != nil || d.sum(true) != referenceHash(t, []byte(text)) {
			t.Errorf("%s was hashed as %s, with error %v", text, d.scratch, err)
		}
	}
}

func TestAnAsideKeepsItsIDWhenRechained(t *testing.T) {
	line := chained(t, &Note{Text: "hello"})
	moved := line.Rechain(&Line{Seq: 9, Hash: Hash{2}})
	if moved.Seq != 10 || moved.Hash == line.Hash || moved.AsideID() != line.AsideID() || line.Seq != 5 {
		t.Errorf("%s became %s", line.Append(nil), moved.Append(nil))
	}
}

func TestNoEventShadowsAFieldOfTheLine(t *testing.T) {
	for kind, create := range blank {
		for _, field := range reflect.VisibleFields(reflect.TypeOf(create()).Elem()) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if taken, _ := new(Line).set(&member{name: []byte(`"` + name + `"`)}); taken || name == "type" || name == "format" && kind != "new" {
				t.Errorf("%s has a field %q", kind, name)
			}
		}
	}
}

func TestDecodeRefuses(t *testing.T) {
	good := string(chained(t, &Bid{Private: "SV", Price: 25}).Append(nil))
	for _, c := range []struct {
		old, with string
		kind      Fault
		says      string
	}{
		{`25`, `26`, Edited, "own hash"},
		{`"bid"`, `"bribe"`, Newer, `"bribe"`},
		{`"price"`, `"PRICE"`, Newer, `"PRICE"`},
		{`"price":25`, `"price":25,"pr\u0069ce":25`, Malformed, "twice"},
		{`"price":25`, `"price":{"a":1,"a":2}`, Malformed, "duplicate"},
		{`"price":25`, `"format":2,"anything":1`, Newer, "format 2"},
		{`:25`, `:25.0`, Malformed, "whole number"},
		{`:25`, `:9007199254740992`, Malformed, "2^53"},
		{`:25`, `:"25"`, Malformed, "wrong kind"},
		{`:25`, ":" + strings.Repeat("[", 33) + strings.Repeat("]", 33), Malformed, "deep"},
		{`"SV"`, "\"S\xff\"", Malformed, "UTF-8"},
		{`"SV"`, `"` + strings.Repeat("x", MaxLineBytes) + `"`, Oversized, "limit"},
		{`12:00:00Z`, `12:00:00+00:00`, Malformed, "time"},
		{`"seq":5`, `"seq":5,"source":0`, Malformed, "source"},
		{`"seq":5,`, ``, Malformed, "seq"},
		{`"prev":"01`, `"prev":"0A`, Malformed, "lower-case"},
		{`"}`, `"} {}`, Malformed, "more text"},
		{`"}`, ``, Torn, "cut off"},
	} {
		_, err := Decode([]byte(strings.Replace(good, c.old, c.with, 1)))
		if damage, ok := errors.AsType[*Damage](err); !ok || damage.Kind != c.kind || !strings.Contains(damage.Reason, c.says) {
			t.Errorf("with %.40s: got %#v, want %s saying %s", c.with, err, c.kind, c.says)
		}
	}
}

func TestNewLineRefusesWhatCouldNotBeRead(t *testing.T) {
	for _, e := range []Event{&Bid{Price: MaxNumber + 1}, &Note{Text: "\xff"}, &Note{Text: strings.Repeat("x", MaxLineBytes-100)}} {
		if _, err := NewLine("Ann", noon, e); err == nil {
			t.Errorf("%.40s was accepted", e.Words())
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, e := range samples() {
		f.Add(chained(f, e).Append(nil))
	}
	f.Add(chained(f, &Proposal{Losing: []*Line{chained(f, &Done{})}}).Append(nil))
	f.Fuzz(func(t *testing.T, text []byte) {
		// Stopping short of the check on the hash lets changed lines through.
		var hash Hash
		line, err := withDecoder(func(d *decoder) (*Line, error) {
			line, err := d.line(text, nil)
			if err == nil {
				hash, _ = d.hashes(line.Event)
			}
			return line, err
		})
		if err != nil {
			return
		}
		if line.Event.Words() == "" || hash != referenceHash(t, text) || hash != referenceHash(t, line.Append(nil)) {
			t.Errorf("%s does not keep its hash as %s", text, line.Append(nil))
		}
	})
}

// BenchmarkDecode reads 1,000 lines in the mix of a rail game.
func BenchmarkDecode(b *testing.B) {
	var texts [][]byte
	route := Route{Train: "4", Legs: [][]Hex{{"I15", "I17", "I19"}, {"I19", "H18"}, {"H18", "G19"}}, Revenue: 140}
	for _, e := range []Event{
		&Pass{}, &Pass{Company: "PRR"}, &Pass{Company: "PRR"}, &BuyShare{Company: "PRR", From: IPO, Percent: 10}, &BuyShare{Company: "NYC", From: Pool, Percent: 10},
		&Lay{Company: "PRR", Hex: "H10", Tile: "57", Rotation: 1}, &Payout{"PRR"}, &Run{"PRR", []Route{route, route}},
	} {
		line := chained(b, e)
		line.By = "Ann"
		line.Chain(line)
		texts = append(texts, line.Append(nil))
	}
	b.ReportAllocs()
	for b.Loop() {
		for i := range 1000 {
			if _, err := Decode(texts[i%len(texts)]); err != nil {
				b.Fatal(err)
			}
		}
	}
}
