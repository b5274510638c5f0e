package track

import "scrip/events"

// lesson is what a failed search for the last train has shown: while these sides
// are taken, it earns no more than so much. The earlier trains' routes differ
// mostly in ways that do not matter to it, so one lesson saves many searches.
type lesson struct {
	sides sideSet
	most  events.Money
}

// maxLessons is how many are remembered. Those that helped lately are kept.
const maxLessons = 512

// startLast tries every route of the last train, unless a lesson rules them out.
func (s *search) startLast(a *attempt) {
	need := s.best - a.before
	if a.ceiling <= need || s.ruledOut(need) {
		return
	}
	s.earlier, s.obstacles = s.used, sideSet{}
	s.tryRoots(a)
	if s.best-a.before == need {
		s.lessons = append(s.lessons[:min(len(s.lessons), maxLessons-1)], lesson{sides: s.obstacles, most: need})
		s.promote(len(s.lessons) - 1)
	}
	s.earlier = sideSet{}
}

// ruledOut reports whether the track taken so far is known to hold the last train to an amount.
func (s *search) ruledOut(amount events.Money) bool {
	for i := range s.lessons {
		if l := &s.lessons[i]; l.most <= amount && l.sides.within(&s.used) {
			s.work -= i / 4
			s.promote(i)
			return true
		}
	}
	s.work -= len(s.lessons) / 4
	return false
}

func (s *search) promote(i int) {
	l := s.lessons[i]
	copy(s.lessons[1:], s.lessons[:i])
	s.lessons[0] = l
}

// barred reports whether a leg's track is taken. If an earlier train has it, one
// of the sides in common is noted as an obstacle to the last.
func (s *search) barred(next *arc) bool {
	if !s.used.meets(&next.sides) {
		return false
	}
	if s.earlier.meets(&next.sides) && !s.obstacles.meets(&next.sides) {
		for i := range next.sides {
			if common := next.sides[i] & s.earlier[i]; common != 0 {
				s.obstacles[i] |= common & -common
				break
			}
		}
	}
	return true
}
