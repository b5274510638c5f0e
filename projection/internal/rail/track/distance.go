package track

// Distances gives, for each hex, the fewest steps to it from another, whatever lies
// on the way. It is 0 for a hex that no steps lead to.
func (m *Map) Distances(from Hex) []int {
	steps := make([]int, len(m.hexes))
	for queue := []Hex{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range m.hexes[queue[0]].next {
			if next != NoHex && next != from && steps[next] == 0 {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}
