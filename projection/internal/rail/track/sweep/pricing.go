package sweep

import (
	"math"
	"slices"

	"scrip/events"
)

// worth is money in small parts, so that a price can be a fraction of it.
type worth int64

const (
	parts worth = 256
	// impossible stays below any true worth, whatever is added to it.
	impossible worth = math.MinInt64 / 1024
)

func worthOf(m events.Money) worth { return worth(m) * parts }

// byEnds is a worth for a route with any ends and no bonus, and for one with red ends and the bonus.
type byEnds [2]worth

const anyEnds, redEnds = 0, 1

// pricing sells the trains what they have to share: each link, the passes over each
// piece, and the reach of each train. Whatever the prices, what the trains could clear
// each by itself, plus the price of all that is on sale, bounds what they earn together.
// It looks for the prices that make this bound lowest, by Barahona and Anbil's volume algorithm.
type pricing struct {
	*diagram
	problem *Problem
	work    *int
	kinds   []kind
	// supply is how much is on sale of the links, then of the layers' passes, then of the kinds' reach.
	supply []float64
	// prices are those to try next, and best those that gave the lowest bound.
	prices, best []worth
	bound        worth
	// demand is a running average of what the trains take, and pace how far the prices follow it.
	demand []float64
	pace   float64
}

// kind is the trains that are alike.
type kind struct {
	limits reach
	skips  bool
	trains int
	// offers has one for each choice of each layer, and margins what each clears at the prices last tried.
	offers  []offer
	margins []byEnds
	// rest has for each node the most that the rest of a route could clear.
	rest []byEnds
}

// offer is what a choice earns a kind of train, and the goods that it takes, each as often as it takes it.
type offer struct {
	earns byEnds
	goods []int32
}

func newPricing(problem *Problem, d *diagram, work *int) *pricing {
	p := &pricing{diagram: d, problem: problem, work: work, bound: -impossible, pace: firstPace, supply: slices.Repeat([]float64{1}, problem.Links)}
	for _, l := range d.layers {
		p.supply = append(p.supply, float64(len(l.Ports)/2))
	}
	for _, t := range problem.Trains {
		if t.Kind == len(p.kinds) {
			p.kinds = append(p.kinds, kind{limits: reach{uint8(t.Cities), uint8(t.Stops)}, skips: t.Skips, rest: make([]byEnds, len(d.first))})
			p.supply = append(p.supply, 0, 0)
			p.listOffers(t.Kind)
		}
		p.kinds[t.Kind].trains++
		p.supply[p.reachGood(t.Kind, 0)] += float64(t.Cities)
		p.supply[p.reachGood(t.Kind, 1)] += float64(t.Stops)
	}
	p.prices = make([]worth, len(p.supply))
	return p
}

func (p *pricing) passGood(layer int) int { return p.problem.Links + layer }

func (p *pricing) reachGood(kind, sort int) int {
	return p.problem.Links + len(p.layers) + 2*kind + sort
}

// listOffers has a link bought on the first layer that has it.
func (p *pricing) listOffers(kind int) {
	k := &p.kinds[kind]
	var goods []int32
	take := func(good, amount int) {
		for range amount {
			goods = append(goods, int32(good))
		}
	}
	for i := range p.layers {
		l := &p.layers[i]
		for j := range l.choices {
			c, from := &l.choices[j], len(goods)
			for out := c.ports &^ l.incoming; out != 0; out &= out - 1 {
				take(l.Ports[out.first()].Link, 1)
			}
			take(p.passGood(i), c.passes)
			for sort, limit := range k.limits {
				if limit != Unlimited {
					take(p.reachGood(kind, sort), int(c.uses[sort]))
				}
			}
			earns := byEnds{worthOf(c.values[kind]), worthOf(c.values[kind] + c.bonus)}
			if c.plainEnd {
				earns[redEnds] = impossible
			}
			if c.skips && !k.skips {
				earns = byEnds{impossible, impossible}
			}
			k.offers = append(k.offers, offer{earns, goods[from:]})
		}
	}
	k.margins = make([]byEnds, len(k.offers))
}

// setMargins works out what each choice clears at some prices.
func (k *kind) setMargins(prices []worth) {
	for i := range k.offers {
		var cost worth
		for _, good := range k.offers[i].goods {
			cost += prices[good]
		}
		k.margins[i] = byEnds{k.offers[i].earns[anyEnds] - cost, k.offers[i].earns[redEnds] - cost}
	}
}

// fill works out, from the last layer back, the most that the rest of a route could clear from each node.
func (p *pricing) fill(k *kind) {
	margins, rest := k.margins, k.rest
	for node := p.starts[len(p.layers)] - 1; node >= 0; node-- {
		plain, red := impossible, impossible
		for _, a := range p.from(node) {
			margin, after := &margins[a.choice], &rest[a.to]
			plain, red = max(plain, margin[anyEnds]+after[anyEnds]), max(red, margin[redEnds]+after[redEnds])
		}
		rest[node] = byEnds{plain, red}
	}
	*p.work -= len(p.arcs) / 2
}

// follow adds to a demand what the trains of a kind take on their best route, and returns what they clear.
func (p *pricing) follow(k *kind, demand []float64) worth {
	ends := anyEnds
	if k.rest[0][redEnds] > k.rest[0][anyEnds] {
		ends = redEnds
	}
	var node int32
	for range p.layers {
		arcs := p.from(node)
		a := arcs[slices.IndexFunc(arcs, func(a arc) bool { return k.margins[a.choice][ends]+k.rest[a.to][ends] == k.rest[node][ends] })]
		for _, good := range k.offers[a.choice].goods {
			demand[good] += float64(k.trains)
		}
		node = a.to
	}
	return k.rest[0][ends] * worth(k.trains)
}

// try returns the bound that the next prices give, and what the trains would take at them.
func (p *pricing) try() (bound worth, demand []float64) {
	demand = make([]float64, len(p.supply))
	for good, price := range p.prices {
		bound += price * worth(p.supply[good])
	}
	for i := range p.kinds {
		k := &p.kinds[i]
		k.setMargins(p.prices)
		p.fill(k)
		bound += p.follow(k, demand)
	}
	return bound, demand
}

// These were tuned on full maps, where the time varies little with any of them.
const (
	// The pace is the part of the bound that a step hopes to save. It grows after a better bound, and shrinks otherwise.
	firstPace, fastestPace = 0.025, 0.2
	quicken, slacken       = 1.2, 0.9
	// recency is the weight of the latest demand in its average.
	recency = 0.15
)

// improve tries so many sets of prices.
func (p *pricing) improve(tries int) {
	for range tries {
		bound, demand := p.try()
		if p.demand == nil {
			p.demand = demand
		}
		for good := range demand {
			// The conversions keep a machine from fusing the sums, so that all round alike.
			p.demand[good] += float64(recency * (demand[good] - p.demand[good]))
		}
		if bound < p.bound {
			p.bound, p.best, p.pace = bound, append(p.best[:0], p.prices...), min(fastestPace, p.pace*quicken)
		} else {
			p.pace *= slacken
		}
		if p.step(); *p.work <= 0 {
			return
		}
	}
}

// step moves from the best prices, up for what is in too much demand and down for the rest.
func (p *pricing) step() {
	excess, norm := make([]float64, len(p.supply)), 0.01
	for good := range excess {
		if over := p.demand[good] - p.supply[good]; over > 0 || p.best[good] > 0 {
			excess[good] = over
			norm += float64(over * over)
		}
	}
	length := p.pace * float64(p.bound) / norm
	for good := range excess {
		p.prices[good] = min(p.bound, max(0, p.best[good]+worth(length*excess[good])))
	}
}
