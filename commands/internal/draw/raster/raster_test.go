package raster

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"regexp"
	"strings"
	"testing"
	"time"

	"scrip/commands/internal/draw"
	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

func map1830(t testing.TB) draw.Picture {
	t.Helper()
	variant, err := variants.Read("test.toml", strings.NewReader(`title = "1830"`))
	if err != nil {
		t.Fatal(err)
	}
	header, err := variants.Resolve(variants.Request{Players: []events.Player{"Ann", "Bob", "Cy"}, Variant: variant})
	if err != nil {
		t.Fatal(err)
	}
	header.Nonce, header.Dice = strings.Repeat("0", 32), events.Table
	game, err := projection.Begin(header, projection.Submission{Time: time.Unix(2e9, 0)})
	if err != nil {
		t.Fatal(err)
	}
	return draw.Map(game.Position).Captioned("1830")
}

func TestAPNGShowsWhatTheSVGDoes(t *testing.T) {
	picture := map1830(t)
	decoded, err := png.Decode(bytes.NewReader(PNG(picture)))
	if err != nil {
		t.Fatal(err)
	}
	if got := decoded.Bounds().Dx(); got != int(float64(picture.Width)*usualScale) {
		t.Errorf("it is %d pixels wide, for a picture of %d", got, picture.Width)
	}
	for _, probe := range []struct {
		hex  string
		x, y float64
		want string
	}{
		{"H12", -45, 0, "1f2328"}, {"H16", 0, 0, "ffffff"}, {"H14", 0, -30, "e6ead7"}, {"I1", 0, -35, "e8968a"}, {"A9", -100, 0, "f6f3ec"},
	} {
		var x, y float64
		origin := regexp.MustCompile(`translate\((.*?)\).*>` + probe.hex + `<`).FindSubmatch(picture.SVG())
		if _, err := fmt.Sscan(string(origin[1]), &x, &y); err != nil {
			t.Fatal(err)
		}
		r, g, b, _ := decoded.At(int((x+probe.x)*usualScale), int((y+probe.y)*usualScale)).RGBA()
		if got := fmt.Sprintf("%02x%02x%02x", r>>8, g>>8, b>>8); got != probe.want {
			t.Errorf("%s at %v, %v is %s, want %s", probe.hex, probe.x, probe.y, got, probe.want)
		}
	}
}

// inked paints on a clear canvas, and gives the area that is covered and how far right it reaches.
func inked(paint func(*painter)) (area float64, right int) {
	p := &painter{canvas: image.NewRGBA(image.Rect(0, 0, 200, 100)), scale: 1}
	paint(p)
	for i := 3; i < len(p.canvas.Pix); i += 4 {
		if area += float64(p.canvas.Pix[i]) / 255; p.canvas.Pix[i] > 0 {
			right = max(right, i/4%200)
		}
	}
	return area, right
}

func TestAStrokeCoversItsLengthTimesItsWidth(t *testing.T) {
	straight := [][]draw.Point{{{X: 20, Y: 20}, {X: 120, Y: 20}}}
	for name, c := range map[string]struct {
		shape draw.Shape
		want  float64
	}{
		"plain":  {draw.Shape{Lines: straight}, 1000},
		"round":  {draw.Shape{Lines: straight, Round: true}, 1000 + 25*math.Pi},
		"dashed": {draw.Shape{Lines: straight, Dash: [2]float64{15, 10}}, 600},
		"bent":   {draw.Shape{Lines: [][]draw.Point{{{X: 20, Y: 20}, {X: 70, Y: 20}, {X: 70, Y: 70}}}}, 975 + 25*math.Pi/4},
	} {
		c.shape.Stroke, c.shape.Width = color.RGBA{A: 255}, 10
		if got, _ := inked(func(p *painter) { p.Shape(c.shape) }); math.Abs(got-c.want) > 0.02*c.want {
			t.Errorf("the %s line covers %.0f pixels, want %.0f", name, got, c.want)
		}
	}
}

func TestLetteringKeepsToItsRoom(t *testing.T) {
	wide := draw.Lettering{Text: "ЖЩЖЩЖЩЖЩ", Start: draw.Point{X: 10, Y: 50}, Width: 100, Size: 20, Fill: color.RGBA{A: 255}}
	if area, right := inked(func(p *painter) { p.Letter(wide) }); area < 100 || right > 110 {
		t.Errorf("it covers %.0f pixels, as far as %d", area, right)
	}
}

func BenchmarkPNG(b *testing.B) {
	picture := map1830(b)
	for b.Loop() {
		PNG(picture)
	}
}
