package calls

import (
	"cmp"
	"path/filepath"
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves"
)

// letter answers with the turn, in each form in which it can be passed on.
func (d *Desk) letter(r Request) (Answer, error) {
	t, err := d.open(r.Game)
	if err != nil {
		return Answer{}, err
	}
	page, err := d.Device.PageURL()
	if err != nil {
		return Answer{}, err
	}
	reply, err := d.Device.ReplyFor(t.game, cmp.Or(d.address, page))
	if err != nil {
		return Answer{}, err
	}
	letter := &Letter{To: reply.To, Subject: reply.Subject, Link: reply.Link, Mailto: reply.Mailto, Log: t.logFile()}
	if !d.onPhone {
		letter.Addresses = d.addressFields(t.game, reply.Lacking)
	} else if len(reply.Lacking) > 0 {
		letter.Said = append(letter.Said, "The log has no address for "+prose.List(reply.Lacking, "or")+", so see that it reaches them too.")
	}
	if reply.Link == "" {
		letter.Said = append(letter.Said, "The others lack too much for a link, so send them the whole log.")
	}
	return Answer{Letter: letter}, nil
}

// addressFields ask for the addresses that the log lacks, and start with those that were typed before.
func (d *Desk) addressFields(game *projection.Log, lacking []events.Player) (fields []Field) {
	outbox, _ := d.Device.Outbox(game) // Without it, the player types them again.
	for _, name := range lacking {
		field := Field{Kind: textField, Label: "The address of " + string(name), Word: string(name) + "=" + gap}
		for _, typed := range outbox.TypedAddresses(game) {
			if typed.Name == name {
				field.Value = typed.Email
			}
		}
		fields = append(fields, field)
	}
	return fields
}

// addressed opens a game that is to be mailed, and remembers the addresses that the call brings.
func (d *Desk) addressed(r Request) (*table, error) {
	t, err := d.open(r.Game)
	if err != nil {
		return nil, err
	}
	return t, d.Device.NoteAddresses(t.game, r.Words)
}

// mailFile answers with the mail that "mail -o" would write.
func (d *Desk) mailFile(r Request) (Answer, error) {
	if d.Compose == nil {
		return Answer{}, words.Errorf("This page cannot write a mail with an attachment. Send the link, or the whole log.")
	}
	t, err := d.addressed(r)
	if err != nil {
		return Answer{}, err
	}
	text, err := d.Compose(t.game, r.Words)
	return Answer{File: &SavedFile{"turn.eml", "message/rfc822", string(text)}}, err
}

// logFile is the whole log. It is named as text, since phones share only certain kinds of file.
func (t *table) logFile() SavedFile {
	return SavedFile{strings.TrimSuffix(filepath.Base(t.name), filepath.Ext(t.name)) + ".txt", "text/plain", string(saves.Encode(t.game.Lines()))}
}

func (d *Desk) wholeLog(r Request) (Answer, error) {
	t, err := d.open(r.Game)
	if err != nil {
		return Answer{}, err
	}
	return Answer{File: new(t.logFile())}, nil
}
