package calls_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"scrip/commands/internal/web/calls"
	"scrip/events"
	"scrip/projection"
)

// column has the cells of a view's tables under a heading.
func (p *page) column(view, heading string, filters ...string) (cells []string) {
	p.Helper()
	for _, block := range p.must(calls.Request{Call: "view", View: view, Words: filters}).Blocks {
		for _, row := range block.Rows[min(1, len(block.Rows)):] {
			for i, cell := range row {
				if block.Rows[0][i].Text == heading {
					cells = append(cells, cell.Text)
				}
			}
		}
	}
	return cells
}

func TestTheLogAndTheLedgerAreFiltered(t *testing.T) {
	p := newPage(t)
	p.start("1830", "Ann", "Bob", "Cy")
	var lay *events.Lay
	p.advance(rand.New(rand.NewPCG(1, 1)), func(_ *projection.Log, next events.Event) bool {
		lay, _ = next.(*events.Lay)
		return lay != nil
	})
	p.play(lay.Words())
	if told := p.column("log", "What happened", "hex="+strings.ToLower(string(lay.Hex))); len(told) == 0 || len(told) > 2 || !strings.Contains(told[len(told)-1], "is laid on") {
		t.Errorf("the lines about %s are %q", lay.Hex, told)
	}
	if lines := p.column("log", "Line", "round=auction", "player=Bob", "lines=2-4"); !slices.Equal(lines, []string{"3"}) {
		t.Errorf("Bob's lines are %q", lines)
	}
	all, own := p.column("ledger", "To"), p.column("ledger", "Balance", "account="+string(lay.Company), "round=SR1")
	if len(own) == 0 || len(own) >= len(all) {
		t.Errorf("%s has %d of %d transfers", lay.Company, len(own), len(all))
	}
	p.fails(calls.Request{Call: "view", View: "log", Words: []string{"hex=Z99"}}, "usage", "Z99")
	tiles := p.must(calls.Request{Call: "view", View: "tiles"}).Tiles
	if i := slices.IndexFunc(tiles, func(b calls.BoxedTile) bool { return b.Label == "Tile 55" }); i < 0 || tiles[i].Colour != "yellow" || len(tiles[i].Picture.Parts) == 0 {
		t.Errorf("tile 55 is not among the %d tiles", len(tiles))
	}
}
