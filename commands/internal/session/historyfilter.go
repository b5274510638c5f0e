package session

import (
	"cmp"
	"iter"
	"math"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// HistoryFilter chooses lines of the history. Its zero value chooses them all.
type HistoryFilter struct {
	Lines Lines
	// By is the author.
	By events.Player
	// Stock is a company or a stock that the line names, pays or moves in price.
	Stock string
	// Hex is a hex on which the line puts something. Runs through it are left out.
	Hex events.Hex
	// Last, unless it is nil, keeps only so many from the end.
	Last *int
}

// History yields the lines that pass a filter, each with its round.
func History(game *projection.Log, f HistoryFilter) iter.Seq[HistoryLine] {
	return func(yield func(HistoryLine) bool) {
		round, first := "", f.first(game)
		for e := range game.Walk() {
			if f.Lines.endBefore(e.Line.Seq) {
				return
			}
			after := e.Position.RoundName()
			if e.Line.Seq >= first && f.passes(e) {
				line := HistoryLineOf(e)
				if line.Round = cmp.Or(round, after); !yield(line) {
					return
				}
			}
			round = after
		}
	}
}

// first is the line from which on no more than Last pass.
func (f HistoryFilter) first(game *projection.Log) events.Seq {
	if f.Last == nil {
		return 1
	}
	entries := game.Walk()
	if f.Stock == "" && f.Hex == "" {
		// The lines alone decide, so the game need not be played for this.
		entries = func(yield func(projection.Entry) bool) {
			for _, line := range game.Lines() {
				if !yield(projection.Entry{Line: line}) {
					return
				}
			}
		}
	}
	var passing []events.Seq
	for e := range entries {
		if f.passes(e) {
			passing = append(passing, e.Line.Seq)
		}
	}
	return append(passing, math.MaxInt32)[max(0, len(passing)-*f.Last)]
}

func (f HistoryFilter) passes(e projection.Entry) bool {
	return f.Lines.Has(e.Line.Seq) && (f.By == "" || e.Line.By == f.By) &&
		(f.Stock == "" || concernsStock(e, f.Stock)) && (f.Hex == "" || concernsHex(e, f.Hex))
}

func concernsStock(e projection.Entry, id string) bool {
	return names(e, events.Company(id)) || names(e, events.Stock(id)) || slices.ContainsFunc(e.Happenings, func(h view.Happening) bool {
		if t := h.Transfer; t != nil {
			return t.Stock == id || t.From == id || t.To == id
		}
		return strings.Contains(" "+h.Text, " "+id+"'s ")
	})
}

func concernsHex(e projection.Entry, id events.Hex) bool {
	// A home token is placed without a move, so only a sentence tells of it.
	return names(e, id) || slices.ContainsFunc(e.Happenings, func(h view.Happening) bool {
		_, after, found := strings.Cut(h.Text, " token in "+string(id))
		return found && strings.IndexFunc(after, unicode.IsDigit) != 0
	})
}

// names reports whether a field of one of a line's moves holds a value.
func names[T comparable](e projection.Entry, value T) bool {
	all := []events.Event{e.Line.Event}
	for _, act := range e.Acts {
		all = append(all, act.Event)
	}
	for _, h := range e.Happenings {
		if h.Move != nil {
			all = append(all, h.Move.Event)
		}
	}
	return slices.ContainsFunc(all, func(event events.Event) bool {
		for _, field := range reflect.ValueOf(event).Elem().Fields() {
			if field.Type() == reflect.TypeFor[T]() && field.Equal(reflect.ValueOf(value)) {
				return true
			}
		}
		return false
	})
}
