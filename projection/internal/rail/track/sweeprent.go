package track

import (
	"math"
	"slices"
)

// If each train pays a rent for every bottleneck that it passes, then the trains
// together earn at most all the rents plus what each could earn alone after its own.
// That holds for any rents, and setRents looks for those that make it least.

// cents is money in parts fine enough for rents. They are whole numbers, so that
// every machine finds the same runs.
type cents int64

const (
	perUnit  = 1024
	hopeless = cents(math.MinInt64 / 16)
	// Rents are adjusted so many times in a row, and by less once that has not helped for a while.
	rentRounds, patience = 120, 8
)

// target is what runs have to earn to be better than the best.
func (s *sweep) target() cents { return cents(s.best/s.unit+1) * cents(s.unit) * perUnit }

func (s *sweep) rentOf(l *link) (rent cents) {
	for _, neck := range l.necks {
		rent += s.rents[neck]
	}
	return rent
}

func (s *sweep) allRents() (sum cents) {
	for _, rent := range s.rents {
		sum += rent
	}
	return sum
}

// appraise works out what a train can still earn from each choice, at the present rents.
func (s *sweep) appraise(d *diagram) {
	d.most[noWay] = hopeless
	from := allDecided + 1
	for i := len(s.links) - 1; i >= 0; i-- {
		rent := s.rentOf(&s.links[i])
		for ; from < d.ends[i]; from++ {
			c := d.choices[from]
			d.most[from] = max(d.most[c.skip], d.most[c.take]+cents(c.gain)*perUnit-rent)
		}
	}
	s.work -= len(d.choices) / 2
}

// bound is the most that the trains can earn, going by the present rents. It counts
// in demand how many of them would pass each bottleneck, if each had its own way.
func (s *sweep) bound(demand []cents) cents {
	clear(demand)
	bound := s.allRents()
	for t, d := range s.trains {
		if t == 0 || d != s.trains[t-1] {
			s.appraise(d)
		}
		bound += d.most[d.first]
		for i, at := 0, d.first; at != allDecided; i++ {
			c := d.choices[at]
			if d.most[c.skip] == d.most[at] {
				at = c.skip
				continue
			}
			at = c.take
			for _, neck := range s.links[i].necks {
				demand[neck]++
			}
		}
	}
	return bound
}

// setRents raises the rents where too many trains want to pass and lowers the
// others, and keeps the best. It reports whether they prove that no runs are better.
func (s *sweep) setRents() bool {
	demand, drift := make([]cents, len(s.rents)), make([]cents, len(s.rents))
	least, kept := s.bound(demand), slices.Clone(s.rents)
	for round, bound, caution, idle := 0, least, cents(1), 0; round < rentRounds && least >= s.target(); round++ {
		s.adjustRents(demand, drift, (bound-s.target()+cents(s.unit)*perUnit)/caution)
		if bound = s.bound(demand); bound < least {
			least, idle = bound, 0
			copy(kept, s.rents)
		} else if idle++; idle == patience {
			caution, idle = 2*caution, 0
		}
	}
	s.rents = kept
	return s.bound(demand) < s.target()
}

// adjustRents moves the rents so far as might lower the bound by an amount. It goes
// by drift, the excess of demand averaged over the latest rounds.
func (s *sweep) adjustRents(demand, drift []cents, amount cents) {
	var size cents
	for i := range drift {
		if drift[i] += ((demand[i]-1)*perUnit - drift[i]) / 4; s.rents[i] > 0 || drift[i] > 0 {
			size += drift[i] * drift[i]
		}
	}
	for i := range s.rents {
		s.rents[i] = max(0, s.rents[i]+amount*drift[i]/max(size/perUnit, perUnit)/4)
	}
}
