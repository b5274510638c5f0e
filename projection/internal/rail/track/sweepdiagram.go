package track

import (
	"cmp"
	"slices"

	"scrip/events"
	"scrip/variants"
)

// maxChoices bounds the size of a diagram before it is reduced.
const maxChoices = 1_000_000

// diagram holds every route of one kind of train, as a way through one choice for each link.
type diagram struct {
	train
	// choices are those for the last link first. Those for link i end before ends[i].
	choices []choice
	ends    []int32
	first   int32
	// most is, for each choice, what the train can still earn from there on, less the rents.
	most []cents
}

// choice leads to the next link's: by skip if the train leaves this link, and by
// take if it runs over it, for a gain.
type choice struct {
	skip, take int32
	gain       events.Money
}

// The two ends of a diagram, which are its first choices.
const (
	noWay int32 = iota
	allDecided
)

// front is all that matters of the links that a train has taken so far. They form
// stretches of a route, which later links have to join into one.
type front struct {
	// at says for the place in each slot how the route has touched it.
	at      [maxFront]touch
	length  uint8
	station bool
	// taken has the bottlenecks that it has passed, and that later links pass too.
	taken uint64
}

// touch is one of the values below or, where a stretch ends, ownEnd plus the slot of its other end.
type touch uint8

const (
	untouched touch = iota
	passed
	// tied ends a stretch whose other end is an end of the whole route.
	tied
	ownEnd
)

// complete is the front of a train whose route is whole.
var complete = front{station: true}

func (s *sweep) drawDiagrams() bool {
	specs := slices.SortedStableFunc(slices.Values(s.runner.Trains), func(a, b *variants.Train) int { return cmp.Compare(a.ID, b.ID) })
	for i, spec := range specs {
		if i > 0 && specs[i-1].ID == spec.ID {
			s.trains = append(s.trains, s.trains[i-1])
			continue
		}
		d := &diagram{train: s.board.Map.train(spec)}
		layers := s.unfold(&d.train)
		if layers == nil {
			return false
		}
		d.reduce(layers)
		for _, c := range d.choices {
			for gain := max(c.gain, -c.gain); gain > 0; {
				s.unit, gain = gain, s.unit%gain
			}
		}
		s.trains = append(s.trains, d)
	}
	s.unit = max(s.unit, 1)
	return true
}

// unfold lists for each link the choices of all fronts that can come before it. They
// lead to indexes in the next list, or to -1. It returns nil if they are too many.
func (s *sweep) unfold(t *train) [][]choice {
	if t.limited() && t.Reach > 200 {
		return nil
	}
	layers, fronts, total := make([][]choice, len(s.links)), []front{{}}, 0
	for i := range s.links {
		l, numbers := &s.links[i], make(map[front]int32, len(fronts))
		var next []front
		number := func(f front, possible bool) int32 {
			if !possible || !f.leave(l) {
				return -1
			}
			n, known := numbers[f]
			if !known {
				n = int32(len(next))
				numbers[f], next = n, append(next, f)
			}
			return n
		}
		for _, f := range fronts {
			after, gain, possible := s.extend(f, l, t)
			layers[i] = append(layers[i], choice{skip: number(f, true), take: number(after, possible), gain: gain})
		}
		if fronts, total = next, total+len(next); total > maxChoices {
			return nil
		}
	}
	s.work -= 20 * total
	return layers
}

// extend is a front once the train has taken a link, with what that earns, if it can.
func (s *sweep) extend(f front, l *link, t *train) (_ front, gain events.Money, possible bool) {
	a, b := f.at[l.slots[0]], f.at[l.slots[1]]
	if f == complete || a == passed || b == passed || a == ownEnd+touch(l.slots[1]) || f.taken&l.blocks != 0 || t.barredBy(&l.leg) != OK {
		return f, 0, false
	}
	gain, length := -s.runner.pays(&l.leg), t.length(0, 0, l.changes, l.length(t.Counts))
	f.taken |= l.blocks
	var far [2]touch
	for side, end := range l.ends {
		slot := l.slots[side]
		if far[side], f.at[slot] = f.at[slot], passed; far[side] != untouched {
			continue
		}
		gain, f.station = gain+s.board.worth(end.City, s.runner, t), f.station || end.rank > 0
		if end.town {
			length += t.length(0, 1, 0, 0)
		} else {
			length += t.length(1, 0, 0, 0)
		}
		if far[side] = tied; end.open {
			far[side] = ownEnd + touch(slot)
		}
	}
	if t.limited() {
		if length += int(f.length); length > t.Reach {
			return f, 0, false
		}
		f.length = uint8(length)
	}
	possible = f.join(far[0], far[1])
	return f, gain, possible
}

// join makes two ends those of one stretch, and reports whether a route can still come of it.
func (f *front) join(a, b touch) bool {
	if a != tied {
		f.at[a-ownEnd] = b
	}
	if b != tied {
		f.at[b-ownEnd] = a
	}
	ends, open := 0, 0
	for _, at := range f.at {
		if at == tied {
			ends++
		}
		if at >= tied {
			open++
		}
	}
	if a != tied || b != tied {
		return ends <= 2
	}
	whole := open == 0 && f.station
	*f = complete
	return whole
}

// leave forgets the places that a link is the last to touch. A stretch that ends at one ends the route.
func (f *front) leave(l *link) bool {
	f.taken &^= l.frees
	for side, slot := range l.slots {
		if !l.leaves[side] {
			continue
		}
		other := f.at[slot]
		if f.at[slot] = untouched; other >= tied && !f.join(tied, other) {
			return false
		}
	}
	return true
}

// reduce keeps the choices that lead to a route, or to none at all, and merges those that are alike.
func (d *diagram) reduce(layers [][]choice) {
	d.choices, d.ends = make([]choice, allDecided+1), make([]int32, len(layers))
	// After the last link a train has either its whole route or none.
	later := []int32{allDecided, allDecided}
	find := func(n int32) int32 {
		if n < 0 {
			return noWay
		}
		return later[n]
	}
	for i, layer := range slices.Backward(layers) {
		numbers, here := map[choice]int32{{}: noWay}, make([]int32, len(layer))
		for j, c := range layer {
			if c.skip, c.take = find(c.skip), find(c.take); c.take == noWay {
				c.gain = 0
			}
			n, known := numbers[c]
			if !known {
				n = int32(len(d.choices))
				numbers[c], d.choices = n, append(d.choices, c)
			}
			here[j] = n
		}
		later, d.ends[i] = here, int32(len(d.choices))
	}
	d.first, d.most = later[0], make([]cents, len(d.choices))
}
