// Package mail carries a log in an email: it writes the message, sends it
// through the player's own account, and finds the log in a message that a mail
// program has saved. Nothing in a message is trusted but the log's own
// signatures, so who sent it is never read, and its text only for a turn code.
package mail

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"html"
	"io"
	"strings"
	"time"

	"github.com/emersion/go-message"
	gomail "github.com/emersion/go-message/mail"

	"scrip/events"
)

// File is something attached to a letter.
type File struct {
	Name string
	// Type is its media type, such as "image/png".
	Type string
	Data []byte
}

// Letter is a message to the other players.
type Letter struct {
	// From may lack an address, for the player's mail program to fill in.
	From    Address
	To      []Address
	Subject string
	Date    time.Time
	Thread  Thread
	Text    string
	// Link, if there is one, stands in Text and leads to a page that shows the game.
	Link string
	// Log is the game, and LogName the name that it is saved under.
	Log     []byte
	LogName string
	// Picture, if there is one, is shown below the text.
	Picture *File
}

// Subject is the subject of a game's mails. The news, such as "Bob's turn", stands
// first and in brackets, where mail programs ignore it when they thread by
// subject (RFC 5256). The tag at the end is how sync knows the mail for scrip's.
func Subject(news, about string, game events.Hash) string {
	round := strings.NewReplacer("[", "(", "]", ")")
	return events.Printable(fmt.Sprintf("[%s] %s [scrip %s]", round.Replace(news), round.Replace(about), game.Groups(2)))
}

// Bytes is the letter as an .eml file.
func (l *Letter) Bytes() ([]byte, error) {
	var file bytes.Buffer
	err := l.WriteDraft(&file)
	return file.Bytes(), err
}

// WriteDraft writes what Bytes returns, without holding it all in memory.
func (l *Letter) WriteDraft(w io.Writer) error {
	header, err := l.header()
	if err != nil {
		return err
	}
	// Outlook and Apple Mail then open the file ready to be sent, and not as mail received.
	header.Set("X-Unsent", "1")
	header.Set("X-Uniform-Type-Identifier", "com.apple.mail-draft")
	return l.write(w, header)
}

func (l *Letter) header() (h gomail.Header, err error) {
	var from, to []*gomail.Address
	if l.From.Email != "" {
		from, err = onTheWire([]Address{l.From})
	}
	if err == nil {
		to, err = onTheWire(l.To)
	}
	subject := events.Printable(l.Subject)
	if l.Thread.InReplyTo != "" {
		subject = "Re: " + subject
		h.SetMsgIDList("In-Reply-To", []string{l.Thread.InReplyTo})
	}
	h.SetMsgIDList("References", l.Thread.References)
	h.SetMessageID(l.Thread.ID)
	h.SetDate(l.Date)
	h.SetSubject(subject)
	h.SetAddressList("To", to)
	h.SetAddressList("From", from)
	return h, err
}

// part is a piece of a message: a body, or the parts inside it.
type part struct {
	header message.Header
	body   []byte
	parts  []part
}

func (l *Letter) write(w io.Writer, header gomail.Header) error {
	// Most programs show plain text in a proportional font, which ruins tables.
	page := `<pre style="white-space: pre-wrap">` + html.EscapeString(l.Text) + "</pre>\n"
	if link := html.EscapeString(l.Link); link != "" {
		// A link is a screenful long, so a few words stand for it, and first of all.
		anchor := `<a href="` + link + `">Open the game</a>`
		page = "<p>" + anchor + "</p>\n" + strings.Replace(page, link, anchor, 1)
	}
	if l.Picture != nil {
		page += fmt.Sprintf("<img src=\"cid:picture@%s\" alt=\"%s\">\n", domain, html.EscapeString(l.Picture.Name))
	}
	shown := nest("alternative", textPart("plain", l.Text), textPart("html", page))
	if l.Picture != nil {
		picture := filePart("inline", *l.Picture)
		picture.header.Set("Content-ID", "<picture@"+domain+">")
		shown = nest("related", shown, picture)
	}
	// As text, the log's long lines could be wrapped or recoded on the way.
	whole := part{parts: []part{shown, filePart("attachment", File{Name: l.LogName, Data: l.Log})}}
	header.SetContentType("multipart/mixed", nil)
	// The encoders write a line at a time.
	buffered := bufio.NewWriterSize(w, 64<<10)
	top, err := message.CreateWriter(buffered, header.Header)
	if err != nil {
		return err
	}
	return cmp.Or(whole.write(top), buffered.Flush())
}

func (p part) write(w *message.Writer) error {
	for _, inner := range p.parts {
		next, err := w.CreatePart(inner.header)
		if err == nil {
			err = inner.write(next)
		}
		if err != nil {
			return err
		}
	}
	if len(p.body) > 0 {
		if _, err := w.Write(p.body); err != nil {
			return err
		}
	}
	return w.Close()
}

func nest(kind string, parts ...part) part {
	p := part{parts: parts}
	p.header.SetContentType("multipart/"+kind, nil)
	return p
}

func textPart(kind, text string) part {
	p := part{body: []byte(text)}
	p.header.SetContentType("text/"+kind, map[string]string{"charset": "utf-8"})
	p.header.Set("Content-Transfer-Encoding", "quoted-printable")
	return p
}

func filePart(disposition string, file File) part {
	p := part{body: file.Data}
	p.header.SetContentType(cmp.Or(file.Type, "application/octet-stream"), map[string]string{"name": file.Name})
	p.header.SetContentDisposition(disposition, map[string]string{"filename": file.Name})
	p.header.Set("Content-Transfer-Encoding", "base64")
	return p
}
