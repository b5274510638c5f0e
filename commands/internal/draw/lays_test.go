package draw

import (
	"strings"
	"testing"

	"scrip/events"
)

func lays(t *testing.T, id events.Hex) (svg element, moves []string) {
	t.Helper()
	p := start(t, position1830)
	rail, _ := p.Railway()
	hex, err := rail.Hex(id)
	if err != nil || len(hex.Lays) == 0 {
		t.Fatalf("nothing fits %s: %v", id, err)
	}
	for _, lay := range hex.Lays {
		moves = append(moves, "scrip "+lay.Move)
	}
	return parse(t, Lays(p, hex)), moves
}

func TestEachLayIsDrawnAmongItsNeighboursWithItsCommand(t *testing.T) {
	svg, moves := lays(t, "H14")
	wantWords(t, svg, append(moves, "As it is", "tile 9, rotation 1")...)
	if n := strings.Count(strings.Join(svg.words(), "\n"), "Altoona"); n != len(moves)+1 {
		t.Errorf("Altoona is drawn %d times for %d lays", n, len(moves))
	}
	green := 0
	for _, p := range svg.all("path") {
		if p.Fill == string(grounds["green"]) && p.Stroke == string(hexLine) {
			green++
		}
	}
	if want := 2*len(moves) + 1; green != want {
		t.Errorf("%d green hexes, want %d: each new tile, and Lancaster beside it", green, want)
	}
}

func TestATileThatNobodyMayLayHasNoCommand(t *testing.T) {
	svg, _ := lays(t, "J14")
	wantWords(t, svg, "tile 57, rotation 0", "costs $80")
	if words := strings.Join(svg.words(), " "); strings.Contains(words, "scrip") {
		t.Errorf("it offers a command: %s", words)
	}
}
