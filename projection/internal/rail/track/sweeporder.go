package track

// narrowOrder gives each vertex of a graph a turn. From each start it takes next the
// vertex that leaves the fewest with a neighbour still to come, and it keeps the best start.
func narrowOrder(neighbours [][]int) (best []int) {
	least := -1
	for start := range neighbours {
		o := ordering{neighbours: neighbours, turns: make([]int, len(neighbours)), ahead: make([]int, len(neighbours))}
		for v := range neighbours {
			o.ahead[v] = len(neighbours[v])
		}
		cost, width := 0, 0
		for turn, v := 1, start; v >= 0 && (least < 0 || cost < least); turn, v = turn+1, o.next() {
			width += o.widens(v)
			o.take(v, turn)
			cost += 1 << min(width*3/2, 40)
		}
		if least < 0 || cost < least {
			best, least = o.turns, cost
		}
	}
	return best
}

// ordering is an order of a graph's vertices in the making.
type ordering struct {
	neighbours [][]int
	// turns count from 1, and ahead counts each vertex's edges to those that have none yet.
	turns, ahead []int
}

func (o *ordering) take(v, turn int) {
	o.turns[v] = turn
	for _, n := range o.neighbours[v] {
		o.ahead[n]--
	}
}

// widens is how many more vertices would have a turn and a neighbour without one, if this came next.
func (o *ordering) widens(v int) int {
	more := min(o.ahead[v], 1)
	for _, n := range o.neighbours[v] {
		if o.ahead[n]--; o.ahead[n] == 0 && o.turns[n] > 0 {
			more--
		}
	}
	for _, n := range o.neighbours[v] {
		o.ahead[n]++
	}
	return more
}

// next is the vertex that widens least, among equals the one with most edges behind, or -1.
func (o *ordering) next() int {
	next, least := -1, 0
	for v := range o.neighbours {
		if o.turns[v] > 0 {
			continue
		}
		behind := len(o.neighbours[v]) - o.ahead[v]
		if cost := o.widens(v)*maxLinks - behind; next < 0 || cost < least {
			next, least = v, cost
		}
	}
	return next
}
