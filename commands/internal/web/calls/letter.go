package calls

import (
	"path/filepath"
	"strings"

	"scrip/commands/internal/tables"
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
	written, lacking, err := d.Device.Letter(t.game, "", nil, tables.Digest)
	if err != nil {
		return Answer{}, err
	}
	letter := &Letter{Subject: written.Subject, Log: t.logFile()}
	for _, to := range written.To {
		letter.To = append(letter.To, to.Email)
	}
	if len(lacking) > 0 {
		letter.Said = append(letter.Said, "The log has no address for "+prose.List(lacking, "or")+", so see that it reaches them too.")
	}
	text, err := written.Bytes()
	letter.Mail = &SavedFile{"turn.eml", "message/rfc822", string(text)}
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
