//go:build !js

package screen

import (
	"reflect"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/pkg/twcache"
	"github.com/olekukonko/tablewriter/pkg/twwidth"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"
)

// width is the columns that safe text takes, as tablewriter counts them.
func width(text string) int {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return twwidth.Width(text)
		}
	}
	return len(text)
}

// writer is a table of tablewriter, with the text that it writes to.
type writer struct {
	*tablewriter.Table
	text strings.Builder
}

// writers are used again, because each new table sets aside a large cache. That
// cache is for cells that are not strings, so it is swapped for the smallest.
var writers = sync.Pool{New: func() any {
	w := new(writer)
	w.Table = tablewriter.NewTable(&w.text,
		tablewriter.WithRenderer(renderer.NewBlueprint(tw.Rendition{
			Borders:  tw.BorderNone,
			Settings: tw.Settings{Separators: tw.SeparatorsNone, Lines: tw.LinesNone},
		})),
		tablewriter.WithStringerCacheCustom(twcache.NewLRU[reflect.Type, reflect.Value](1)),
		tablewriter.WithRowAutoWrap(tw.WrapNone),
		tablewriter.WithTrimSpace(tw.Off))
	return w
}}

// render writes rows whose cells have been broken to their widths.
func (s *Screen) render(columns []*fitted, gap int, rows [][]string) {
	widths, aligns := tw.NewMapper[int, int](), make([]tw.Align, len(columns))
	for i, column := range columns {
		if widths[i], aligns[i] = column.width+gap, tw.AlignLeft; column.figures {
			aligns[i] = tw.AlignRight
		}
	}
	table := writers.Get().(*writer)
	defer writers.Put(table)
	table.Reset()
	table.text.Reset()
	table.Options(
		tablewriter.WithPadding(tw.Padding{Right: strings.Repeat(" ", gap), Overwrite: true}),
		tablewriter.WithRowAlignmentConfig(tw.CellAlignment{PerColumn: aligns}),
		tablewriter.WithColumnWidths(widths))
	// Rows of strings written to memory cannot fail.
	for _, row := range rows {
		_ = table.Append(row)
	}
	_ = table.Render()
	for line := range strings.Lines(table.text.String()) {
		_, _ = s.out.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
}
