package sweep

import (
	"cmp"
	"math/bits"
	"slices"
)

// maxPieces is the size of a pieceSet, and orderBeam how many orders are carried on at each step.
const (
	maxPieces = 128
	orderBeam = 16
)

type pieceSet [maxPieces / 64]uint64

func (s pieceSet) has(i int) bool { return s[i/64]>>(i%64)&1 != 0 }

func (s pieceSet) with(i int) pieceSet {
	s[i/64] |= 1 << (i % 64)
	return s
}

// opening is the first pieces of an order.
type opening struct {
	earlier *opening
	last    int
	// done are those pieces, and next their other neighbours.
	done, next pieceSet
	// width counts the links on the front, and cost estimates the size of the diagram so far.
	width int
	cost  int64
}

// narrowOrder lists the pieces so that few links at a time join those before to those after.
func narrowOrder(p *Problem) []int {
	neighbours := neighboursIn(p)
	beam := []*opening{{}}
	for range p.Pieces {
		var longer []opening
		for _, o := range beam {
			longer = o.extend(longer, neighbours)
		}
		beam = narrowest(longer)
	}
	best := slices.MinFunc(beam, func(a, b *opening) int { return cmp.Compare(a.cost, b.cost) })
	var order []int
	for o := best; o.earlier != nil; o = o.earlier {
		order = append(order, o.last)
	}
	return order
}

// neighboursIn lists for each piece the one at the far end of each of its links.
func neighboursIn(p *Problem) [][]int {
	neighbours, first := make([][]int, len(p.Pieces)), map[int]int{}
	for i, piece := range p.Pieces {
		for _, port := range piece.Ports {
			if other, seen := first[port.Link]; seen {
				neighbours[i], neighbours[other] = append(neighbours[i], other), append(neighbours[other], i)
			}
			first[port.Link] = i
		}
	}
	return neighbours
}

// extend adds to a list each way to go on by one piece.
func (o *opening) extend(list []opening, neighbours [][]int) []opening {
	for i := range neighbours {
		if o.done.has(i) || o.width > 0 && !o.next.has(i) {
			continue
		}
		longer := opening{earlier: o, last: i, done: o.done.with(i), next: o.next, width: o.width}
		for _, n := range neighbours[i] {
			if o.done.has(n) {
				longer.width--
			} else {
				longer.width, longer.next = longer.width+1, longer.next.with(n)
			}
		}
		longer.cost = o.cost + 1<<min(3*longer.width/2, 50)
		list = append(list, longer)
	}
	return list
}

// narrowest keeps the most promising openings, and of those with the same pieces only the cheapest.
func narrowest(all []opening) (kept []*opening) {
	ranks := make([]uint64, len(all))
	for i := range all {
		ranks[i] = uint64(all[i].width)<<56 | uint64(min(all[i].cost, 1<<40-1))<<16 | uint64(i)
	}
	slices.Sort(ranks)
	for _, rank := range ranks {
		o := &all[uint16(rank)]
		if !slices.ContainsFunc(kept, func(other *opening) bool { return other.done == o.done }) {
			kept = append(kept, new(*o))
		}
		if len(kept) == orderBeam {
			break
		}
	}
	return kept
}

// portSet is a set of the ports of one piece.
type portSet uint8

func (s portSet) first() int { return bits.TrailingZeros8(uint8(s)) }
