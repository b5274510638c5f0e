package track

import (
	"cmp"
	"slices"
)

// order lists each leg once, so that few places have legs both behind and ahead
// of any point in the list. It reports whether they are few enough.
func (s *sweep) order(nodes []*node) bool {
	index := func(n *node) int { return slices.Index(nodes, n) }
	neighbours := make([][]int, len(nodes))
	for i, n := range nodes {
		for j := range n.arcs {
			// A stop that no train can pass has no arcs of its own.
			if a := &n.arcs[j]; a.end.place != n.place && (len(a.end.arcs) == 0 || i < index(a.end)) {
				s.links = append(s.links, link{arc: a, ends: [2]*node{n, a.end}})
				from, to := index(n.place), index(a.end.place)
				neighbours[from], neighbours[to] = append(neighbours[from], to), append(neighbours[to], from)
			}
		}
	}
	if len(s.links) > maxLinks {
		return false
	}
	turns := narrowOrder(neighbours)
	when := func(l link) int {
		a, b := turns[index(l.ends[0].place)], turns[index(l.ends[1].place)]
		return max(a, b)*len(nodes) + min(a, b)
	}
	slices.SortStableFunc(s.links, func(a, b link) int { return cmp.Compare(when(a), when(b)) })
	return s.seatPlaces()
}

// seatPlaces gives each place a slot from its first link to its last.
func (s *sweep) seatPlaces() bool {
	last := map[*node]int{}
	for i, l := range s.links {
		last[l.ends[0].place], last[l.ends[1].place] = i, i
	}
	var seated [maxFront]*node
	for i := range s.links {
		l := &s.links[i]
		for side, end := range l.ends {
			slot := slices.Index(seated[:], end.place)
			if slot < 0 {
				if slot = slices.Index(seated[:], nil); slot < 0 {
					return false
				}
			}
			seated[slot], l.slots[side], l.leaves[side] = end.place, uint8(slot), last[end.place] == i
		}
		for side, slot := range l.slots {
			if l.leaves[side] {
				seated[slot] = nil
			}
		}
	}
	return true
}

// findBottlenecks lists the sides that only one train may cross, leaving out each
// whose links all share another. It reports whether few enough matter at any one time.
func (s *sweep) findBottlenecks() bool {
	through := make([][]int, maxSides)
	for i, l := range s.links {
		for side := range through {
			if l.sides[side/64]>>(side%64)&1 != 0 {
				through[side] = append(through[side], i)
			}
		}
	}
	for side, links := range through {
		through[side] = s.withRivals(links)
	}
	slices.SortStableFunc(through, func(a, b []int) int { return cmp.Compare(len(b), len(a)) })
	var necks [][]int
	for _, links := range through {
		covers := func(neck []int) bool {
			return !slices.ContainsFunc(links, func(i int) bool { return !slices.Contains(neck, i) })
		}
		if len(links) > 0 && !slices.ContainsFunc(necks, covers) {
			necks = append(necks, links)
		}
	}
	slices.SortStableFunc(necks, func(a, b []int) int { return cmp.Compare(a[0], b[0]) })
	// freeFrom is, for each bit, the first link for which no bottleneck has it.
	var freeFrom [64]int
	for neck, links := range necks {
		bit, last := slices.IndexFunc(freeFrom[:], func(from int) bool { return from <= links[0] }), links[len(links)-1]
		if bit < 0 {
			return false
		}
		for _, i := range links {
			s.links[i].necks = append(s.links[i].necks, neck)
			s.links[i].blocks |= 1 << bit
		}
		s.links[last].frees |= 1 << bit
		s.links[last].expiring = append(s.links[last].expiring, expiry{neck, 1 << bit})
		freeFrom[bit] = last + 1
	}
	s.rents = make([]cents, len(necks))
	return true
}

// withRivals adds to some links that rule each other out any others that rule them all out,
// as the third leg through a triangle of switches does.
func (s *sweep) withRivals(links []int) []int {
	for i, l := range s.links {
		compatible := func(other int) bool { return other == i || !l.sides.meets(&s.links[other].sides) }
		if len(links) > 0 && !slices.ContainsFunc(links, compatible) {
			links = append(links, i)
		}
	}
	slices.Sort(links)
	return links
}

// expiry is a bottleneck that no later link passes, with its bit.
type expiry struct {
	neck int
	bit  uint64
}
