package sweep

import "slices"

// longestTable is the greatest limit for which an outlook tells each remainder apart.
const longestTable = 12

// outlook bounds what the rest of a route could clear for one kind of train, at the best prices.
// It keeps to one of the train's limits exactly, which is closer than to price it.
type outlook struct {
	// sort is that limit's place in a reach, and width one more than the limit. It is 1 if there is none.
	sort, width int
	// rest has so many entries for each node, by what is left of the limit.
	rest []byEnds
	// prices are those of the limits that are not kept to.
	prices [2]worth
}

func (p *pricing) outlook(kind int, spare []byEnds) outlook {
	k, prices := &p.kinds[kind], slices.Clone(p.best)
	o := outlook{width: 1}
	for sort, limit := range k.limits {
		if limit <= longestTable {
			o.sort, o.width = sort, int(limit)+1
		}
	}
	if o.width > 1 {
		prices[p.reachGood(kind, o.sort)] = 0
	}
	o.prices = [2]worth(prices[p.reachGood(kind, 0):])
	k.setMargins(prices)
	if o.rest = spare; spare == nil {
		o.rest = make([]byEnds, len(p.first)*o.width)
	}
	for i := len(p.layers) - 1; i >= 0; i-- {
		for node := p.starts[i]; node < p.starts[i+1]; node++ {
			o.fill(o.row(node), p.from(node), &p.layers[i], k.margins)
		}
	}
	*p.work -= len(p.arcs) * o.width / 2
	return o
}

func (o *outlook) row(node int32) []byEnds { return o.rest[int(node)*o.width:][:o.width] }

func (o *outlook) fill(row []byEnds, arcs []arc, l *layer, margins []byEnds) {
	for left := range row {
		row[left] = byEnds{impossible, impossible}
	}
	for _, a := range arcs {
		margin, after, able := margins[a.choice], o.row(a.to), row
		if o.width > 1 {
			able = row[min(int(l.choices[a.choice-l.firstChoice].uses[o.sort]), o.width):]
		}
		for i := range able {
			able[i] = byEnds{max(able[i][anyEnds], margin[anyEnds]+after[i][anyEnds]), max(able[i][redEnds], margin[redEnds]+after[i][redEnds])}
		}
	}
}

// from is the bound for a route at a node, with some reach left, and with the price of that reach.
func (o *outlook) from(node int32, left reach) byEnds {
	rest := o.rest[int(node)*o.width+min(int(left[o.sort]), o.width-1)]
	unused := o.prices[0]*worth(left[0]) + o.prices[1]*worth(left[1])
	return byEnds{rest[anyEnds] + unused, rest[redEnds] + unused}
}
