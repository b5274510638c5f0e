package session

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves/mail"
	"scrip/saves/turncode"
)

// Code is the turn code that brings the other players up to date. As names the
// sender, and may be "".
func (d *Device) Code(game *projection.Log, as string) (turncode.Code, error) {
	sender, err := d.sender(game, as)
	if err != nil {
		return "", err
	}
	code, err := turncode.For(game, sender)
	if errors.Is(err, turncode.ErrTooLong) {
		return "", &Problem{Exit: ExitUsage, Code: "usage", Message: "No turn code can be made: " + err.Error() + ".", Hint: "mail -o turn.eml"}
	}
	return code, err
}

// linkFor is a game's code as a mail carries it: as a link to page, unless that is
// "". It is "" if the code is too long for a mail.
func linkFor(game *projection.Log, sender events.Player, page string) string {
	code, err := turncode.For(game, sender)
	if err != nil || len(code) > turncode.MaxInMail {
		return ""
	}
	return code.Link(page)
}

// codeText ends the text of a mail with its link, or says why there is none.
func codeText(link string, isLink bool) string {
	switch {
	case link == "":
		return fmt.Sprintf("\nThis mail has no turn code, which would be over %s characters long.\nUse the attachment, which is the whole log.\n",
			prose.Grouped(turncode.MaxInMail))
	case isLink:
		return "\nTo play on a phone, with nothing to install, open this link:\n\n" + link + "\n"
	}
	return "\nThe turn code below holds the new lines too. Paste it into scrip's page,\nor save any text that holds it and receive that.\n\n" + link + "\n"
}

// Reply is a turn as a device sends it that cannot attach a file.
type Reply struct {
	// To are the other players' addresses, and Lacking those who have none in the log.
	To      []string
	Lacking []events.Player
	Subject string
	// Link holds the turn code. It is "" if that is too long for a mail: then the
	// whole log must be sent.
	Link string
	// Mailto opens a mail program with all of the above. It is "" if Link is.
	Mailto string
}

// ReplyFor writes the answer of this device's player, with a link to page.
func (d *Device) ReplyFor(game *projection.Log, page string) (Reply, error) {
	letter, lacking, err := d.envelope(game, "", nil)
	if err != nil {
		return Reply{}, err
	}
	reply := Reply{Lacking: lacking, Subject: letter.Subject, Link: linkFor(game, letter.From.Name, page)}
	if letter.Thread.InReplyTo != "" {
		reply.Subject = "Re: " + reply.Subject
	}
	var to []string
	for _, address := range letter.To {
		reply.To = append(reply.To, address.Email)
		to = append(to, strings.ReplaceAll(escape(address.Email), "%40", "@"))
	}
	if reply.Link != "" {
		body := fmt.Sprintf("%s\r\nFingerprint after line %d: %s\r\n\r\n%s\r\n",
			events.Printable(Standing(game)), len(game.Lines()), game.Fingerprint(), reply.Link)
		reply.Mailto = fmt.Sprintf("mailto:%s?subject=%s&body=%s", strings.Join(to, ","), escape(reply.Subject), escape(body))
	}
	return reply, nil
}

// escape is percent-encoding as RFC 6068 has it, where a plus sign is no space.
func escape(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }

// IsLatest says in sentences how to tell whether a log that was restored from a
// file is the latest. No device can know that by itself, and a move made on an
// older log may be a second attempt.
func (d *Device) IsLatest(game *projection.Log) []string {
	describe := func(line *events.Line) string {
		return events.Printable(fmt.Sprintf("line %d, %s: %s, on %s", line.Seq, line.By, line.Event.Words(), line.Time.Format(time.DateOnly)))
	}
	lines, me := game.Lines(), d.Me(game)
	advice := []string{fmt.Sprintf("This log ends with %s. Its fingerprint is %s.", describe(lines[len(lines)-1]), game.Fingerprint())}
	for i := len(lines) - 1; i > 0 && me != ""; i-- {
		if lines[i].By == me {
			advice = append(advice, fmt.Sprintf("The last that it has of yours is %s.", describe(lines[i])))
			break
		}
	}
	return append(advice,
		"Before you move, open the link in the newest mail of this game, and the link in the last mail that you sent. "+
			"If neither brings anything new, this log is the latest. Every mail also gives its last line and fingerprint.",
		"A move made on an older log can look like a second attempt. If in doubt, ask another player for the whole log.")
}

// PageNote shows the page that another player's link leads to, unless this player
// has set the same. Whoever hosts a page can read the keys in it, so it is never adopted.
func (d *Device) PageNote(page string) []string {
	if own, _ := d.MailSettings(); page == "" || own != nil && own.PageURL == page {
		return nil
	}
	return []string{fmt.Sprintf(`The sender's link leads to %s. Whoever hosts that page can read the keys of those who play on it. `+
		`If you trust them, and want such links in your own mails, put page_url = "%s" in %s.`, page, page, d.MailSettingsPath())}
}

// PageURL is the page that this player's links lead to, or "". Faults in the other
// settings are reported on sending.
func (d *Device) PageURL() (string, error) {
	settings, err := d.MailSettings()
	if problem, ok := errors.AsType[*Problem](err); ok && errors.Is(problem.Cause, mail.ErrPageURL) {
		return "", err
	}
	if settings == nil {
		return "", nil
	}
	return settings.PageURL, nil
}
