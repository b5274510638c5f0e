package draw

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

// element is a node of an SVG, as a program that knows nothing of ours reads it.
type element struct {
	XMLName   xml.Name
	Transform string    `xml:"transform,attr"`
	D         string    `xml:"d,attr"`
	Fill      string    `xml:"fill,attr"`
	Stroke    string    `xml:"stroke,attr"`
	Dashes    string    `xml:"stroke-dasharray,attr"`
	X         float64   `xml:"x,attr"`
	Y         float64   `xml:"y,attr"`
	CX        float64   `xml:"cx,attr"`
	CY        float64   `xml:"cy,attr"`
	Text      string    `xml:",chardata"`
	Children  []element `xml:",any"`
}

func parse(t *testing.T, p Picture) (svg element) {
	t.Helper()
	if err := xml.Unmarshal(p.SVG(), &svg); err != nil {
		t.Fatal(err)
	}
	return svg
}

// all lists the elements of a kind, at any depth.
func (e element) all(kind string) (found []element) {
	for _, child := range e.Children {
		if child.XMLName.Local == kind {
			found = append(found, child)
		}
		found = append(found, child.all(kind)...)
	}
	return found
}

func (e element) words() (words []string) {
	for _, t := range e.all("text") {
		words = append(words, t.Text)
	}
	return words
}

func (e element) origin() (p point) {
	_, _ = fmt.Sscanf(e.Transform, "translate(%g %g)", &p.x, &p.y)
	return p
}

// hex gathers the groups that lie where a hex's id is written.
func (e element) hex(t *testing.T, id events.Hex) (hex element) {
	t.Helper()
	i := slices.IndexFunc(e.Children, func(g element) bool { return slices.Contains(g.words(), string(id)) })
	if i < 0 {
		t.Fatalf("%s is not on the map", id)
	}
	hex.Transform = e.Children[i].Transform
	for _, g := range e.Children {
		if g.Transform == hex.Transform {
			hex.Children = append(hex.Children, g.Children...)
		}
	}
	return hex
}

// strokes counts the paths that are drawn with a pen's colour and dashes.
func (e element) strokes(with pen) (n int) {
	dashes := ""
	if with.dash[1] > 0 {
		dashes = fmt.Sprint(with.dash[0], with.dash[1])
	}
	for _, p := range e.all("path") {
		if p.Stroke == string(with.stroke) && p.Dashes == dashes && p.Fill == "none" {
			n++
		}
	}
	return n
}

func wantWords(t *testing.T, e element, want ...string) {
	t.Helper()
	for _, words := range want {
		if !slices.Contains(e.words(), words) {
			t.Errorf("%q is not among %.400q", words, e.words())
		}
	}
}

func header(t testing.TB, toml string, players ...events.Player) *events.Header {
	t.Helper()
	variant, err := variants.Read("test.toml", strings.NewReader(toml))
	if err != nil {
		t.Fatal(err)
	}
	if players == nil {
		players = []events.Player{"Ann", "Bob", "Cy"}
	}
	h, err := variants.Resolve(variants.Request{Players: players, Variant: variant})
	if err != nil {
		t.Fatal(err)
	}
	return h
}

// start begins a game of a variant, for Ann, Bob and Cy unless others are named.
func start(t *testing.T, toml string, players ...events.Player) *projection.Position {
	t.Helper()
	h := header(t, toml, players...)
	h.Nonce, h.Dice = "00000000000000000000000000000000", events.Table
	game, err := projection.Begin(h, projection.Submission{Time: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)})
	if err != nil {
		t.Fatal(err)
	}
	return game.Position
}

var botGames sync.Map

// botGame is a whole game of a title, played once for all tests.
func botGame(t testing.TB, title events.Title) (game *projection.Log) {
	t.Helper()
	if known, ok := botGames.Load(title); ok {
		return known.(*projection.Log)
	}
	_, err := projection.Simulate(t.Context(), projection.Simulation{
		Header: header(t, fmt.Sprintf("title = %q", title)), Games: 1, Seed: 1, Jobs: 1,
		Save: func(_ int, log *projection.Log) error { game = log; return nil },
	})
	if err != nil {
		t.Fatal(err)
	}
	botGames.Store(title, game)
	return game
}
