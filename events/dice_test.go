package events

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

// chiSquare measures how far counts are from being equal over so many outcomes.
func chiSquare[K comparable](counts map[K]int, outcomes, draws int) (sum float64) {
	want := float64(draws) / float64(outcomes)
	for _, n := range counts {
		sum += (float64(n) - want) * (float64(n) - want) / want
	}
	return sum + want*float64(outcomes-len(counts))
}

func TestSealedDiceAreUnbiased(t *testing.T) {
	const throws = 1_000_000
	counts := map[[2]Die]int{}
	for i := range throws {
		// One player keeping to one secret must not skew the dice.
		dice := Draw{Dice: 2, Sides: 6}.From(SealedMaterial("fixed", Secret(strconv.Itoa(i)))).Dice
		counts[[2]Die(dice)]++
	}
	// Fair dice pass 66.6 once in a thousand tries, at 35 degrees of freedom.
	if chi := chiSquare(counts, 36, throws); len(counts) != 36 || counts[[2]Die{1, 6}] == 0 || chi > 66.6 {
		t.Errorf("chi-square %.1f over %v", chi, counts)
	}
}

func TestDrawnOrderIsUnbiased(t *testing.T) {
	const draws = 120_000
	draw := Draw{Shuffle: []string{"a", "b", "c", "d", "e"}}
	counts := map[string]int{}
	for i := range draws {
		counts[strings.Join(draw.Seeded(7, i).Order, "")]++
	}
	// The same one in a thousand, at 119 degrees of freedom.
	if chi := chiSquare(counts, 120, draws); len(counts) != 120 || chi > 172.4 {
		t.Errorf("chi-square %.1f over %d orders", chi, len(counts))
	}
}

// The figures were worked out from the manual, by a program in another language.
func TestSeededDiceNeverChange(t *testing.T) {
	got := Draw{Dice: 9, Sides: 6, Shuffle: []string{"a", "b", "c"}}.Seeded(42, 1)
	if !slices.Equal(got.Dice, []Die{3, 4, 5, 5, 2, 3, 4, 5, 4}) || strings.Join(got.Order, "") != "cba" {
		t.Errorf("got %v", got)
	}
}
