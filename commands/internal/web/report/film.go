package report

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/web/parts"
)

// film is the game at every line. Each part of a picture and each row of a table is stored
// once, and a reel lists them only at the lines where they change. Its types are in film.js.
type film struct {
	Board  pictureReel   `json:"board"`
	Chart  pictureReel   `json:"chart"`
	Tables tableReel     `json:"tables"`
	Next   []string      `json:"next"`
	Story  []parts.Line  `json:"story"`
	Rounds []parts.Round `json:"rounds"`
	Plots  []parts.Plot  `json:"plots"`
	Ledger []transfer    `json:"ledger"`
}

// reel is the history of something that is made of numbered pieces.
type reel struct {
	// Scenes are its lists of pieces in turn, and At has the scene of each line.
	Scenes [][]int `json:"scenes"`
	At     []int   `json:"at"`
}

// show sets the pieces at the next line. It keeps no hold of the list.
func (r *reel) show(pieces []int) {
	if len(r.Scenes) == 0 || !slices.Equal(pieces, r.Scenes[len(r.Scenes)-1]) {
		r.Scenes = append(r.Scenes, slices.Clone(pieces))
	}
	r.At = append(r.At, len(r.Scenes)-1)
}

// pictureReel has scenes of a width, a height and then the numbers of parts.
type pictureReel struct {
	reel
	Parts []string `json:"parts"`
	known map[string]int
	// latest is the parts of the latest scene.
	latest []string
	scene  []int
}

func (r *pictureReel) add(picture draw.Markup) {
	if r.known == nil {
		r.known = map[string]int{}
	}
	r.scene = slices.Grow(r.scene, 2+len(picture.Parts))[:2+len(picture.Parts)]
	r.scene[0], r.scene[1] = picture.Width, picture.Height
	for i, part := range picture.Parts {
		if i < len(r.latest) && part == r.latest[i] {
			continue
		}
		number, ok := r.known[part]
		if !ok {
			number = len(r.Parts)
			r.known[part], r.Parts = number, append(r.Parts, part)
		}
		r.scene[2+i] = number
	}
	r.latest = picture.Parts
	r.show(r.scene)
}

// tableReel has a piece for each paragraph and each row, since a move changes few of them.
type tableReel struct {
	reel
	Pieces []tablePiece `json:"pieces"`
	known  map[string]int
	key    []byte
	scene  []int
}

// tablePiece is a paragraph, a heading, or a table of one row.
type tablePiece struct {
	parts.Block
	// Continues is set for a row that belongs to the table before it.
	Continues bool `json:"continues,omitzero"`
}

func (r *tableReel) add(blocks []screen.Block) {
	if r.known == nil {
		r.known = map[string]int{}
	}
	r.scene = r.scene[:0]
	for _, block := range blocks {
		if block.Rows == nil {
			r.addPiece(block, false)
		}
		for i := range block.Rows {
			r.addPiece(screen.Block{Rows: block.Rows[i : i+1]}, i > 0)
		}
	}
	r.show(r.scene)
}

func (r *tableReel) addPiece(block screen.Block, continues bool) {
	// No cell holds a control character, so two of those can stand for yes and no.
	mark := func(set bool) byte {
		if set {
			return 1
		}
		return 0
	}
	r.key = append(append(r.key[:0], mark(continues), mark(block.Heading)), block.Text...)
	for _, row := range block.Rows {
		for _, cell := range row {
			r.key = append(append(r.key, mark(cell.Figure)), cell.Text...)
		}
	}
	number, ok := r.known[string(r.key)]
	if !ok {
		number = len(r.Pieces)
		r.known[string(r.key)], r.Pieces = number, append(r.Pieces, tablePiece{parts.BlockOf(block), continues})
	}
	r.scene = append(r.scene, number)
}

// pack gives the film as JSON in gzip in base64. That makes it several times smaller,
// and leaves no character that means something in HTML.
func (f *film) pack() (string, error) {
	var packed bytes.Buffer
	zip, _ := gzip.NewWriterLevel(&packed, 3) // A higher level takes twice as long, to save a tenth.
	err := json.MarshalWrite(zip, f, jsontext.AllowInvalidUTF8(true))
	if err == nil {
		err = zip.Close()
	}
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}
