package commands

import (
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/events/prose"
	"scrip/projection"
	"scrip/saves"
	"scrip/saves/mail"
)

func init() {
	register(verb{usage: usage{
		name: "mail", group: posting,
		summary: "write or send the game to the other players",
		about: `The mail has the log attached, and says what has happened since each player last
moved, how things stand and who must do what. It shows the board or the map.

--send needs the file mail.toml in SCRIP_HOME, and the password in
SCRIP_SMTP_PASSWORD:

  host = "smtp.example.org"
  user = "ann@example.org"`,
		examples: []string{"mail -o turn.eml", "mail --send", "mail --send --to bob@example.org", "mail --text"},
		flags: func() []cli.Flag {
			return []cli.Flag{
				outputFlag("write the mail to `FILE` (- for stdout)"),
				&cli.BoolFlag{Name: "send", Usage: "send it through your own SMTP account"},
				&cli.BoolFlag{Name: "text", Usage: "print its text, to paste"},
				&cli.BoolFlag{Name: "no-picture", Usage: "leave the picture out, for a smaller mail"},
				&cli.GenericFlag{Name: "to", Value: new(words.Repeated),
					Usage: "also send to `ADDRESS`; NAME=ADDRESS replaces a player's (repeatable)"},
			}
		},
	}, run: viewing(mailGame)})
}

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

func mailGame(c *call, game *projection.Log) error {
	file := c.String("output")
	switch {
	case file == "" && !c.Bool("send") && !c.Bool("text"):
		return words.Errorf("Say what to do with the mail: -o FILE writes it, --send sends it, and --text prints its text.").Try("mail -o turn.eml")
	case file == "-" && (c.Bool("text") || c.json()):
		return words.Errorf("-o - fills stdout with the mail, so it cannot go with --text or --json.")
	}
	letter, lacking, err := c.letter(game)
	if err != nil {
		return err
	}
	if (file != "" || c.Bool("send")) && !c.Bool("no-picture") {
		letter.Picture = mailPicture(game)
	}
	c.warnUnsigned(game)
	// The file comes first, since a mail once sent cannot be called back.
	if file != "" {
		if err := c.writeLetter(letter, file); err != nil {
			return err
		}
	}
	if c.Bool("send") {
		if err := c.send(letter, lacking); err != nil {
			return err
		}
	}
	done := mailed{file, c.Bool("send"), letter.Thread.ID, letter.Subject, letter.To, lacking, letter.Text}
	if c.json() {
		return c.out.JSON(done)
	}
	c.tellMailed(game, done)
	return nil
}

func (c *call) tellMailed(game *projection.Log, m mailed) {
	if c.Bool("text") {
		c.out.Printf("%s", m.Text)
	}
	out := c.out
	if c.Bool("text") || m.File == "-" {
		out = c.errs
	}
	var to []string
	for _, a := range m.To {
		to = append(to, a.Email)
	}
	switch {
	case m.Sent:
		out.Say("Sent to %s.", prose.List(to, "and"))
	case m.File == "":
		path, _ := c.path() // It has just been opened.
		out.Say("Paste that into a mail, and attach %s.", path)
		return
	case m.File == "-":
		return
	default:
		out.Say("Wrote %s. Open it in your mail program and send it, or attach it to a mail.", m.File)
	}
	if len(m.NoAddress) > 0 {
		out.Say("The log has no address for %s, so see that it reaches them too.", prose.List(m.NoAddress, "or"))
	}
	out.Say("%s", postalStanding(game))
	if me := c.me(game); me != "" && needs(game, me) {
		out.Say("The game is still waiting for you: %s.", c.command("status"))
	} else if game.Next() != events.NoSeat {
		out.Say("When the answer comes, save it and type: %s", c.command("receive FILE"))
	}
}

// letter writes the mail, and names the players for whom it has no address.
func (c *call) letter(game *projection.Log) (letter *mail.Letter, lacking []events.Player, err error) {
	sender, err := c.you(game)
	if err != nil {
		return nil, nil, err
	}
	lines, h := game.Lines(), game.Header()
	if sender == "" && (!h.Postal || len(game.Absent()) == 0) {
		sender = lines[len(lines)-1].By
	}
	id := game.ID().Groups(2)
	letter = &mail.Letter{
		Subject: fmt.Sprintf("%s: %s [scrip %s]", titleLabel(h.Title), prose.List(h.Players, "and"), id),
		Log:     saves.Encode(lines), LogName: fmt.Sprintf("%s-%s.jsonl", h.Title, id),
	}
	if letter.Date, err = now(); err != nil {
		return nil, nil, err
	}
	letter.Thread = mail.ThreadOf(lines, sender, letter.Date)
	if letter.Text, err = c.digest(game, sender); err != nil {
		return nil, nil, err
	}
	addresses, err := c.addresses(game)
	for _, a := range addresses {
		switch {
		case a.Name == sender && sender != "":
			letter.From = a
		case a.Email == "":
			lacking = append(lacking, a.Name)
		default:
			letter.To = append(letter.To, a)
		}
	}
	return letter, lacking, err
}

// addresses are the players', as --to changes them, and then those it adds.
func (c *call) addresses(game *projection.Log) (all []mail.Address, err error) {
	for _, seat := range game.Postal().Seats {
		// The log may hold anything, and one bad address must not stop the mail.
		email, _ := mail.ParseAddress(seat.Email)
		all = append(all, mail.Address{Name: seat.Name, Email: email})
	}
	for _, typed := range words.Repeats(c.Context, "to") {
		var a mail.Address
		if name, address, named := strings.Cut(typed, "="); named {
			if a.Name, err = player(game, name); err != nil {
				return nil, err
			}
			typed = address
		}
		if a.Email, err = mail.ParseAddress(typed); err != nil {
			return nil, words.Errorf("%v.", err).Try("help mail")
		}
		if seat := slices.Index(game.Header().Players, a.Name); seat >= 0 {
			all[seat] = a
		} else if !slices.ContainsFunc(all, func(known mail.Address) bool { return known.Email == a.Email }) {
			all = append(all, a)
		}
	}
	return all, nil
}

func (c *call) writeLetter(letter *mail.Letter, file string) error {
	data, err := letter.Bytes()
	if err != nil {
		return err
	}
	return c.writeOutput(file, data, ".eml")
}
