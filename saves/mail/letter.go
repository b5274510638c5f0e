// Package mail carries a log in an email: it writes the message, sends it
// through the player's own account, and finds the log in a message that a mail
// program has saved. Nothing in a message is trusted but the log's own
// signatures, so who sent it, and what its text says, are never read.
package mail

import (
	"bytes"
	"cmp"
	"fmt"
	"html"
	netmail "net/mail"
	"strings"
	"time"

	gomail "github.com/wneessen/go-mail"

	"scrip/events"
)

// Address is a player's name and where their mail goes.
type Address struct {
	Name  events.Player `json:"name,omitzero"`
	Email string        `json:"email"`
}

// maxAddress is the longest address that SMTP carries.
const maxAddress = 254

// ParseAddress reads one address, with or without a name, and returns it bare.
func ParseAddress(typed string) (string, error) {
	parsed, err := netmail.ParseAddress(typed)
	// An address that needs quotes can hold anything, and no player has one.
	if err != nil || len(parsed.Address) > maxAddress || strings.ContainsAny(parsed.Address, " \t\"<>,\\") ||
		events.Printable(parsed.Address) != parsed.Address {
		return "", fmt.Errorf("%.80q is not an email address such as ann@example.org", typed)
	}
	return parsed.Address, nil
}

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
	// Log is the game, and LogName the name that it is saved under.
	Log     []byte
	LogName string
	// Picture, if there is one, is shown below the text.
	Picture *File
}

// nobody stands in for a sender without an address, since a message needs one.
const nobody = "player@" + domain

// Bytes is the letter as an .eml file.
func (l *Letter) Bytes() ([]byte, error) {
	msg, err := l.message()
	if err != nil {
		return nil, err
	}
	// Outlook then opens the file ready to be sent, and not as mail received.
	msg.SetGenHeader("X-Unsent", "1")
	var file bytes.Buffer
	_, err = msg.WriteTo(&file)
	return file.Bytes(), err
}

func (l *Letter) message() (*gomail.Msg, error) {
	msg := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	if err := l.address(msg); err != nil {
		return nil, err
	}
	subject := events.Printable(l.Subject)
	if l.Thread.InReplyTo != "" {
		subject = "Re: " + subject
		msg.SetGenHeader(gomail.HeaderInReplyTo, "<"+l.Thread.InReplyTo+">")
	}
	msg.Subject(subject)
	msg.SetDateWithValue(l.Date)
	msg.SetMessageIDWithValue(l.Thread.ID)
	msg.SetGenHeader(gomail.HeaderReferences, "<"+strings.Join(l.Thread.References, "> <")+">")

	// Most programs show plain text in a proportional font, which ruins tables.
	page := `<pre style="white-space: pre-wrap">` + html.EscapeString(l.Text) + "</pre>\n"
	if p := l.Picture; p != nil {
		page += fmt.Sprintf("<img src=\"cid:picture@%s\" alt=\"%s\">\n", domain, html.EscapeString(p.Name))
		msg.EmbedReadSeeker(p.Name, bytes.NewReader(p.Data),
			gomail.WithFileContentType(gomail.ContentType(p.Type)), gomail.WithFileContentID("<picture@"+domain+">"))
	}
	msg.SetBodyString(gomail.TypeTextPlain, l.Text)
	msg.AddAlternativeString(gomail.TypeTextHTML, page)
	// As text, the log's long lines could be wrapped or recoded on the way.
	msg.AttachReadSeeker(l.LogName, bytes.NewReader(l.Log), gomail.WithFileContentType(gomail.TypeAppOctetStream))
	return msg, nil
}

func (l *Letter) address(msg *gomail.Msg) error {
	var all []*netmail.Address
	for _, a := range append([]Address{{l.From.Name, cmp.Or(l.From.Email, nobody)}}, l.To...) {
		email, err := ParseAddress(a.Email)
		if err != nil {
			return err
		}
		all = append(all, &netmail.Address{Name: events.Printable(string(a.Name)), Address: email})
	}
	msg.FromMailAddress(all[0])
	if len(l.To) > 0 {
		msg.ToMailAddress(all[1:]...)
	}
	return nil
}
