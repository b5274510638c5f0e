package projection

import "scrip/projection/view"

// Samples shows the game at n evenly spaced points, from the start to the present,
// or after every move if there are too few. Notes and undone moves take up no room.
func (l *Log) Samples(n int) []view.Status {
	var played []*record
	for _, r := range l.records[1:] {
		if r.role != silent && r.state() == Effective {
			played = append(played, r)
		}
	}
	p, done := l.checkpoints[0].clone(), 0
	gaps := min(n-1, len(played))
	var samples []view.Status
	for i := range gaps {
		for ; done < i*len(played)/gaps; done++ {
			_ = p.step(played[done]) // It has been taken once.
		}
		samples = append(samples, p.Status())
	}
	return append(samples, l.Status())
}
