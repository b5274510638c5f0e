package sweep

import (
	"slices"

	"scrip/events"
)

// layer is a piece in its place in the order.
type layer struct {
	*Piece
	index int
	// slots gives each port its place on the front, or loose for one that leads to a terminus.
	slots []slot
	// incoming are the ports whose links come from an earlier layer.
	incoming portSet
	// choices has staying away first, and then each of the piece's ways.
	choices []choice
	// firstChoice counts the choices of the earlier layers.
	firstChoice int32
}

// reach is a number of cities, and one of stops of any sort.
type reach [2]uint8

// choice is a Way with its sums.
type choice struct {
	way   *Way
	ports portSet
	// passes counts the joins between two ports.
	passes int
	// uses is what it takes of a train's reach, and values what it earns, by the kind of train.
	uses        reach
	values      [MaxTrains]events.Money
	bonus, once events.Money
	// station says that it counts one, and skips that it passes a stop without counting it.
	station, skips bool
	// ends are the stops where the route ends, and plainEnd says that one is not red.
	ends     []*Stop
	plainEnd bool
}

// arrange puts the pieces in order, and reports whether their front is narrow enough.
func arrange(p *Problem) ([]layer, bool) {
	if len(p.Pieces) > maxPieces {
		return nil, false
	}
	var layers []layer
	var choices int32
	var held [maxSlots]*Port
	for _, index := range narrowOrder(p) {
		l := layer{Piece: &p.Pieces[index], index: index, choices: []choice{{}}}
		if !l.takeSlots(&held) {
			return nil, false
		}
		for i := range l.Ways {
			l.choices = append(l.choices, l.sum(&l.Ways[i]))
		}
		l.firstChoice, choices = choices, choices+int32(len(l.choices))
		layers = append(layers, l)
	}
	return layers, true
}

// takeSlots finds the slots of the links that come in, and gives free ones to those that go out.
func (l *layer) takeSlots(held *[maxSlots]*Port) bool {
	for i := range l.Ports {
		port := &l.Ports[i]
		at := slices.IndexFunc(held[:], func(p *Port) bool { return p != nil && p.Link == port.Link })
		switch {
		case port.Terminus != nil:
			l.slots = append(l.slots, loose)
			continue
		case at >= 0:
			l.incoming |= 1 << i
		default:
			if at = slices.Index(held[:], nil); at < 0 {
				return false
			}
			held[at] = port
		}
		l.slots = append(l.slots, slot(at+1))
	}
	for in := l.incoming; in != 0; in &= in - 1 {
		held[l.slots[in.first()]-1] = nil
	}
	return true
}

func (l *layer) sum(way *Way) choice {
	c, toll := choice{way: way, skips: way.Skips}, way.Toll
	if way.Stop != nil && !way.Skips {
		c.call(way.Stop)
	}
	for _, join := range way.Joins {
		if join[0] != Here && join[1] != Here {
			c.passes++
		}
		for _, port := range join {
			if port == Here {
				c.ends = append(c.ends, way.Stop)
				continue
			}
			toll += l.Ports[port].Toll
			if c.ports |= 1 << port; l.Ports[port].Terminus != nil {
				c.call(l.Ports[port].Terminus)
				c.ends = append(c.ends, l.Ports[port].Terminus)
			}
		}
	}
	for kind := range c.values {
		c.values[kind] -= toll
	}
	c.plainEnd = slices.ContainsFunc(c.ends, func(s *Stop) bool { return !s.Red })
	return c
}

func (c *choice) call(s *Stop) {
	for kind, value := range s.Values {
		c.values[kind] += value
	}
	c.bonus, c.once, c.station = c.bonus+s.Bonus, max(c.once, s.Once), c.station || s.Station
	if c.uses[1]++; !s.Town {
		c.uses[0]++
	}
}
