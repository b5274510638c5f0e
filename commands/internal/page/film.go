package page

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"html/template"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// region is the id of an element whose content changes from line to line.
type region = string

// piece is a place in film.pieces.
type piece int32

// film has the content of each region at each line. Each piece of HTML is stored
// once, and a region lists its pieces only at the lines where they change.
type film struct {
	pieces  []string
	known   map[string]piece
	regions map[region]*reel
}

// reel is the history of one region.
type reel struct {
	// Scenes are its contents in turn, and At has the scene of each line.
	Scenes [][]piece `json:"scenes"`
	At     []int     `json:"at"`
}

// piece finds the piece that has a key, or makes it.
func (f *film) piece(key string, html func() string) piece {
	p, ok := f.known[key]
	if !ok {
		if f.known == nil {
			f.known = map[string]piece{}
		}
		p = piece(len(f.pieces))
		f.known[key], f.pieces = p, append(f.pieces, html())
	}
	return p
}

// markup is a piece of HTML that is safe as it stands.
func (f *film) markup(html string) piece { return f.piece(html, func() string { return html }) }

// show sets what a region holds at the next line.
func (f *film) show(name region, pieces []piece) {
	if f.regions == nil {
		f.regions = map[region]*reel{}
	}
	if f.regions[name] == nil {
		f.regions[name] = &reel{Scenes: [][]piece{pieces}}
	}
	r := f.regions[name]
	if !slices.Equal(pieces, r.Scenes[len(r.Scenes)-1]) {
		r.Scenes = append(r.Scenes, pieces)
	}
	r.At = append(r.At, len(r.Scenes)-1)
}

// last is what each region holds at the last line.
func (f *film) last() map[region]template.HTML {
	contents := map[region]template.HTML{}
	for name, r := range f.regions {
		var html strings.Builder
		for _, p := range r.Scenes[len(r.Scenes)-1] {
			html.WriteString(f.pieces[p])
		}
		contents[name] = template.HTML(html.String())
	}
	return contents
}

// pack gives all that the script reads, as JSON in gzip in base64. That makes it
// several times smaller, and leaves no character that means something in HTML.
func (f *film) pack(charts []plot, ledger []Transfer) (string, error) {
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	err := json.MarshalWrite(zip, struct {
		Pieces  []string         `json:"pieces"`
		Regions map[region]*reel `json:"regions"`
		Charts  []plot           `json:"charts"`
		Ledger  []Transfer       `json:"ledger"`
	}{f.pieces, f.regions, charts, ledger}, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	if err == nil {
		err = zip.Close()
	}
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}
