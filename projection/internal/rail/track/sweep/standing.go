package sweep

import (
	"slices"

	"scrip/events"
)

// route is what matters of one train's route on the layers that are done.
type route struct {
	node int32
	// bonus is what it has earned of that, as long as the cap could matter.
	bonus int32
	left  reach
	// end is the Place of its first end, as long as the other end could be there too.
	end uint8
	// ends is anyEnds or redEnds.
	ends uint8
}

// standing is what matters of all the routes. Of two that are alike, only the one that has earned more goes on.
type standing struct {
	routes [MaxTrains]route
	once   int32
}

func (s *standing) hash() uint64 {
	h := uint64(s.once)
	for _, r := range s.routes {
		h = (h + uint64(r.node) + uint64(r.bonus)<<20 + uint64(r.left[0])<<32 + uint64(r.left[1])<<40 + uint64(r.end)<<48 + uint64(r.ends)<<56) * 0x9e3779b97f4a7c15
		h ^= h >> 29
	}
	return h
}

// trail is how a standing was come to: from which of the layer before, and by which choices.
type trail struct {
	earlier int32
	choices [MaxTrains]uint8
}

// candidate is a standing with what it has earned, and the most that it could come to.
type candidate struct {
	standing
	trail
	earned events.Money
	hope   worth
}

// pool gathers the candidates of one layer.
type pool struct {
	list []candidate
	// places is a hash table of their indexes, from 1.
	places []int32
	hopes  []worth
}

// reset empties a pool that is about to follow so many candidates.
func (p *pool) reset(before int) {
	p.list = p.list[:0]
	p.rehash(4 * before)
}

func (p *pool) rehash(room int) {
	size := 64
	for size < room {
		size *= 2
	}
	p.places = slices.Grow(p.places[:0], size)[:size]
	clear(p.places)
	for i := range p.list {
		*p.place(&p.list[i].standing) = int32(i + 1)
	}
}

// place is where the table has a standing, or would.
func (p *pool) place(s *standing) *int32 {
	mask := uint64(len(p.places) - 1)
	for at := s.hash() & mask; ; at = (at + 1) & mask {
		if i := p.places[at]; i == 0 || p.list[i-1].standing == *s {
			return &p.places[at]
		}
	}
}

func (p *pool) add(c *candidate) {
	switch at := p.place(&c.standing); {
	case *at == 0:
		p.list = append(p.list, *c)
		if *at = int32(len(p.list)); 2*len(p.list) > len(p.places) {
			p.rehash(4 * len(p.list))
		}
	case c.earned > p.list[*at-1].earned:
		p.list[*at-1] = *c
	}
}

// trim keeps so many of the most hopeful, and returns the greatest hope of the rest, or impossible.
func (p *pool) trim(width int) (dropped worth) {
	if len(p.list) <= width {
		return impossible
	}
	p.hopes = p.hopes[:0]
	for i := range p.list {
		p.hopes = append(p.hopes, p.list[i].hope)
	}
	slices.Sort(p.hopes)
	dropped = p.hopes[len(p.hopes)-width-1]
	better, _ := slices.BinarySearch(p.hopes, dropped+1)
	ties, kept := width-(len(p.hopes)-better), p.list[:0]
	for i := range p.list {
		if p.list[i].hope == dropped {
			ties--
		}
		if hope := p.list[i].hope; hope > dropped || hope == dropped && ties >= 0 {
			kept = append(kept, p.list[i])
		}
	}
	p.list = kept
	return dropped
}
