package site

import (
	"cmp"
	"slices"

	"scrip/events"
)

// history resolves undo and redo. Both only ever move the end of the list of live
// actions, so what was undone stays beyond that end until a new action replaces it.
type history struct {
	done []*action
	live int
	// redo holds the earlier values of live.
	redo []int
}

// standing lists the actions that are left after every undo and redo. Chat is
// never undone.
func standing(actions []action) ([]*action, error) {
	var h history
	var chat []*action
	for i := range actions {
		var err error
		switch a := &actions[i]; a.Type {
		case "message":
			chat = append(chat, a)
		case "undo":
			err = h.undo(a.UndoTo, actions[:i])
		case "redo":
			err = h.restore()
		default:
			h.done, h.redo = append(h.done[:h.live], a), nil
			h.live++
		}
		if err != nil {
			return nil, &IllegalAction{ID: actions[i].ID, Type: actions[i].Type, Cause: err}
		}
	}
	left := slices.Concat(h.done[:h.live], chat)
	slices.SortFunc(left, func(a, b *action) int { return cmp.Compare(a.ID, b.ID) })
	return left, nil
}

func (h *history) undo(to *events.Source, earlier []action) error {
	h.redo = append(h.redo, h.live)
	if to == nil {
		if h.live--; h.live < 0 {
			return misfit("There is nothing to undo.")
		}
		return nil
	}
	_, known := slices.BinarySearchFunc(earlier, *to, func(a action, id events.Source) int { return cmp.Compare(a.ID, id) })
	if !known && *to != 0 {
		return misfit("No action %d comes before it.", *to)
	}
	h.live, _ = slices.BinarySearchFunc(h.done[:h.live], *to+1, func(a *action, id events.Source) int { return cmp.Compare(a.ID, id) })
	return nil
}

func (h *history) restore() error {
	last := len(h.redo) - 1
	if last < 0 {
		return misfit("There is nothing to redo.")
	}
	h.live, h.redo = h.redo[last], h.redo[:last]
	return nil
}
