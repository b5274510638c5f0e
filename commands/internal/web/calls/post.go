package calls

import (
	"bytes"
	"fmt"
	"slices"

	"scrip/commands/internal/session"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves"
)

// post is what a postal game adds to a screen, and nil for any other game.
func (s *scene) post() *Post {
	if !s.game.Header().Postal {
		return nil
	}
	device := s.desk.Device
	outbox, _ := device.Outbox(s.whole) // Without it, the player is asked to send once too often.
	post := &Post{Unsent: outbox.Owes(s.whole, device.Author(s.whole)) && !s.desk.inDoubt(s.whole)}
	if s.desk.Mailbox != nil {
		settings, _ := device.MailSettings() // Sync says what is wrong with them.
		post.CanSend = settings != nil
	}
	for _, seat := range s.game.Postal().Seats {
		post.Seats = append(post.Seats, Seat{seat.Name, seat.Fingerprint, seat.Email})
	}
	return post
}

// join takes a free seat, or proposes to take over somebody's. Its words are KEY=VALUE.
func (d *Desk) join(r Request) (Answer, error) {
	t, err := d.open(r.Game)
	if err != nil {
		return Answer{}, err
	}
	fields, take := keyed(r.Words), t.Join
	if r.Move == "take-seat" {
		take = t.TakeSeat
	}
	played, err := take(session.Seat{As: fields["as"], Job: fields["job"], Email: fields["email"]})
	if err == nil {
		err = d.trust(played.Game)
	}
	if err != nil {
		return Answer{}, err
	}
	answer := d.answerWith(t, played)
	answer.Said = append(answer.Said, "Back up your key, and compare fingerprints with the others outside the game.")
	return answer, nil
}

// answerWith answers with the lines that the session has just saved.
func (d *Desk) answerWith(t *table, played session.Played) Answer {
	t.saved(played.Game)
	return d.sceneOf(t).told(linesAfter(played.Game, len(played.Game.Lines())-len(played.Entries)))
}

// copyIn reads the copy of a game that a call brings, and finds the table that it belongs to.
func (d *Desk) copyIn(r Request) (*table, *projection.Log, error) {
	theirs, notes, err := d.Device.ReadMails(bytes.NewReader(slices.Concat([]byte(r.Text), r.File)), nil, func(game events.Hash) string {
		if t := d.tableOf(game, r.Game); t != nil {
			return t.Name
		}
		return ""
	})
	if err != nil {
		return nil, nil, err
	}
	// The notes are about mailboxes and mail settings, which a phone does not have.
	for i := 0; i < len(notes) && !d.onPhone; i++ {
		d.Device.Saves.Warn(notes[i])
	}
	if t := d.tableOf(theirs.ID(), r.Game); t != nil {
		return t, theirs, nil
	}
	name, err := d.nameFor("", theirs)
	return d.tableNamed(name), theirs, err
}

// tableOf finds a game of the folder by its id, or gives nil. Of several copies it prefers one name.
func (d *Desk) tableOf(id events.Hash, preferred string) (found *table) {
	for _, name := range d.List() {
		if t := d.tableNamed(name); t.id() == id && (found == nil || name == preferred) {
			found = t
		}
	}
	return found
}

// receive takes in a mail, a log or a link, for whichever game it belongs to.
func (d *Desk) receive(r Request) (Answer, error) {
	t, theirs, err := d.copyIn(r)
	if err != nil {
		return Answer{}, err
	}
	take := t.Receive
	if d.onPhone {
		// A link is somebody else's input, so opening one signs nothing, not even a cut.
		take = func(theirs *projection.Log) (saves.Received, error) { return t.Saves.Take(t.Name, theirs, t.Now()) }
	}
	got, err := take(theirs)
	if err != nil {
		return Answer{}, fmt.Errorf("that copy is refused, and nothing has changed: %w", err)
	}
	t.saved(got.Log)
	_ = d.Device.NoteSeen(got.Log, theirs) // The copy is saved, and the note only spares a mail.
	fresh := got.New
	if got.Cut != nil {
		fresh = append(fresh, got.Cut.Line.Seq)
	}
	for _, entry := range got.Ordered.Entries {
		fresh = append(fresh, entry.Line.Seq)
	}
	answer := d.sceneOf(t).told(fresh)
	answer.Said = append(answer.Said, got.Ordered.Notes...)
	answer.Said = slices.Insert(answer.Said, 0, arrivalOf(got))
	if len(got.Dropped) > 0 {
		answer.Said = append(answer.Said, session.DroppedText(got.Dropped))
	}
	if !got.Log.Header().Postal {
		answer.Said = append(answer.Said, "This is not a postal game, so its moves are unsigned.")
	}
	return answer, nil
}

func arrivalOf(got saves.Received) string {
	h, added := got.Log.Header(), prose.Count(len(got.New), "new line")
	switch {
	case got.Created:
		return fmt.Sprintf("This game is new here: %s for %s.", session.TitleLabel(h.Title), prose.List(h.Players, "and"))
	case got.Arrival == projection.Same:
		return "That is the same as your copy: nothing new."
	case got.Arrival == projection.Older:
		return "That copy is older than yours: nothing new."
	case got.Arrival == projection.Crossed:
		return "That copy crossed yours in the post. It brought " + added + ", and nobody has to redo anything."
	}
	return "That copy brought " + added + "."
}

// The ways of settling a fork, as the move of the call "settle".
const (
	keepMine   = "mine"
	takeTheirs = "theirs"
	concede    = "concede"
)

// settle takes a step out of a conflict with the copy that the call brings. Without one,
// the conflict is between a shared file and the copy that this device accepted.
func (d *Desk) settle(r Request) (Answer, error) {
	t, theirs, err := d.rivalCopy(r)
	if err == nil {
		err = d.maySign(theirs)
	}
	if err != nil {
		return Answer{}, err
	}
	var played session.Played
	switch r.Move {
	case keepMine:
		played, err = t.Settle(theirs, "", saves.Mine)
	case takeTheirs:
		played, err = t.Settle(theirs, "", saves.Theirs)
	case concede:
		played, err = t.Concede(theirs, "")
	default:
		err = words.Errorf("Say which copy stands.")
	}
	if err != nil {
		return Answer{}, err
	}
	return d.answerWith(t, played), nil
}

func (d *Desk) rivalCopy(r Request) (*table, *projection.Log, error) {
	if r.Text != "" || len(r.File) > 0 {
		return d.copyIn(r)
	}
	t, err := d.tableFor(r.Game)
	if err != nil {
		return nil, nil, err
	}
	theirs, err := t.Saves.Read(t.Name)
	return t, theirs, err
}
