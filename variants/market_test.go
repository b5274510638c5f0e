package variants

import (
	"slices"
	"testing"
)

// The printed board is so regular that a slip in copying it breaks a symmetry.
func TestTheMarketBoardIsSymmetric(t *testing.T) {
	_, s := setUpText(t, "[rules]")
	m := s.Components.(*Market)
	if len(m.Squares) != 48 || m.TopRow() != 50 || m.Ceiling != maxTarget {
		t.Fatalf("%d squares, top row %d, ceiling %d", len(m.Squares), m.TopRow(), m.Ceiling)
	}
	kinds := make([][]SquareKind, len(m.Stocks))
	for i, a := range m.Squares {
		if b := m.Squares[(i+12)%48]; a.Kind != b.Kind || a.Leave != b.Leave || a.Move != -b.Move {
			t.Errorf("square %d is %+v, and a quarter turn on is %+v", i, a, b)
		}
		if a.Stock != "" {
			kinds[a.StockAt] = append(kinds[a.StockAt], a.Kind)
		}
	}
	for i, stock := range m.Stocks {
		opposite := m.Stocks[m.Squares[stock.Exit].StockAt]
		if !slices.Equal(stock.Prices, reversed(opposite.Prices)) || !slices.IsSorted(stock.Prices) && !slices.IsSorted(opposite.Prices) {
			t.Errorf("the ladder of %s does not run one way and mirror that of %s", stock.ID, opposite.ID)
		}
		if len(stock.Meeting) != 9 || !slices.Equal(stock.Meeting, reversed(opposite.Meeting)) {
			t.Errorf("%s and %s do not share a meeting track", stock.ID, opposite.ID)
		}
		slices.Sort(kinds[i])
		if !slices.Equal(kinds[i], []SquareKind{EntranceSquare, SellAllSquare, StockSquare, StockSquare, StockSquare}) {
			t.Errorf("%s has the squares %v", stock.ID, kinds[i])
		}
	}
}

func reversed[T any](list []T) []T {
	list = slices.Clone(list)
	slices.Reverse(list)
	return list
}
