package projection

import "scrip/events"

// checkpointEvery is how many lines an undo may have to replay.
const checkpointEvery = 64

// rewind plays the game again from before a line that has been taken back.
func (l *Log) rewind(undone events.Seq, play func(*Position, *record) error) error {
	for l.checkpoints[len(l.checkpoints)-1].seq >= undone {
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
type shortcut struct{ seq, undone events.Seq }

// passIdleLines moves on to the next line that plays something. An idle line
// stays idle, so the first keeps a shortcut: without it, each of a long series of
// undos would pass over all the earlier ones.
func (l *Log) passIdleLines() {
	first := l.seq
	for int(l.seq) < len(l.records) {
		r := l.records[l.seq]
		if r.undoneBy == 0 && r.role != silent {
			break
		}
		l.seq, l.undone = max(r.line.Seq, r.past.seq), max(l.undone, r.undoneBy, r.past.undone)
	}
	if l.seq > first {
		l.records[first].past = shortcut{l.seq, l.undone}
	}
}
