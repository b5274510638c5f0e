package verbs

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/draw/raster"
	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/projection"
	"scrip/saves/mail"
)

// PictureFlag is -o for a picture.
func PictureFlag() words.Flag {
	return OutputFlag("draw it in `FILE`, .svg or .png (- for SVG on stdout)")
}

// PictureCaption says which position a picture shows.
func PictureCaption(game *projection.Log) string {
	s := game.Status()
	caption := fmt.Sprintf("%s after line %d", session.TitleLabel(s.Title), s.Seq)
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

// WritePicture writes to the file that -o names, or else to the usual one.
func (c *Call) WritePicture(picture draw.Picture, caption, usual string) error {
	picture = picture.Captioned(caption)
	file := cmp.Or(c.String("output"), usual)
	if file == "-" {
		if c.JSON() {
			return words.Errorf("-o - fills stdout with the picture, so it cannot go with --json.")
		}
		c.Out.File(picture.SVG())
		return nil
	}
	format := strings.TrimPrefix(strings.ToLower(filepath.Ext(file)), ".")
	encode := map[string]func() []byte{"svg": picture.SVG, "png": func() []byte { return raster.PNG(picture) }}[format]
	try := strings.Join(append([]string{c.Name}, c.Args...), " ") + " -o " + usual
	if encode == nil {
		return words.Errorf("A picture's name has to end in .svg or .png, and %s does not.", file).Try(try)
	}
	if err := c.WriteOutput(file, encode(), "."+format); err != nil {
		return err
	}
	if c.JSON() {
		return c.Out.JSON(drawn{file, format, caption})
	}
	c.Out.Paragraph("Wrote %s: %s.", file, caption)
	return nil
}

// MailPicture is a PNG, since mail programs do not show SVG.
func MailPicture(game *projection.Log) *mail.File {
	return &mail.File{Name: "map.png", Type: "image/png", Data: raster.PNG(draw.Map(game.Position).Captioned(PictureCaption(game)))}
}
