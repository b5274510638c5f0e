package projection

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"scrip/events"
	"scrip/projection/view"
)

// A trace lists the decisions of a game that was played in another program, with the
// books after each round. This file reads traces. tracereplay_test.go follows the
// course of one, tracekinds_test.go plays its decisions, and traceslip_test.go gets
// past the places where its players broke a rule.

var tracesDir = flag.String("traces", "", "the folder under which TestTraces plays every *"+traceSuffix)

const traceSuffix = ".trace.jsonl"

// TestTraces makes each trace's decisions under scrip's rules, and checks all that follows from them.
func TestTraces(t *testing.T) {
	folder, names := findTraces(t)
	for _, name := range names {
		t.Run(strings.TrimSuffix(path.Base(name), traceSuffix), func(t *testing.T) {
			t.Parallel()
			text, err := fs.ReadFile(folder, name)
			if err == nil {
				_, err = playTrace(text)
			}
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		})
	}
}

// findTraces lists those under the folder that the flag names. A relative one may also
// start from the repository's root, since a test runs in its package's folder.
func findTraces(t testing.TB) (folder fs.FS, names []string) {
	t.Helper()
	dir := *tracesDir
	if dir == "" {
		t.Skip("no folder of traces is named: add -args -traces DIR")
	}
	if _, err := os.Stat(dir); err != nil && !filepath.IsAbs(dir) {
		dir = filepath.Join("..", dir)
	}
	folder = os.DirFS(dir)
	err := fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, traceSuffix) {
			names = append(names, name)
		}
		return err
	})
	if len(names) == 0 {
		err = cmp.Or(err, errors.New("it holds no *"+traceSuffix))
	}
	if err != nil {
		t.Fatalf("-traces %s: %v", *tracesDir, err)
	}
	return folder, names
}

// traceLine has the fields of every kind of line.
type traceLine struct {
	// number is its place in the file, from 1.
	number int

	Kind string `json:"kind"`
	Who  string `json:"who"`

	Title    events.Title              `json:"title"`
	Players  jsontext.Value            `json:"players"`
	Options  map[string]jsontext.Value `json:"options"`
	Complete bool                      `json:"complete"`

	Round     string                         `json:"round"`
	After     string                         `json:"after"`
	Phase     string                         `json:"phase"`
	Bank      events.Money                   `json:"bank"`
	Companies jsontext.Value                 `json:"companies"`
	Reason    string                         `json:"reason"`
	Worth     map[events.Player]events.Money `json:"worth"`

	Lot          events.Private   `json:"lot"`
	Company      events.Company   `json:"company"`
	Par          events.Money     `json:"par"`
	Price        events.Money     `json:"price"`
	Certificate  events.Percent   `json:"certificate"`
	Certificates []events.Percent `json:"certificates"`
	From         string           `json:"from"`
	NewPresident *tracePresident  `json:"new_president"`

	Hex         events.Hex      `json:"hex"`
	Tile        events.Tile     `json:"tile"`
	Rotation    events.Rotation `json:"rotation"`
	City        int             `json:"city"`
	Cost        events.Money    `json:"cost"`
	With        events.Private  `json:"with"`
	Unconnected bool            `json:"unconnected"`

	Revenue events.Money `json:"revenue"`
	Best    events.Money `json:"best"`
	// Routes is nil where no legal routes earn the revenue.
	Routes *[]traceRoute `json:"routes"`
	// Choice is a word or a truth value.
	Choice jsontext.Value `json:"choice"`

	Train         events.Train `json:"train"`
	PresidentPays events.Money `json:"president_pays"`
	Shares        int          `json:"shares"`
}

type tracePresident struct {
	Company   events.Company   `json:"company"`
	Player    events.Player    `json:"player"`
	HandsOver []events.Percent `json:"hands_over"`
}

type traceRoute struct {
	Train   events.Train `json:"train"`
	Stops   []string     `json:"stops"`
	Revenue events.Money `json:"revenue"`
}

// traceBooks is the accounts between two rounds.
type traceBooks struct {
	After     string                          `json:"after"`
	Phase     string                          `json:"phase"`
	Bank      events.Money                    `json:"bank"`
	Companies map[events.Company]traceCompany `json:"companies"`
	Players   map[events.Player]tracePlayer   `json:"players"`
}

type traceCompany struct {
	Cash      events.Money   `json:"cash"`
	President events.Player  `json:"president"`
	Trains    []events.Train `json:"trains"`
	Tokens    []events.Hex   `json:"tokens"`
	Price     events.Money   `json:"price"`
	Cell      view.Cell      `json:"cell"`
	Pool      events.Percent `json:"pool"`
}

type tracePlayer struct {
	Cash     events.Money                      `json:"cash"`
	Shares   map[events.Company]events.Percent `json:"shares"`
	Privates []events.Private                  `json:"privates"`
	Worth    events.Money                      `json:"worth"`
}

// plain is a JSON value as it would be typed: a string without its quotes.
func plain(value jsontext.Value) string { return strings.Trim(string(value), `"`) }

func readTrace(text []byte) (lines []traceLine, err error) {
	for i, row := range bytes.Split(bytes.TrimPrefix(text, []byte("\ufeff")), []byte("\n")) {
		if len(bytes.TrimSpace(row)) == 0 {
			continue
		}
		line := traceLine{number: i + 1}
		if err := json.Unmarshal(row, &line); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		lines = append(lines, line)
	}
	switch {
	case len(lines) == 0 || lines[0].Kind != "game":
		return nil, errors.New("the first line is not a game line")
	case lines[0].Complete != (lines[len(lines)-1].Kind == "result"):
		return nil, errors.New("a trace is complete if, and only if, it ends with a result")
	}
	return lines, nil
}
