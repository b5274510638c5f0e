package projection

import (
	"fmt"
	"slices"

	"scrip/events"
	"scrip/projection/internal/game"
)

// PrivateOrders are one player's standing orders in a postal game, kept on their
// own machine and not in the log. The zero value is none.
type PrivateOrders struct {
	Orders []PrivateOrder `json:"orders"`
	// Seen is how much of the log they have been judged against, and SeenMove the
	// hash of its last move.
	Seen     events.Seen `json:"seen"`
	SeenMove events.Hash `json:"seen_move"`
	// Played counts the owner's lines of play. If the log has more, they were written elsewhere.
	Played int `json:"played"`
}

// PrivateOrder is one of PrivateOrders.
type PrivateOrder struct {
	events.Order
	// Turn is the turn of the game in which it last bought, or was given.
	Turn int `json:"turn,omitzero"`
}

// Words lists the orders as they would be typed.
func (k *PrivateOrders) Words() (words []string) {
	for _, o := range k.Orders {
		words = append(words, o.Words())
	}
	return words
}

// Ordered is what private orders did.
type Ordered struct {
	// Entries are the lines that they added.
	Entries []Entry
	// Notes say in sentences why an order stopped, or waits.
	Notes []string
}

// GivePrivate changes a player's private orders as an order in the log would change
// their public ones, and then plays them. Of sub it uses Event, By, Time and Key.
func (l *Log) GivePrivate(kept *PrivateOrders, sub Submission) (Ordered, error) {
	adviser, hasOrders := l.game.(game.Adviser)
	order, isOrder := sub.Event.(*events.Order)
	if !l.header.Postal || !hasOrders || !isOrder {
		return Ordered{}, rulePostalOnly.Refuse("A private order is for a postal rail game, in which your own machine signs your moves.").Try("help order")
	}
	by, err := l.keyHolder(sub)
	if err != nil {
		return Ordered{}, err
	}
	var before Ordered
	if order.Also {
		l.advise(kept, by, &before)
	}
	orders, err := adviser.WithOrder(by, kept.inGame(), order)
	if err != nil {
		return Ordered{}, err
	}
	l.catchUp(kept, by, orders)
	done, err := l.PlayPrivate(kept, sub)
	done.Notes = append(before.Notes, done.Notes...)
	return done, err
}

// PlayPrivate judges private orders against all that has happened since they last
// were, and makes their moves as ordinary lines. Of sub it uses Time and Key.
func (l *Log) PlayPrivate(kept *PrivateOrders, sub Submission) (done Ordered, err error) {
	by, err := l.keyHolder(sub)
	for err == nil && len(kept.Orders) > 0 {
		// A move would end a proposal before anybody could vote on it.
		if len(l.open) > 0 && l.Next() == by {
			done.Notes = append(done.Notes, "Your private orders wait while a proposal is open.")
		}
		if len(l.open) > 0 || l.halted() != nil {
			break
		}
		move := l.advise(kept, by, &done)
		if move == nil {
			break
		}
		var entry Entry
		if entry, err = l.Play(Submission{Event: move, Time: sub.Time, Key: sub.Key}); err == nil {
			done.Entries = append(done.Entries, entry)
			kept.Played++
		}
	}
	return done, err
}

// NoteOwnLines takes note of the lines from one on, which the owner of private orders
// has just written on the machine that keeps them. It says why those end, if they do.
func (l *Log) NoteOwnLines(kept *PrivateOrders, from events.Seq) (why string) {
	for _, line := range l.lines[from-1:] {
		if isPlay(line) {
			kept.Played++
		}
		switch e := line.Event.(type) {
		case *events.Undo:
			why = "they might make the move again that you took back"
		case *events.Order:
			if !e.Also {
				why = "an order without --also replaces all"
			}
		}
	}
	if why != "" {
		kept.Orders = nil
	}
	return why
}

// keyHolder is the seat of the key, which has to be that of any player named.
func (l *Log) keyHolder(sub Submission) (events.Seat, error) {
	if sub.Key == nil {
		return events.NoSeat, ErrNoKey
	}
	switch owner := l.Owner(sub.Key.Public()); {
	case owner == "":
		return events.NoSeat, ruleSignature.Refuse(fmt.Sprintf("Your key, %s, has no seat in this game.", sub.Key.Public().Fingerprint())).Try("join --as NAME")
	case sub.By != "" && sub.By != owner:
		return events.NoSeat, ruleSignature.Refuse(fmt.Sprintf("Your key is %s's, so it cannot play for %s.", owner, sub.By)).Try("players")
	default:
		return l.seatOf(owner), nil
	}
}

// advise brings private orders up to date, and returns the move that they make now, or nil.
func (l *Log) advise(kept *PrivateOrders, by events.Seat, done *Ordered) events.Event {
	var advice game.Advice
	if why := l.estranged(kept, by); why != "" {
		for _, words := range kept.Words() {
			advice.Stopped = append(advice.Stopped, words+" stopped: "+why)
		}
	} else if adviser, ok := l.game.(game.Adviser); ok {
		advice = adviser.Advise(by, kept.inGame(), l.firstUnseen(kept.Seen))
	}
	for _, stopped := range advice.Stopped {
		done.Notes = append(done.Notes, "Your private "+stopped+".")
	}
	l.catchUp(kept, by, advice.Orders)
	return advice.Move
}

// estranged says why private orders no longer belong to this log, or is empty.
func (l *Log) estranged(kept *PrivateOrders, by events.Seat) string {
	switch seen := kept.Seen; {
	case l.playedBy(by) > kept.Played:
		return "you have moved from another machine"
	case seen.Move < 1 || seen.Move > seen.Lines || int(seen.Lines) > len(l.lines) || l.lines[seen.Move-1].Hash != kept.SeenMove:
		return "the game no longer has the moves that it was given after"
	}
	return ""
}

// catchUp stores orders that have been judged against the whole log.
func (l *Log) catchUp(kept *PrivateOrders, by events.Seat, orders []game.Order) {
	*kept = PrivateOrders{Seen: events.Seen{Lines: l.last().Seq, Move: l.lastMove}, SeenMove: l.lines[l.lastMove-1].Hash, Played: l.playedBy(by)}
	for _, o := range orders {
		kept.Orders = append(kept.Orders, PrivateOrder(o))
	}
}

func (k *PrivateOrders) inGame() (orders []game.Order) {
	for _, o := range k.Orders {
		orders = append(orders, game.Order(o))
	}
	return orders
}

func (l *Log) playedBy(seat events.Seat) (n int) {
	for _, line := range l.lines[1:] {
		if line.By == l.header.Players[seat] && isPlay(line) {
			n++
		}
	}
	return n
}

// isPlay reports whether a line is a decision about the game. A cut decides nothing.
func isPlay(line *events.Line) bool {
	return !slices.Contains([]events.Type{"note", "join", "vote", "cut"}, line.Event.Type())
}
