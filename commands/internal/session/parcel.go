package session

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"scrip/events"
	"scrip/events/prose"
	"scrip/events/textfile"
	"scrip/projection"
	"scrip/saves"
	"scrip/saves/mail"
	"scrip/saves/turncode"
)

// Parcel is a copy of a game as it came in a mail. Nothing in it has been checked.
type Parcel struct {
	// Game is the id that it claims.
	Game events.Hash
	// Log is its text, or else Code holds its latest lines.
	Log  []byte
	Code *turncode.Turn
	// Page is where the sender's link leads, if the mail has one.
	Page string
}

// Unpack finds the copies in a mail: its logs, and its furthest turn code unless a
// log goes as far. It may hold none.
func Unpack(saved mail.Saved) (parcels []Parcel, err error) {
	if isDamage(saved.Err, events.Torn, events.Oversized) {
		return nil, saved.Err
	}
	code, badCode := turncode.Find(saved.Texts...)
	var page string
	if code != nil {
		page = code.Page
	}
	for _, text := range saved.Logs {
		game, err := gameOf(text)
		if err != nil {
			return nil, err
		}
		parcels = append(parcels, Parcel{Game: game, Log: text, Page: page})
		// A code of another game was only quoted beside the attachment.
		if code != nil && (code.Game != game || int(code.Last) <= bytes.Count(text, []byte(`"seq"`))) {
			code = nil
		}
	}
	if code != nil {
		return append(parcels, Parcel{Game: code.Game, Code: code, Page: page}), nil
	}
	if len(parcels) > 0 {
		return parcels, saved.Err
	}
	return nil, cmp.Or(badCode, saved.Err)
}

// gameOf reads no more of a sound log than its first line.
func gameOf(log []byte) (events.Hash, error) {
	start, _ := textfile.Head(bytes.NewReader(log), 4<<10)
	first, _, _ := bytes.Cut(start, []byte("\n"))
	if line, err := events.Decode(bytes.TrimSpace(first)); err == nil && line.Seq == 1 {
		return line.Hash, nil
	}
	game, err := saves.Parse(bytes.NewReader(log))
	if err != nil {
		return events.Hash{}, err
	}
	return game.ID(), nil
}

// OpenParcel checks all that a copy itself can show. A turn code is attached to one
// of the copies given, which may be nil, or to what this device has of its game:
// the log called name, if there is one, or the accepted copy.
func (d *Device) OpenParcel(p Parcel, name string, copies ...*projection.Log) (*projection.Log, error) {
	if p.Code == nil {
		return d.Saves.Parse(bytes.NewReader(p.Log), copies...)
	}
	return p.Code.Onto(append(copies, d.Saves.Known(name, p.Game))...)
}

// ReadCopy reads a log, a saved mail or any text with a turn code, and merges the
// copies in it into merged, which may be nil.
func (d *Device) ReadCopy(in io.Reader, merged *projection.Log) (*projection.Log, error) {
	merged, _, err := d.ReadMails(in, merged, func(events.Hash) string { return "" })
	return merged, err
}

// ReadMails is ReadCopy, with sentences that the player should see, such as what it
// passed over in a mailbox of several mails: those that are damaged, and those of
// other games. ownLog names this device's log of a game, or gives "". The game is
// that of merged, or else the latest that has a log here, or else the latest.
func (d *Device) ReadMails(in io.Reader, merged *projection.Log, ownLog func(events.Hash) string) (_ *projection.Log, notes []string, err error) {
	mails, err := mail.Read(in)
	if err != nil && !errors.Is(err, events.ErrBadLog) {
		return nil, nil, SystemError(err)
	} else if err != nil {
		return nil, nil, err
	}
	r := reading{Device: d, merged: merged, mailbox: len(mails) > 1}
	var parcels []Parcel
	for _, saved := range mails {
		found, err := Unpack(saved)
		if parcels = append(parcels, found...); err != nil {
			r.damaged = append(r.damaged, err)
		}
	}
	all := len(parcels)
	if r.mailbox {
		parcels = ofOneGame(parcels, merged, func(game events.Hash) bool { return ownLog(game) != "" })
	}
	// A code may follow lines that only a log or an earlier code brings.
	slices.SortStableFunc(parcels, func(a, b Parcel) int { return cmp.Compare(a.codeEnd(), b.codeEnd()) })
	for _, parcel := range parcels {
		if err := r.take(parcel, ownLog); err != nil {
			return nil, nil, err
		}
	}
	if r.taken == 0 {
		return nil, nil, cmp.Or(cmp.Or(r.damaged...), errNoCopy)
	}
	if len(r.damaged) > 0 {
		r.notes = append(r.notes, fmt.Sprintf("Passed over %s: %v.", prose.Count(len(r.damaged), "damaged mail"), r.damaged[0]))
	}
	if others := all - len(parcels); others > 0 {
		r.notes = append(r.notes, fmt.Sprintf("Passed over %s of other games than %s.", prose.Count(others, "mail"), r.merged.ID().Groups(2)))
	}
	return r.merged, append(r.notes, d.PageNote(r.page)...), nil
}

func (p Parcel) codeEnd() events.Seq {
	if p.Code == nil {
		return 0
	}
	return p.Code.Last
}

// reading merges the parcels of one file.
type reading struct {
	*Device
	mailbox bool
	merged  *projection.Log
	taken   int
	damaged []error
	notes   []string
	page    string
}

func (r *reading) take(parcel Parcel, ownLog func(events.Hash) string) error {
	var name string
	if parcel.Code != nil {
		name = ownLog(parcel.Game)
	}
	game, err := r.OpenParcel(parcel, name, r.merged)
	// The post can do these things to a copy, where a cheat must do the others.
	if r.mailbox && isDamage(err, events.Torn, events.Malformed, events.Behind) {
		r.damaged = append(r.damaged, err)
		return nil
	} else if err != nil {
		return err
	}
	if earlier := r.merged; earlier != nil {
		if dropped := earlier.Diff(game).Dropped; len(dropped) > 0 {
			r.notes = append(r.notes, DroppedText(dropped))
		}
		// The stamps are checked when the result is taken in.
		if game, _, err = earlier.Merge(game, slices.MaxFunc([]time.Time{earlier.Clock(), game.Clock()}, time.Time.Compare)); err != nil {
			return err
		}
	}
	r.merged, r.taken, r.page = game, r.taken+1, cmp.Or(parcel.Page, r.page)
	return nil
}

var errNoCopy error = &events.Damage{Kind: events.Missing,
	Reason: "it is no log, and no mail with a log attached or a turn code. Save the whole message as an .eml file, or save its attachment, and receive that"}

func isDamage(err error, kinds ...events.Fault) bool {
	damage, ok := errors.AsType[*events.Damage](err)
	return ok && slices.Contains(kinds, damage.Kind)
}

func ofOneGame(parcels []Parcel, merged *projection.Log, isOwn func(events.Hash) bool) []Parcel {
	if merged != nil {
		isOwn = func(game events.Hash) bool { return game == merged.ID() }
	}
	var game events.Hash
	own := false
	for _, parcel := range parcels {
		if mine := isOwn(parcel.Game); mine || !own {
			game, own = parcel.Game, mine
		}
	}
	return slices.DeleteFunc(parcels, func(p Parcel) bool { return p.Game != game })
}
