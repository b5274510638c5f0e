package track

import (
	"slices"

	"scrip/events"
)

// firstWidth is how many partial runs the first try keeps. Later tries keep more.
const firstWidth = 100

// crossing is where partial runs stand between two links: at a choice for each
// train, and with some bottlenecks taken that later links would pass.
type crossing struct {
	at    [maxSwept]int32
	taken uint64
}

// partial is some runs as far as a link.
type partial struct {
	crossing
	earned events.Money
	// rents is the sum of those still to be had, and hope the most that the runs can come to.
	rents, hope cents
	// trails are, by train, indexes into the tracks of a combiner.
	trails [maxSwept]int32
}

// footprint is a link that a train has taken, with the index of the one before. Index 0 is none.
type footprint struct{ link, before int32 }

// combiner takes all trains through their diagrams together.
type combiner struct {
	*sweep
	tracks []footprint
	// next is the partial runs after the present link, and index finds them by their crossing.
	next  []partial
	index map[crossing]int
	least cents
}

// combine keeps, after each link, so many of the most hopeful partial runs. It
// reports whether none that it dropped could have come to more than the best.
func (s *sweep) combine(width int) bool {
	c := &combiner{sweep: s, tracks: make([]footprint, 1), index: map[crossing]int{}, least: s.target()}
	open, dropped := []partial{{rents: s.allRents()}}, hopeless
	for t, d := range s.trains {
		open[0].at[t] = d.first
	}
	for i := range s.links {
		clear(c.index)
		for j := range open {
			c.decide(&open[j], i)
		}
		if s.work -= 30 * len(open); s.work <= 0 {
			return false
		}
		if open, c.next = c.next, open[:0]; len(open) > width {
			var best cents
			open, best = mostHopeful(open, width)
			dropped = max(dropped, best)
		}
	}
	for i := range open {
		c.keep(&open[i])
	}
	return dropped < s.target()
}

// mostHopeful keeps so many of some partial runs, and returns the best hope among the rest.
func mostHopeful(all []partial, width int) ([]partial, cents) {
	hopes := make([]cents, len(all))
	for i := range all {
		hopes[i] = all[i].hope
	}
	slices.Sort(hopes)
	bar := hopes[len(all)-width-1]
	above, _ := slices.BinarySearch(hopes, bar+1)
	// Those at the bar fill the places that are left, in their order.
	kept, left := all[:0], width-(len(all)-above)
	for i := range all {
		if all[i].hope == bar {
			left--
		}
		if all[i].hope > bar || all[i].hope == bar && left >= 0 {
			kept = append(kept, all[i])
		}
	}
	return kept, bar
}

// decide gives a link to each train that can take it, and to none.
func (c *combiner) decide(p *partial, i int) {
	l, skipped := &c.links[i], *p
	for t, d := range c.trains {
		skipped.at[t] = d.choices[p.at[t]].skip
	}
	c.add(skipped, i, -1)
	if p.taken&l.blocks != 0 {
		return
	}
	for t, d := range c.trains {
		choice := d.choices[p.at[t]]
		if choice.take == noWay || t > 0 && d == c.trains[t-1] && p.at[t] == p.at[t-1] {
			continue
		}
		taken := skipped
		taken.at[t], taken.taken = choice.take, p.taken|l.blocks
		taken.earned, taken.rents = p.earned+choice.gain, p.rents-c.rentOf(l)
		c.add(taken, i, t)
	}
}

// add notes partial runs in which a train, or -1 for none, has taken a link. It
// leaves them out if they cannot beat the best, or earn no more than others that stand alike.
func (c *combiner) add(p partial, i, taker int) {
	l := &c.links[i]
	for _, e := range l.expiring {
		if p.taken&e.bit == 0 {
			p.rents -= c.rents[e.neck]
		}
	}
	p.taken, p.hope = p.taken&^l.frees, cents(p.earned)*perUnit+p.rents
	for t, d := range c.trains {
		p.hope += d.most[p.at[t]]
	}
	if p.hope < c.least {
		return
	}
	if taker >= 0 {
		c.tracks = append(c.tracks, footprint{link: int32(i), before: p.trails[taker]})
		p.trails[taker] = int32(len(c.tracks) - 1)
	}
	c.sortLikeTrains(&p)
	if j, known := c.index[p.crossing]; !known {
		c.index[p.crossing], c.next = len(c.next), append(c.next, p)
	} else if p.earned > c.next[j].earned {
		c.next[j] = p
	}
}

// sortLikeTrains makes it all the same which of two like trains has which route.
func (c *combiner) sortLikeTrains(p *partial) {
	for i := range c.trains {
		for t := i; t > 0 && c.trains[t] == c.trains[t-1] && p.at[t] < p.at[t-1]; t-- {
			p.at[t], p.at[t-1] = p.at[t-1], p.at[t]
			p.trails[t], p.trails[t-1] = p.trails[t-1], p.trails[t]
		}
	}
}

// keep takes whole runs for the best, if they are better.
func (c *combiner) keep(p *partial) {
	if p.earned <= c.best {
		return
	}
	c.best, c.routes = p.earned, nil
	for t, d := range c.trains {
		var links []*link
		for at := p.trails[t]; at != 0; at = c.tracks[at].before {
			links = append(links, &c.links[c.tracks[at].link])
		}
		if len(links) > 0 {
			c.routes = append(c.routes, c.route(d.ID, links))
		}
	}
}
