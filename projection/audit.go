package projection

import (
	"slices"

	"scrip/events"
)

// Audit makes the checks that are too costly for every opening of a log: that
// undone moves were legal too, and where required that each run was the best.
// Its error is an *events.Damage.
func (l *Log) Audit() error {
	if err := l.auditUndone(); err != nil {
		return err
	}
	if _, ok := l.game.(auditor); !ok {
		return nil
	}
	p := l.checkpoints[0].clone()
	p.auditing = true
	for _, r := range l.records[1:] {
		if err := p.replay(r); err != nil {
			return err
		}
	}
	return nil
}

// CheckSignatures checks those that FoldChecked took as checked.
func (l *Log) CheckSignatures() (err error) {
	if l.checked > 1 && l.header.Postal {
		_, err = foldChecked(l.checkpoints[0], l.lines, 0)
	}
	return err
}

// auditUndone plays the moves that a fold passes over, so that every line of an
// audited log can be looked at.
func (l *Log) auditUndone() error {
	if !slices.ContainsFunc(l.records, func(r *record) bool { return r.undoneBy != 0 }) {
		return nil
	}
	for entry, then := range l.Unfold() {
		switch line := entry.Line; {
		case line.Seq == 1 || events.IsAside(line.Event):
		case entry.State == Void:
			return events.Damaged(line, events.Illegal, "%s", entry.Why)
		default:
			if err := then.checkDigest(line); err != nil {
				return err
			}
		}
	}
	return nil
}
