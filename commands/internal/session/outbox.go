package session

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"github.com/go-json-experiment/json"

	"scrip/events"
	"scrip/projection"
	"scrip/saves"
	"scrip/saves/mail"
)

// Recall reads a note that this device keeps about its mail. Such a note only
// saves work, so one that is missing or damaged reads as empty.
func Recall[T any](d *Device, name string) (note T, err error) {
	file, err := d.Saves.Store.Open(d.NotePath(name))
	if d.Saves.Home == "" || errors.Is(err, fs.ErrNotExist) {
		return note, nil
	} else if err != nil {
		return note, SystemError(err)
	}
	defer file.Close()
	if json.UnmarshalRead(file, &note) != nil {
		return *new(T), nil
	}
	return note, nil
}

// Amend changes such a note, whole or not at all.
func Amend[T any](d *Device, name string, change func(*T)) error {
	if d.Saves.Home == "" {
		return SystemError(errors.New("there is no folder for your settings: set SCRIP_HOME"))
	}
	return d.Saves.Store.Locked(d.NotePath(name), saves.Private, func() error {
		note, err := Recall[T](d, name)
		if err != nil {
			return err
		}
		change(&note)
		text, err := json.Marshal(note, json.Deterministic(true))
		if err != nil {
			return err
		}
		return d.Saves.Store.Write(d.NotePath(name), text, saves.Private)
	})
}

// NotePath is the file of such a note.
func (d *Device) NotePath(name string) string {
	return filepath.Join(string(d.Saves.Home), "post", name+".json")
}

// Outbox is what this device remembers of the mails of one game.
type Outbox struct {
	// IDs are those of its latest mails.
	IDs []string `json:"ids,omitempty"`
	// Addresses are those that were typed for players.
	Addresses map[events.Player]typedAddress `json:"addresses,omitempty"`
	// Sent names the player's lines that have gone out, of those after the others' last move.
	Sent []events.Hash `json:"sent,omitempty"`
	// SentFull is set once a mail has gone out with every seat taken.
	SentFull bool `json:"sent_full,omitzero"`
	// Passed is when a mail last gave the others something to do.
	Passed time.Time `json:"passed,omitzero"`
	// Reminded is the start of the wait of which each player was last reminded.
	Reminded map[events.Player]time.Time `json:"reminded,omitempty"`
}

// typedAddress holds for as long as the log has the address that it replaced.
type typedAddress struct {
	Email    string `json:"email"`
	Replaces string `json:"replaces,omitzero"`
}

func outboxName(game *projection.Log) string { return game.ID().String()[:32] }

// Outbox recalls a game's mails.
func (d *Device) Outbox(game *projection.Log) (Outbox, error) {
	return Recall[Outbox](d, outboxName(game))
}

// TypedAddresses are those that still hold, as Letter takes them.
func (o Outbox) TypedAddresses(game *projection.Log) (to []mail.Address) {
	for _, seat := range game.Postal().Seats {
		if typed, ok := o.Addresses[seat.Name]; ok && typed.Replaces == seat.Email {
			to = append(to, mail.Address{Name: seat.Name, Email: typed.Email})
		}
	}
	return to
}

// Issue is for a letter that is about to leave this device, as a file or by SMTP.
// Providers drop a mail whose id they have seen, so only the first of a position
// keeps the id that the others derive from the log. Its addresses are remembered.
func (d *Device) Issue(game *projection.Log, letter *mail.Letter) {
	const mostIDs = 16
	repeated := false
	err := Amend(d, outboxName(game), func(o *Outbox) {
		if repeated = slices.Contains(o.IDs, letter.Thread.ID); !repeated {
			o.IDs = append(o.IDs[max(0, len(o.IDs)-mostIDs):], letter.Thread.ID)
		}
		if o.Addresses == nil {
			o.Addresses = map[events.Player]typedAddress{}
		}
		for _, seat := range game.Postal().Seats {
			i := slices.IndexFunc(letter.To, func(a mail.Address) bool { return a.Name == seat.Name })
			if i >= 0 && letter.To[i].Email != seat.Email {
				o.Addresses[seat.Name] = typedAddress{letter.To[i].Email, seat.Email}
			}
		}
	})
	if repeated || err != nil {
		letter.Thread = letter.Thread.Again()
	}
}

// Author is the player for whom this device's key signs: the owner of a seat, or
// one who has asked for a seat. It is "" for anybody else.
func (d *Device) Author(game *projection.Log) events.Player {
	if me := d.Me(game); me != "" || !game.Header().Postal {
		return me
	}
	if key, err := d.Saves.Key(); err == nil {
		for _, open := range game.Postal().Proposals {
			if asked, ok := game.Lines()[open.Line-1].Event.(*events.Proposal); ok && asked.Key == key.Public() {
				return open.By
			}
		}
	}
	return ""
}

// ownTail lists a player's lines after the last move of anybody else, who had
// all the earlier ones and mailed them on. It also reports whether there is such a move.
func ownTail(game *projection.Log, me events.Player) (tail []*events.Line, othersMoved bool) {
	for _, line := range slices.Backward(game.Lines()) {
		if line.By == me {
			tail = append(tail, line)
		} else if !events.IsAside(line.Event) && line.Seq > 1 {
			return tail, true
		}
	}
	return tail, false
}

// lineID stays the same when a merge moves a line.
func lineID(line *events.Line) events.Hash {
	if events.IsAside(line.Event) {
		return line.AsideID()
	}
	return line.Hash
}

func (o Outbox) unsent(game *projection.Log, me events.Player) []*events.Line {
	tail, _ := ownTail(game, me)
	return slices.DeleteFunc(tail, func(line *events.Line) bool { return slices.Contains(o.Sent, lineID(line)) })
}

// Owes reports whether a player has lines that they have not sent. The inviter
// also owes one mail when the last seat is taken, since the others lack each
// other's addresses.
func (o Outbox) Owes(game *projection.Log, me events.Player) bool {
	_, othersMoved := ownTail(game, me)
	full := game.Lines()[0].By == me && len(game.Absent()) == 0 && !othersMoved
	return me != "" && (len(o.unsent(game, me)) > 0 || full && !o.SentFull)
}

// NoteSent remembers that a game has been mailed to the others.
func (d *Device) NoteSent(game *projection.Log) error {
	me, full := d.Author(game), len(game.Absent()) == 0
	return Amend(d, outboxName(game), func(o *Outbox) {
		if full && !o.SentFull && game.Lines()[0].By == me || slices.ContainsFunc(o.unsent(game, me), func(l *events.Line) bool { return !events.IsAside(l.Event) }) {
			o.Passed = d.Now()
		}
		o.SentFull = o.SentFull || full
		o.mark(game, me, game)
	})
}

// NoteSeen remembers that the player's own lines in a copy which came by mail
// need no sending. They may have been written on another machine.
func (d *Device) NoteSeen(game, theirs *projection.Log) error {
	me := d.Author(game)
	if o, err := d.Outbox(game); err != nil || !slices.ContainsFunc(o.unsent(game, me), theirs.Has) {
		return err
	}
	return Amend(d, outboxName(game), func(o *Outbox) { o.mark(game, me, theirs) })
}

// mark adds the lines that a mailed copy holds, and forgets those that others have moved past.
func (o *Outbox) mark(game *projection.Log, me events.Player, mailed *projection.Log) {
	tail, _ := ownTail(game, me)
	var sent []events.Hash
	for _, line := range tail {
		if mailed.Has(line) || slices.Contains(o.Sent, lineID(line)) {
			sent = append(sent, lineID(line))
		}
	}
	o.Sent = sent
}

// Overdue lists the others who have held a game up for a span, and have not been
// reminded of this wait. The span counts from when the game was passed to them.
func (o Outbox) Overdue(game *projection.Log, me events.Player, now time.Time, span time.Duration) []events.Player {
	awaited, since := game.Awaited()
	if me == "" || now.Sub(since) < span || now.Sub(o.Passed) < span {
		return nil
	}
	return slices.DeleteFunc(awaited, func(name events.Player) bool { return name == me || o.Reminded[name].Equal(since) })
}

// NoteReminded remembers that players have been reminded of the present wait.
func (d *Device) NoteReminded(game *projection.Log, players []mail.Address) error {
	_, since := game.Awaited()
	return Amend(d, outboxName(game), func(o *Outbox) {
		if o.Reminded == nil {
			o.Reminded = map[events.Player]time.Time{}
		}
		for _, player := range players {
			o.Reminded[player.Name] = since
		}
	})
}
