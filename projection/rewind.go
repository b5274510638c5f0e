package projection

import "scrip/events"

// checkpointEvery is how many lines an undo may have to replay.
const checkpointEvery = 64

// rewind plays the game again from before a line that has been struck out.
func (l *Log) rewind(struck events.Seq, play func(*Position, *record) error) error {
	for l.checkpoints[len(l.checkpoints)-1].seq >= struck {
		l.checkpoints = l.checkpoints[:len(l.checkpoints)-1]
	}
	l.Position = l.checkpoints[len(l.checkpoints)-1].clone()
	for l.passIdleLines(); int(l.seq) < len(l.records); l.passIdleLines() {
		r := l.records[l.seq]
		r.lapsed = ""
		if err := play(l.Position, r); err != nil {
			return err
		}
		l.checkpoint()
	}
	return nil
}

func (l *Log) checkpoint() {
	if l.held == nil && l.seq >= l.checkpoints[len(l.checkpoints)-1].seq+checkpointEvery {
		l.checkpoints = append(l.checkpoints, l.clone())
	}
}

// shortcut is where a position stands after a run of lines that play nothing.
type shortcut struct{ seq, struck events.Seq }

// passIdleLines moves on to the next line that plays something. An idle line
// stays idle, so the first keeps a shortcut: without it, each of a long series of
// undos would pass over all the earlier ones.
func (l *Log) passIdleLines() {
	first := l.seq
	for int(l.seq) < len(l.records) {
		r := l.records[l.seq]
		if r.struckBy == 0 && r.role != silent {
			break
		}
		l.seq, l.struck = max(r.line.Seq, r.past.seq), max(l.struck, r.struckBy, r.past.struck)
	}
	if l.seq > first {
		l.records[first].past = shortcut{l.seq, l.struck}
	}
}
