package session

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"scrip/events"
	"scrip/events/prose"
	"scrip/events/textfile"
	"scrip/projection"
	"scrip/saves"
	"scrip/saves/mail"
)

// Parcel is a copy of a game as it came in a mail. Nothing in it has been checked.
type Parcel struct {
	// Game is the id that it claims.
	Game events.Hash
	// Log is its text.
	Log []byte
}

// Unpack finds the copies in a mail. It may hold none.
func Unpack(saved mail.Saved) (parcels []Parcel, err error) {
	for _, text := range saved.Logs {
		game, err := gameOf(text)
		if err != nil {
			return nil, err
		}
		parcels = append(parcels, Parcel{Game: game, Log: text})
	}
	return parcels, saved.Err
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

// Open checks all that the copy itself can show.
func (p Parcel) Open() (*projection.Log, error) { return saves.Parse(bytes.NewReader(p.Log)) }

// ReadCopy reads a log or a saved mail, and merges the logs in it into merged,
// which may be nil.
func (d *Device) ReadCopy(in io.Reader, merged *projection.Log) (*projection.Log, error) {
	merged, _, err := d.ReadMails(in, merged, func(events.Hash) bool { return false })
	return merged, err
}

// ReadMails is ReadCopy, and says in sentences what it passed over in a mailbox
// of several mails: those that are damaged, and those of other games. The game
// is that of merged, or else the latest that isOwn, or else the latest.
func (d *Device) ReadMails(in io.Reader, merged *projection.Log, isOwn func(events.Hash) bool) (_ *projection.Log, passed []string, err error) {
	mails, err := mail.Read(in)
	if err != nil && !errors.Is(err, events.ErrBadLog) {
		return nil, nil, SystemError(err)
	} else if err != nil {
		return nil, nil, err
	}
	var parcels []Parcel
	var damaged []error
	for _, saved := range mails {
		found, err := Unpack(saved)
		if parcels = append(parcels, found...); err != nil {
			damaged = append(damaged, err)
		}
	}
	mailbox, all := len(mails) > 1, len(parcels)
	if mailbox {
		parcels = ofOneGame(parcels, merged, isOwn)
	}
	taken := 0
	for _, parcel := range parcels {
		game, err := parcel.Open()
		if mailbox && isAccident(err) {
			damaged = append(damaged, err)
			continue
		} else if err == nil && merged != nil {
			game, _, err = merged.Merge(game, d.Now())
		}
		if err != nil {
			return nil, nil, err
		}
		merged, taken = game, taken+1
	}
	if taken == 0 {
		return nil, nil, cmp.Or(cmp.Or(damaged...), errNoCopy)
	}
	if len(damaged) > 0 {
		passed = append(passed, fmt.Sprintf("Passed over %s: %v.", prose.Count(len(damaged), "damaged mail"), damaged[0]))
	}
	if others := all - len(parcels); others > 0 {
		passed = append(passed, fmt.Sprintf("Passed over %s of other games than %s.", prose.Count(others, "mail"), merged.ID().Groups(2)))
	}
	return merged, passed, nil
}

var errNoCopy error = &events.Damage{Kind: events.Missing,
	Reason: "it is no log, and no mail with a log attached. Save the whole message as an .eml file, or save its attachment, and receive that"}

// isAccident tells what the post can do to a log from what a cheat must.
func isAccident(err error) bool {
	damage, ok := errors.AsType[*events.Damage](err)
	return ok && (damage.Kind == events.Torn || damage.Kind == events.Malformed)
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
