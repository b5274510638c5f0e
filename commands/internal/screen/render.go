//go:build !js

package screen

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/olekukonko/ll"
	"github.com/olekukonko/tablewriter/pkg/twwidth"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"
)

// A table may be mailed, so its layout must not depend on the writer's locale.
func init() { twwidth.SetEastAsian(false) }

// width is the columns that safe text takes, as tablewriter counts them.
func width(text string) int {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return twwidth.Width(text)
		}
	}
	return len(text)
}

// render writes rows whose cells have been broken to their widths. That leaves work
// only for tablewriter's renderer, and not for its Table, which is costly to make.
func (s *Screen) render(columns []*fitted, gap int, rows iter.Seq[[]string]) {
	var line strings.Builder
	blueprint := renderer.NewBlueprint(tw.Rendition{
		Borders:  tw.BorderNone,
		Settings: tw.Settings{Separators: tw.SeparatorsNone, Lines: tw.LinesNone},
	})
	blueprint.Logger(ll.New("").Suspend()) // One that is only disabled still formats its messages.
	_ = blueprint.Start(&line)             // It only keeps the writer.
	layout := tw.RowContext{Position: tw.Row, Widths: tw.NewMapper[int, int](), Current: map[int]tw.CellContext{}}
	// The renderer sets figures to the right by repeating the left padding, so one space of the gap is that.
	padding := tw.Padding{Left: " ", Right: strings.Repeat(" ", gap-1), Overwrite: true}
	for row := range rows {
		// A cell that was broken takes a line for each of its parts.
		for rest, more := slices.Clone(row), true; more; {
			more = false
			for i, column := range columns {
				cell := tw.CellContext{Align: tw.AlignLeft, Padding: padding}
				if column.figures {
					cell.Align = tw.AlignRight
				}
				var broken bool
				cell.Data, rest[i], broken = strings.Cut(rest[i], "\n")
				layout.Widths[i], layout.Current[i], more = column.width+gap, cell, more || broken
				if cell.Data == "" {
					delete(layout.Current, i) // The renderer leaves a missing cell blank, and need not measure it.
				}
			}
			line.Reset()
			blueprint.Row(nil, tw.Formatting{Row: layout})
			_, _ = s.out.WriteString(strings.TrimRight(strings.TrimPrefix(line.String(), padding.Left), " \n") + "\n")
		}
	}
}
