package commands

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/words"
	"scrip/projection"
	"scrip/saves/mail"
)

func pictureFlag() cli.Flag {
	return outputFlag("draw it in `FILE`, .svg or .png (- for SVG on stdout)")
}

// pictureCaption says which position a picture shows.
func pictureCaption(game *projection.Log) string {
	s := game.Status()
	caption := fmt.Sprintf("%s after line %d", titleLabel(s.Title), s.Seq)
	if s.Rail != nil {
		caption += ", phase " + s.Phase
	}
	return caption
}

// drawn is what --json reports of a picture.
type drawn struct {
	File    string `json:"file"`
	Format  string `json:"format"`
	Caption string `json:"caption"`
}

// writePicture writes to the file that -o names, or else to the usual one.
func (c *call) writePicture(picture draw.Picture, caption, usual string) error {
	picture = picture.Captioned(caption)
	file := cmp.Or(c.String("output"), usual)
	if file == "-" {
		if c.json() {
			return words.Errorf("-o - fills stdout with the picture, so it cannot go with --json.")
		}
		c.out.File(picture.SVG())
		return nil
	}
	format := strings.TrimPrefix(strings.ToLower(filepath.Ext(file)), ".")
	encode := map[string]func() []byte{"svg": picture.SVG, "png": picture.PNG}[format]
	try := strings.Join(append([]string{c.name}, c.args...), " ") + " -o " + usual
	if encode == nil {
		return words.Errorf("A picture's name has to end in .svg or .png, and %s does not.", file).Try(try)
	}
	if err := c.writeOutput(file, encode(), "."+format); err != nil {
		return err
	}
	if c.json() {
		return c.out.JSON(drawn{file, format, caption})
	}
	c.out.Say("Wrote %s: %s.", file, caption)
	return nil
}

// mailPicture is a PNG, since mail programs do not show SVG.
func mailPicture(game *projection.Log) *mail.File {
	return &mail.File{Name: "map.png", Type: "image/png", Data: draw.Map(game.Position).Captioned(pictureCaption(game)).PNG()}
}
