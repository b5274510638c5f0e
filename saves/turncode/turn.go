package turncode

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"scrip/events"
	"scrip/projection"
)

// Turn is a code that has been read. Nothing in it is checked until Onto.
type Turn struct {
	Game events.Hash
	// From is who says that they sent it. It is not signed, and may be empty.
	From events.Player
	// Last is the number of the last line in the sender's copy.
	Last events.Seq
	// Page is the address of the link that held the code, if it was in one. It is
	// somebody else's choice, to be shown and never adopted.
	Page string

	after events.Seq
	hash  events.Hash
	lines []byte
}

// Onto is the sender's whole log, made from the code and the first of some copies
// that has the move which it follows. Nil copies are passed over, and a code that
// holds a whole game needs none. Its error is an *events.Damage, of kind Behind if
// no copy will do.
func (t *Turn) Onto(copies ...*projection.Log) (*projection.Log, error) {
	lines, err := t.start(copies)
	if err != nil {
		return nil, err
	}
	for text := range bytes.Lines(t.lines) {
		var prev *events.Line
		if len(lines) > 0 {
			prev = lines[len(lines)-1]
		}
		line, err := events.DecodeLoose(bytes.TrimSuffix(text, []byte("\n")), prev)
		if err != nil {
			if damage, ok := errors.AsType[*events.Damage](err); ok {
				damage.Line = events.Seq(len(lines) + 1)
			}
			return nil, err
		}
		lines = append(lines, line)
	}
	if len(lines) != int(t.Last) || len(lines) == 0 || lines[0].Hash != t.Game {
		return nil, malformed()
	}
	return projection.FoldChecked(lines, t.after)
}

// start is the lines that the code's own follow.
func (t *Turn) start(copies []*projection.Log) ([]*events.Line, error) {
	if t.after == 0 {
		return nil, nil
	}
	var longest []*events.Line
	for _, log := range copies {
		if log == nil || log.ID() != t.Game {
			continue
		}
		lines := log.Lines()
		if int(t.after) <= len(lines) && lines[t.after-1].Hash == t.hash {
			return slices.Clone(lines[:t.after]), nil
		}
		if len(lines) > len(longest) {
			longest = lines
		}
	}
	const ask = "Ask %s for the whole log, which every mail from scrip has attached"
	sender := cmp.Or(t.From, "whoever sent it")
	switch {
	case longest == nil:
		return nil, damage(events.Behind, "the turn code has only the latest lines of game %s, and there is no copy of that game here. "+ask, t.Game.Groups(2), sender)
	case len(longest) < int(t.after):
		return nil, damage(events.Behind, "your copy is too far behind for this turn code: it ends at line %d, and the code follows line %d. "+ask, len(longest), t.after, sender)
	}
	return nil, damage(events.Behind, "the turn code follows a move at line %d that your copy does not have: yours is too far behind, or has another move there. "+ask, t.after, sender)
}
