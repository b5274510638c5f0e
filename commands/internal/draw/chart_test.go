package draw

import (
	"slices"
	"testing"

	"scrip/commands/internal/testtitles"
	"scrip/events"
	"scrip/projection/view"
)

func TestMarkersLieUnderTheirPrices(t *testing.T) {
	for _, title := range testtitles.Rail() {
		game := botGame(t, title)
		picture, _ := Chart(game.Position)
		texts := parse(t, picture).all("text")
		for _, company := range game.Status().Companies {
			if company.Cell == nil {
				continue
			}
			marker := texts[slices.IndexFunc(texts, func(e element) bool { return e.Text == string(company.ID) })]
			if !slices.ContainsFunc(texts, func(e element) bool {
				return e.Text == figure(company.Price) && (point{marker.X - e.X, marker.Y - e.Y - 26}).length() < 26
			}) {
				t.Errorf("%s: %s is not under a price of %d", title, company.ID, company.Price)
			}
		}
	}
}

func TestAHexagonalChartShiftsEachRowHalfACellLeft(t *testing.T) {
	x := func(c view.Cell) float64 { return cellBox(c, true).centre().x }
	if right, down := x(view.Cell{0, 1})-x(view.Cell{}), x(view.Cell{1, 0})-x(view.Cell{}); right <= 0 || down != -right/2 {
		t.Errorf("a column is %g to the right, and a row %g", right, down)
	}
}

func TestAFullStackKeepsItsOrderAndItsRoom(t *testing.T) {
	ids, room := []events.Company{"A", "B", "C", "D", "E", "F", "G", "H"}, boxFrom(point{}, 56, 44)
	texts := parse(t, Picture{parts: []part{{marks: stack(ids, liveries{}, room)}}}).all("text")
	for i, e := range texts {
		inOrder := i == 0 || e.Y > texts[i-1].Y || e.Y == texts[i-1].Y && e.X > texts[i-1].X
		if e.Text != string(ids[i]) || !inOrder || e.X > room.max.x || e.Y > room.max.y {
			t.Errorf("marker %d is %s at %g, %g", i, e.Text, e.X, e.Y)
		}
	}
}

func TestStockMarketHasNoChart(t *testing.T) {
	if _, ok := Chart(start(t, marketPlain)); ok {
		t.Error("it has one")
	}
}
