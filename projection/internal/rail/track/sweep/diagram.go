package sweep

import (
	"math/bits"
	"slices"
)

// slot is a place on the front, from 1. No slot, 0, stands for a link that the route does not use.
type slot uint8

const (
	maxSlots = 14
	// loose stands for an end of the route.
	loose slot = maxSlots + 1
)

// front is all that matters of a route on the pieces that are done. Four bits for each
// slot say where the track that comes out there leads: to another slot, or to an end. The
// bits of no slot and of loose hold the two flags.
type front uint64

const (
	hasStation front = 1
	finished   front = 1 << (4 * loose)
)

func (f front) far(s slot) slot { return slot(f >> (4 * s) & 15) }

func (f front) with(s, far slot) front {
	if s == loose {
		return f
	}
	return f&^(15<<(4*s)) | front(far)<<(4*s)
}

// ends counts the slots that lead to an end of the route.
func (f front) ends() int {
	const lowestBits = 0x1111_1111_1111_1111
	return bits.OnesCount64(uint64(f & (f >> 1) & (f >> 2) & (f >> 3) & lowestBits))
}

// after is the front once a choice has been made on a layer, if that leaves part of a single route.
func (f front) after(l *layer, c *choice) (front, bool) {
	if c.way == nil {
		return f, true
	}
	if c.station {
		f |= hasStation
	}
	for _, join := range c.way.Joins {
		a, b := l.farFrom(&f, join[0]), l.farFrom(&f, join[1])
		// A route neither goes on once it is whole, nor comes round in a ring.
		if f&finished != 0 || join[1] != Here && l.incoming>>join[1]&1 != 0 && a == l.slots[join[1]] {
			return f, false
		}
		if f = f.with(a, b).with(b, a); a == loose && b == loose {
			f |= finished
		}
	}
	if f&finished != 0 {
		return f, f == finished|hasStation
	}
	return f, len(c.ends) == 0 || f.ends() <= 2
}

// farFrom is where the track beyond a port comes out. It clears the slot of a link that comes in.
func (l *layer) farFrom(f *front, port int) slot {
	if port == Here {
		return loose
	}
	s := l.slots[port]
	if l.incoming>>port&1 == 0 {
		return s
	}
	far := f.far(s)
	*f = f.with(s, 0)
	return far
}

// diagram holds every route of one train, whatever its length, as a path from node 0 through one node of each layer.
type diagram struct {
	layers []layer
	// starts has each layer's first node, and then the first of those past the last layer.
	// first has each node's first arc, and then the number of arcs.
	starts, first []int32
	arcs          []arc
	// idle and whole are the nodes of each layer for a route not yet begun, and for a finished one, or -1.
	idle, whole []int32
}

// arc is a choice on a node's layer, numbered through all the layers, and the node that it leads to.
type arc struct{ to, choice int32 }

// maxArcs keeps a diagram within memory, and arcWork is what making an arc counts as.
const (
	maxArcs = 6_000_000
	arcWork = 10
)

func newDiagram(layers []layer, work *int) (*diagram, bool) {
	d := &diagram{layers: layers}
	fronts, numbers := []front{0}, map[front]int32{0: 0}
	for i := 0; ; i++ {
		d.starts = append(d.starts, int32(len(d.first)))
		d.idle, d.whole = append(d.idle, numberOf(numbers, 0)), append(d.whole, numberOf(numbers, finished|hasStation))
		if i == len(layers) {
			break
		}
		clear(numbers)
		if fronts = d.addLayer(&layers[i], fronts, numbers); len(d.arcs) > min(maxArcs, *work/arcWork) {
			return nil, false
		}
	}
	for range len(fronts) + 1 {
		d.first = append(d.first, int32(len(d.arcs)))
	}
	*work -= len(d.arcs) * arcWork
	d.dropDeadEnds()
	return d, true
}

// dropDeadEnds leaves out the nodes from which no route can be finished.
func (d *diagram) dropDeadEnds() {
	nodes := int32(len(d.first) - 1)
	live := make([]bool, nodes)
	for node := nodes - 1; node >= 0; node-- {
		live[node] = node >= d.starts[len(d.layers)] || slices.ContainsFunc(d.from(node), func(a arc) bool { return live[a.to] })
	}
	// A node's new number counts the live ones before it.
	numbers := make([]int32, nodes+1)
	for node := range nodes {
		if numbers[node+1] = numbers[node]; live[node] {
			numbers[node+1]++
		}
	}
	first, arcs := make([]int32, 0, numbers[nodes]+1), d.arcs[:0]
	for node := range nodes {
		if live[node] {
			first = append(first, int32(len(arcs)))
		}
		for _, a := range d.from(node) {
			if live[a.to] {
				arcs = append(arcs, arc{numbers[a.to], a.choice})
			}
		}
	}
	first = append(first, int32(len(arcs)))
	d.first, d.arcs = first, arcs
	for _, list := range [][]int32{d.starts, d.idle, d.whole} {
		for i, node := range list {
			if node >= 0 {
				list[i] = numbers[node]
			}
		}
	}
}

func numberOf(numbers map[front]int32, f front) int32 {
	if number, found := numbers[f]; found {
		return number
	}
	return -1
}

// addLayer adds the nodes for some fronts with their arcs, and numbers the fronts that those lead to.
func (d *diagram) addLayer(l *layer, fronts []front, numbers map[front]int32) (next []front) {
	var fitting [1 << 6][]int32
	for i, c := range l.choices {
		fitting[c.ports&l.incoming] = append(fitting[c.ports&l.incoming], int32(i))
	}
	base := int32(len(d.first) + len(fronts))
	for _, f := range fronts {
		d.first = append(d.first, int32(len(d.arcs)))
		for _, i := range fitting[l.arriving(f)] {
			after, ok := f.after(l, &l.choices[i])
			if !ok {
				continue
			}
			to, known := numbers[after]
			if !known {
				to, next = base+int32(len(next)), append(next, after)
				numbers[after] = to
			}
			d.arcs = append(d.arcs, arc{to, l.firstChoice + i})
		}
	}
	return next
}

// arriving are the ports by which a route comes in to a layer.
func (l *layer) arriving(f front) (ports portSet) {
	for in := l.incoming; in != 0; in &= in - 1 {
		if f.far(l.slots[in.first()]) != 0 {
			ports |= in & -in
		}
	}
	return ports
}

func (d *diagram) from(node int32) []arc { return d.arcs[d.first[node]:d.first[node+1]] }
