package calls

import (
	"cmp"
	"path/filepath"
	"strings"

	"scrip/events/prose"
	"scrip/saves"
)

// Mailbox is the player's own mail account.
type Mailbox interface{}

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
	if len(reply.Lacking) > 0 {
		letter.Said = append(letter.Said, "The log has no address for "+prose.List(reply.Lacking, "or")+", so see that it reaches them too.")
	}
	if reply.Link == "" {
		letter.Said = append(letter.Said, "The others lack too much for a link, so send them the whole log.")
	}
	if d.Compose != nil {
		var text []byte
		text, err = d.Compose(t.game)
		letter.Mail = &SavedFile{"turn.eml", "message/rfc822", string(text)}
	}
	return Answer{Letter: letter}, err
}

// logFile is the whole log. It is named as text, since phones share only certain kinds of file.
func (t *table) logFile() SavedFile {
	return SavedFile{strings.TrimSuffix(t.name, filepath.Ext(t.name)) + ".txt", "text/plain", string(saves.Encode(t.game.Lines()))}
}

func (d *Desk) wholeLog(r Request) (Answer, error) {
	t, err := d.open(r.Game)
	if err != nil {
		return Answer{}, err
	}
	return Answer{File: new(t.logFile())}, nil
}
