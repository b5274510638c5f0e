package sweep

import (
	"slices"

	"scrip/events"
)

const (
	// triesABeam is how many sets of prices are tried before each beam.
	triesABeam = 35
	// Each beam is four times as wide as the last, from firstWidth up to widest, which keeps it within memory.
	firstWidth, widest = 48, 200_000
	// candidateWork is what keeping a candidate counts as.
	candidateWork = 20
)

// search takes all the trains through the diagram together.
type search struct {
	*pricing
	// found are the best routes so far, and earned what they earn. Better ones earn at least a unit more.
	found        Answer
	earned, unit events.Money
	// bonuses says whether red ends earn more, and capped whether the cap on that could matter.
	bonuses, capped bool
	// lastAt has the last layer on which a route can end at each Place.
	lastAt [256]int
	// unsold and onceLeft are, from each layer on, the price of all that is on sale and the most that is paid once.
	unsold   []worth
	onceLeft []events.Money
	outlooks [MaxTrains]outlook

	layer     int
	now, next pool
}

// solve tries wider and wider beams, with better prices for each, until one drops nothing that could have been better.
func (s *search) solve() (proven bool) {
	s.survey()
	for width := firstWidth; *s.work > 0 && width <= widest; width *= 4 {
		s.improve(triesABeam)
		s.countUnsold()
		for i := range s.kinds {
			s.outlooks[i] = s.outlook(i, s.outlooks[i].rest)
		}
		if dropped := s.beam(width); dropped < s.goal() {
			return true
		}
	}
	return false
}

func (s *search) goal() worth { return worthOf(s.earned + s.unit) }

// survey sums up what the layers offer.
func (s *search) survey() {
	s.onceLeft = make([]events.Money, len(s.layers)+1)
	unit, bonus := divisor(s.problem.MostBonus, s.earned), events.Money(0)
	for i, l := range slices.Backward(s.layers) {
		s.onceLeft[i] = s.onceLeft[i+1]
		var most events.Money
		for j := range l.choices {
			c := &l.choices[j]
			s.onceLeft[i], most = max(s.onceLeft[i], c.once), max(most, c.bonus)
			unit = divisor(unit, divisor(c.bonus, c.once))
			for _, value := range c.values {
				unit = divisor(unit, value)
			}
			for _, end := range c.ends {
				s.lastAt[end.Place] = max(s.lastAt[end.Place], i)
			}
		}
		bonus += most
	}
	s.unit, s.bonuses, s.capped = max(unit, 1), bonus > 0, s.problem.MostBonus > 0 && bonus > s.problem.MostBonus
}

// divisor is the greatest that two amounts have in common.
func divisor(a, b events.Money) events.Money {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

func (s *search) countUnsold() {
	s.unsold = make([]worth, len(s.layers)+1)
	for i, l := range slices.Backward(s.layers) {
		s.unsold[i] = s.unsold[i+1] + s.best[s.passGood(i)]*worth(s.supply[s.passGood(i)])
		for at, port := range l.Ports {
			if l.incoming>>at&1 == 0 {
				s.unsold[i] += s.best[port.Link]
			}
		}
	}
}

// beam looks for better routes, keeping so many candidates on each layer. It returns the greatest hope of those that it dropped.
func (s *search) beam(width int) (dropped worth) {
	dropped = impossible
	trails := make([][]trail, len(s.layers))
	s.next.reset(0)
	s.begin(candidate{}, 0)
	for s.layer = range s.layers {
		s.now, s.next = s.next, s.now
		s.next.reset(len(s.now.list))
		for i := range s.now.list {
			c := &s.now.list[i]
			c.earlier = int32(i)
			s.advance(c, 0, 0, s.unsold[s.layer+1])
		}
		if dropped = max(dropped, s.next.trim(width)); *s.work <= 0 {
			return -impossible
		}
		trails[s.layer] = make([]trail, len(s.next.list))
		for i := range s.next.list {
			trails[s.layer][i] = s.next.list[i].trail
		}
	}
	for i := range s.next.list {
		if c := &s.next.list[i]; c.earned > s.earned {
			s.found, s.earned = s.answer(trails, int32(i)), c.earned
		}
	}
	return dropped
}

// begin lists a candidate for each way to say which trains, from one on, run between red ends.
func (s *search) begin(c candidate, train int) {
	if train == len(s.problem.Trains) {
		s.next.add(&c)
		return
	}
	c.routes[train].left = s.kinds[s.problem.Trains[train].Kind].limits
	if s.begin(c, train+1); s.bonuses {
		c.routes[train].ends = redEnds
		s.begin(c, train+1)
	}
}

// advance tries each choice of a train on the present layer, and then those of the trains after
// it. The earlier ones have taken some ports, and so much could still be cleared without the others.
func (s *search) advance(c *candidate, train int, taken portSet, ahead worth) {
	if train == len(s.problem.Trains) {
		if c.hope = worthOf(c.earned+max(0, s.onceLeft[s.layer+1]-events.Money(c.once))) + ahead; c.hope >= s.goal() {
			*s.work -= candidateWork
			s.next.add(c)
		}
		return
	}
	l, kind := &s.layers[s.layer], s.problem.Trains[train].Kind
	before, once, earned := c.routes[train], c.once, c.earned
	// Like trains could swap their routes, so the one that is listed first begins first.
	waits := train > 0 && s.problem.Trains[train-1].Kind == kind && c.routes[train-1].node == s.idle[s.layer+1]
	for _, a := range s.from(before.node) {
		*s.work -= 3
		choice := &l.choices[a.choice-l.firstChoice]
		if choice.ports&taken != 0 || waits && choice.way != nil || choice.skips && !s.kinds[kind].skips {
			continue
		}
		r := &c.routes[train]
		if bonus, ok := s.take(r, choice, a.to); ok {
			c.once, c.choices[train] = max(once, int32(choice.once)), uint8(a.choice-l.firstChoice)
			c.earned = earned + choice.values[kind] + bonus + events.Money(c.once-once)
			s.advance(c, train+1, taken|choice.ports, ahead+s.prospect(kind, r))
		}
		*r = before
	}
	c.once, c.earned = once, earned
}

// take makes a choice for a route, and returns the bonus that it earns by that.
func (s *search) take(r *route, c *choice, to int32) (bonus events.Money, ok bool) {
	for sort, left := range r.left {
		if left < c.uses[sort] {
			return 0, false
		} else if left != Unlimited {
			r.left[sort] -= c.uses[sort]
		}
	}
	for _, end := range c.ends {
		if end.Place != 0 && end.Place == r.end || r.ends == redEnds && !end.Red {
			return 0, false
		}
		r.end = end.Place
	}
	if s.lastAt[r.end] <= s.layer {
		r.end = 0
	}
	if r.ends == redEnds {
		if bonus = c.bonus; s.capped {
			bonus = min(bonus, s.problem.MostBonus-events.Money(r.bonus))
			r.bonus += int32(bonus)
		}
	}
	if r.node = to; to == s.whole[s.layer+1] {
		*r = route{node: to}
	}
	return bonus, true
}

// prospect is the most that the rest of a route could clear.
func (s *search) prospect(kind int, r *route) worth {
	rest := s.outlooks[kind].from(r.node, r.left)
	if r.ends == redEnds && s.capped {
		return min(rest[redEnds], rest[anyEnds]+worthOf(s.problem.MostBonus-events.Money(r.bonus)))
	}
	return rest[r.ends]
}

// answer follows the trail of a candidate of the last layer back to the first.
func (s *search) answer(trails [][]trail, at int32) Answer {
	answer := make(Answer, len(s.problem.Trains))
	for train := range answer {
		answer[train] = make([]*Way, len(s.layers))
	}
	for i, l := range slices.Backward(s.layers) {
		for train := range answer {
			answer[train][l.index] = l.choices[trails[i][at].choices[train]].way
		}
		at = trails[i][at].earlier
	}
	return answer
}
