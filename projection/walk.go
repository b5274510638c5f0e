package projection

import (
	"cmp"
	"iter"
	"slices"

	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/view"
)

// State is whether a line counts.
type State string

// The states of a line.
const (
	Effective State = "effective"
	// Undone lines were taken back by a later one.
	Undone State = "undone"
	// Void lines crossed others in the post, and no longer applied when they arrived.
	Void State = "void"
)

// Entry is a line and what came of it.
type Entry struct {
	Line  *events.Line
	State State
	// Why says why a line is void.
	Why string
	// UndoneBy is the line that took this one back.
	UndoneBy events.Seq
	// Fate is how a proposal ended, and is empty while it is open.
	Fate       Fate
	Happenings []view.Happening
	// Throw is set if the line settled one.
	Throw *Throw
	// Acts are what the title's rules were given at this line. That is the line's
	// own event, but in a postal game a cut gives its roll with the outcome and then
	// the asides that waited for it, and a deciding vote gives the proposed move.
	Acts []Act
	// Position is the game after this line, with undone lines left out. It moves
	// on with the next line, so take from it what you want to keep.
	Position *Position
}

// Act is an event that was played, and who played it.
type Act struct {
	By    events.Player
	Event events.Event
}

// Throw is an outcome of chance, and where it came from.
type Throw struct {
	// Roll is the line of the roll, and By its author.
	Roll  events.Seq    `json:"roll"`
	By    events.Player `json:"by"`
	CutBy events.Player `json:"cut_by,omitzero"`
	// Material is the text that it derives from; table dice have none.
	Material events.Material `json:"material,omitzero"`
	events.Outcome
}

// Walk plays the game from the start and yields every line, undone and void
// ones too. Line 1 has the opening balances, as transfers out of the box.
func (l *Log) Walk() iter.Seq[Entry] { return l.Skim(1) }

// Skim is a quicker Walk for a reader of the end of a game. The entries before a line lack their happenings.
func (l *Log) Skim(until events.Seq) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		p := l.checkpoints[0].clone()
		if !yield(l.entry(l.records[0], p, openingTransfers(p.game.Books()))) {
			return
		}
		for _, r := range l.records[1:] {
			// These very steps have been taken once, so none is refused.
			var heard []view.Happening
			if r.line.Seq < until {
				_ = p.step(r)
			} else {
				heard, _ = p.listen(r)
			}
			if !yield(l.entry(r, p, heard)) {
				return
			}
		}
	}
}

// listen is step, with what happens in it.
func (p *Position) listen(r *record) (heard []view.Happening, err error) {
	p.game.Books().Listen(func(h view.Happening) { heard = append(heard, h) })
	err = p.step(r)
	p.game.Books().Listen(nil)
	return heard, err
}

func (r *record) state() State {
	switch {
	case r.void != "" || r.lapsed != "" && r.undoneBy == 0:
		return Void
	case r.undoneBy != 0:
		return Undone
	}
	return Effective
}

func (l *Log) entry(r *record, p *Position, heard []view.Happening) Entry {
	e := Entry{Line: r.line, State: r.state(), Position: p}
	if proposal := l.proposals[r.line.AsideID()]; proposal != nil {
		e.Fate = proposal.fate
	}
	switch e.State {
	case Void:
		e.Why = cmp.Or(r.void, r.lapsed)
	case Undone:
		e.UndoneBy = r.undoneBy
	case Effective:
		e.Happenings, e.Acts = heard, l.acts(r, p)
		if r.narration != "" {
			e.Happenings = slices.Insert(heard, 0, view.Happening{Text: r.narration})
		}
		if r.role == cutRoll || r.role == playMove && p.throw.Roll == r.line.Seq {
			e.Throw = new(p.throw)
		}
	}
	return e
}

// acts lists what an effective line gave to the rules, on the way to p.
func (l *Log) acts(r *record, p *Position) []Act {
	switch {
	case p.overtaken == r.line.Seq:
		// All that the order did was to replace the earlier ones.
		if r.line.Event.(*events.Order).Also {
			return nil
		}
		return []Act{{r.line.By, &events.Order{Kind: events.OrderNone}}}
	case r.role == playMove, r.role == playAside && !p.postpones(r):
		return []Act{{r.line.By, r.line.Event}}
	case r.role == carryOffer:
		return []Act{{r.about.line.By, r.about.line.Event.(*events.Proposal).Move.Event}}
	case r.role != cutRoll:
		return nil
	}
	roll := *r.about.line.Event.(*events.Roll)
	roll.Outcome, roll.Reveal = p.throw.Outcome, events.Reveal{}
	acts := []Act{{r.about.line.By, &roll}}
	for _, aside := range l.records[r.about.line.Seq : r.line.Seq-1] {
		if aside.role == playAside && aside.state() == Effective {
			acts = append(acts, Act{aside.line.By, aside.line.Event})
		}
	}
	return acts
}

// openingTransfers accounts for the balances that a game starts with.
func openingTransfers(b *books.Books) (opening []view.Happening) {
	add := func(t view.Transfer) {
		if t.Amount != 0 || t.Shares != 0 {
			t.From, t.Reason = b.Accounts()[books.Box], "set-up"
			opening = append(opening, view.Happening{Transfer: &t})
		}
	}
	for a := books.Bank; int(a) < len(b.Accounts()); a++ {
		name := b.Accounts()[a]
		add(view.Transfer{To: name, Amount: b.Cash(a)})
		for s, stock := range b.Stocks() {
			add(view.Transfer{To: name, Stock: stock, Shares: b.Held(a, books.Stock(s))})
		}
	}
	return opening
}
