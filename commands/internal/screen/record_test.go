package screen

import (
	"reflect"
	"testing"
)

func TestRecordKeepsWhatAScreenWouldShow(t *testing.T) {
	got := Record(func(s *Screen) {
		table := NewTable(Left("Who"), Left("Empty"), Right("Cash"))
		s.Table(table)
		s.Heading("Line %d", 3)
		s.Blank()
		table.Row("Ann\x1b", "", "$5")
		s.Table(table)
		s.Paragraph("Next:\nBob.")
	})
	want := []Block{
		{Text: "Line 3", Heading: true},
		{Rows: [][]Cell{{{"Who", false}, {"Cash", true}}, {{`Ann\u001b`, false}, {"$5", true}}}},
		{Text: `Next:\u000aBob.`},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
