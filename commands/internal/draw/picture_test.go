package draw

import (
	"slices"
	"strings"
	"testing"

	"scrip/commands/internal/testtitles"
	"scrip/projection"
)

func TestPicturesOfOneGameKeepTheirShape(t *testing.T) {
	chart := func(p *projection.Position) Picture { picture, _ := Chart(p); return picture }
	for _, title := range testtitles.All() {
		for _, drawn := range []func(*projection.Position) Picture{Map, chart} {
			var first Picture
			for entry := range botGame(t, title.Name).Walk() {
				if entry.Line.Seq%60 != 1 {
					continue
				}
				p := drawn(entry.Position)
				if entry.Line.Seq == 1 {
					first = p
				}
				if p.Width != first.Width || p.Height != first.Height || len(p.parts) != len(first.parts) {
					t.Fatalf("%s, line %d: %d by %d in %d parts, but it began as %d by %d in %d",
						title.Name, entry.Line.Seq, p.Width, p.Height, len(p.parts), first.Width, first.Height, len(first.parts))
				}
				if !slices.Equal(p.written(), drawn(entry.Position).written()) {
					t.Fatalf("%s, line %d: two drawings differ", title.Name, entry.Line.Seq)
				}
			}
		}
	}
}

func TestATileChangesOnlyTheTwoPartsOfItsHex(t *testing.T) {
	before := Map(start(t, position1830)).written()
	after := Map(start(t, position1830+`I15 = "53/0"`)).written()
	changed := 0
	for i := range before {
		if before[i] != after[i] {
			changed++
		}
	}
	if changed != 2 {
		t.Errorf("%d parts changed", changed)
	}
}

func TestNamesStayText(t *testing.T) {
	const name, job = `</script><img src=x onerror=f()>`, `"><a>&amp;]]>`
	p := Map(start(t, "[jobs.doctor]\nname = '"+job+"'", name, "B\uffffb")).Captioned(name)
	svg := parse(t, p)
	wantWords(t, svg, name, job, "B\ufffdb")
	if len(svg.all("img"))+len(svg.all("a")) > 0 || strings.Contains(strings.Join(p.written(), ""), "</script") {
		t.Error("a name became markup")
	}
	if title := svg.all("title")[0].Text; title != name {
		t.Errorf("the title is %q", title)
	}
}

func TestLongTextIsFittedToItsRoom(t *testing.T) {
	for _, words := range []string{"Ann", "Western Publishing", strings.Repeat("W", 64), strings.Repeat("太 ", 32)} {
		for _, line := range (text{words: words, size: 12}).wrapped(60) {
			if line.width() > 60.001 || line.width() > 50 && !line.tight || line.size < 7 || line.words == "" {
				t.Errorf("%q became %q at size %g, %g wide", words, line.words, line.size, line.width())
			}
		}
	}
}

func BenchmarkParts(b *testing.B) {
	for _, title := range testtitles.All() {
		b.Run(string(title.Name), func(b *testing.B) {
			game := botGame(b, title.Name)
			for b.Loop() {
				Map(game.Position).Markup()
			}
		})
	}
}
