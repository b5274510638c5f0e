package post

import (
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves/mail"
	"scrip/saves/turncode"
)

var mailVerb = &verbs.Verb{Usage: words.Usage{
	Name: "mail", Group: words.Posting,
	Summary: "write or send the game to the other players",
	About: `The mail has the log attached, and says what has happened since each player last
moved, how things stand and who must do what. It shows the board or the map, and
ends with the turn code: the new lines as text, which a phone or a chat can carry.
With page_url in mail.toml, the code is a link to that page.

--send uses the account in mail.toml in SCRIP_HOME, which sync sets up (scrip help
sync). The addresses that you give with --to are remembered for sync.`,
	Examples: []string{"mail -o turn.eml", "mail --send", "mail --send --to bob@example.org", "mail --text", "mail --code"},
	Flags: []words.Flag{
		verbs.OutputFlag("write the mail to `FILE` (- for stdout)"),
		{Name: "send", Kind: words.Switch, About: "send it through your own SMTP account"},
		{Name: "text", Kind: words.Switch, About: "print its text, to paste"},
		{Name: "code", Kind: words.Switch, About: "print the turn code alone"},
		noPictureFlag,
		{Name: "to", Kind: words.List,
			About: "also send to `ADDRESS`; NAME=ADDRESS replaces a player's (repeatable)"},
	},
}, Run: verbs.Viewing(mailGame)}

var noPictureFlag = words.Flag{Name: "no-picture", Kind: words.Switch, About: "leave the picture out, for a smaller mail"}

// mailed is what mail --json reports.
type mailed struct {
	File      string          `json:"file,omitzero"`
	Sent      bool            `json:"sent"`
	MessageID string          `json:"message_id"`
	Subject   string          `json:"subject"`
	To        []mail.Address  `json:"to"`
	NoAddress []events.Player `json:"no_address"`
	Text      string          `json:"text"`
}

func mailGame(c *verbs.Call, game *projection.Log) error {
	file := c.String("output")
	switch {
	case c.Bool("code") && (file != "" || c.Bool("send") || c.Bool("text")):
		return words.Errorf("--code prints the turn code alone, so it cannot go with -o, --send or --text. Every mail holds the code.").Try("mail --code")
	case c.Bool("code"):
		return printCode(c, game)
	case file == "" && !c.Bool("send") && !c.Bool("text"):
		return words.Errorf("Say what to do with the mail: -o FILE writes it, --send sends it, --text prints its text, and --code its turn code.").Try("mail -o turn.eml")
	case file == "-" && (c.Bool("text") || c.JSON()):
		return words.Errorf("-o - fills stdout with the mail, so it cannot go with --text or --json.")
	}
	letter, lacking, err := c.Letter(game, c.String("as"), c.StringSlice("to"), tables.Digest)
	if err != nil {
		return err
	}
	if (file != "" || c.Bool("send")) && !c.Bool("no-picture") {
		letter.Picture = verbs.MailPicture(game)
	}
	c.WarnUnsigned(game)
	if file != "" || c.Bool("send") {
		c.Issue(game, letter)
	}
	// The file comes first, since a mail once sent cannot be called back.
	if file != "" {
		if err := c.StreamOutput(file, letter.WriteDraft, ".eml"); err != nil {
			return err
		}
	}
	if c.Bool("send") {
		if err := send(c, game, letter, lacking); err != nil {
			return err
		}
	}
	done := mailed{file, c.Bool("send"), letter.Thread.ID, letter.Subject, letter.To, lacking, letter.Text}
	if c.JSON() {
		return c.Out.JSON(done)
	}
	showMailed(c, game, done)
	return nil
}

func printCode(c *verbs.Call, game *projection.Log) error {
	code, err := c.Code(game, c.String("as"))
	if err != nil {
		return err
	}
	c.WarnUnsigned(game)
	if c.JSON() {
		return c.Out.JSON(map[string]turncode.Code{"code": code})
	}
	c.Out.Printf("%s\n", code)
	return nil
}

func showMailed(c *verbs.Call, game *projection.Log, m mailed) {
	if c.Bool("text") {
		c.Out.Printf("%s", m.Text)
	}
	out := c.Out
	if c.Bool("text") || m.File == "-" {
		out = c.Errs
	}
	var to []string
	for _, a := range m.To {
		to = append(to, a.Email)
	}
	switch {
	case m.Sent:
		out.Paragraph("Sent to %s.", prose.List(to, "and"))
	case m.File == "":
		path, _ := c.Path() // It has just been opened.
		out.Paragraph("Paste that into a mail, and attach %s. Give it this subject:", path)
		out.Line("%s", m.Subject)
		return
	case m.File == "-":
		return
	default:
		out.Paragraph("Wrote %s. Open it in your mail program and send it, or attach it to a mail.", m.File)
	}
	if len(m.NoAddress) > 0 {
		out.Paragraph("The log has no address for %s, so see that it reaches them too.", prose.List(m.NoAddress, "or"))
	}
	out.Paragraph("%s", session.Standing(game))
	if me := c.Me(game); me != "" && session.Needs(game, me) {
		out.Paragraph("The game is still waiting for you: %s.", c.Out.Command("status"))
	} else if game.Next() != events.NoSeat && game.Header().Postal && c.Syncs() {
		out.Paragraph("To fetch the answer: %s", c.Out.Command("sync"))
	} else if game.Next() != events.NoSeat {
		out.Paragraph("When the answer comes, save it and type: %s", c.Out.Command("receive FILE"))
	}
}
